import { DIGIT_ZERO, isDigit } from "../../sources/code-units.js";
import { chunkOf, startInChunk, type TextColumn, textIn } from "../../sources/columns.js";
import type { Shapes } from "../../sources/shapes.js";
import { smallInteger } from "../../values/small-integer.js";

const [SPACE, HYPHEN, POINT] = [" ", "-", "."].map((character) => character.charCodeAt(0));
const FOUR_DIGITS = /\d(?:[ .-]?\d){3}/;

/** Finds numbers that end in given four digits. One space, point or hyphen may stand between any two of them. */
export class NumberEndings {
  private readonly isSought = new Uint8Array(10_000);

  constructor(lastFours: Iterable<string>) {
    for (const four of lastFours) this.isSought[smallInteger(four)] = 1;
  }

  /** Sets `hits` to 1 for each row that has one. The rows of a shape have their numbers in the same places. */
  mark(hits: Uint8Array, column: TextColumn, shapes?: Shapes): void {
    const firstNumbers = Int32Array.from(shapes?.firstRows ?? [], (row) => textIn(column, row).search(FOUR_DIGITS));
    for (let row = 0; row < hits.length; row++) {
      const skipped = shapes ? firstNumbers[shapes.ofRow[row]] : 0;
      if (skipped >= 0 && this.occursIn(chunkOf(column, row), startInChunk(column, row) + skipped, column.ends[row]))
        hits[row] = 1;
    }
  }

  private occursIn(text: string, start: number, end: number): boolean {
    let digits = 0;
    let lastFour = 0;
    let followsDigit = false;
    for (let at = start; at < end; at++) {
      const code = text.charCodeAt(at);
      if (isDigit(code)) {
        lastFour = (lastFour % 1000) * 10 + code - DIGIT_ZERO;
        digits++;
        followsDigit = true;
      } else if (digits > 0) {
        if (followsDigit && digits >= 4 && this.isSought[lastFour] === 1) return true;
        if (!followsDigit || (code !== SPACE && code !== HYPHEN && code !== POINT)) digits = 0;
        followsDigit = false;
      }
    }
    return followsDigit && digits >= 4 && this.isSought[lastFour] === 1;
  }
}
