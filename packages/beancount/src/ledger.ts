import { type Accounts, accountsIn } from "./checks/accounts.js";
import type { Commodity, Entry } from "./entries.js";
import { Prices } from "./prices.js";
import type { Options } from "./syntax/options.js";
import { once } from "./values/collections.js";

/** Booked entries, in order, and what is needed to ask about them. */
export interface Ledger {
  readonly entries: readonly Entry[];
  readonly options: Readonly<Options>;
  readonly accounts: Accounts;
  readonly prices: () => Prices;
  readonly commodities: () => ReadonlyMap<string, Commodity>;
}

export function ledgerOf(entries: readonly Entry[], options: Options): Ledger {
  const declared = (): Commodity[] => entries.filter((entry) => entry.type === "commodity");
  return {
    entries,
    options,
    accounts: accountsIn(entries),
    prices: once(() => new Prices(entries)),
    commodities: once(() => new Map(declared().map((entry) => [entry.currency, entry]))),
  };
}
