import { firstIndex, keep, Numbering, partition } from "../../values/collections.js";
import type { Entries, Entry, Units } from "../entries.js";
import { NO_PAYEE, payeePrints } from "./payee-prints.js";
import type { Stage } from "./stage.js";

const FULL_REFUND_DAYS = 400;
const PART_REFUND_DAYS = 120;
const MAX_PURCHASES_SEARCHED = 200;

export interface RefundLink {
  readonly purchase: Entry;
  /** Whether more money went to this payee than came from it, and more often. */
  readonly isShop: boolean;
}

/** Finds, for each credit, an earlier purchase at the same payee that it could give back. */
export function linkToPurchases(
  { entries, currencies }: Stage,
  credits: readonly Entry[],
  isPurchase: (entry: Entry) => boolean,
  namingRow: (entry: Entry) => Entry,
): Map<Entry, RefundLink> {
  const links = new Map<Entry, RefundLink>();
  if (credits.length === 0) return links;
  const prints = payeePrints(entries);
  const printOf = (entry: Entry): number => prints(namingRow(entry));
  const payees = new Numbering<number>();
  const named = keep(Uint32Array.from(credits), (entry) => printOf(entry) !== NO_PAYEE);
  const payeeOfCredit = named.map((entry) => payees.of(printOf(entry)));
  const [bought, payeeOfBought] = [new Uint32Array(entries.length), new Uint32Array(entries.length)];
  let count = 0;
  for (let entry = 0; entry < entries.length; entry++) {
    const payee = isPurchase(entry) ? payees.find(printOf(entry)) : undefined;
    if (payee === undefined) continue;
    bought[count] = entry;
    payeeOfBought[count++] = payee;
  }

  const purchasesOf = partition(bought, payeeOfBought.subarray(0, count), payees.values.length);
  const refunded = entries.newSums(count > 0 ? entries.length : 0);
  partition(named, payeeOfCredit, payees.values.length).forEach((own, payee) => {
    const purchases = purchasesOf[payee];
    const isShop = purchases.length >= own.length && -entries.sum(purchases) >= entries.sum(own);
    for (const credit of own) {
      const purchase = bestPurchase(entries, credit, purchases, refunded, currencies.index);
      if (purchase === undefined) continue;
      refunded[purchase] += entries.amount[credit];
      links.set(credit, { purchase, isShop });
    }
  });
  return links;
}

/** The latest purchase of just this amount, else the latest with enough left to give back. */
function bestPurchase(
  entries: Entries,
  credit: Entry,
  purchases: Uint32Array,
  refunded: Units,
  currency: Uint32Array,
): Entry | undefined {
  const [day, amount] = [entries.date[credit], entries.amount[credit]];
  const end = firstIndex(purchases.length, (place) => entries.date[purchases[place]] > day);
  let larger: Entry | undefined;
  for (let place = end - 1; place >= Math.max(0, end - MAX_PURCHASES_SEARCHED); place--) {
    const purchase = purchases[place];
    const age = day - entries.date[purchase];
    if (age > FULL_REFUND_DAYS) break;
    const left = -entries.amount[purchase] - refunded[purchase];
    if (left < amount || currency[purchase] !== currency[credit]) continue;
    if (left === amount) return purchase;
    if (age <= PART_REFUND_DAYS) larger ??= purchase;
  }
  return larger;
}
