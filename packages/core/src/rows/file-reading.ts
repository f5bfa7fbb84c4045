import type { SavedFile } from "../saved/document.js";
import type { Day } from "../values/calendar.js";
import type { Decimal } from "../values/decimal.js";
import type { Warning } from "../values/warning.js";

/** A file of the folder, by its path from there with forward slashes: its bytes, or why they cannot be had. */
export type SourceFile =
  | { readonly name: string; readonly bytes: Uint8Array }
  | { readonly name: string; readonly unreadable: string };

export type FileStatus = "ok" | "needs_mapping" | "error" | "not_counted";
export type Role = "bank" | "receivables" | "payables" | "prices" | "ignore";

/** Free text, packed so that a million cells are not a million strings. An empty cell is "". */
export interface TextColumn {
  at(index: number): string;
}

/** Text with few distinct values: row `i` holds `values[codes[i]]`. An empty cell is "". */
export interface CodedColumn {
  readonly values: readonly string[];
  readonly codes: Uint32Array;
}

/** Row `i` holds `units[i] / 10^scale`. A plain array is used only where 64 bits are too few. */
export interface NumberColumn {
  readonly scale: number;
  readonly units: BigInt64Array | readonly bigint[];
  /** 0 where the cell is empty; null where none is. */
  readonly present: Uint8Array | null;
}

/**
 * The transactions of one file as columns, in the file's order. A column that the file lacks is null.
 * Books hold one row for each entry, with the other party in `payee` and the amount as printed.
 * Prices hold one row for each quote: `date`, `symbol`, the price of one unit in `amount`, and its `currency`.
 */
export interface Rows {
  readonly length: number;
  /** Whether the rows of one day run from the last to the first. */
  readonly newestFirst: boolean;
  readonly row: Uint32Array;
  readonly line: Uint32Array;
  /** A row that is not posted and prints no day has the file's latest. */
  readonly date: Int32Array;
  /** `NO_DAY` where the cell is empty. */
  readonly posted: Int32Array | null;
  /** The effect on the holder's money, fees included. */
  readonly amount: NumberColumn;
  /** The balance after the row; a debt is negative. */
  readonly balance: NumberColumn | null;
  /** 1 for a pending, declined or reverted row. */
  readonly notPosted: Uint8Array | null;
  readonly description: TextColumn;
  readonly payee: TextColumn | null;
  readonly category: CodedColumn | null;
  /** The bank's word for the sort of row, such as "Sale", "Return" or "Transfer". */
  readonly type: CodedColumn | null;
  /** The holder's account, from a column or the title rows. */
  readonly account: CodedColumn | null;
  /** Codes that the file itself names, in a column, a header, a title row or beside the numbers. */
  readonly currency: CodedColumn | null;
  readonly counterpartyAccount: TextColumn | null;
  /** The bank's id; "" where a spreadsheet turned it into an exponent. */
  readonly id: TextColumn | null;
  readonly symbol: CodedColumn | null;
  readonly quantity: NumberColumn | null;
  readonly reference: TextColumn | null;
  readonly due: Int32Array | null;
  readonly note: TextColumn | null;
}

export interface RowError {
  readonly file: string;
  readonly row: number;
  readonly line: number;
  readonly column: string | null;
  readonly value: string;
  readonly message: string;
}

/** An opening or closing balance that a file states outside its transactions. A debt is negative. */
export interface StatedBalance {
  /** The balance is as this day ends. */
  readonly day: Day;
  readonly amount: Decimal;
  readonly line: number;
}

/** All that later stages know of one file. */
export interface FileReading {
  readonly name: string;
  readonly sha256: string | null;
  readonly status: FileStatus;
  /** Why the status is not `ok`. */
  readonly message: string | null;
  readonly role: Role | null;
  /** The SHA-256 of the header, or of a headerless file's shape. */
  readonly layoutId: string | null;
  /** The file's name without dates, month names and counters: the account's name where the file states none. */
  readonly accountStem: string;
  /** Whether the file itself shows that it is a credit card's. */
  readonly isCard: boolean;
  /** The mapping in force, complete, in the form that `import_csv` takes. */
  readonly mapping: Readonly<Record<string, unknown>> | null;
  readonly mappingId: string | null;
  /** For rows that name no currency: the mapping's, else a known layout's. */
  readonly defaultCurrency: string | null;
  /** The currencies that a sign or language in the file leaves possible; null where it points nowhere. */
  readonly possibleCurrencies: readonly string[] | null;
  readonly header: readonly string[];
  /** Empty unless the status is `ok`, or the file is books or prices. */
  readonly rows: Rows;
  /** Only in a file of one account and one currency. */
  readonly statedBalances: readonly StatedBalance[];
  readonly rowErrorCount: number;
  /** The first 50. */
  readonly rowErrors: readonly RowError[];
  /** Doubts about how this file was read, which every answer that uses it passes on. */
  readonly warnings: readonly Warning[];
  /** The original cells of the rows at these indexes. */
  cellsOf(indexes: readonly number[]): string[][];
}

/** Reads a folder's files, and keeps each reading for as long as its file object and its mapping stay the same. */
export interface FolderReader {
  /** Does one file's share of `read` ahead of it, so that a caller can report progress between files. */
  prepare(file: SourceFile, saved: readonly SavedFile[]): void;
  /** In the order of their names. An unchanged file gives the same object again, so later stages can cache by it. */
  read(files: readonly SourceFile[], saved: readonly SavedFile[]): FileReading[];
}
