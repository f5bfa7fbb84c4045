import { z } from "zod";
import { type Mapping, mappingSchema } from "../saved/mapping.js";
import type { Owner, SavedAnswers } from "../saved/mappings.js";
import { sha256 } from "../values/sha256.js";
import { accountStemOf } from "./account-stem.js";
import type { ReadableFile, Reading, SourceFile } from "./reading.js";
import type { Unpacked } from "./unpacked.js";

/** One format. */
export interface Reader {
  /** An ending only says that a file is worth opening. Its content says what it is. */
  readonly endings: readonly string[];
  /** By the content alone: its first 4 KiB, a character for each byte, without a byte order mark or leading space. */
  readonly recognises: (start: string) => boolean;
  /** The part of reading that needs a heavy library. It throws an `UnreadableFile`, or `read` finds it in the file. */
  readonly unpack?: (bytes: Uint8Array, start: string) => Promise<Unpacked>;
  /** A file's instructions depend on its layout and account, so they are asked for once those are known. */
  read(file: ReadableFile, instructionsFor: (identity: Identity) => Instructions, options: ReaderOptions): Outcome;
}

export interface ReaderOptions {
  /** Off only to measure how the general rules fare alone. */
  readonly knownLayouts: boolean;
}

/** What a file is with no mapping: the key to its saved mappings, and to its siblings. */
export interface Identity {
  readonly layoutId: string;
  readonly header: readonly string[];
  readonly owner: Owner;
}

/** The answers that one export of an account can give another. */
export const lessonsSchema = z.object({
  ...mappingSchema.pick({ date_format: true, decimal_separator: true, sign: true }).shape,
  // In a file with no header, the indexes of the columns for money out and money in.
  debitAt: z.int().optional(),
  creditAt: z.int().optional(),
});
export type Lessons = z.output<typeof lessonsSchema>;

export interface Instructions extends SavedAnswers {
  /** What the account's other exports settle. */
  readonly lessons: Lessons;
}

export const NO_INSTRUCTIONS: Instructions = { mapping: {}, borrowed: [], direct: [], lessons: {} };

export type Answer = string | number | boolean | null;

export interface Issue {
  /** The mapping key that answers it, such as `date_format` or `columns.amount`. */
  readonly field: string;
  readonly question: string;
  readonly candidates: readonly Answer[];
  /** What each candidate would make of some of the file's values, in the same order. */
  readonly readings: readonly string[];
  /** The mapping names something that the file lacks. */
  readonly isMistake: boolean;
}

/** A file's reading, with how it came about: for the file's siblings, and for `import_csv` and `explain` to show. */
export interface Outcome {
  readonly reading: Reading;
  readonly identity: Identity | undefined;
  readonly header: readonly string[];
  /** The mapping in force, complete, in the form that `import_csv` takes. */
  readonly mapping: Mapping | null;
  readonly issues: readonly Issue[];
  readonly evidence: Readonly<Record<string, string>>;
  readonly taught: Readonly<Record<string, Answer>>;
  readonly wanted: readonly string[];
  /** Its first rows, where it was not read. */
  readonly sample: readonly (readonly string[])[];
  /** Records below the header that are neither blank, nor rows, nor row errors. */
  readonly otherRecords: number;
  /** The original cells of the records at these of its rows' offsets. */
  readonly cellsAt: (offsets: readonly number[]) => string[][];
}

/** A file that cannot be read. A reader that does read one starts from this, and fills in what it found. */
export function refusal(file: SourceFile, identity: Identity | undefined, message: string): Outcome {
  const reading: Reading = {
    name: file.name,
    sha256: "bytes" in file ? sha256(file.bytes) : null,
    status: "error",
    message,
    role: null,
    layoutId: identity?.layoutId ?? null,
    mappingId: null,
    accountStem: accountStemOf(file.name),
    statements: [],
    rowErrorCount: 0,
    rowErrors: [],
    warnings: [],
  };
  const nothing = { header: [], mapping: null, issues: [], evidence: {}, taught: {}, wanted: [], sample: [] };
  return { reading, identity, ...nothing, otherRecords: 0, cellsAt: () => [] };
}
