import type { Settings } from "../saved/settings.js";
import { codedIn } from "../sources/columns.js";
import type { Reading } from "../sources/reading.js";
import type { Rows } from "../sources/statement.js";
import { type Day, NO_DAY, parseIsoDay } from "../values/calendar.js";
import { firstIndex, getOrAdd } from "../values/collections.js";
import { placesOf } from "../values/currencies.js";
import { type Decimal, divide, formatDecimal, multiply, ONE, parseDecimal } from "../values/decimal.js";
import { compareText } from "../values/text.js";

export const OLD_RATE_DAYS = 31;

/** One unit of `symbol` cost `price` in `currency` on `day`. */
export interface Quote {
  readonly day: Day;
  readonly symbol: string;
  readonly price: Decimal;
  readonly currency: string;
  readonly source: { readonly file: string; readonly line: number } | { readonly setting: string };
}

/** A fraction, so that an inverted or crossed rate loses nothing before the one rounding. */
export interface Rate {
  readonly times: Decimal;
  readonly over: Decimal;
  readonly quotes: readonly Quote[];
  /** Of the oldest quote. */
  readonly day: Day;
}

/** An amount in the rate's other currency, rounded once to that currency's places. */
export function atRate(amount: Decimal, { times, over }: Rate, currency: string): Decimal {
  return divide(multiply(amount, times), over, placesOf(currency));
}

const RATE_PLACES = 12;

/** As one number, for showing. An inverted rate is rounded here, and never where it converts. */
export function formatRate({ times, over }: Rate): string {
  return formatDecimal(divide(times, over, Math.max(RATE_PLACES, times.scale)), 0);
}

const PAR: Rate = { times: ONE, over: ONE, quotes: [], day: Infinity };

/** The user's prices: those saved, and those in the folder's price files. Nothing is ever fetched. */
export class Prices {
  /** By symbol, then currency, oldest first. */
  private readonly series = new Map<string, Map<string, Quote[]>>();
  private readonly neighbours = new Map<string, Set<string>>();

  constructor(files: readonly Reading[], saved: Settings["prices"], assumedCurrency: string | null) {
    for (const { name, role, statements } of files)
      for (const { rows, defaultCurrency } of role === "prices" ? statements : [])
        this.addFile(name, rows, defaultCurrency ?? assumedCurrency);
    for (const { id, date, symbol, price, currency } of saved)
      this.add({
        day: parseIsoDay(date) ?? NO_DAY,
        symbol,
        price: parseDecimal(price),
        currency,
        source: { setting: id },
      });
    // The sort is stable, so on one day a saved price comes last and wins.
    for (const quotes of this.all()) quotes.sort((a, b) => a.day - b.day);
  }

  /** The quotes of each symbol in each currency. */
  all(): Quote[][] {
    const byName = <Value>(map: Map<string, Value>): Value[] =>
      [...map].sort(([a], [b]) => compareText(a, b)).map(([, value]) => value);
    return byName(this.series).flatMap(byName);
  }

  /** The last rate on or before the day. A rate through a third currency serves where a direct one is absent or old. */
  rate(from: string, to: string, day: Day): Rate | null {
    const source = from.toUpperCase();
    if (source === to) return PAR;
    let best = this.direct(source, to, day);
    if (best && day - best.day <= OLD_RATE_DAYS) return best;
    for (const via of [...(this.neighbours.get(source) ?? [])].sort()) {
      const [first, second] = [this.direct(source, via, day), this.direct(via, to, day)];
      if (!first || !second || Math.min(first.day, second.day) <= (best?.day ?? -Infinity)) continue;
      best = {
        times: multiply(first.times, second.times),
        over: multiply(first.over, second.over),
        quotes: [...first.quotes, ...second.quotes],
        day: Math.min(first.day, second.day),
      };
    }
    return best;
  }

  private direct(from: string, to: string, day: Day): Rate | null {
    const [quote, inverse] = [this.latest(from, to, day), this.latest(to, from, day)];
    if (inverse && (!quote || inverse.day > quote.day))
      return { times: ONE, over: inverse.price, quotes: [inverse], day: inverse.day };
    return quote ? { times: quote.price, over: ONE, quotes: [quote], day: quote.day } : null;
  }

  private latest(symbol: string, currency: string, day: Day): Quote | undefined {
    const quotes = this.series.get(symbol)?.get(currency) ?? [];
    return quotes[firstIndex(quotes.length, (place) => quotes[place].day > day) - 1];
  }

  private addFile(name: string, rows: Rows, fallbackCurrency: string | null): void {
    for (let index = 0; index < rows.length; index++) {
      const symbol = codedIn(rows.symbol, index);
      const currency = codedIn(rows.currency, index) || fallbackCurrency;
      const price = { units: rows.amount.units[index], scale: rows.amount.scale };
      if (symbol && currency && price.units > 0n)
        this.add({ day: rows.date[index], symbol, price, currency, source: { file: name, line: rows.line[index] } });
    }
  }

  private add(quote: Quote): void {
    const symbol = quote.symbol.toUpperCase();
    const byCurrency = getOrAdd(this.series, symbol, () => new Map<string, Quote[]>());
    getOrAdd(byCurrency, quote.currency, () => {
      getOrAdd(this.neighbours, symbol, () => new Set()).add(quote.currency);
      getOrAdd(this.neighbours, quote.currency, () => new Set()).add(symbol);
      return [];
    }).push(quote);
  }
}
