import type { Table } from "../structure/find-table.js";
import type { TableRecord } from "./records.js";
import type { CellReader } from "../rows/cell-reader.js";
import type { Tally } from "../rows/tally.js";

function placesOf(cell: string): number {
  return /[.,](\d\d?)\D*$/.exec(cell)?.[1].length ?? 0;
}

function shapeOf(cell: string): string {
  return cell.replace(/\d/g, "9");
}

/**
 * Judges a last row that has no line end, as a file has while it is still being downloaded.
 * Many whole files end that way too, so the row is measured against the others.
 */
export class CutWatch {
  private readonly table: Table;
  private readonly reader: CellReader;

  constructor(table: Table, reader: CellReader) {
    this.table = table;
    this.reader = reader;
  }

  private others({ cells }: TableRecord): string[][] {
    return this.table.rows.filter((row) => row.join() !== cells.join());
  }

  /** Whether the last cell has fewer decimals than every other cell of these columns; undefined where they vary. */
  private isShort(record: TableRecord, indexes: readonly number[]): boolean | undefined {
    const cell = record.cells[record.cells.length - 1];
    const places = this.others(record)
      .flatMap((row) => indexes.map((index) => row[index] ?? ""))
      .filter((other) => /\d/.test(other))
      .map(placesOf);
    if (places.length === 0) return placesOf(cell) === 2 ? false : undefined;
    if (placesOf(cell) > 0 && placesOf(cell) >= Math.max(...places)) return false;
    return places.length > 1 && placesOf(cell) < Math.min(...places) ? true : undefined;
  }

  isCut(record: TableRecord, tally: Tally): boolean {
    if (record.ending === "quote") return true;
    const { cells } = record;
    const others = this.others(record);
    const { money, balance, currency, statuses, date } = this.reader.layout;
    const numbers = [money.amount, money.debit, money.credit, money.fee].flatMap((source) => source?.index ?? []);
    const last = cells.length - 1;
    const lacksCells =
      others.length > 0 ? others.every((row) => row.length > cells.length) : cells.length < this.table.dialect.width;
    const needed = [...numbers, ...[...statuses, money.direction, currency, date].map((column) => column?.index ?? 0)];
    if (cells[last] === "" && others.length > 0 && others.every((row) => row.length < cells.length)) return true;
    if (lacksCells && needed.some((index) => index >= last)) return true;
    const isAlwaysCode = others.length > 0 && others.every((row) => (row[last] ?? "").length >= 3);
    if (last === currency?.index && cells[last].length < 3 && isAlwaysCode) return true;
    const isShort = numbers.includes(last) && cells[last] !== "" && this.isShort(record, numbers);
    const above = others.map((row) => row[last] ?? "").filter((cell) => cell !== "");
    const lacksBalance =
      last === balance?.index && placesOf(cells[last]) === 0 && above.every((cell) => placesOf(cell) > 0);
    const lacksLastCell =
      /^-?$/.test(cells[last]) && above.length > 0 && above.length === others.length && !above.includes("-");
    const goesOn = (cell: string): boolean =>
      cell.startsWith(cells[last]) && /\p{L}/u.test(cell.charAt(cells[last].length));
    const endsInWord = /\p{L}\s?$/u.test(cells[last]) && !above.includes(cells[last]) && above.some(goesOn);
    // The row's own figures are whole, but the file is not.
    const dropsZeros = numbers.some((index) => /\d/.test(cells[index] ?? "") && placesOf(cells[index]) < 2);
    if (isShort !== true && ((lacksCells && others.length > 2) || (this.isBalanceCut(record) && !dropsZeros)))
      tally.doubts.add("cut_short");
    else if (isShort === undefined || lacksCells || (lacksBalance && above.length > 0) || lacksLastCell || endsInWord)
      tally.doubts.add("may_be_cut");
    return isShort === true;
  }

  /** Whether a line that stops before its date is whole starts as the rows do, and not as a footer. */
  isFragment(record: TableRecord): boolean {
    const { cells } = record;
    const others = this.others(record);
    const startsAlike = (cell: string, index: number): boolean => {
      const column = others.map((row) => row[index] ?? "");
      const isCode = (other: string): boolean => /^\S*\d\S*$/.test(other);
      return (
        column.some((other) => shapeOf(other).startsWith(shapeOf(cell))) ||
        (column.every(isCode) && (isCode(cell) || cell.length < 3))
      );
    };
    return (
      others.length > 0 &&
      cells.length <= this.reader.layout.date.index + 1 &&
      cells.join() !== "" &&
      cells.every(startsAlike)
    );
  }

  isBalanceCut(record: TableRecord): boolean {
    const index = this.reader.layout.balance?.index;
    return index === record.cells.length - 1 && this.isShort(record, [index]) === true;
  }
}
