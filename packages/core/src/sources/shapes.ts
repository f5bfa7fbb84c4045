import { CodeUnits, isDigit } from "./code-units.js";
import { CHUNK_ROWS, type TextColumn } from "./columns.js";

/**
 * Rows have one shape when their texts are equal but for the digits of numbers with three or more: store numbers and
 * references. A statement has few shapes, so what its words say is worked out once for each.
 */
export interface Shapes {
  /** For each row, the number of its shape. */
  readonly ofRow: Uint32Array;
  /** For each shape, its first row. */
  readonly firstRows: Uint32Array;
}

const LONG_NUMBER_DIGITS = 3;
const ANY_DIGIT = -1;
const GUESSES = 512;

export function findShapes(first: TextColumn, ...others: readonly (TextColumn | undefined)[]): Shapes {
  let ofRow = shapesIn(first);
  for (const column of others) if (column) ofRow = numberPairs(ofRow, shapesIn(column));
  const firstRows: number[] = [];
  for (let row = 0; row < ofRow.length; row++) if (ofRow[row] === firstRows.length) firstRows.push(row);
  return { ofRow, firstRows: Uint32Array.from(firstRows) };
}

function numberPairs(a: Uint32Array, b: Uint32Array): Uint32Array {
  const numbers = new Map<number, number>();
  return a.map((own, row) => {
    const pair = own * a.length + b[row];
    return numbers.get(pair) ?? numbers.set(pair, numbers.size).size - 1;
  });
}

function shapesIn({ chunks, ends }: TextColumn): Uint32Array {
  const ofRow = new Uint32Array(ends.length);
  const known = new KnownShapes();
  const buffer = new CodeUnits();
  chunks.forEach((chunk, place) => {
    const units = buffer.of(chunk);
    const endRow = Math.min(ends.length, (place + 1) * CHUNK_ROWS);
    for (let row = place * CHUNK_ROWS, start = 0; row < endRow; start = ends[row++])
      ofRow[row] = known.numberOf(units, start, ends[row]);
  });
  return ofRow;
}

class KnownShapes {
  /** The text of each shape, one after another, with `ANY_DIGIT` for those of its long numbers. */
  private texts = new Int32Array(1024);
  private readonly starts = [0];
  private readonly byHash = new Map<number, number>();
  /** By length and first character, the shape last seen. It is nearly always the next one's too. */
  private readonly guesses = new Int32Array(GUESSES).fill(-1);

  /** Shapes are numbered as they first come. One whose hash another has taken may be numbered again, at no harm. */
  numberOf(units: Uint16Array, start: number, end: number): number {
    const slot = ((end - start) * 31 + units[start]) & (GUESSES - 1);
    const guess = this.guesses[slot];
    if (guess >= 0 && this.fits(guess, units, start, end)) return guess;
    return (this.guesses[slot] = this.find(units, start, end));
  }

  private fits(shape: number, units: Uint16Array, start: number, end: number): boolean {
    const { texts, starts } = this;
    if (starts[shape + 1] - starts[shape] !== end - start) return false;
    for (let at = start, own = starts[shape]; at < end; at++, own++)
      if (texts[own] !== units[at] && (texts[own] !== ANY_DIGIT || !isDigit(units[at]))) return false;
    return true;
  }

  private find(units: Uint16Array, start: number, end: number): number {
    const { starts } = this;
    let to = starts[starts.length - 1];
    if (to + end - start > this.texts.length) this.grow(to + end - start);
    const { texts } = this;
    let hash = end - start;
    for (let at = start; at < end;) {
      let numberEnd = at;
      while (numberEnd < end && isDigit(units[numberEnd])) numberEnd++;
      if (numberEnd - at >= LONG_NUMBER_DIGITS) for (; at < numberEnd; at++) texts[to++] = ANY_DIGIT;
      for (; at < end && (at < numberEnd || !isDigit(units[at])); at++)
        hash = (Math.imul(hash, 31) + (texts[to++] = units[at])) & 0x3fffffff;
    }
    const shape = this.byHash.get(hash);
    if (shape !== undefined && this.fits(shape, units, start, end)) return shape;
    this.byHash.set(hash, starts.length - 1);
    return starts.push(to) - 2;
  }

  private grow(needed: number): void {
    const larger = new Int32Array(needed * 2);
    larger.set(this.texts);
    this.texts = larger;
  }
}
