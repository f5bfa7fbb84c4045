import type { Reconciliation } from "../../saved/reconciliations.js";
import { type Day, NO_DAY, parseIsoDay } from "../../values/calendar.js";
import { perObject } from "../../values/lazy.js";
import type { Books } from "../books.js";
import { type Entry, NO_ENTRY } from "../entries.js";
import { COUNTED } from "../repeats/repeats.js";
import type { Pocket } from "./pocket.js";

/** A saved reconciliation, as today's files hold it. */
export interface Reconciled {
  readonly saved: Reconciliation;
  /** Null where its account is gone. */
  readonly pocket: Pocket | null;
  readonly day: Day;
  readonly cleared: readonly Entry[];
  readonly leftOpen: readonly Entry[];
  /** How many of its rows are no longer counted, or no longer there. */
  readonly lost: number;
}

/** Oldest first. */
export const reconciledStatements = perObject((books: Books): Reconciled[] => {
  const { ids, repeats, accounts, pockets } = books;
  const rowsOf = (saved: readonly string[]): Entry[] => {
    const found = saved.map((id) => ids.find(id)).filter((entry) => entry !== NO_ENTRY);
    return [...new Set(found.map((entry) => repeats.original[entry]))].filter(
      (entry) => repeats.standing[entry] === COUNTED,
    );
  };
  return books.inputs.reconciliations
    .map((saved): Reconciled => {
      const cleared = rowsOf(saved.transactions);
      const [first] = cleared;
      // Its rows find the account whatever that has come to be called.
      const pocket = pockets.find(({ account, currency }) =>
        cleared.length > 0
          ? account === books.accounts.index[first] && currency === books.currencies.of(first)
          : currency === saved.currency &&
            [accounts.list[account].name, ...accounts.list[account].formerNames].includes(saved.account),
      );
      return {
        saved,
        pocket: pocket ?? null,
        day: parseIsoDay(saved.statement_date) ?? NO_DAY,
        cleared,
        leftOpen: rowsOf(saved.left_open),
        lost: saved.transactions.length - cleared.length,
      };
    })
    .sort((a, b) => a.day - b.day);
});

/** Rows booked before this day are inside the balance that reconciling starts from. */
export function firstDayToReconcile(books: Books, pocket: Pocket): Day {
  const { start } = pocket;
  const afterOpening = start?.basis.by === "opening_balance" ? start.day + 1 : -Infinity;
  const saved = reconciledStatements(books).filter((statement) => statement.pocket === pocket);
  const starts = saved.map((statement) => parseIsoDay(statement.saved.first_day) ?? NO_DAY);
  return Math.max(afterOpening, starts.length > 0 ? Math.min(...starts) : pocket.firstDay);
}
