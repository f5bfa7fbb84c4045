import { type Entry, NO_ENTRY } from "../entries.js";
import { Kinds } from "../kinds/kinds.js";
import type { Stage } from "../kinds/stage.js";
import type { Part } from "./postings.js";

/**
 * Divides each leg of a move that bore a cost: a stated fee where it was charged, and in one currency whatever else
 * failed to arrive, on the leg that left. An exchange's spread is not counted.
 */
export function costsOfMoves({ entries, currencies, overrides }: Stage, kinds: Kinds): Map<Entry, Part[]> {
  const divided = new Map<Entry, Part[]>();
  for (const [leg, { partner, countedAs }] of kinds.transfers) {
    let cost = countedAs === undefined ? entries.fee(leg) : 0n;
    if (partner !== NO_ENTRY && currencies.index[leg] === currencies.index[partner]) {
      const [out, arriving] = entries.sign[leg] < 0 ? [leg, partner] : [partner, leg];
      const lost = -entries.amount[out] - entries.amount[arriving];
      const onArrival = lost < 0n ? lost : entries.fee(arriving) <= lost ? entries.fee(arriving) : 0n;
      cost = leg === arriving ? onArrival : lost - onArrival;
    }
    if (cost === 0n) continue;
    // The bank's category is the move's. One that the user chose for this row is for all of it.
    const category = overrides.changes(leg).category ?? null;
    divided.set(leg, [
      { amount: entries.amount[leg] + cost, kind: "transfer" },
      cost > 0n
        ? { amount: -cost, kind: "spending", category, purpose: "fees" }
        : { amount: -cost, kind: "income", category },
    ]);
  }
  return divided;
}
