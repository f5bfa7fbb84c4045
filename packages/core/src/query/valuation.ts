import type { Books } from "../ledger/books.js";
import { type Entry, sumOf, type Units } from "../ledger/entries.js";
import type { Rate } from "../ledger/prices.js";
import type { Day } from "../values/calendar.js";
import { type IndexList, partition } from "../values/collections.js";
import { formatMoney, placesOf } from "../values/currencies.js";
import { type Decimal, roundedQuotient } from "../values/decimal.js";
import { currencySchema } from "../values/schemas.js";
import { compareText } from "../values/text.js";
import { RateLog } from "./rate-log.js";

export const convertToSchema = currencySchema
  .optional()
  .describe("A currency code. Uses only the user's own prices; what has no rate stays in its currency");

type Sources = Pick<Books, "entries" | "currencies" | "postings" | "prices">;

/** The amounts that a sum adds: the postings' own, or each converted on its day and rounded. */
export class Valuation {
  readonly amount: Units;
  readonly rates: RateLog;
  readonly target: string | undefined;
  private readonly scale: number;
  /** For each entry, its place in `currencies`. */
  private readonly currency: Uint32Array;
  private readonly currencies: readonly string[];
  private readonly books: Sources;

  constructor(books: Sources, list: IndexList, target: string | undefined) {
    const { entries, postings, currencies } = books;
    this.books = books;
    this.target = target;
    this.rates = new RateLog(books.prices);
    this.scale = target ? Math.max(entries.scale, placesOf(target)) : entries.scale;
    this.currencies = target && !currencies.codes.includes(target) ? [...currencies.codes, target] : currencies.codes;
    this.amount = target ? this.newSums(postings.length) : postings.amount;
    this.currency = target ? currencies.index.slice() : currencies.index;
    if (target) this.convert(postings.entriesOf(list), target);
  }

  newSums(count: number): Units {
    return this.target ? Array.from({ length: count }, () => 0n) : this.books.entries.newSums(count);
  }

  sum(list: IndexList): bigint {
    return sumOf(this.amount, list);
  }

  decimal(units: bigint): Decimal {
    return { units, scale: this.scale };
  }

  format(units: bigint, currency: string): string {
    return formatMoney(this.decimal(units), currency);
  }

  /** The sum of postings in one currency, and how many transactions they are of. */
  total(list: IndexList, currency: string): { total: string; count: number } {
    return { total: this.format(this.sum(list), currency), count: this.books.postings.entriesOf(list).length };
  }

  /** The currencies that have a posting, in order. */
  byCurrency(list: IndexList): [string, IndexList][] {
    if (list.length === 0) return [];
    const { currency, currencies } = this;
    const { entry } = this.books.postings;
    const first = currency[entry[list[0]]];
    let place = currencies.length === 1 ? list.length : 1;
    while (place < list.length && currency[entry[list[place]]] === first) place++;
    if (place === list.length) return [[currencies[first], list]];
    const items = list instanceof Uint32Array ? list : Uint32Array.from(list);
    const keys = new Uint32Array(items.length);
    for (let index = 0; index < keys.length; index++) keys[index] = currency[entry[items[index]]];
    return partition(items, keys, currencies.length)
      .flatMap((own, code): [string, IndexList][] => (own.length > 0 ? [[currencies[code], own]] : []))
      .sort(([a], [b]) => compareText(a, b));
  }

  inCurrency(list: IndexList, currency: string | null): IndexList {
    return this.byCurrency(list).find(([own]) => own === currency)?.[1] ?? [];
  }

  /** What converted the entry, if anything did. */
  conversionOf(entry: Entry): { currency: string; rate: Rate } | null {
    const { books, target } = this;
    if (!target || this.currency[entry] === books.currencies.index[entry]) return null;
    const rate = books.prices().rate(books.currencies.of(entry), target, books.entries.date[entry]);
    return rate && { currency: target, rate };
  }

  private convert(rows: IndexList, target: string): void {
    const { entries, currencies, postings } = this.books;
    const [places, code] = [placesOf(target), this.currencies.indexOf(target)];
    const power = (exponent: number): bigint => 10n ** BigInt(exponent);
    const [keptStep, convertedStep] = [power(this.scale - entries.scale), power(this.scale - places)];
    const known: { day: Day; fraction: readonly [bigint, bigint] | null }[] = [];
    for (const entry of rows) {
      const [from, day] = [currencies.index[entry], entries.date[entry]];
      if (known[from]?.day !== day) {
        const rate = from === code ? null : this.rates.rate(currencies.codes[from], target, day);
        known[from] = {
          day,
          fraction: rate && [
            rate.times.units * power(places + rate.over.scale),
            rate.over.units * power(entries.scale + rate.times.scale),
          ],
        };
      }
      const { fraction } = known[from];
      if (fraction) this.currency[entry] = code;
      // Running totals are rounded, so that the parts still add up to the converted whole.
      let [own, converted] = [0n, 0n];
      for (let posting = postings.firstOf(entry); postings.entry[posting] === entry; posting++) {
        own += postings.amount[posting];
        const through = fraction ? roundedQuotient(own * fraction[0], fraction[1]) * convertedStep : own * keptStep;
        this.amount[posting] = through - converted;
        converted = through;
      }
    }
  }
}
