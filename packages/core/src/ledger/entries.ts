import { codedIn, type NumberColumn, numberIn, textIn } from "../sources/columns.js";
import { inFileOrder } from "../sources/file-order.js";
import type { Reading } from "../sources/reading.js";
import { CODES, FROM_BALANCE, type Rows, type Statement, TEXTS } from "../sources/statement.js";
import { type RecordSource, recordSource } from "../sources/record-source.js";
import { type Day, NO_DAY } from "../values/calendar.js";
import { firstIndex, partition } from "../values/collections.js";
import { abs, compareDecimals, type Decimal, divide, ONE } from "../values/decimal.js";
import { lazy, perObject } from "../values/lazy.js";
import { hull, type Span, spanOfDays } from "../values/spans.js";
import { type Wording, wordingFrom } from "../words/wording/wording.js";
import { hashUnits, mix } from "./hashing.js";
import { fullText, meaningsOfRows } from "./row-text.js";

/** One row of one bank export, by its place in the ledger's order: date, file name, row. */
export type Entry = number;
export const NO_ENTRY: Entry = -1;

export type Units = BigInt64Array | bigint[];

/** A statement in the books. Its span is of booking days, by which banks cut their exports. */
export interface Download extends Statement, Span {
  readonly index: number;
  readonly file: Reading;
  readonly entries: Uint32Array;
  /** Where each row stands among all of its file's, in a file of several accounts. */
  readonly places: Uint32Array | null;
}

// Half the range, since the parts of a transaction may be larger than it is: a sale and its fee.
const MAX_TOTAL_SIZE = 2n ** 62n;

/** Each number's low 32 bits and then its high ones, with which arithmetic allocates no bigint. */
const halvesOf = perObject(
  ({ buffer, byteOffset, length }: BigInt64Array) => new Int32Array(buffer, byteOffset, length * 2),
);

const totalSize = perObject(({ units }: NumberColumn): bigint => {
  if (!(units instanceof BigInt64Array)) return units.reduce((total, own) => total + abs(own), 0n);
  // A double holds these sums exactly for two million rows, and nearly enough for more.
  const words = halvesOf(units);
  let [low, high] = [0, 0];
  for (let at = 0; at < words.length; at += 2) {
    const flip = words[at + 1] >> 31;
    low += ((words[at] ^ flip) >>> 0) - flip;
    high += words[at + 1] ^ flip;
  }
  return (BigInt(high) << 32n) + BigInt(low);
});

/** Adds in place where the column is of 64 bits, which allocates nothing. */
export function sumOf(amounts: Units, list: ArrayLike<number>): bigint {
  const total = amounts instanceof BigInt64Array ? new BigInt64Array(1) : [0n];
  for (let place = 0; place < list.length; place++) total[0] += amounts[list[place]];
  return total[0];
}

/** Every row of every readable bank export, as columns. Repeats and rows that are not posted are among them. */
export class Entries {
  readonly length: number;
  /** Of `amount`, and of every sum or balance in units. */
  readonly scale: number;
  readonly downloads: readonly Download[];
  readonly download: Uint32Array;
  /** Into the columns of the entry's download. */
  readonly index: Uint32Array;
  readonly date: Int32Array;
  /** `posted`, else `date`. */
  readonly booked: Int32Array;
  readonly amount: Units;
  readonly sign: Int8Array;
  private readonly fitsInt64: boolean;
  private readonly hasFees: boolean;
  private readonly amountWords: Int32Array | null;
  private readonly balanceFactors: readonly bigint[];
  private readonly meanings = lazy(() => this.column(new Int32Array(this.length), meaningsOfRows));

  constructor(readings: readonly Reading[]) {
    const files = readings.filter(({ status, role }) => status === "ok" && role === "bank");
    const all = files.flatMap(({ statements }) => statements.map(({ rows }) => rows));
    this.length = all.reduce((count, { length }) => count + length, 0);
    this.scale = all.reduce((most, { amount, balance }) => Math.max(most, amount.scale, balance?.scale ?? 0), 2);
    // When all sizes together fit 64 bits no sum can overflow, and sums need no allocation.
    this.fitsInt64 =
      all.reduce((total, { amount }) => total + totalSize(amount) * this.factorOf(amount), 0n) <= MAX_TOTAL_SIZE;

    this.hasFees = all.some(({ fee }) => fee);
    this.download = new Uint32Array(this.length);
    this.index = new Uint32Array(this.length);
    this.date = new Int32Array(this.length);
    this.booked = all.some(({ posted }) => posted) ? new Int32Array(this.length) : this.date;
    this.amount = this.newSums(this.length);
    this.sign = new Int8Array(this.length);
    this.amountWords = this.amount instanceof BigInt64Array ? new Int32Array(this.amount.buffer) : null;

    const nextOn = placesByDay(all);
    const placed: Omit<Download, "entries" | keyof Span>[] = [];
    for (const file of files) placed.push(...this.place(file, placed.length, nextOn));
    this.downloads = partition(null, this.download, placed.length).map((entries, index) => ({
      entries,
      ...placed[index],
      ...this.span(entries, placed[index].rows),
    }));
    this.balanceFactors = this.downloads.map(({ rows }) => this.factorOf(rows.balance));
  }

  /** Fills `column` in the ledger's order from one that each download has in its own. */
  column<Column extends Uint8Array | Uint16Array | Int32Array>(column: Column, ofRows: (rows: Rows) => Column): Column {
    const { download, index } = this;
    const byDownload = this.downloads.map(({ rows }) => ofRows(rows));
    for (let entry = 0; entry < column.length; entry++) column[entry] = byDownload[download[entry]][index[entry]];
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
    return sumOf(this.amount, entries);
  }

  /** Equal for equal amounts, and for opposite ones. */
  sizeHash(entry: Entry): number {
    if (!this.amountWords) return hashUnits(abs(this.amount[entry]));
    // Sizes that differ only above 32 bits collide, which costs a comparison and no more.
    return mix(1, Math.imul(this.amountWords[entry * 2], this.sign[entry]));
  }

  /** `sizeHash` of what `moved` gives. */
  movedHash(entry: Entry): number {
    if (!this.hasFees || this.fee(entry) === 0n) return this.sizeHash(entry);
    const size = abs(this.moved(entry));
    return this.amountWords ? mix(1, new Int32Array(BigInt64Array.of(size).buffer)[0]) : hashUnits(size);
  }

  /** The size of the fee that the row says its amount includes. A row that is all fee, or whose fee is finer than any amount, has none. */
  fee(entry: Entry): bigint {
    const fee = numberIn(this.rows(entry).fee, this.index[entry]);
    if (!fee || fee.units === 0n) return 0n;
    const units = divide(fee, ONE, this.scale);
    return compareDecimals(units, fee) === 0 && units.units < abs(this.amount[entry]) ? units.units : 0n;
  }

  /** The amount before its stated fee. */
  moved(entry: Entry): bigint {
    return this.amount[entry] + this.fee(entry);
  }

  /** Whether a wallet says that a bank or card paid for this row, which then leaves the wallet's balance as it is. */
  isFundedElsewhere(entry: Entry): boolean {
    return !["", FROM_BALANCE].includes(this.coded(entry, "funding"));
  }

  /** The first entry on or after a day. */
  firstFrom(day: Day): Entry {
    return firstIndex(this.length, (entry) => this.date[entry] >= day);
  }

  datedWithin({ entries }: Download, { firstDay, lastDay }: Span): Uint32Array {
    const from = (day: Day): number => firstIndex(entries.length, (place) => this.date[entries[place]] >= day);
    return entries.subarray(from(firstDay), from(lastDay + 1));
  }

  downloadOf(entry: Entry): Download {
    return this.downloads[this.download[entry]];
  }

  rows(entry: Entry): Rows {
    return this.downloadOf(entry).rows;
  }

  source(entry: Entry): RecordSource {
    const { file, rows } = this.downloadOf(entry);
    return recordSource(file.name, rows, this.index[entry]);
  }

  /** Rises with time among the rows of one download. */
  sequence(entry: Entry): number {
    return this.rows(entry).newestFirst ? -this.index[entry] : this.index[entry];
  }

  isPosted(entry: Entry): boolean {
    return this.rows(entry).notPosted?.[this.index[entry]] !== 1;
  }

  description(entry: Entry): string {
    return this.text(entry, "description");
  }

  /** All that a row says in words. */
  fullText(entry: Entry): string {
    return fullText(this.rows(entry), this.index[entry]);
  }

  wording(entry: Entry): Wording {
    return wordingFrom(this.meanings()[entry]);
  }

  /** "" where the cell is empty or the file has no such column. */
  text(entry: Entry, column: "description" | (typeof TEXTS)[number]): string {
    return textIn(this.rows(entry)[column], this.index[entry]);
  }

  coded(entry: Entry, column: (typeof CODES)[number]): string {
    return codedIn(this.rows(entry)[column], this.index[entry]);
  }

  /** The running balance printed on the row, in units. */
  balance(entry: Entry): bigint | undefined {
    const { balance } = this.rows(entry);
    const index = this.index[entry];
    if (!balance || balance.present?.[index] === 0) return undefined;
    const factor = this.balanceFactors[this.download[entry]];
    return factor === 1n ? balance.units[index] : balance.units[index] * factor;
  }

  /**
   * The last place before `end` to which each row from `list[from]` on prints the balance before it plus its amount. It
   * allocates nothing, and so stops early at another download, or in one whose balances are sparse or of another scale.
   */
  balanceHoldsThrough(list: Uint32Array, from: number, end: number): number {
    const { amountWords, download, index } = this;
    const own = download[list[from]];
    const { balance } = this.downloads[own].rows;
    if (!balance || balance.present || this.balanceFactors[own] !== 1n) return from;
    if (!amountWords || !(balance.units instanceof BigInt64Array)) return from;
    const balances = halvesOf(balance.units);
    let place = from;
    for (; place + 1 < end; place++) {
      const next = list[place + 1];
      if (download[next] !== own) break;
      const before = index[list[place]] * 2;
      const after = index[next] * 2;
      const low = (balances[before] >>> 0) + (amountWords[next * 2] >>> 0);
      const high = balances[before + 1] + amountWords[next * 2 + 1] + (low >= 2 ** 32 ? 1 : 0);
      if ((low | 0) !== balances[after] || high !== balances[after + 1]) break;
    }
    return place;
  }

  private factorOf(column: NumberColumn | undefined): bigint {
    return 10n ** BigInt(this.scale - (column?.scale ?? 0));
  }

  private atScale(column: NumberColumn): NumberColumn["units"] {
    const [{ units }, factor] = [column, this.factorOf(column)];
    if (factor === 1n) return units;
    const scaled = this.newSums(units.length);
    for (let row = 0; row < units.length; row++) scaled[row] = units[row] * factor;
    return scaled;
  }

  private place(file: Reading, first: number, nextOn: Places): Omit<Download, "entries" | keyof Span>[] {
    const statements = file.statements.filter(({ rows }) => rows.length > 0);
    const units = statements.map(({ rows }) => this.atScale(rows.amount));
    const places = statements.map(({ rows }) => (statements.length > 1 ? new Uint32Array(rows.length) : null));
    const placeRows = (at: number, from: number, to: number): void =>
      this.placeRows(first + at, statements[at].rows, units[at], from, to, nextOn);
    let count = 0;
    if (statements.length === 1) placeRows(0, 0, statements[0].rows.length);
    else
      inFileOrder(statements, (at, row) => {
        const own = places[at];
        if (own) own[row] = count++;
        placeRows(at, row, row + 1);
      });
    return statements.map((statement, at) => ({ index: first + at, file, places: places[at], ...statement }));
  }

  private placeRows(own: number, rows: Rows, units: NumberColumn["units"], from: number, to: number, on: Places): void {
    const { download, index, date, booked, amount, sign } = this;
    const { firstDay, next } = on;
    const { date: days, posted } = rows;
    for (let row = from; row < to; row++) {
      const day = days[row];
      const entry = next[day - firstDay]++;
      const value = units[row];
      download[entry] = own;
      index[entry] = row;
      date[entry] = day;
      booked[entry] = posted && posted[row] !== NO_DAY ? posted[row] : day;
      amount[entry] = value;
      sign[entry] = value > 0n ? 1 : value < 0n ? -1 : 0;
    }
  }

  private span(entries: Uint32Array, { notPosted }: Rows): Span {
    const posted = notPosted ? entries.filter((entry) => notPosted[this.index[entry]] === 0) : entries;
    const dated = posted.length > 0 ? posted : entries;
    if (this.booked === this.date)
      return { firstDay: this.date[dated[0]], lastDay: this.date[dated[dated.length - 1]] };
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

const daysOfRows = perObject(({ date }: Rows): Span => spanOfDays(date));

function placesByDay(all: readonly Rows[]): Places {
  const { firstDay, lastDay } = hull(all.map(daysOfRows));
  const next = new Uint32Array(Math.max(0, lastDay - firstDay + 2));
  for (const { date } of all) for (let index = 0; index < date.length; index++) next[date[index] - firstDay + 1]++;
  for (let offset = 1; offset < next.length; offset++) next[offset] += next[offset - 1];
  return { firstDay, next };
}
