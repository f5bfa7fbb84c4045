export const MAX_FILE_BYTES = 50 * 1024 * 1024;
export const MAX_COLUMNS = 1000;
export const MAX_CELL_LENGTH = 64 * 1024;
/** Of a record with irregular quotes, which is tokenised whole before its cells can be measured. */
export const MAX_IRREGULAR_RECORD_LENGTH = 1024 * 1024;
export const MAX_UNCLOSED_QUOTES = 1000;

/** Ends the reading of one file, which gets the status `error` and this message. */
export class UnreadableFile extends Error {}

export function checkCells(cells: readonly string[], line: number): void {
  if (cells.length > MAX_COLUMNS) throw new UnreadableFile(`Line ${line} has more than the limit of 1,000 columns.`);
  if (cells.some((cell) => cell.length > MAX_CELL_LENGTH))
    throw new UnreadableFile(`Line ${line} has a cell over the limit of 64 KiB.`);
}

/** Of all the parts of a workbook, or all the streams of a PDF but its images. */
export const MAX_UNPACKED_BYTES = 200 * 1024 * 1024;
export const MAX_NESTING = 100;
export const MAX_SHEETS = 100;
export const MAX_SHEET_CELLS = 3_000_000;
export const MAX_PAGES = 1000;
export const MAX_PRINTED_CHARACTERS = 10_000_000;
