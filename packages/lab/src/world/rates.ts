import { type Cents, type Day, LAST_DAY, share } from "./history.js";
import type { Random } from "./random.js";

/** Ten-thousandths of the firm's currency for one unit of the foreign one. */
export type Rate = number;

export const RATE_UNIT = 10_000;
const DAYS_BETWEEN_PRICES = 7;

const atRate = (amount: Cents, rate: Rate): Cents => Math.round((amount * rate) / RATE_UNIT);

/** A currency that drifts from day to day. The firm notes its price once a week, and the bank takes a margin. */
export class Rates {
  private readonly daily: Rate[];
  private readonly random: Random;

  constructor(random: Random, opening: Rate) {
    this.random = random;
    let rate = opening;
    this.daily = Array.from({ length: LAST_DAY + 1 }, () => (rate += random.between(-30, 30)));
  }

  noted(): (readonly [Day, Rate])[] {
    return [...this.daily.entries()].filter(([day]) => day % DAYS_BETWEEN_PRICES === 0);
  }

  /** What a foreign amount, positive if it comes in, becomes in the firm's account. */
  exchanged(amount: Cents, day: Day): Cents {
    const fair = atRate(amount, this.daily[Math.min(day, LAST_DAY)]);
    return fair - share(Math.abs(fair), this.random.between(2, 20));
  }

  /** What an amount in the firm's account is worth abroad, at the last price that the firm noted. */
  valued(amount: Cents, day: Day): Cents {
    return Math.round((amount * RATE_UNIT) / this.daily[day - (day % DAYS_BETWEEN_PRICES)]);
  }
}
