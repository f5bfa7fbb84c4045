import type { Entry } from "./entries.js";
import { countBefore, ensure } from "./values/collections.js";
import type { Day } from "./values/day.js";
import { type Decimal, ONE } from "./values/decimal.js";
import { Amount, type Held, unitsOf } from "./values/position.js";

interface Quote {
  readonly date: Day;
  readonly rate: Decimal;
}

const inverted = (quotes: readonly Quote[]): Quote[] =>
  quotes.filter(({ rate }) => !rate.isZero).map(({ date, rate }) => ({ date, rate: ONE.dividedBy(rate) }));

/** Every rate that a ledger's prices give, in both directions. Of two on one day, the later counts. */
export class Prices {
  private readonly pairs = new Map<string, Quote[]>();

  constructor(entries: readonly Entry[]) {
    for (const entry of entries) {
      if (entry.type !== "price") continue;
      const { date, currency, amount } = entry;
      ensure(this.pairs, `${currency} ${amount.currency}`, () => []).push({ date, rate: amount.number });
    }
    // Where a pair is quoted both ways, the rarer way is turned round and joins the other.
    for (const [pair, quotes] of this.pairs) {
      const reverse = pair.split(" ").reverse().join(" ");
      const others = this.pairs.get(reverse);
      if (!others || reverse === pair || others.length > quotes.length) continue;
      this.pairs.set(
        pair,
        [...quotes, ...inverted(others)].sort((a, b) => a.date.serial - b.date.serial),
      );
      this.pairs.delete(reverse);
    }
  }

  /** What one `base` is worth in `quote` at the end of `date`, or at the latest price. */
  rate(base: string, quote: string, date: Day | null): Decimal | null {
    if (base === quote) return ONE;
    let quotes = this.pairs.get(`${base} ${quote}`);
    if (!quotes) {
      const reverse = this.pairs.get(`${quote} ${base}`);
      if (!reverse) return null;
      this.pairs.set(`${base} ${quote}`, (quotes = inverted(reverse)));
    }
    const known = date ? countBefore(quotes, (each) => each.date.serial <= date.serial) : quotes.length;
    return known > 0 ? quotes[known - 1].rate : null;
  }

  /** In `target`, directly or by way of the cost's currency. Without a rate, the units as they are. */
  convert(held: Held, target: string, date: Day | null): Amount {
    const { number, currency, cost } = held;
    const direct = this.rate(currency, target, date);
    if (direct) return new Amount(number.times(direct), target);
    const first = cost && this.rate(currency, cost.currency, date);
    const second = cost && this.rate(cost.currency, target, date);
    return first && second ? new Amount(number.times(first).times(second), target) : unitsOf(held);
  }

  /** At market price, in the cost's currency. Without a cost or a price, the units as they are. */
  value(held: Held, date: Day | null): Amount {
    const rate = held.cost && this.rate(held.currency, held.cost.currency, date);
    return held.cost && rate ? new Amount(held.number.times(rate), held.cost.currency) : unitsOf(held);
  }
}
