import type { Books } from "../../ledger/books.js";
import { type Entry, NO_ENTRY } from "../../ledger/entries.js";
import { COUNTED } from "../../ledger/repeats/repeats.js";
import type { Decision } from "../../saved/decisions.js";
import { quote } from "../../values/text.js";
import type { Match } from "./engine/types.js";
import type { BookEntry, Register } from "./register.js";

/** A decision with the rows that it is about today. */
export interface Ruling {
  readonly decision: Decision;
  readonly entries: readonly BookEntry[];
  readonly transactions: readonly Entry[];
}

export interface DecidedMatch extends Match {
  readonly decision?: Decision;
}

export interface StaleDecision {
  readonly decision: Decision;
  readonly why: string;
}

/** The counted transaction that a saved id stands for, or `NO_ENTRY`. */
export function transactionWithId({ ids, repeats }: Pick<Books, "repeats" | "ids">, id: string): Entry {
  const sighting = ids.find(id);
  const entry = sighting === NO_ENTRY ? NO_ENTRY : repeats.original[sighting];
  return entry !== NO_ENTRY && repeats.standing[entry] === COUNTED ? entry : NO_ENTRY;
}

/** A decision holds only while all its rows are there as they were. */
export function findRulings(
  books: Pick<Books, "inputs" | "repeats" | "ids">,
  { side, byId }: Register,
): { rulings: Ruling[]; stale: StaleDecision[] } {
  const rulings: Ruling[] = [];
  const stale: StaleDecision[] = [];
  const taken = new Set<BookEntry | Entry>();
  for (const decision of books.inputs.decisions.toReversed()) {
    if (decision.books !== side) continue;
    const entries = decision.entries.flatMap(({ id }) => byId.get(id) ?? []);
    const transactions = [...new Set(decision.transactions.map((id) => transactionWithId(books, id)))];
    const rows = decision.outcome === "rejected" ? [] : [...entries, ...transactions];
    const lost = decision.entries.find(({ id }) => !byId.has(id));
    const why = lost
      ? `The books no longer hold ${quote(lost.reference || lost.party)} of ${lost.date} for ${lost.amount}.`
      : transactions.includes(NO_ENTRY)
        ? "One of its transactions is no longer in the bank's exports."
        : rows.some((row) => taken.has(row))
          ? "A later decision is about one of its rows."
          : null;
    if (why !== null) stale.push({ decision, why });
    else {
      for (const row of rows) taken.add(row);
      rulings.push({ decision, entries, transactions });
    }
  }
  return { rulings: rulings.toReversed(), stale: stale.toReversed() };
}
