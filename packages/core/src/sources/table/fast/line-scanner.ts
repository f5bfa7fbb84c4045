import { CodeUnits, DIGIT_ZERO, isDigit, LINE_FEED, QUOTE, RETURN } from "../../code-units.js";
import { MAX_CELL_LENGTH } from "../../limits.js";
import { NO_PATTERN, PATTERN_START, PatternTree } from "./pattern-tree.js";

/** A column's part in a line's pattern: none, all of its text, or its text without the values of its digits. */
export const [FREE, EXACT, FIGURE] = [0, 1, 2];

/** A whole number of so many digits is held exactly. */
const MAX_DIGITS = 15;
/** A line ends within the window, so none has a cell over the limit. */
const WINDOW_LENGTH = MAX_CELL_LENGTH - 1;
/** Above every code unit. With a count added, the symbol for so many digits. */
const DIGITS = 0x10000;
const USUAL_LINE_LENGTH = 4096;

/**
 * Scans a line of whole cells in one pass, with no string for any: where each cell lies, the digits of its figures as
 * whole numbers, and a number for its pattern. It declines a line of another width, or with a quote inside a cell.
 */
export class LineScanner {
  /** By column, in the text. */
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  /** By column: 1234 for "-12.34". */
  readonly digits: Float64Array;
  /** Where the line after the scanned one starts. */
  next = 0;
  private readonly text: string;
  private readonly delimiter: number;
  private readonly uses: Uint8Array;
  private readonly buffer = new CodeUnits();
  private window: Uint16Array = new Uint16Array(0);
  private windowStart = 0;
  private windowLength = 0;
  private readonly patterns = new PatternTree();
  private pattern = NO_PATTERN;

  constructor(text: string, delimiter: string, uses: Uint8Array) {
    this.text = text;
    this.delimiter = delimiter.charCodeAt(0);
    this.uses = uses;
    this.starts = new Int32Array(uses.length);
    this.ends = new Int32Array(uses.length);
    this.digits = new Float64Array(uses.length);
  }

  /** The pattern of the line at `offset`, or `NO_PATTERN`. Lines are scanned in their order. */
  scan(offset: number): number {
    if (offset >= this.text.length) return NO_PATTERN;
    const windowEnd = this.windowStart + this.windowLength;
    if (offset < this.windowStart || Math.min(offset + USUAL_LINE_LENGTH, this.text.length) > windowEnd)
      this.moveWindow(offset);
    const { window, windowStart, uses, delimiter, starts, ends } = this;
    let at = offset - windowStart;
    this.pattern = PATTERN_START;
    for (let column = 0; column < uses.length; column++) {
      if (column > 0 && window[at++] !== delimiter) return NO_PATTERN;
      const isQuoted = window[at] === QUOTE;
      if (isQuoted) at++;
      const stop = isQuoted ? QUOTE : delimiter;
      starts[column] = windowStart + at;
      if (uses[column] === FREE) while (isInCell(window[at], stop)) at++;
      else at = uses[column] === EXACT ? this.exactCell(at, stop) : this.figureCell(at, stop, column);
      ends[column] = windowStart + at;
      if (isQuoted && window[at++] !== QUOTE) return NO_PATTERN;
    }
    // What follows the window is unknown, and may be the second half of a line end.
    if (at + 1 >= this.windowLength || (window[at] !== LINE_FEED && window[at] !== RETURN)) return NO_PATTERN;
    this.next = windowStart + at + (window[at] === RETURN && window[at + 1] === LINE_FEED ? 2 : 1);
    return this.pattern;
  }

  /** Adds the cell to the pattern, and gives its end. */
  private exactCell(start: number, stop: number): number {
    const { window, patterns } = this;
    let { pattern } = this;
    let at = start;
    for (let code = window[at]; isInCell(code, stop); code = window[++at]) pattern = patterns.step(pattern, code);
    this.pattern = patterns.step(pattern, LINE_FEED);
    return at;
  }

  /** The same, with one symbol for each run of digits. Its last symbol, which no cell holds, tells 0.00 from 0.50 and 1.50. */
  private figureCell(start: number, stop: number, column: number): number {
    const { window, patterns } = this;
    let { pattern } = this;
    let at = start;
    let value = 0;
    let count = 0;
    let end = LINE_FEED;
    for (let code = window[at]; isInCell(code, stop);) {
      const first = at;
      if (count === 0 && code === DIGIT_ZERO) end = QUOTE;
      for (; isDigit(code); code = window[++at]) value = value * 10 + (code - DIGIT_ZERO);
      count += at - first;
      pattern = patterns.step(pattern, at > first ? DIGITS + (at - first) : code);
      if (at === first) code = window[++at];
    }
    this.digits[column] = value;
    this.pattern = count > MAX_DIGITS ? NO_PATTERN : patterns.step(pattern, value === 0 ? RETURN : end);
    return at;
  }

  private moveWindow(offset: number): void {
    const text = this.text.slice(offset, offset + WINDOW_LENGTH);
    // The line feed stops every loop at the window's end.
    this.window = this.buffer.of(`${text}\n`);
    this.windowStart = offset;
    this.windowLength = text.length;
  }
}

function isInCell(code: number, stop: number): boolean {
  return code !== stop && (code > QUOTE || (code !== QUOTE && code !== LINE_FEED && code !== RETURN));
}
