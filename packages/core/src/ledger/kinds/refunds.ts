import type { Rows } from "../../rows/file-reading.js";
import { firstIndex, groupBy } from "../../values/collections.js";
import { perObject } from "../../values/lazy.js";
import type { Entries, Entry } from "../entries.js";
import { ABSENT, HashTable, hashText } from "../hashing.js";
import { cleanPayee, payeeKey } from "../payees/clean-payee.js";
import type { Stage } from "./stage.js";

const FULL_REFUND_DAYS = 400;
const PART_REFUND_DAYS = 120;
const MAX_PURCHASES_SEARCHED = 200;
const MAX_KEYS_KEPT = 50_000;

/** Zero until a row's is asked for. */
const keyHashes = perObject(({ length }: Rows) => new Int32Array(length));

/** Cleaning a payee is slow, and most descriptions differ only in their numbers, so those are made alike first. */
function payeeKeys(entries: Entries): (entry: Entry) => string {
  const known = new Map<string, string>();
  return (entry) => {
    const description = entries.description(entry).replace(/\d{3,}/g, "1234");
    const payee = entries.text(entry, "payee");
    const text = payee === "" ? description : `${description}\n${payee}`;
    let key = known.get(text);
    if (key === undefined) {
      if (known.size === MAX_KEYS_KEPT) known.clear();
      known.set(text, (key = payeeKey(cleanPayee(description, payee))));
    }
    return key;
  };
}

export interface RefundLink {
  readonly purchase: Entry;
  /** Whether more money went to this payee than came from it, and more often. */
  readonly isShop: boolean;
}

/** Finds, for each credit, an earlier purchase at the same payee that it could give back. */
export function linkToPurchases(
  { entries, currency }: Stage,
  credits: readonly Entry[],
  isPurchase: (entry: Entry) => boolean,
): Map<Entry, RefundLink> {
  const links = new Map<Entry, RefundLink>();
  if (credits.length === 0) return links;
  const keyOf = payeeKeys(entries);
  const hashesByPart = entries.parts.map(({ file }) => keyHashes(file.rows));
  const hashOf = (entry: Entry): number =>
    (hashesByPart[entries.part[entry]][entries.index[entry]] ||= hashText(keyOf(entry)) | 1);
  const groups = [...groupBy(credits, hashOf)];
  const groupOf = new HashTable(groups.length);
  groups.forEach(([hash], group) => groupOf.swap(hash, group));
  const purchases = groups.map((): Entry[] => []);
  for (let entry = 0; entry < entries.length; entry++) {
    const group = isPurchase(entry) ? groupOf.get(hashOf(entry)) : ABSENT;
    if (group !== ABSENT) purchases[group].push(entry);
  }

  groups.forEach(([, own], group) => {
    const bought = purchases[group];
    if (bought.length === 0) return;
    const key = keyOf(own[0]);
    const isShop = bought.length >= own.length && -entries.sum(bought) >= entries.sum(own);
    const refunded = new Map<Entry, bigint>();
    for (const credit of key === "" ? [] : own) {
      const purchase = bestPurchase(entries, credit, bought, refunded, (other) => currency[other] === currency[credit]);
      if (purchase === undefined || keyOf(purchase) !== keyOf(credit)) continue;
      refunded.set(purchase, (refunded.get(purchase) ?? 0n) + entries.amount[credit]);
      links.set(credit, { purchase, isShop });
    }
  });
  return links;
}

/** The latest purchase of just this amount, else the latest with enough left to give back. */
function bestPurchase(
  entries: Entries,
  credit: Entry,
  purchases: readonly Entry[],
  refunded: ReadonlyMap<Entry, bigint>,
  fits: (purchase: Entry) => boolean,
): Entry | undefined {
  const [day, amount] = [entries.date[credit], entries.amount[credit]];
  const end = firstIndex(purchases.length, (place) => entries.date[purchases[place]] > day);
  let larger: Entry | undefined;
  for (let place = end - 1; place >= Math.max(0, end - MAX_PURCHASES_SEARCHED); place--) {
    const purchase = purchases[place];
    const age = day - entries.date[purchase];
    if (age > FULL_REFUND_DAYS) break;
    const left = -entries.amount[purchase] - (refunded.get(purchase) ?? 0n);
    if (left < amount || !fits(purchase)) continue;
    if (left === amount) return purchase;
    if (age <= PART_REFUND_DAYS) larger ??= purchase;
  }
  return larger;
}
