import { codedIn, numberIn, textIn } from "../../src/sources/columns.js";
import { inFileOrder } from "../../src/sources/file-order.js";
import type { Reading } from "../../src/sources/reading.js";
import { createFolderReader } from "../../src/sources/folder-reader.js";
import { formatDay } from "../../src/values/calendar.js";
import { formatDecimal, ZERO } from "../../src/values/decimal.js";

export function fileOf(name: string, content: string | Uint8Array) {
  return { name, bytes: typeof content === "string" ? Buffer.from(content) : content };
}

export function read(content: string | Uint8Array, name = "export.csv"): Reading {
  return createFolderReader().read([fileOf(name, content)], [])[0];
}

export function rowsOf({ statements }: Reading) {
  const found = [];
  inFileOrder(statements, (statement, index) => {
    const { rows, defaultCurrency, statedAccount } = statements[statement];
    found.push({
      line: rows.line[index],
      date: formatDay(rows.date[index]),
      amount: formatDecimal(numberIn(rows.amount, index) ?? ZERO),
      currency: codedIn(rows.currency, index) || defaultCurrency,
      account: statedAccount,
      description: textIn(rows.description, index),
      isPosted: !rows.notPosted?.[index],
    });
  });
  return found;
}

/** "date amount" for each row that moved money. */
export function movements(reading: Reading) {
  return rowsOf(reading)
    .filter(({ isPosted }) => isPosted)
    .map(({ date, amount }) => `${date} ${amount}`);
}

/** A reading as text to check against its export by eye. */
export function render(reading: Reading) {
  const lines = [
    [reading.status, reading.statements[0]?.type === "card" && "credit card", reading.message]
      .filter(Boolean)
      .join("; "),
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
    ...reading.statements
      .flatMap(({ balances }) => balances)
      .map(({ line, day, amount }) => `line ${line}: balance ${formatDecimal(amount)} after ${formatDay(day)}`),
    ...reading.rowErrors.map(({ line, message }) => `line ${line}: error: ${message}`),
    ...reading.warnings.map(({ code }) => `warning: ${code}`),
  ];
  return `${lines.join("\n")}\n`;
}
