import { codedIn } from "../rows/builders.js";
import type { FileReading, NumberColumn, Rows } from "../rows/file-reading.js";
import { type Day, NO_DAY } from "../values/calendar.js";
import { firstIndex, Numbering, partition } from "../values/collections.js";
import { abs, type Decimal } from "../values/decimal.js";
import { perObject } from "../values/lazy.js";
import { hashUnits, mix } from "./hashing.js";
import type { Span } from "./spans.js";

/** One row of one bank export, by its place in the ledger's order: date, file name, row. */
export type Entry = number;
export const NO_ENTRY: Entry = -1;

export type Units = BigInt64Array | bigint[];

/** The rows that one file holds for one account. Most files are one part. */
export interface Part {
  readonly index: number;
  readonly file: FileReading;
  /** The account as the file states it; "" where it does not. */
  readonly stated: string;
  readonly entries: Uint32Array;
  /** Booking days, by which banks cut their exports. */
  readonly firstDay: Day;
  readonly lastDay: Day;
}

const MAX_INT64 = 2n ** 63n - 1n;

const totalSize = perObject(({ units }: NumberColumn): bigint => {
  let total = 0n;
  for (let index = 0; index < units.length; index++) total += abs(units[index]);
  return total;
});

/** Every row of every readable bank export, as columns. Repeats and rows that are not posted are among them. */
export class Entries {
  readonly length: number;
  /** Of `amount`, and of every sum or balance in units. */
  readonly scale: number;
  readonly parts: readonly Part[];
  readonly part: Uint32Array;
  /** Into the columns of the entry's file. */
  readonly index: Uint32Array;
  readonly date: Int32Array;
  /** `posted`, else `date`. */
  readonly booked: Int32Array;
  readonly amount: Units;
  readonly sign: Int8Array;
  private readonly fitsInt64: boolean;
  private readonly amountWords: Int32Array | null;
  private readonly balanceFactors: readonly bigint[];

  constructor(readings: readonly FileReading[]) {
    const files = readings.filter(({ status, role, rows }) => status === "ok" && role === "bank" && rows.length > 0);
    this.length = files.reduce((count, { rows }) => count + rows.length, 0);
    this.scale = Math.max(2, ...files.map(({ rows }) => Math.max(rows.amount.scale, rows.balance?.scale ?? 0)));
    const factorOf = (column: NumberColumn | null): bigint => 10n ** BigInt(this.scale - (column?.scale ?? 0));
    // When all sizes together fit 64 bits no sum can overflow, and sums need no allocation.
    this.fitsInt64 =
      files.reduce((total, { rows }) => total + totalSize(rows.amount) * factorOf(rows.amount), 0n) <= MAX_INT64;
    this.part = new Uint32Array(this.length);
    this.index = new Uint32Array(this.length);
    this.date = new Int32Array(this.length);
    this.booked = files.some(({ rows }) => rows.posted) ? new Int32Array(this.length) : this.date;
    this.amount = this.newSums(this.length);
    this.sign = new Int8Array(this.length);
    this.amountWords = this.amount instanceof BigInt64Array ? new Int32Array(this.amount.buffer) : null;

    const places = placesByDay(files);
    const sources: { file: FileReading; stated: string }[] = [];
    for (const file of files) {
      const accounts = new Numbering<number>();
      const { account } = file.rows;
      const firstPart = sources.length;
      // A blank cell in a file of one account, as on a fee row, is still that account.
      const named = account?.values.filter((value) => value !== "") ?? [];
      const split = named.length > 1 ? account : null;
      const partOf = split ? (index: number): number => firstPart + accounts.of(split.codes[index]) : firstPart;
      this.place(file.rows, factorOf(file.rows.amount), places, partOf);
      const stated = split ? accounts.values.map((code) => split.values[code]) : [named[0] ?? ""];
      for (const name of stated) sources.push({ file, stated: name });
    }
    this.parts = partition(null, this.part, sources.length).map((entries, index) => ({
      index,
      ...sources[index],
      entries,
      ...this.span(entries, sources[index].file.rows),
    }));
    this.balanceFactors = this.parts.map(({ file }) => factorOf(file.rows.balance));
  }

  /** Fills `column` in the ledger's order from one that each file has in its own. */
  column<Column extends Uint8Array | Uint16Array | Int32Array>(column: Column, ofFile: (rows: Rows) => Column): Column {
    const { part, index } = this;
    const byPart = this.parts.map(({ file }) => ofFile(file.rows));
    for (let entry = 0; entry < column.length; entry++) column[entry] = byPart[part[entry]][index[entry]];
    return column;
  }

  /** Zeros that can hold any sum of distinct entries. */
  newSums(count: number): Units {
    return this.fitsInt64 ? new BigInt64Array(count) : Array.from({ length: count }, () => 0n);
  }

  decimal(units: bigint): Decimal {
    return { units, scale: this.scale };
  }

  sum(entries: ArrayLike<Entry>): bigint {
    const [total, { amount }] = [this.newSums(1), this];
    for (let place = 0; place < entries.length; place++) total[0] += amount[entries[place]];
    return total[0];
  }

  /** Equal for equal amounts, and for opposite ones. */
  sizeHash(entry: Entry): number {
    if (!this.amountWords) return hashUnits(abs(this.amount[entry]));
    // Sizes that differ only above 32 bits collide, which costs a comparison and no more.
    return mix(1, Math.imul(this.amountWords[entry * 2], this.sign[entry]));
  }

  /** The first entry on or after a day. */
  firstFrom(day: Day): Entry {
    return firstIndex(this.length, (entry) => this.date[entry] >= day);
  }

  datedWithin({ entries }: Part, { firstDay, lastDay }: Span): Uint32Array {
    const from = (day: Day): number => firstIndex(entries.length, (place) => this.date[entries[place]] >= day);
    return entries.subarray(from(firstDay), from(lastDay + 1));
  }

  partOf(entry: Entry): Part {
    return this.parts[this.part[entry]];
  }

  file(entry: Entry): FileReading {
    return this.partOf(entry).file;
  }

  row(entry: Entry): number {
    return this.file(entry).rows.row[this.index[entry]];
  }

  /** Rises with time among the rows of one file. */
  sequence(entry: Entry): number {
    return this.file(entry).rows.newestFirst ? -this.index[entry] : this.index[entry];
  }

  isPosted(entry: Entry): boolean {
    return this.file(entry).rows.notPosted?.[this.index[entry]] !== 1;
  }

  description(entry: Entry): string {
    return this.file(entry).rows.description.at(this.index[entry]);
  }

  /** A cell of an optional column; "" where it is empty or the file has no such column. */
  text(entry: Entry, column: "payee" | "id" | "counterpartyAccount"): string {
    return this.file(entry).rows[column]?.at(this.index[entry]) ?? "";
  }

  coded(entry: Entry, column: "category" | "type" | "currency" | "symbol"): string {
    return codedIn(this.file(entry).rows[column], this.index[entry]);
  }

  /** The running balance printed on the row, in units. */
  balance(entry: Entry): bigint | undefined {
    const { balance } = this.file(entry).rows;
    const index = this.index[entry];
    if (!balance || balance.present?.[index] === 0) return undefined;
    const factor = this.balanceFactors[this.part[entry]];
    return factor === 1n ? balance.units[index] : balance.units[index] * factor;
  }

  /** `partOf` is one part for all the rows, or gives each row's. */
  private place(
    rows: Rows,
    factor: bigint,
    { firstDay, next }: Places,
    partOf: number | ((index: number) => number),
  ): void {
    const { part, index, date, booked, amount, sign } = this;
    const { length, posted } = rows;
    const units = factor === 1n ? rows.amount.units : Array.from(rows.amount.units, (own) => own * factor);
    for (let row = 0; row < length; row++) {
      const day = rows.date[row];
      const entry = next[day - firstDay]++;
      const own = units[row];
      part[entry] = typeof partOf === "number" ? partOf : partOf(row);
      index[entry] = row;
      date[entry] = day;
      booked[entry] = posted !== null && posted[row] !== NO_DAY ? posted[row] : day;
      amount[entry] = own;
      sign[entry] = own > 0n ? 1 : own < 0n ? -1 : 0;
    }
  }

  private span(entries: Uint32Array, { notPosted }: Rows): { firstDay: Day; lastDay: Day } {
    const posted = notPosted ? entries.filter((entry) => notPosted[this.index[entry]] === 0) : entries;
    const dated = posted.length > 0 ? posted : entries;
    let [firstDay, lastDay] = [Infinity, -Infinity];
    for (let at = 0; at < dated.length; at++) {
      firstDay = Math.min(firstDay, this.booked[dated[at]]);
      lastDay = Math.max(lastDay, this.booked[dated[at]]);
    }
    return { firstDay, lastDay };
  }
}

/** A counting sort: `next[day - firstDay]` is the place of that day's next row. */
interface Places {
  readonly firstDay: Day;
  readonly next: Uint32Array;
}

const dayRange = perObject(({ date, length }: Rows): readonly [Day, Day] => {
  let [first, last] = [date[0], date[0]];
  for (let index = 1; index < length; index++) {
    first = Math.min(first, date[index]);
    last = Math.max(last, date[index]);
  }
  return [first, last];
});

function placesByDay(files: readonly FileReading[]): Places {
  if (files.length === 0) return { firstDay: 0, next: new Uint32Array(0) };
  const firstDay = Math.min(...files.map(({ rows }) => dayRange(rows)[0]));
  const lastDay = Math.max(...files.map(({ rows }) => dayRange(rows)[1]));
  const next = new Uint32Array(lastDay - firstDay + 2);
  for (const { rows } of files)
    for (let index = 0; index < rows.length; index++) next[rows.date[index] - firstDay + 1]++;
  for (let offset = 1; offset < next.length; offset++) next[offset] += next[offset - 1];
  return { firstDay, next };
}
