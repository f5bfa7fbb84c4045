import { smallInteger } from "../values/small-integer.js";
import { clip } from "../values/text.js";
import { codedIn } from "./columns.js";
import type { Rows } from "./statement.js";

/** Where a record starts. `line` is a sheet's row, and in a PDF counts the lines of its page. */
export interface RecordSource {
  readonly file: string;
  readonly row: number;
  readonly line: number;
  readonly page?: number;
  readonly sheet?: string;
}

export function recordSource(file: string, { row, line, page, sheet }: Rows, index: number): RecordSource {
  return {
    file,
    row: row[index],
    line: line[index],
    ...(page && { page: smallInteger(codedIn(page, index)) }),
    ...(sheet && { sheet: clip(codedIn(sheet, index), 80) }),
  };
}
