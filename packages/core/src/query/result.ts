import { z } from "zod";
import type { Books } from "../ledger/books.js";
import type { Finding } from "../ledger/faults/finding.js";
import type { Reading } from "../sources/reading.js";
import { notPostedIn } from "../sources/statement.js";
import { perObject } from "../values/lazy.js";
import { clip } from "../values/text.js";
import { type Caveat, warningOf, warningSchema } from "../values/warning.js";
import { makeRef } from "./ref.js";
import type { LeftOutReason, Selection } from "./select.js";
import { caveatsOf } from "./warnings.js";

const MAX_FILES_LISTED = 20;
const MAX_ROW_ERRORS = 50;

export const fileSchema = z.object({
  file: z.string(),
  status: z.enum(["ok", "needs_mapping", "error", "not_counted"]),
  sha256: z.string().nullable(),
  mapping_id: z.string().nullable(),
  transactions: z.int(),
  row_errors: z.int(),
  message: z.string().nullable(),
});

const leftOutSchema = z.object({ count: z.int(), ref: z.string() });

const headSchema = z.object({ input_hash: z.string(), complete: z.boolean(), warnings: z.array(warningSchema) });

const footSchema = z.object({
  left_out: z.object({ repeats: leftOutSchema, transfers: leftOutSchema, not_posted: leftOutSchema }),
  file_count: z.int(),
  files: z.array(fileSchema),
  files_omitted: z.int(),
  row_error_count: z.int(),
  row_errors: z.array(
    z.object({
      file: z.string(),
      row: z.int(),
      line: z.int(),
      column: z.string().nullable(),
      value: z.string(),
      message: z.string(),
    }),
  ),
});

export type Head = z.infer<typeof headSchema>;
export type Foot = z.infer<typeof footSchema>;

export const headShape = headSchema.shape;
export const footShape = footSchema.shape;

/** What surrounds the answer in every result: how far to trust it, and what it was worked out from. */
export interface Frame {
  readonly head: Head;
  readonly foot: Foot;
}

export interface FrameOptions {
  /** The tool's own, beside those that follow from the selection. */
  readonly caveats?: readonly Caveat[];
  /** The faults that could change this answer, where they are not just those within the selection's scope. */
  readonly faults?: readonly Finding[];
}

export function frameOf(books: Books, tool: string, selection: Selection, options: FrameOptions = {}): Frame {
  const caveats = [...caveatsOf(books, selection, options.faults), ...(options.caveats ?? [])];
  const serious = caveats.filter(({ incomplete }) => incomplete);
  const leftOut = (field: LeftOutReason): z.infer<typeof leftOutSchema> => {
    const count = selection.leftOut[field];
    const figure = {
      tool,
      query: selection.filters,
      group: selection.use,
      field,
      currency: null,
      value: String(count),
    };
    return { count, ref: makeRef(books, figure) };
  };
  const { files } = books.inputs;
  const listed = (files.length > MAX_FILES_LISTED ? files.filter(hasProblem) : files).slice(0, MAX_FILES_LISTED);
  return {
    head: {
      input_hash: books.inputs.hash,
      complete: serious.length === 0,
      warnings: [...serious, ...caveats.filter(({ incomplete }) => !incomplete)].map(warningOf),
    },
    foot: {
      left_out: { repeats: leftOut("repeats"), transfers: leftOut("transfers"), not_posted: leftOut("not_posted") },
      file_count: files.length,
      files: listed.map(fileEntry),
      files_omitted: files.length - listed.length,
      row_error_count: files.reduce((count, file) => count + file.rowErrorCount, 0),
      row_errors: files
        .flatMap((file) => file.rowErrors)
        .slice(0, MAX_ROW_ERRORS)
        .map(({ file, row, line, column, value, message }) => ({
          file,
          row,
          line,
          column,
          value: clip(value),
          message,
        })),
    },
  };
}

function hasProblem({ status, rowErrorCount }: Reading): boolean {
  return status === "needs_mapping" || status === "error" || rowErrorCount > 0;
}

const postedRows = perObject(({ role, statements }: Reading): number =>
  (role === "bank" ? statements : []).reduce((count, { rows }) => count + rows.length - notPostedIn(rows), 0),
);

export function fileEntry(file: Reading): z.infer<typeof fileSchema> {
  return {
    file: file.name,
    status: file.status,
    sha256: file.sha256,
    mapping_id: file.mappingId,
    transactions: postedRows(file),
    row_errors: file.rowErrorCount,
    message: file.message === null ? null : clip(file.message, 500),
  };
}
