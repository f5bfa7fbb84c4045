import { numberIn } from "../../src/rows/builders.js";
import type { CodedColumn, FileReading } from "../../src/rows/file-reading.js";
import { createFolderReader } from "../../src/rows/folder-reader.js";
import { formatDay } from "../../src/values/calendar.js";
import { formatDecimal, ZERO } from "../../src/values/decimal.js";

export function fileOf(name: string, content: string | Uint8Array) {
  return { name, bytes: typeof content === "string" ? Buffer.from(content) : content };
}

export function read(content: string | Uint8Array, name = "export.csv"): FileReading {
  return createFolderReader().read([fileOf(name, content)], [])[0];
}

function coded(column: CodedColumn | null, index: number) {
  return column?.values[column.codes[index]] ?? "";
}

export function rowsOf({ rows, defaultCurrency }: FileReading) {
  return Array.from({ length: rows.length }, (_, index) => ({
    line: rows.line[index],
    date: formatDay(rows.date[index]),
    amount: formatDecimal(numberIn(rows.amount, index) ?? ZERO),
    currency: coded(rows.currency, index) || defaultCurrency,
    account: coded(rows.account, index),
    description: rows.description.at(index),
    isPosted: !rows.notPosted?.[index],
  }));
}

/** "date amount" for each row that moved money. */
export function movements(reading: FileReading) {
  return rowsOf(reading)
    .filter(({ isPosted }) => isPosted)
    .map(({ date, amount }) => `${date} ${amount}`);
}

/** A reading as text to check against its export by eye. */
export function render(reading: FileReading) {
  const lines = [
    [reading.status, reading.isCard && "credit card", reading.message].filter(Boolean).join("; "),
    ...rowsOf(reading).map(({ line, date, amount, currency, account, description, isPosted }) =>
      [
        `line ${line}:`,
        !isPosted && "not posted",
        date,
        amount,
        currency,
        JSON.stringify(description),
        account && `in ${account}`,
      ]
        .filter(Boolean)
        .join(" "),
    ),
    ...reading.statedBalances.map(
      ({ line, day, amount }) => `line ${line}: balance ${formatDecimal(amount)} after ${formatDay(day)}`,
    ),
    ...reading.rowErrors.map(({ line, message }) => `line ${line}: error: ${message}`),
    ...reading.warnings.map(({ code }) => `warning: ${code}`),
  ];
  return `${lines.join("\n")}\n`;
}
