import { CodeUnits, isDigit } from "../../code-units.js";
import { MAX_CELL_LENGTH } from "../../limits.js";

/** A column's part in a line's pattern: none, all of its text, or its text without the values of its digits. */
export const [FREE, EXACT, FIGURE] = [0, 1, 2];
export const NO_PATTERN = 0;

const [LINE_FEED, RETURN, QUOTE, ZERO, ESCAPE] = [10, 13, 34, 48, 127];
// No cell that is scanned holds these, so they can end one in a pattern.
const [CELL_END, ZERO_FIGURE_END, PADDED_FIGURE_END] = [LINE_FEED, RETURN, QUOTE];
/** A whole number of so many digits is held exactly. */
const MAX_DIGITS = 15;
/** A line ends within the window, so none has a cell over the limit. */
const WINDOW_LENGTH = MAX_CELL_LENGTH - 1;
const USUAL_LINE_LENGTH = 4096;
const SYMBOL_BITS = 7;
const MAX_STATES = 16_384;
const FIRST_STATE = 1;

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
  /** A tree of the patterns seen: by state and symbol, the next state. Nothing leads on from `NO_PATTERN`. */
  private steps = new Uint16Array(64 << SYMBOL_BITS);
  private stateCount = FIRST_STATE + 1;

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
    const { window, windowStart, uses, delimiter } = this;
    let at = offset - windowStart;
    let state = FIRST_STATE;
    for (let column = 0; column < uses.length; column++) {
      if (column > 0 && window[at++] !== delimiter) return NO_PATTERN;
      const isQuoted = window[at] === QUOTE;
      if (isQuoted) at++;
      const stop = isQuoted ? QUOTE : delimiter;
      this.starts[column] = windowStart + at;
      let code = window[at];
      if (uses[column] === FREE) while (isInCell(code, stop)) code = window[++at];
      else if (uses[column] === EXACT) {
        for (; isInCell(code, stop); code = window[++at]) state = this.take(state, code);
        state = this.step(state, CELL_END);
      } else {
        let value = 0;
        let count = 0;
        let isPadded = false;
        for (; isInCell(code, stop); code = window[++at])
          if (isDigit(code)) {
            if (count++ === 0) isPadded = code === ZERO;
            value = value * 10 + (code - ZERO);
            state = this.step(state, ZERO);
          } else state = this.take(state, code);
        if (count > MAX_DIGITS) return NO_PATTERN;
        this.digits[column] = value;
        state = this.step(state, value === 0 ? ZERO_FIGURE_END : isPadded ? PADDED_FIGURE_END : CELL_END);
      }
      this.ends[column] = windowStart + at;
      if (isQuoted && window[at++] !== QUOTE) return NO_PATTERN;
    }
    // What follows the window is unknown, and may be the second half of a line end.
    if (at + 1 >= this.windowLength || (window[at] !== LINE_FEED && window[at] !== RETURN)) return NO_PATTERN;
    this.next = windowStart + at + (window[at] === RETURN && window[at + 1] === LINE_FEED ? 2 : 1);
    return state;
  }

  private moveWindow(offset: number): void {
    const text = this.text.slice(offset, offset + WINDOW_LENGTH);
    // The line feed stops every loop at the window's end.
    this.window = this.buffer.of(`${text}\n`);
    this.windowStart = offset;
    this.windowLength = text.length;
  }

  private take(state: number, code: number): number {
    if (code < ESCAPE) return this.step(state, code);
    return this.step(this.step(this.step(this.step(state, ESCAPE), code >> 14), (code >> 7) & 127), code & 127);
  }

  private step(state: number, symbol: number): number {
    return this.steps[(state << SYMBOL_BITS) + symbol] || this.addStep(state, symbol);
  }

  private addStep(state: number, symbol: number): number {
    if (state === NO_PATTERN || this.stateCount === MAX_STATES) return NO_PATTERN;
    if (this.stateCount << SYMBOL_BITS === this.steps.length) {
      const larger = new Uint16Array(this.steps.length * 2);
      larger.set(this.steps);
      this.steps = larger;
    }
    return (this.steps[(state << SYMBOL_BITS) + symbol] = this.stateCount++);
  }
}

function isInCell(code: number, stop: number): boolean {
  return code !== stop && (code > QUOTE || (code !== QUOTE && code !== LINE_FEED && code !== RETURN));
}
