import { OLD_RATE_DAYS, Prices, type Rate } from "../ledger/prices.js";
import { type Day, formatDay } from "../values/calendar.js";
import { getOrAdd } from "../values/collections.js";
import { userStep } from "../values/step.js";
import { quote } from "../values/text.js";
import type { Caveat } from "../values/warning.js";
import { someOf } from "./warnings.js";

/** Looks rates up for one answer, and keeps note of those that were missing or old. */
export class RateLog {
  private readonly prices: () => Prices;
  private readonly missing = new Map<string, Day>();
  private readonly old = new Map<string, string>();

  constructor(prices: () => Prices) {
    this.prices = prices;
  }

  rate(from: string, to: string, day: Day): Rate | null {
    const rate = this.prices().rate(from, to, day);
    const pair = `${quote(from)} in ${to}`;
    if (!rate) getOrAdd(this.missing, pair, () => day);
    else if (day - rate.day > OLD_RATE_DAYS)
      this.old.set(pair, `${pair} of ${formatDay(rate.day)} for ${formatDay(day)}`);
    return rate;
  }

  get caveats(): Caveat[] {
    const step = userStep(
      "Add a date,symbol,price,currency file or the European Central Bank's eurofxref-hist.csv to the folder, or save prices. Never supply a rate from memory.",
      "configure",
    );
    const caveats: Caveat[] = [];
    if (this.missing.size > 0) {
      const pairs = someOf([...this.missing].map(([pair, day]) => `${pair} on or before ${formatDay(day)}`));
      const message = `There is no price for ${pairs}, so that is not converted or valued.`;
      caveats.push({ code: "missing_rate", message, step, incomplete: true });
    }
    if (this.old.size > 0) {
      const message = `A price more than ${OLD_RATE_DAYS} days old was used: ${someOf([...this.old.values()])}.`;
      caveats.push({ code: "old_rate", message, step });
    }
    return caveats;
  }
}
