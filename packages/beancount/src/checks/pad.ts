import { type Balance, type Entry, madePosting, madeTransaction, type Pad, type Transaction } from "../entries.js";
import type { Problems } from "../problems.js";
import type { Options } from "../syntax/options.js";
import { ensure } from "../values/collections.js";
import type { Decimal } from "../values/decimal.js";
import { Position } from "../values/position.js";
import { isAcceptable, lineage, Subtotals } from "./subtotals.js";

function padding(pad: Pad, { amount, meta, line }: Balance, gap: Decimal): Transaction {
  const [into, from] = [gap, gap.negated()].map((number) => new Position(number, amount.currency, null));
  const postings = [madePosting(pad.account, into), madePosting(pad.source, from)];
  const narration = `(Padding inserted for Balance of ${amount.toString()} for difference ${into.toString()})`;
  return madeTransaction(
    pad,
    "P",
    narration,
    postings.map((posting) => ({ ...posting, meta, line })),
  );
}

/** After each pad, inserts what makes the next assertion of each currency true. One pad does not see another's work. */
export function withPadding(entries: readonly Entry[], options: Options, problems: Problems): readonly Entry[] {
  const pads = entries.filter((entry) => entry.type === "pad");
  if (pads.length === 0) return entries;
  const totals = new Subtotals(pads.map(({ account }) => account));
  const unitsAtCost = new Subtotals(pads.map(({ account }) => account));
  const latest = new Map<string, { pad: Pad; asserted: Set<string> }>();
  const inserted = new Map<Entry, Transaction[]>();

  for (const entry of entries) {
    if (entry.type === "transaction") {
      totals.post(entry);
      if (entry.postings.some(({ cost }) => cost))
        unitsAtCost.post({ ...entry, postings: entry.postings.filter(({ cost }) => cost) });
    } else if (entry.type === "pad") latest.set(entry.account, { pad: entry, asserted: new Set() });
    if (entry.type !== "balance") continue;
    const { number, currency } = entry.amount;
    // As in Beancount, an assertion about a child also sets off its parent's pad.
    for (const { pad, asserted } of lineage(entry.account).flatMap((account) => latest.get(account) ?? [])) {
      const held = totals.of(pad.account, currency);
      const gap = number.minus(held.isZero ? held.roundedTo(0) : held);
      if (!asserted.has(currency) && !isAcceptable(gap, entry, options)) {
        if (!unitsAtCost.of(pad.account, currency).isZero)
          problems.add("PadError", entry, `Attempt to pad ${currency} in ${pad.account}, which holds it at cost`);
        ensure(inserted, pad, () => []).push(padding(pad, entry, gap));
        totals.set(pad.account, currency, held.plus(gap));
      }
      asserted.add(currency);
    }
  }
  for (const pad of pads) if (!inserted.has(pad)) problems.add("PadError", pad, "Unused Pad entry");
  const padded: Entry[] = [];
  for (const entry of entries) {
    padded.push(entry);
    if (entry.type === "pad") for (const made of inserted.get(entry) ?? []) padded.push(made);
  }
  return padded;
}
