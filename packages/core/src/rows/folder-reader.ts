import Papa from "papaparse";
import iconv from "iconv-lite";
import { checkedDay, type Day, parseIsoDay } from "../values/calendar.js";
import { type Decimal, DECIMAL_PATTERN, parseDecimal, subtract, unitsAt, ZERO } from "../values/decimal.js";
import { sha256 } from "../values/sha256.js";
import { smallInteger } from "../values/small-integer.js";
import { compareText, fold } from "../values/text.js";
import type {
  CodedColumn,
  FileReading,
  FolderReader,
  NumberColumn,
  RowError,
  SourceFile,
  TextColumn,
} from "./file-reading.js";

function dayIn(text: string): Day | undefined {
  const match = /^(\d\d?)([./])(\d\d?)\2(\d{4})$/.exec(text);
  if (!match) return parseIsoDay(text);
  const [first, second, year] = [match[1], match[3], match[4]].map(smallInteger);
  return match[2] === "." ? checkedDay(year, second, first) : checkedDay(year, first, second);
}

function numbers(values: readonly (Decimal | undefined)[]): NumberColumn {
  const scale = values.reduce((most, value) => Math.max(most, value?.scale ?? 0), 0);
  return {
    scale,
    units: values.map((value) => unitsAt(value ?? ZERO, scale)),
    present: values.includes(undefined) ? Uint8Array.from(values, (value) => (value ? 1 : 0)) : null,
  };
}

function readFile(file: SourceFile): FileReading {
  const bytes = "bytes" in file ? file.bytes : new Uint8Array();
  const utf8 = iconv.decode(bytes, "utf8");
  const text = utf8.includes("\uFFFD") ? iconv.decode(bytes, "windows-1252") : utf8;
  const delimiter = text.slice(0, 200).includes(";") ? ";" : ",";
  const records = Papa.parse<string[]>(text, { delimiter }).data;
  const headerAt = Math.max(
    0,
    records.findIndex((cells) => cells.length > 2),
  );
  const header = records.at(headerAt) ?? [];
  const find = (pattern: RegExp): number => header.findIndex((name) => pattern.test(fold(name).trim()));
  const [date, amount, debit, credit] = [
    /date|buchungstag/,
    /^(amount|betrag|total|price)/,
    /^(debit|withdrawal|money out)/,
    /^(credit|deposit|money in)/,
  ].map(find);
  const numberIn = (cell: string = ""): Decimal | undefined => {
    const plain = delimiter === ";" ? cell.replaceAll(".", "").replace(",", ".") : cell.replaceAll(",", "");
    return DECIMAL_PATTERN.test(plain) ? parseDecimal(plain) : undefined;
  };
  const kept: { cells: string[]; row: number; day: Day; value: Decimal }[] = [];
  const rowErrors: RowError[] = [];
  const isBank = date >= 0 && (amount >= 0 || debit >= 0);
  records.slice(isBank ? headerAt + 1 : records.length).forEach((cells, index) => {
    if (cells.join("") === "") return;
    const day = dayIn(cells[date] ?? "");
    const value =
      amount >= 0 ? numberIn(cells[amount]) : subtract(numberIn(cells[credit]) ?? ZERO, numberIn(cells[debit]) ?? ZERO);
    if (day !== undefined && value) kept.push({ cells, row: index + 1, day, value });
    else
      rowErrors.push({
        file: file.name,
        row: index + 1,
        line: index + headerAt + 2,
        column: null,
        value: cells.join(delimiter),
        message: "The date or amount cannot be read.",
      });
  });
  const cellsIn = (pattern: RegExp): string[] | null => {
    const column = find(pattern);
    return column < 0 ? null : kept.map(({ cells }) => (cells[column] ?? "").trim());
  };
  const texts = (pattern: RegExp): TextColumn | null => {
    const cells = cellsIn(pattern);
    return cells && { at: (index) => cells[index] };
  };
  const coded = (pattern: RegExp): CodedColumn | null => {
    const cells = cellsIn(pattern);
    const values = [...new Set(cells)];
    return cells && { values, codes: Uint32Array.from(cells, (cell) => values.indexOf(cell)) };
  };
  const balances = cellsIn(/^(balance|saldo)/);
  const posted = cellsIn(/^post(ed)? date/);
  const layoutId = sha256(header.join("\n"));
  return {
    name: file.name,
    sha256: "bytes" in file ? sha256(bytes) : null,
    status: isBank ? "ok" : "error",
    message: isBank ? null : "unreadable" in file ? file.unreadable : "No date and amount columns were found.",
    role: isBank ? "bank" : null,
    layoutId,
    accountStem: file.name.replace(/\.[ct]sv$/i, "").replace(/ \(\d+\)|[-_]20\d\d(\d{4}|(-Q?\d\d?)*)/g, ""),
    isCard: posted !== null,
    mapping: {},
    mappingId: layoutId,
    defaultCurrency: null,
    possibleCurrencies: null,
    header,
    rows: {
      length: kept.length,
      newestFirst: kept.length > 1 && kept[0].day > kept[kept.length - 1].day,
      row: Uint32Array.from(kept, ({ row }) => row),
      line: Uint32Array.from(kept, ({ row }) => row + headerAt + 1),
      date: Int32Array.from(kept, ({ day }) => day),
      posted: posted && Int32Array.from(posted, (cell, index) => dayIn(cell) ?? kept[index].day),
      amount: numbers(kept.map(({ value }) => value)),
      balance: balances && numbers(balances.map(numberIn)),
      notPosted: null,
      description: texts(/^(description|verwendungszweck)/) ?? texts(/^payee/) ?? { at: () => "" },
      payee: texts(/^(payee|auftraggeber)/),
      category: coded(/^category/),
      type: coded(/^type/),
      account: coded(/^account/),
      currency: coded(/^(currency|wahrung)/),
      counterpartyAccount: null,
      id: texts(/^(transaction )?id$/),
      symbol: null,
      quantity: null,
      reference: null,
      due: null,
      note: null,
    },
    statedBalances: [],
    rowErrorCount: rowErrors.length,
    rowErrors: rowErrors.slice(0, 50),
    warnings: [],
    cellsOf: (indexes) => indexes.map((index) => kept[index].cells),
  };
}

export function createFolderReader(): FolderReader {
  const readings = new WeakMap<SourceFile, FileReading>();
  const readingOf = (file: SourceFile): FileReading => {
    const reading = readings.get(file) ?? readFile(file);
    readings.set(file, reading);
    return reading;
  };
  return {
    prepare: (file) => void readingOf(file),
    read: (files) => files.toSorted((a, b) => compareText(a.name, b.name)).map(readingOf),
  };
}
