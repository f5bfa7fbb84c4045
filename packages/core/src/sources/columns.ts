import { add, type Decimal, unitsAt, ZERO } from "../values/decimal.js";
import { detached } from "../values/text.js";

/** Free text, packed so that a million cells are not a million strings. An empty cell is "". */
export interface TextColumn {
  /** Each holds `CHUNK_ROWS` cells, one after another. */
  readonly chunks: readonly string[];
  /** Where each cell ends in its chunk. */
  readonly ends: Uint32Array;
}

/** Text with few distinct values: row `i` holds `values[codes[i]]`. An empty cell is "". */
export interface CodedColumn {
  readonly values: readonly string[];
  readonly codes: Uint32Array;
}

/** Row `i` holds `units[i] / 10^scale`. A plain array is used only where 64 bits are too few. */
export interface NumberColumn {
  readonly scale: number;
  readonly units: BigInt64Array | readonly bigint[];
  /** 0 where the cell is empty; null where none is. */
  readonly present: Uint8Array | null;
}

const FIRST_CAPACITY = 256;

/** Each step is an allocation outside the heap, so the small ones are few. */
function nextCapacity(length: number): number {
  return length * (length < 16_384 ? 8 : 2);
}

export class IntegerBuilder {
  private values = new Int32Array(FIRST_CAPACITY);
  length = 0;

  push(value: number): void {
    if (this.length === this.values.length) {
      const larger = new Int32Array(nextCapacity(this.length));
      larger.set(this.values);
      this.values = larger;
    }
    this.values[this.length++] = value;
  }

  finish(): Int32Array {
    return this.values.slice(0, this.length);
  }

  unsigned(): Uint32Array {
    return new Uint32Array(this.finish().buffer);
  }
}

function wordsIn64Bits(units: BigInt64Array | bigint[]): Int32Array {
  return Array.isArray(units) ? new Int32Array(0) : new Int32Array(units.buffer);
}

export class NumberBuilder {
  private units: BigInt64Array | bigint[] = new BigInt64Array(FIRST_CAPACITY);
  /** The same memory as `units`, while that is of 64 bits. */
  private words = wordsIn64Bits(this.units);
  private readonly missing: number[] = [];
  private scale = 0;
  private summed = 0;
  private total = ZERO;
  private length = 0;

  push(value: Decimal | undefined): void {
    if (value && value.scale > this.scale) {
      for (let index = 0; index < this.length; index++)
        this.set(index, unitsAt({ units: this.units[index], scale: this.scale }, value.scale));
      this.scale = value.scale;
    }
    if (!value) this.missing.push(this.length);
    if (this.length === this.units.length && !Array.isArray(this.units)) {
      const larger = new BigInt64Array(nextCapacity(this.length));
      larger.set(this.units);
      this.units = larger;
      this.words = wordsIn64Bits(larger);
    }
    this.set(this.length++, value ? unitsAt(value, this.scale) : 0n);
  }

  /** `push` of a safe integer of units, which seldom needs a bigint. */
  pushUnits(units: number, scale: number): void {
    const { words, length } = this;
    if (scale !== this.scale || length * 2 >= words.length) return this.push({ units: BigInt(units), scale });
    words[length * 2] = units;
    words[length * 2 + 1] = Math.floor(units / 2 ** 32);
    this.length++;
  }

  private set(index: number, units: bigint): void {
    if (BigInt.asIntN(64, units) !== units && !Array.isArray(this.units)) {
      this.units = [...this.units.subarray(0, this.length)];
      this.words = wordsIn64Bits(this.units);
    }
    this.units[index] = units;
  }

  sum(): Decimal {
    for (; this.summed < this.length; this.summed++)
      this.total = add(this.total, { units: this.units[this.summed], scale: this.scale });
    return this.total;
  }

  finish(): NumberColumn {
    const present = this.missing.length > 0 ? new Uint8Array(this.length).fill(1) : null;
    if (present) for (const index of this.missing) present[index] = 0;
    return { scale: this.scale, units: this.units.slice(0, this.length), present };
  }
}

const CHUNK_BITS = 10;
export const CHUNK_ROWS = 1 << CHUNK_BITS;

/** "" where the cell is empty, or the file has no such column. */
export function textIn(column: TextColumn | undefined, index: number): string {
  return column ? chunkOf(column, index).slice(startInChunk(column, index), column.ends[index]) : "";
}

/** With `startInChunk` and `ends`, for a pass over every row that can do without a string for each. */
export function chunkOf({ chunks }: TextColumn, index: number): string {
  return chunks[index >> CHUNK_BITS];
}

export function startInChunk({ ends }: TextColumn, index: number): number {
  return index % CHUNK_ROWS === 0 ? 0 : ends[index - 1];
}

/** Joins each thousand cells into one string. */
export class TextBuilder {
  private readonly chunks: string[] = [];
  private readonly ends = new IntegerBuilder();
  private pending: string[] = [];
  private end = 0;

  push(text: string): void {
    if (this.pending.length === CHUNK_ROWS) this.flush();
    this.pending.push(text);
    this.ends.push((this.end += text.length));
  }

  private flush(): void {
    // The closing space makes a copy even of a lone cell, which would keep the file's whole text alive.
    this.pending.push(" ");
    this.chunks.push(this.pending.join(""));
    this.pending = [];
    this.end = 0;
  }

  finish(): TextColumn {
    this.flush();
    return { chunks: this.chunks, ends: this.ends.unsigned() };
  }
}

/** A text that many rows hold. It learns its code from its builder when the first of them is added. */
export class RepeatedText {
  private readonly builder: CodedBuilder;
  private readonly text: string;
  private code = -1;

  constructor(builder: CodedBuilder, text: string) {
    this.builder = builder;
    this.text = text;
  }

  push(): void {
    if (this.code < 0) this.code = this.builder.push(this.text);
    else this.builder.pushCode(this.code);
  }
}

export class CodedBuilder {
  private readonly codeOf = new Map<string, number>();
  private readonly codes = new IntegerBuilder();
  private last: string | undefined;
  private lastCode = 0;

  /** `push` of the text that was given this code. */
  pushCode(code: number): void {
    this.codes.push(code);
  }

  /** Gives the text's code. */
  push(text: string): number {
    if (text !== this.last) {
      this.lastCode = this.codeOf.get(text) ?? this.codeOf.size;
      if (this.lastCode === this.codeOf.size) this.codeOf.set(detached(text), this.lastCode);
      this.last = text;
    }
    this.codes.push(this.lastCode);
    return this.lastCode;
  }

  /** Undefined where every cell is empty. */
  finish(): CodedColumn | undefined {
    const values = [...this.codeOf.keys()];
    return values.some((value) => value !== "") ? { values, codes: this.codes.unsigned() } : undefined;
  }
}

export function numberIn(column: NumberColumn | undefined, index: number): Decimal | undefined {
  return column && column.present?.[index] !== 0 ? { units: column.units[index], scale: column.scale } : undefined;
}

/** "" where the cell is empty, or the file has no such column. */
export function codedIn(column: CodedColumn | undefined, index: number): string {
  return column ? column.values[column.codes[index]] : "";
}
