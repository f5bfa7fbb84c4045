import { compareUnits } from "../../values/decimal.js";
import { type Entry, NO_ENTRY } from "../entries.js";
import { Kinds } from "../kinds/kinds.js";
import type { Stage } from "../kinds/stage.js";
import type { Part } from "./postings.js";

/** Divides the leg of each move in one currency that the other leg does not fully answer. */
export function costsOfMoves({ entries, currencies, overrides }: Stage, kinds: Kinds): Map<Entry, Part[]> {
  const divided = new Map<Entry, Part[]>();
  for (const [leg, { partner }] of kinds.transfers) {
    if (partner === NO_ENTRY || currencies.index[leg] !== currencies.index[partner]) continue;
    const difference = entries.amount[leg] + entries.amount[partner];
    if (compareUnits(difference, 0n) !== entries.sign[leg]) continue;
    // The bank's category is the move's. One that the user chose for this row is for all of it.
    const category = overrides.changes(leg).category ?? null;
    divided.set(leg, [
      { amount: -entries.amount[partner], kind: "transfer" },
      difference < 0n
        ? { amount: difference, kind: "spending", category, purpose: "fees" }
        : { amount: difference, kind: "income", category },
    ]);
  }
  return divided;
}
