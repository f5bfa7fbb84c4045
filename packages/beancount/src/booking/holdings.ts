import type { BookingMethod } from "../entries.js";
import { Holding } from "./holding.js";

function theOnly(names: readonly string[]): string | undefined {
  return new Set(names).size === 1 ? names[0] : undefined;
}

/** What every account holds before the transaction that is being booked. */
export class Holdings {
  private readonly accounts = new Map<string, Map<string, Holding>>();
  private readonly methodOf: (account: string) => BookingMethod;

  constructor(methodOf: (account: string) => BookingMethod) {
    this.methodOf = methodOf;
  }

  of(account: string, currency: string): Holding {
    let held = this.accounts.get(account);
    if (!held) this.accounts.set(account, (held = new Map()));
    let holding = held.get(currency);
    if (!holding) held.set(currency, (holding = new Holding(this.methodOf(account))));
    return holding;
  }

  onlyCurrency(account: string): string | undefined {
    const held = [...(this.accounts.get(account) ?? [])];
    return theOnly(held.filter(([, holding]) => !holding.isEmpty).map(([currency]) => currency));
  }

  onlyCostCurrency(account: string): string | undefined {
    const counts = [...(this.accounts.get(account)?.values() ?? [])].flatMap((each) => [...each.costCurrencies]);
    return theOnly(counts.filter(([, lots]) => lots > 0).map(([currency]) => currency));
  }
}
