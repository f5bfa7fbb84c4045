import type { Balance, Transaction } from "../entries.js";
import type { Options } from "../syntax/options.js";
import { toleranceOfNumber } from "../booking/tolerances.js";
import { type Decimal, TWO, ZERO } from "../values/decimal.js";

/** An account and each one above it. */
export function lineage(account: string): string[] {
  const names = [account];
  for (let colon = account.indexOf(":"); colon >= 0; colon = account.indexOf(":", colon + 1))
    names.push(account.slice(0, colon));
  return names;
}

/** Running units of some accounts, each with everything under it. */
export class Subtotals {
  private readonly totals: Map<string, Map<string, Decimal>>;
  private readonly feeds = new Map<string, Map<string, Decimal>[]>();

  constructor(accounts: readonly string[]) {
    this.totals = new Map(accounts.map((account) => [account, new Map()]));
  }

  of(account: string, currency: string): Decimal {
    return this.totals.get(account)?.get(currency) ?? ZERO;
  }

  set(account: string, currency: string, number: Decimal): void {
    this.totals.get(account)?.set(currency, number);
  }

  post({ postings }: Transaction): void {
    for (const { account, number, currency } of postings) {
      let fed = this.feeds.get(account);
      if (!fed) this.feeds.set(account, (fed = lineage(account).flatMap((name) => this.totals.get(name) ?? [])));
      for (const total of fed) {
        const before = total.get(currency);
        total.set(currency, !before || before.isZero ? number : before.plus(number));
      }
    }
  }
}

/** An assertion may be out by one in its last decimal place, unless it states a tolerance. */
export function isAcceptable(difference: Decimal, { amount, tolerance }: Balance, options: Options): boolean {
  return difference.abs().compare(tolerance ?? toleranceOfNumber(amount.number, options)?.times(TWO) ?? ZERO) <= 0;
}
