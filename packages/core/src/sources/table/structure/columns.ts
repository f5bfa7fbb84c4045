import { COLUMN_KEYS, type ColumnKey, type MappedColumns } from "../../../saved/mapping.js";
import { fold, quote } from "../../../values/text.js";
import type { Decisions } from "./decisions.js";
import type { Table } from "./find-table.js";
import { isPlaceholder, parseAnyAmount } from "../money/parse-amount.js";
import { type DateParts, datePartsIn, joinedDate } from "../dates/date-parts.js";
import { isDate } from "../dates/parse-date.js";
import { ANY_YEAR, isYearless, withYear } from "../dates/years.js";
import { shareOf } from "../csv/sample.js";
import { type Idea, ideasOf } from "../../../words/tables/vocabulary.js";

/** A column of the sample: what its header says, and what it holds. */
export interface Column {
  readonly index: number;
  readonly name: string;
  readonly ideas: ReadonlySet<Idea>;
  readonly kind: "empty" | "date" | "number" | "text";
  /** One for each sampled row. */
  readonly cells: readonly string[];
  /** The cells that hold something. */
  readonly filled: readonly string[];
  /** For a date that is spread over several columns, which `cells` hold as one. */
  readonly dateParts?: DateParts;
  /** For dates that print no year: the cells as printed. `cells` hold them in one year, to show their order. */
  readonly yearless?: readonly string[];
}

/** The columns that a mapping names; an empty list where it says that there is none. */
export type Pins = Partial<Record<ColumnKey, readonly Column[]>>;

const KIND_SAMPLE = 40;

export function has(column: Pick<Column, "ideas">, ...ideas: Idea[]): boolean {
  return ideas.some((idea) => column.ideas.has(idea));
}

export function filledIn(columns: readonly Column[]): string[] {
  return columns.flatMap(({ filled }) => filled);
}

export function isFilledAlike(a: Column, b: Column): boolean {
  return a.cells.every((cell, row) => (cell === "") === (b.cells[row] === ""));
}

export function distinct(column: Column): number {
  return new Set(column.filled).size;
}

export function fillOf(column: Column): number {
  return column.cells.length === 0 ? 1 : column.filled.length / column.cells.length;
}

function kindOf(filled: readonly string[], ideas: ReadonlySet<Idea>, mayBeSerial: boolean): Column["kind"] {
  if (filled.length === 0) return "empty";
  const stride = Math.ceil(filled.length / KIND_SAMPLE);
  const cells = filled.filter((_, index) => index % stride === 0);
  const isMoney = has({ ideas }, "amount", "debit", "credit", "balance") && !ideas.has("date");
  // Digits alone, such as a serial number, are a date only where something says so.
  const isBare =
    (has({ ideas }, "date", "due") && !has({ ideas }, "amount", "balance", "debit", "credit", "code")) ||
    (mayBeSerial && cells.every((cell) => /^(4\d{4}|\d{4}20[0-3]\d)$/.test(cell)));
  const isOtherwiseNamed =
    has({ ideas }, "code", "account", "id", "description", "note", "payee") && !has({ ideas }, "date", "due");
  if (!isOtherwiseNamed && shareOf(cells, (cell) => isDate(cell, isBare) && !(isMoney && /^\d+$/.test(cell))) >= 0.5)
    return "date";
  return shareOf(cells, (cell) => parseAnyAmount(cell) !== undefined) >= (isMoney ? 0.1 : 0.7) ? "number" : "text";
}

export function profile({ header, dialect }: Table, rows: readonly string[][]): Column[] {
  const width = Math.max(header.length, dialect.width);
  const cellsOf = Array.from({ length: width }, (_, index) => rows.map((cells) => cells[index] ?? ""));
  const filledOf = cellsOf.map((cells) => cells.filter((cell) => !isPlaceholder(cell)));
  const names = cellsOf.map((_, index) => header[index] ?? "");
  // A report made for print may set its headers one cell to the right of their values.
  const isAdrift = (index: number): boolean =>
    index > 0 &&
    names[index] !== "" &&
    names[index - 1] === "" &&
    filledOf[index].length === 0 &&
    filledOf[index - 1].length > 0;
  if (names.some((name, index) => isAdrift(index) && ideasOf(name).has("date")))
    for (let index = 1; index < width; index++)
      if (isAdrift(index)) [names[index - 1], names[index]] = [names[index], ""];
  const isUndated = header.length === 0 && !rows.some((cells) => cells.some((cell) => isDate(cell)));
  // With no units or prices beside it, an exchange's "Asset" is what the amount is counted in.
  const isTraded = names.some((name) => has({ ideas: ideasOf(name) }, "quantity", "price"));
  const columns = names.map((name, index): Column => {
    const ideas = ideasOf(!isTraded && /^(?:asset|coin)$/i.test(name) ? "currency" : name);
    const [cells, filled] = [cellsOf[index], filledOf[index]];
    return { index, name, ideas, kind: kindOf(filled, ideas, isUndated), cells, filled };
  });
  return columns.some(({ kind }) => kind === "date") ? columns : withPartialDates(columns, rows);
}

function asDates(column: Column, cells: readonly string[]): Column | undefined {
  const filled = cells.filter((cell) => !isPlaceholder(cell));
  const ideas = new Set<Idea>(["date", ...column.ideas]);
  return kindOf(filled, ideas, false) === "date" ? { ...column, ideas, kind: "date", cells, filled } : undefined;
}

/** In a table with no whole date: the columns that hold parts of one. */
function withPartialDates(columns: readonly Column[], rows: readonly string[][]): Column[] {
  const dateParts = datePartsIn(columns.map(({ name }) => name));
  const joined =
    dateParts &&
    asDates(
      columns[dateParts.day],
      rows.map((cells) => joinedDate(cells, dateParts)),
    );
  return columns.map((column): Column => {
    if (joined?.index === column.index) return { ...joined, dateParts };
    if (joined && [dateParts.year, dateParts.month].includes(column.index))
      return { ...column, ideas: new Set(["code"]), kind: "empty", cells: column.cells.map(() => ""), filled: [] };
    if (!has(column, "date")) return column;
    const whole = column.cells.map((cell) => (isYearless(cell) ? withYear(cell, ANY_YEAR) : cell));
    const dates = asDates(column, whole);
    return dates ? { ...dates, yearless: column.filled } : column;
  });
}

/** As a mapping names it: by its header where that is unique, else by its number. */
export function referenceTo(column: Column, header: readonly string[]): string | number {
  const twins = header.filter((name) => fold(name) === fold(column.name));
  return column.name !== "" && twins.length === 1 ? column.name : column.index + 1;
}

export function label(column: Column): string {
  return column.name === "" ? `column ${column.index + 1}` : quote(column.name);
}

export function examples(cells: readonly string[]): string[] {
  return [...new Set(cells)].slice(0, 3);
}

export function findPins(mapped: MappedColumns, columns: readonly Column[], decisions: Decisions): Pins {
  const spelling = (name: string): string => fold(name).replace(/\s+/g, " ").trim();
  const find = (wanted: string | number): Column | undefined =>
    columns.find(({ name }) => typeof wanted === "string" && spelling(name) === spelling(wanted)) ??
    columns.find(({ index }) => `${index + 1}` === `${wanted}`);
  const pins: Pins = {};
  for (const key of COLUMN_KEYS) {
    if (mapped[key] === undefined) continue;
    const wanted = [mapped[key] ?? []].flat();
    const missing = wanted.find((name) => find(name) === undefined);
    const question = `The mapping gives ${quote(`${missing}`)} for ${key}, and the file has no such column. Which is meant?`;
    if (missing === undefined) pins[key] = wanted.flatMap((name) => find(name) ?? []);
    else decisions.askForColumn(key, question, columns, true);
  }
  return pins;
}

/** The pinned column, none where the mapping says so, or else the detected one. */
export function pinnedOr(pin: readonly Column[] | undefined, detect: () => Column | undefined): Column | undefined {
  return pin ? pin.at(0) : detect();
}
