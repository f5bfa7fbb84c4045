import { detached } from "../table/records.js";
import { add, type Decimal, unitsAt, ZERO } from "../values/decimal.js";
import type { CodedColumn, NumberColumn, TextColumn } from "./file-reading.js";

const FIRST_CAPACITY = 256;

export class IntegerBuilder {
  private values = new Int32Array(FIRST_CAPACITY);
  length = 0;

  push(value: number): void {
    if (this.length === this.values.length) {
      const larger = new Int32Array(this.length * 2);
      larger.set(this.values);
      this.values = larger;
    }
    this.values[this.length++] = value;
  }

  signed(): Int32Array {
    return this.values.slice(0, this.length);
  }

  unsigned(): Uint32Array {
    return new Uint32Array(this.signed().buffer);
  }
}

export class NumberBuilder {
  private units: BigInt64Array | bigint[] = new BigInt64Array(FIRST_CAPACITY);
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
      const larger = new BigInt64Array(this.length * 2);
      larger.set(this.units);
      this.units = larger;
    }
    this.set(this.length++, value ? unitsAt(value, this.scale) : 0n);
  }

  private set(index: number, units: bigint): void {
    if (BigInt.asIntN(64, units) !== units && !Array.isArray(this.units))
      this.units = [...this.units.subarray(0, this.length)];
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
const CHUNK_ROWS = 1 << CHUNK_BITS;

function packedText(chunks: readonly string[], ends: Uint32Array): TextColumn {
  return {
    at: (index) => chunks[index >> CHUNK_BITS].slice(index % CHUNK_ROWS === 0 ? 0 : ends[index - 1], ends[index]),
  };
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
    return packedText(this.chunks, this.ends.unsigned());
  }
}

export class CodedBuilder {
  private readonly codeOf = new Map<string, number>();
  private readonly codes = new IntegerBuilder();
  private last: string | undefined;
  private lastCode = 0;

  push(text: string): void {
    if (text !== this.last) {
      this.lastCode = this.codeOf.get(text) ?? this.codeOf.size;
      if (this.lastCode === this.codeOf.size) this.codeOf.set(detached(text), this.lastCode);
      this.last = text;
    }
    this.codes.push(this.lastCode);
  }

  /** Null where every cell is empty. */
  finish(): CodedColumn | null {
    const values = [...this.codeOf.keys()];
    return values.some((value) => value !== "") ? { values, codes: this.codes.unsigned() } : null;
  }
}

export function numberIn({ units, scale, present }: NumberColumn, index: number): Decimal | undefined {
  return present?.[index] === 0 ? undefined : { units: units[index], scale };
}

/** "" where the cell is empty, or the file has no such column. */
export function codedIn(column: CodedColumn | null, index: number): string {
  return column ? column.values[column.codes[index]] : "";
}
