import type { Mapping } from "../saved/mapping.js";
import type { Caveat } from "../values/warning.js";
import type { Statement } from "./statement.js";
import type { Unpacked } from "./unpacked.js";

/** A file of the folder, by its path from there with forward slashes: its bytes, or why they cannot be had. */
export type SourceFile = ReadableFile | { readonly name: string; readonly unreadable: string };

export interface ReadableFile {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** Added by `loadFile`, to a spreadsheet or a PDF. */
  readonly unpacked?: Unpacked;
}

export type FileStatus = "ok" | "needs_mapping" | "error" | "not_counted";

export type Role = NonNullable<Mapping["role"]>;

export interface RowError {
  readonly file: string;
  readonly row: number;
  readonly line: number;
  readonly column: string | null;
  readonly value: string;
  readonly message: string;
}

/** What became of one file, as plain data. */
export interface Reading {
  readonly name: string;
  readonly sha256: string | null;
  readonly status: FileStatus;
  /** Why the status is not `ok`. */
  readonly message: string | null;
  readonly role: Role | null;
  /** Equal for files that are laid out alike. */
  readonly layoutId: string | null;
  /** Changes with every decision on how the file is read. */
  readonly mappingId: string | null;
  /** The file's name without dates, month names and counters: the account's name where the file states none. */
  readonly accountStem: string;
  /** One for each account. Empty unless the status is `ok`, or the file is books or prices. */
  readonly statements: readonly Statement[];
  readonly rowErrorCount: number;
  /** The first 50. */
  readonly rowErrors: readonly RowError[];
  /** In a CSV, whether its last line is ended. Where an account's other exports' are, one that is not may be cut. */
  readonly hasLastLineEnd?: boolean;
  /** Doubts about how this file was read, which every answer that uses it passes on. */
  readonly warnings: readonly Caveat[];
}
