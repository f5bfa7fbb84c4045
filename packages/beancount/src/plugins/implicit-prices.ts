import type { Entry } from "../entries.js";
import { ensure } from "../values/collections.js";
import { Inventory } from "../values/inventory.js";
import { Amount } from "../values/position.js";

const FROM_PRICE = new Map([["__implicit_prices__", "from_price"]]);
const FROM_COST = new Map([["__implicit_prices__", "from_cost"]]);

/** Adds a price for each posting that has one, and for each cost at which a lot is bought. */
export function implicitPrices(entries: readonly Entry[]): Entry[] {
  const lots = new Map<string, Inventory>();
  const added = new Set<string>();
  const result: Entry[] = [];
  for (const entry of entries) {
    result.push(entry);
    if (entry.type !== "transaction") continue;
    const { file, line, date } = entry;
    for (const { account, number, currency, cost, price } of entry.postings) {
      const before = cost && ensure(lots, account, () => new Inventory()).add(number, currency, cost);
      const isSale = before && before.sign < 0 !== number.sign < 0;
      const amount = price ?? (cost && !isSale ? new Amount(cost.number, cost.currency) : null);
      if (!amount) continue;
      const key = `${date.serial} ${currency} ${amount.number.key} ${amount.currency}`;
      if (added.has(key)) continue;
      added.add(key);
      result.push({ type: "price", file, line, date, currency, amount, meta: price ? FROM_PRICE : FROM_COST });
    }
  }
  return result;
}
