import { clip, detached } from "../../../values/text.js";
import { UnreadableFile } from "../../limits.js";
import type { RowError } from "../../reading.js";
import type { TableRecord } from "../csv/records.js";
import type { Table } from "../structure/find-table.js";

const PROBLEMS = {
  above: "The line looks like a transaction, but stands above the header. Move the header to the top.",
  amount: "This is no number in the format of its column.",
  empty: "The row has a date and no amount.",
  date: "This is no date in the format of its column.",
  direction: "This does not say whether the money came in or went out.",
  currency: "This is no currency code, or another currency stands beside the amount.",
  surplus: "The row has more cells than the table, so its amount is in doubt. A cell may hold an unquoted separator.",
  cut: "The file ends in the middle of this row. It may still be downloading.",
  table: "The row belongs to a second table with other columns. Save that table as a file of its own.",
};

export type ReadingDoubt = "cut_short" | "may_be_cut" | "second_table";

const MAX_LISTED_ERRORS = 50;
const MAX_WITNESSES = 100;
const MAX_ROW_ERRORS = 100_000;
const MAX_OTHER_RECORDS = 300_000;
const MAX_HEADER_SEARCHES = 2000;

/** Accounts for the records that did not become rows. */
export class Tally {
  readonly errors: RowError[] = [];
  errorCount = 0;
  /** Titles, totals, balances, repeated headers and wrapped descriptions below the header. */
  otherCount = 0;
  readonly doubts = new Set<ReadingDoubt>();
  /** Records that the sample did not prepare for, from which the layout may be decided again. */
  readonly witnesses: TableRecord[] = [];
  private headerSearches = 0;
  private readonly file: string;
  private readonly table: Table;

  constructor(file: string, table: Table) {
    this.file = file;
    this.table = table;
  }

  fail(record: TableRecord, problem: keyof typeof PROBLEMS, { index }: { readonly index?: number } = {}): void {
    if (++this.errorCount > MAX_ROW_ERRORS)
      throw new UnreadableFile(
        `More than 100,000 rows cannot be read, the first on line ${this.errors[0].line}. ${this.errors[0].message}`,
      );
    if (problem !== "cut") this.witness(record, undefined);
    if (this.errors.length >= MAX_LISTED_ERRORS) return;
    const { header, rowZero, dialect } = this.table;
    this.errors.push({
      file: this.file,
      row: Math.max(0, record.ordinal - rowZero),
      line: record.line,
      column: index === undefined ? null : detached(clip(header[index] || `${index + 1}`, 80)),
      value: detached(
        clip(index === undefined ? record.cells.join(dialect.delimiter) : (record.cells[index] ?? ""), 120),
      ),
      message: PROBLEMS[problem],
    });
  }

  passOver(): void {
    if (++this.otherCount > MAX_OTHER_RECORDS)
      throw new UnreadableFile("More than 300,000 of its lines are no transactions.");
  }

  witness(record: TableRecord, before: TableRecord | undefined): void {
    if (this.witnesses.length < MAX_WITNESSES) this.witnesses.push(record, ...(before ? [before] : []));
  }

  /** Looking words up is slow, and a file of junk would have every line looked up. */
  maySearchForHeader(): boolean {
    return ++this.headerSearches <= MAX_HEADER_SEARCHES;
  }
}
