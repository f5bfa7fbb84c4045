import {
  checkCells,
  MAX_CELL_LENGTH,
  MAX_COLUMNS,
  MAX_IRREGULAR_RECORD_LENGTH,
  MAX_UNCLOSED_QUOTES,
  UnreadableFile,
} from "../../limits.js";
import { splitLoosely, splitRegular, tokenise } from "./split-line.js";

export interface Dialect {
  readonly delimiter: string;
  /** A spreadsheet took each line for one cell, and quoted it whole. */
  readonly wrapped: boolean;
  /** The usual number of cells, which decides between readings of irregular quotes; 0 while unknown. */
  readonly width: number;
}

/** Where a record starts. */
export interface Place {
  readonly offset: number;
  readonly line: number;
  /** Counts records, blank ones included. */
  readonly ordinal: number;
}

export interface TableRecord extends Place {
  readonly cells: string[];
  /** The file ends in this record with no line end: after its last cell, or inside a quoted one. */
  readonly ending: "line" | "file" | "quote";
}

export const START: Place = { offset: 0, line: 1, ordinal: 1 };

/** Gives the records of a text one at a time. Line ends may be mixed, and a bad quote spoils one line at most. */
export class RecordScanner {
  private readonly text: string;
  private readonly dialect: Dialect;
  private offset: number;
  private line: number;
  private ordinal: number;
  private nextFeed = -1;
  private nextReturn = -1;
  private unclosedQuotes = 0;

  constructor(text: string, dialect: Dialect, from: Place = START) {
    this.text = text;
    this.dialect = dialect;
    this.offset = from.offset;
    this.line = from.line;
    this.ordinal = from.ordinal;
  }

  get place(): Place {
    return { offset: this.offset, line: this.line, ordinal: this.ordinal };
  }

  /** Only ever forward. */
  set place({ offset, line, ordinal }: Place) {
    this.offset = offset;
    this.line = line;
    this.ordinal = ordinal;
  }

  /** The next record that is not an empty line. */
  next(): TableRecord | undefined {
    const { text, dialect } = this;
    this.passEmptyLines();
    if (this.offset >= text.length) return undefined;

    const { offset, line } = this;
    let end = this.lineEnd(offset);
    const first = dialect.wrapped ? unwrap(text.slice(offset, end)) : text.slice(offset, end);
    let cells = splitRegular(first, dialect.delimiter);
    let unclosed = false;
    if (!cells) ({ cells, end, unclosed } = this.irregular(first, end));
    if (end - offset > MAX_CELL_LENGTH || cells.length > MAX_COLUMNS) checkCells(cells, line);
    this.passLineEnd(end);
    const ending = end < text.length ? "line" : unclosed ? "quote" : "file";
    return { cells, offset, line, ordinal: this.ordinal++, ending };
  }

  private passEmptyLines(): void {
    const { text } = this;
    let { offset } = this;
    let lines = 0;
    let before = 0;
    for (let code; offset < text.length && ((code = text.charCodeAt(offset)) === 10 || code === 13); offset++) {
      if (code === 13 || before !== 13) lines++;
      before = code;
    }
    this.offset = offset;
    this.line += lines;
    this.ordinal += lines;
  }

  private passLineEnd(end: number): void {
    this.offset = this.afterLineEnd(end);
    this.line++;
  }

  private afterLineEnd(end: number): number {
    return end + (this.text.charCodeAt(end) === 13 && this.text.charCodeAt(end + 1) === 10 ? 2 : 1);
  }

  private lineEnd(from: number): number {
    // Remembered, or a file without one kind of line end would be searched to its end for every line.
    if (this.nextFeed < from) this.nextFeed = this.find("\n", from);
    if (this.nextReturn < from) this.nextReturn = this.find("\r", from);
    return Math.min(this.nextFeed, this.nextReturn);
  }

  private find(character: string, from: number): number {
    const index = this.text.indexOf(character, from);
    return index < 0 ? this.text.length : index;
  }

  private irregular(first: string, end: number): { cells: string[]; end: number; unclosed: boolean } {
    const { delimiter, width } = this.dialect;
    if (first.length > MAX_IRREGULAR_RECORD_LENGTH)
      throw new UnreadableFile(`Line ${this.line} has an unclosed quote, or a cell over the limit of 64 KiB.`);
    const tokens = tokenise(first, delimiter);
    if (!tokens.unclosed && (!tokens.stray || tokens.cells.length >= width))
      return { cells: tokens.cells, end, unclosed: false };
    const loose = splitLoosely(first, delimiter);
    if (!tokens.unclosed) return { cells: loose.length === width ? loose : tokens.cells, end, unclosed: false };
    const joined = this.acrossLines(first, end, loose.length);
    if (joined) return { ...joined, unclosed: false };
    if (++this.unclosedQuotes > MAX_UNCLOSED_QUOTES && !tokens.stray)
      throw new UnreadableFile(`More than 1,000 lines open a quote that is never closed, such as line ${this.line}.`);
    return { cells: loose, end, unclosed: true };
  }

  /** The record, where the open quote belongs to a cell with line breaks in it. */
  private acrossLines(
    first: string,
    firstEnd: number,
    firstWidth: number,
  ): { cells: string[]; end: number } | undefined {
    const { delimiter, width } = this.dialect;
    const start = this.afterLineEnd(firstEnd);
    const lines = this.text.slice(start, start + MAX_CELL_LENGTH + 4096).matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g);
    let record = first;
    let count = 0;
    for (const { 1: line, index } of lines) {
      // Two whole rows in succession are two rows, whatever their quotes say.
      if (count++ === 0 && width > 2 && firstWidth >= width && splitLoosely(line, delimiter).length === width) break;
      record += `\n${line}`;
      if (!line.includes('"')) continue;
      const rest = tokenise(`"x${line}`, delimiter);
      if (rest.stray && rest.unclosed) break;
      if (rest.unclosed) continue;
      const { cells, stray, unclosed } = tokenise(record, delimiter);
      if (unclosed || (stray && cells.length !== width)) break;
      this.line += count;
      return { cells, end: start + index + line.length };
    }
    return undefined;
  }
}

const WRAPPED_LINE = /^"(.*)"[,;\t]*$/;

function unwrap(line: string): string {
  const inner = WRAPPED_LINE.exec(line)?.[1];
  return inner === undefined || inner.replaceAll('""', "").includes('"') ? line : inner.replaceAll('""', '"');
}

export function isBlank(cells: readonly string[]): boolean {
  return cells.every((cell) => cell === "");
}
