import { isWithin, type Posting } from "../entries.js";
import type { Ledger } from "../ledger.js";
import { ensure } from "../values/collections.js";
import type { Day } from "../values/day.js";
import { Inventory } from "../values/inventory.js";
import { costOf, Position, unitsOf } from "../values/position.js";
import { compareText } from "../values/text.js";

function* postingsUpTo({ entries }: Ledger, last: Day | null): Generator<Posting> {
  for (const entry of entries) {
    if (last && entry.date.serial > last.serial) return;
    if (entry.type === "transaction") yield* entry.postings;
  }
}

export interface Worth {
  /** An amount, or an inventory if something has no price. */
  readonly text: string;
  readonly unpriced: readonly string[];
}

/** What these accounts and their children hold as `date` ends, at that day's prices. */
export function worthOf(ledger: Ledger, accounts: readonly string[], currency: string, date: Day | null): Worth {
  const held = new Inventory();
  for (const posting of postingsUpTo(ledger, date))
    if (accounts.some((account) => isWithin(posting.account, account))) held.addHeld(posting);
  const worth = held.map((position) => ledger.prices().convert(position, currency, date));
  const unpriced = worth.sorted().flatMap((position) => (position.currency === currency ? [] : position.currency));
  return {
    text: unpriced.length > 0 ? worth.toString() : (worth.positions()[0]?.toString() ?? `0.00 ${currency}`),
    unpriced,
  };
}

export interface CommodityHeld {
  readonly commodity: string;
  readonly units: string;
  readonly cost_basis: string;
  readonly market_value: string;
  /** Null unless every unit has a cost, and cost and value are both known in one currency. */
  readonly gain: string | null;
}

const shortText = (sum: Inventory): string =>
  sum.size > 1 ? sum.toString() : (sum.positions()[0]?.toString() ?? "0.00");

/** Everything under the assets root but `currency` itself, at the latest prices. */
export function holdingsOf(ledger: Ledger, currency: string): CommodityHeld[] {
  const held = new Map<string, Inventory>();
  for (const posting of postingsUpTo(ledger, null))
    if (posting.currency !== currency && isWithin(posting.account, ledger.options.roots.assets))
      ensure(held, posting.currency, () => new Inventory()).addHeld(posting);
  const prices = ledger.prices();
  return [...held]
    .sort(([a], [b]) => compareText(a, b))
    .map(([commodity, lots]) => {
      const cost = lots.map((lot) => {
        const paid = costOf(lot);
        return lot.cost ? prices.convert(new Position(paid.number, paid.currency, null), currency, null) : paid;
      });
      const value = lots.map((lot) => prices.convert(lot, currency, null));
      const gain = new Inventory(value);
      for (const paid of cost.positions()) gain.add(paid.number.negated(), paid.currency);
      const isKnown = [...cost.positions(), ...value.positions()].every((each) => each.currency === currency);
      return {
        commodity,
        units: shortText(lots.map(unitsOf)),
        cost_basis: shortText(cost),
        market_value: shortText(value),
        gain: isKnown ? (gain.positions()[0]?.number.toString() ?? "0.00") : null,
      };
    });
}
