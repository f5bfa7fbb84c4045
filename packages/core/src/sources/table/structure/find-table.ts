import { sha256 } from "../../../values/sha256.js";
import { type Idea, ideasOf, saysSummary } from "../../../words/tables/vocabulary.js";
import { type Dialect, type Place, RecordScanner, type TableRecord } from "../csv/records.js";
import { best, countOf, mostCommon, type Sample } from "../csv/sample.js";
import { withCarriedDates } from "../dates/carried-dates.js";
import { type DateParts, datePartsIn, joinedDate } from "../dates/date-parts.js";
import { isDate } from "../dates/parse-date.js";
import { isYearless } from "../dates/years.js";
import { isPlaceholder, parseAnyAmount } from "../money/parse-amount.js";

const MAX_HEADER_SEARCH = 150;

/** Where a file's table is, and a sample of it. */
export interface Table {
  readonly dialect: Dialect;
  /** Empty where the file has none. */
  readonly header: readonly string[];
  /** 0 where the file has no header. */
  readonly headerLine: number;
  /** The ordinal of the record that counts as row 0. */
  readonly rowZero: number;
  readonly body: Place;
  readonly titles: readonly TableRecord[];
  /** Sampled records that look like transactions. */
  readonly rows: readonly string[][];
  /** Some of them print no date, and hold that of the row above. */
  readonly hasCarriedDates?: boolean;
  /** The other sampled records below the header. */
  readonly others: readonly string[][];
}

function isNumber(cell: string): boolean {
  return parseAnyAmount(cell) !== undefined;
}

function filled(cells: readonly string[]): number {
  return countOf(cells, (cell) => cell !== "");
}

function isAllWords(cells: readonly string[]): boolean {
  return filled(cells) >= 2 && !cells.some((cell) => isNumber(cell) || isDate(cell));
}

const HEADER_PARTS: readonly (readonly Idea[])[] = [
  ["date"],
  ["amount", "debit", "credit", "price"],
  ["description", "payee", "note", "type", "customer", "symbol"],
];

/** How many of a date, an amount and a text these cells name, each in a cell of its own. */
function headerParts(cells: readonly string[]): number {
  const ideas = [...cells.slice(0, 100), ...(datePartsIn(cells) ? ["date"] : [])].map(ideasOf);
  const parts = countOf(HEADER_PARTS, (part) => ideas.some((cell) => part.some((idea) => cell.has(idea))));
  const known = countOf(ideas, (cell) => cell.size > 0);
  return Math.min(parts, known);
}

/** Whether a record below the header starts another table. */
export function isHeader(cells: readonly string[]): boolean {
  return filled(cells) >= 3 && isAllWords(cells) && headerParts(cells) === 3;
}

export function headerKey(cells: readonly string[]): string {
  return cells
    .map((cell) => cell.trim().toLowerCase())
    .join("\x1f")
    .replace(/\p{Cc}+$/u, "");
}

/** Where a header says that dates stand, so that less than a whole one will do there. */
interface DateHints {
  readonly named: readonly number[];
  readonly parts?: DateParts;
}

export function looksLikeRow(cells: readonly string[], { named, parts }: DateHints = { named: [] }): boolean {
  const date = cells.findIndex((cell, index) =>
    named.includes(index) ? isDate(cell, true) || isYearless(cell) : isDate(cell),
  );
  if (date < 0) return parts !== undefined && isDate(joinedDate(cells, parts));
  return cells.some((cell, index) => index !== date && isNumber(cell));
}

function dateHintsOf(header: readonly string[]): DateHints {
  return {
    named: header.flatMap((name, index) => (ideasOf(name).has("date") ? [index] : [])),
    parts: datePartsIn(header),
  };
}

/** The first full header with rows below it; else the words above the most rows; else none. */
function findHeader(head: readonly TableRecord[]): TableRecord | undefined {
  const sections: { header: TableRecord | undefined; parts: number; size: number }[] = [];
  let above: { record: TableRecord; parts: number }[] = [];
  let hints: DateHints | undefined;
  for (const record of head.slice(0, MAX_HEADER_SEARCH)) {
    const { cells } = record;
    if (isAllWords(cells)) {
      above.push({ record, parts: headerParts(cells) });
      if (above[above.length - 1].parts >= 2) hints = dateHintsOf(cells);
    } else if (looksLikeRow(cells, hints)) {
      const fitting = above.filter(
        (words) => filled(words.record.cells) * (words.parts >= 2 ? 2 : 1.4) >= filled(cells),
      );
      const nearest = best(fitting.slice(-2).toReversed(), ({ parts }) => parts);
      if (nearest?.parts === 3) return nearest.record;
      const last = sections.at(-1);
      // Words between rows are more often a wrapped description than the header of a new table.
      if (!last || (nearest && (nearest.parts >= 2 || last.size < 3)))
        sections.push({ header: nearest?.record, parts: nearest?.parts ?? 0, size: 0 });
      sections[sections.length - 1].size += filled(cells);
      above = [];
    }
  }
  const rowless = best(above, ({ parts }) => parts);
  const largest = best(sections, ({ size }) => size);
  // A month without transactions has a header below title rows, and nothing else.
  if (!largest || (rowless?.parts === 3 && largest.parts < 2 && largest.size < 12)) return rowless?.record;
  return largest.header;
}

/** A header's names, with those of the line above or below where only that one tells money out from money in. */
function namesOf(header: TableRecord, head: readonly TableRecord[]): string[] {
  const hasSides = (cells: readonly string[]): boolean =>
    (["debit", "credit"] as const).every((idea) => cells.slice(0, 100).some((cell) => ideasOf(cell).has(idea)));
  const other = head.find(
    ({ ordinal, cells }) =>
      Math.abs(ordinal - header.ordinal) === 1 &&
      cells.length === header.cells.length &&
      isAllWords(cells) &&
      hasSides(cells),
  );
  if (!other || hasSides(header.cells)) return header.cells;
  const [upper, lower] = other.ordinal < header.ordinal ? [other, header] : [header, other];
  return upper.cells.map((cell, index) => `${cell} ${lower.cells[index]}`.trim());
}

function after(text: string, dialect: Dialect, record: TableRecord): Place {
  const scanner = new RecordScanner(text, dialect, record);
  scanner.next();
  return scanner.place;
}

function firstRow(head: readonly TableRecord[], width: number): TableRecord | undefined {
  const isYearFirst = (cells: readonly string[]): boolean => /^\d{4}/.test(cells.find((cell) => isDate(cell)) ?? "");
  const dated = head
    .slice(0, 50)
    .map(({ cells }) => cells)
    .filter((cells) => looksLikeRow(cells));
  // A line that sums up the statement may hold a date and an amount too, but not in the shape of the rows below it.
  const isUnlike = (cells: readonly string[], row: readonly string[]): boolean =>
    isYearFirst(row) !== isYearFirst(cells) ||
    row.length >= cells.length * 2 ||
    (row.length !== cells.length && !cells.some((cell) => /\p{L}/u.test(cell)));
  const isSummary = (cells: readonly string[]): boolean =>
    cells.some((cell) => cell.endsWith(":")) ||
    (cells === dated[0] && dated.length > 2 && dated.slice(1).every((row) => isUnlike(cells, row)));
  return head.find(
    ({ cells }) =>
      !isSummary(cells) &&
      (looksLikeRow(cells) ||
        (cells.length >= width && filled(cells) > 2 && cells.some(isNumber) && !cells.some(saysSummary))),
  );
}

/** Half a last row would mislead about the formats of all the others. */
function looksCut(cells: readonly string[], above: readonly string[][]): boolean {
  const last = cells.length - 1;
  // "1.2" may be the start of "1.250,75", unless the rows above show that a point starts the fraction.
  const mark = /([.,])\d{0,2}$/.exec(cells[last])?.[1];
  const isFractionMark = (cell: string = ""): boolean =>
    /\d$/.test(cells[last]) && /([.,])\d\d?$/.exec(cell)?.[1] === mark;
  const isOddMark =
    mark !== undefined &&
    above.some((row) => /[.,]\d/.test(row[last] ?? "")) &&
    !above.some((row) => isFractionMark(row[last]));
  return above.length > 0 && (isOddMark || above.every((row) => row.length > cells.length));
}

/** The table's records from its body on, and the same as those that look like transactions and the others. */
function sortRecords(
  records: readonly TableRecord[],
  body: Place,
  header: TableRecord | undefined,
  names: readonly string[],
  hints: DateHints,
): Record<"below" | "dated" | "others", string[][]> {
  const below: string[][] = [];
  const dated: string[][] = [];
  const others: string[][] = [];
  let isOtherTable = false;
  for (const { cells, offset, ending } of records) {
    if (offset < body.offset || (ending !== "line" && looksCut(cells, dated))) continue;
    const isFooter =
      header && hints.named.some((index) => /^\D{4,}$/.test(cells[index] ?? "") && saysSummary(cells[index]));
    const isRow = !isFooter && (header || !isYearless(cells[0]) ? looksLikeRow(cells, hints) : looksLikeRow(cells));
    if (!isRow && header && others.length < 200 && isHeader(cells))
      isOtherTable = headerKey(cells) !== headerKey(names);
    else if (!isOtherTable) for (const list of [below, isRow ? dated : others]) list.push(cells);
  }
  return { below, dated, others };
}

/** `headerLine` is the mapping's, if it has one. Undefined where no record starts on that line. */
export function findTable(
  text: string,
  dialect: Dialect,
  { head, records }: Sample,
  headerLine: number | undefined,
): Table | undefined {
  const header = headerLine === undefined ? findHeader(head) : head.find(({ line }) => line === headerLine);
  if (headerLine && !header) return undefined;
  const body = header ? after(text, dialect, header) : (firstRow(head, dialect.width) ?? head[0]);
  const names = header ? namesOf(header, head) : [];
  const hints = header ? dateHintsOf(names) : { named: [0] };
  const { below, dated, others } = sortRecords(records, body, header, names, hints);
  const usual =
    mostCommon(dated.map((cells) => cells.length).toSorted((a, b) => a - b)) ?? (header ? names.length : dialect.width);
  const named = names.findLastIndex((name) => name !== "") + 1;
  // Most rows may be one cell too wide, as where a decimal comma is not quoted; that must not become the norm.
  const spill = dated.flatMap((cells) => cells.slice(names.length)).filter((cell) => !isPlaceholder(cell));
  const isSpilling = header !== undefined && spill.some(isNumber);
  const width = isSpilling ? names.length : Math.max(usual, named);
  const fitting = dated.filter((cells) => cells.length <= width);
  const carried =
    header && hints.named.length > 0 ? withCarriedDates(below, new Set(dated), hints.named[0]) : undefined;
  const rows = carried ?? (fitting.length * 2 >= dated.length ? fitting : dated);
  return {
    dialect: { ...dialect, width },
    header: names,
    headerLine: header?.line ?? 0,
    rowZero: header?.ordinal ?? 0,
    body: { offset: body.offset, line: body.line, ordinal: body.ordinal },
    titles: head.filter(({ offset }) => offset < (header ?? body).offset),
    rows:
      rows.length > 0
        ? rows
        : others.filter((cells) => filled(cells) >= 2 && cells.length * 2 > width && !cells.some(saysSummary)),
    hasCarriedDates: carried !== undefined,
    others,
  };
}

/** Names the layout: its header, or else its width and where its dates stand. */
export function layoutIdOf({ header, rows, dialect }: Table): string {
  if (header.length > 0) return sha256(headerKey(header));
  const shapes = rows.slice(0, 50).map((cells) => {
    const index = cells.findIndex((cell) => isDate(cell));
    return `${index} ${/\D/.exec(cells[index] ?? "")?.[0] ?? ""}`;
  });
  return sha256(`no header, ${dialect.width} columns, date ${mostCommon(shapes)}`);
}
