import type { Books } from "../ledger/books.js";
import type { Entry, Units } from "../ledger/entries.js";
import { OLD_RATE_DAYS, type Rate } from "../ledger/prices.js";
import { type Day, formatDay } from "../values/calendar.js";
import { getOrAdd } from "../values/collections.js";
import { formatMoney, placesOf } from "../values/currencies.js";
import { type Decimal, roundedQuotient } from "../values/decimal.js";
import { currencySchema } from "../values/schemas.js";
import { quote } from "../values/text.js";
import type { EntryList } from "./select.js";
import { type Caveat, someOf } from "./warnings.js";

export const convertToSchema = currencySchema
  .optional()
  .describe("A currency code. Uses only the user's own prices; what has no rate stays in its currency");

/** Looks rates up for one answer, and keeps note of those that were missing or old. */
export class RateLog {
  private readonly books: Books;
  private readonly missing = new Map<string, Day>();
  private readonly old = new Map<string, string>();

  constructor(books: Books) {
    this.books = books;
  }

  rate(from: string, to: string, day: Day): Rate | null {
    const rate = this.books.prices().rate(from, to, day);
    const pair = `${quote(from)} in ${to}`;
    if (!rate) getOrAdd(this.missing, pair, () => day);
    else if (day - rate.day > OLD_RATE_DAYS)
      this.old.set(pair, `${pair} of ${formatDay(rate.day)} for ${formatDay(day)}`);
    return rate;
  }

  get caveats(): Caveat[] {
    const next_step =
      "Ask the user for prices and save them with configure, or have them add a date,symbol,price,currency file or the European Central Bank's eurofxref-hist.csv to the folder. Never supply a rate from memory.";
    const caveats: Caveat[] = [];
    if (this.missing.size > 0) {
      const pairs = someOf([...this.missing].map(([pair, day]) => `${pair} on or before ${formatDay(day)}`));
      const message = `There is no price for ${pairs}, so that is not converted or valued.`;
      caveats.push({ code: "missing_rate", message, next_step, incomplete: true });
    }
    if (this.old.size > 0) {
      const message = `A price more than ${OLD_RATE_DAYS} days old was used: ${someOf([...this.old.values()])}.`;
      caveats.push({ code: "old_rate", message, next_step });
    }
    return caveats;
  }
}

/** The amounts that a sum adds: the rows' own, or each converted on its day and rounded. */
export class Valuation {
  readonly scale: number;
  readonly amount: Units;
  readonly currency: Uint32Array;
  readonly currencies: readonly string[];
  readonly rates: RateLog;
  readonly target: string | undefined;
  private readonly books: Books;

  constructor(books: Books, list: EntryList, target: string | undefined) {
    const { entries } = books;
    this.books = books;
    this.target = target;
    this.rates = new RateLog(books);
    this.scale = target ? Math.max(entries.scale, placesOf(target)) : entries.scale;
    this.currencies = target && !books.currencies.includes(target) ? [...books.currencies, target] : books.currencies;
    this.amount = target ? this.newSums(entries.length) : entries.amount;
    this.currency = target ? books.currency.slice() : books.currency;
    if (target) this.convert(list, target);
  }

  newSums(count: number): Units {
    return this.target ? Array.from({ length: count }, () => 0n) : this.books.entries.newSums(count);
  }

  sum(list: EntryList): bigint {
    const [sums, { amount }] = [this.newSums(1), this];
    for (let place = 0; place < list.length; place++) sums[0] += amount[list[place]];
    return sums[0];
  }

  decimal(units: bigint): Decimal {
    return { units, scale: this.scale };
  }

  format(units: bigint, currency: string): string {
    return formatMoney(this.decimal(units), currency);
  }

  currencyOf(entry: Entry): string {
    return this.currencies[this.currency[entry]];
  }

  /** The rate that converted the entry, if one did. */
  rateOf(entry: Entry): Rate | null {
    const { books, target } = this;
    if (!target || this.currency[entry] === books.currency[entry]) return null;
    return books.prices().rate(books.currencies[books.currency[entry]], target, books.entries.date[entry]);
  }

  private convert(list: EntryList, target: string): void {
    const { entries, currency, currencies } = this.books;
    const [places, code] = [placesOf(target), this.currencies.indexOf(target)];
    const power = (exponent: number): bigint => 10n ** BigInt(exponent);
    const [keptStep, convertedStep] = [power(this.scale - entries.scale), power(this.scale - places)];
    const known: { day: Day; fraction: readonly [bigint, bigint] | null }[] = [];
    for (const entry of list) {
      const [from, day] = [currency[entry], entries.date[entry]];
      if (known[from]?.day !== day) {
        const rate = from === code ? null : this.rates.rate(currencies[from], target, day);
        known[from] = {
          day,
          fraction: rate && [
            rate.times.units * power(places + rate.over.scale),
            rate.over.units * power(entries.scale + rate.times.scale),
          ],
        };
      }
      const { fraction } = known[from];
      this.amount[entry] = fraction
        ? roundedQuotient(entries.amount[entry] * fraction[0], fraction[1]) * convertedStep
        : entries.amount[entry] * keptStep;
      if (fraction) this.currency[entry] = code;
    }
  }
}
