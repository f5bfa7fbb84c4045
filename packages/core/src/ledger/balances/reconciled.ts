import type { Reconciliation } from "../../saved/reconciliations.js";
import { type Day, NO_DAY, parseIsoDay } from "../../values/calendar.js";
import { getOrAdd, groupBy, keep } from "../../values/collections.js";
import { add, compareDecimals, parseDecimal, subtract } from "../../values/decimal.js";
import { perObject } from "../../values/lazy.js";
import type { Accounts } from "../accounts/account.js";
import { type Entries, type Entry, NO_ENTRY } from "../entries.js";
import type { Currencies } from "../entry-currencies.js";
import { dayOfId, type Ids } from "../ids.js";
import type { Inputs } from "../inputs.js";
import { COUNTED, type Repeats } from "../repeats/repeats.js";
import { bookedThrough, type Pocket } from "./pocket.js";

interface Reconcilable {
  readonly inputs: Inputs;
  readonly entries: Entries;
  readonly accounts: Accounts;
  readonly currencies: Currencies;
  readonly repeats: Repeats;
  readonly ids: Ids;
  readonly pockets: readonly Pocket[];
}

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
export const reconciledStatements = perObject((books: Reconcilable): Reconciled[] => {
  const { ids, repeats, accounts, pockets } = books;
  const rowsOf = (saved: readonly string[]): Entry[] => {
    const found = saved.map((id) => ids.find(id, "names")).filter((entry) => entry !== NO_ENTRY);
    return [...new Set(found.map((entry) => repeats.original[entry]))].filter(
      (entry) => repeats.standing[entry] === COUNTED,
    );
  };
  const earlier = new Map<Pocket | null, Reconciled[]>();
  return books.inputs.reconciliations
    .map((saved) => ({ saved, day: parseIsoDay(saved.statement_date) ?? NO_DAY }))
    .sort((a, b) => a.day - b.day)
    .map(({ saved, day }): Reconciled => {
      const cleared = rowsOf(saved.transactions);
      const [first] = cleared;
      // Its rows find the account whatever that has come to be called.
      const pocket = pockets.find(({ account, currency }) =>
        cleared.length > 0
          ? account === books.accounts.index[first] && currency === books.currencies.of(first)
          : currency === saved.currency &&
            [accounts.list[account].name, ...accounts.list[account].formerNames].includes(saved.account),
      );
      const lost = saved.transactions.length - cleared.length;
      const byIds = { saved, pocket: pocket ?? null, day, cleared, leftOpen: rowsOf(saved.left_open), lost };
      const suspected =
        lost === 0 ? [] : pocket ? [pocket] : pockets.filter(({ currency }) => currency === saved.currency);
      const tying = suspected.flatMap((own) => byBalance(books, byIds, own, earlier.get(own) ?? []) ?? []);
      const statement = tying.length === 1 ? tying[0] : byIds;
      getOrAdd(earlier, statement.pocket, () => []).push(statement);
      return statement;
    });
});

/** Rows that a new download words otherwise have other ids. They are the statement's if they are as many, and it ties. */
function byBalance(
  { entries }: Reconcilable,
  statement: Reconciled,
  pocket: Pocket,
  earlier: readonly Reconciled[],
): Reconciled | undefined {
  const { saved, day, cleared, leftOpen } = statement;
  if (!pocket.start) return undefined;
  const opening = bookedThrough(entries, pocket.entries, startOf(pocket, [...earlier, statement]) - 1);
  const taken = new Set([...opening, ...earlier.flatMap((own) => own.cleared), ...cleared]);
  const wanted = subtract(
    parseDecimal(saved.statement_balance),
    add(pocket.start.offset, entries.decimal(entries.sum([...taken]))),
  );
  const free = pocket.entries.filter((entry) => !taken.has(entry) && !leftOpen.includes(entry));
  const days = groupBy(saved.transactions, dayOfId);
  const onItsDays = [...keep(free, (entry) => days.has(entries.date[entry]))];
  const upToItsDay = [...bookedThrough(entries, free, day)];
  const ties = (units: bigint): boolean => compareDecimals(entries.decimal(units), wanted) === 0;
  for (const rows of [onItsDays, upToItsDay]) {
    const sum = entries.sum(rows);
    // A row that was left open may share its day with rows that were cleared.
    const open =
      rows.length === statement.lost + 1 && saved.left_open.length > 0
        ? rows.findLast((entry) => ties(sum - entries.amount[entry]))
        : undefined;
    if (open === undefined && !(rows.length === statement.lost && ties(sum))) continue;
    const found = new Set(rows.filter((entry) => entry !== open));
    const rest = upToItsDay.filter((entry) => !found.has(entry));
    const areLeftOpen = leftOpen.length + rest.length <= saved.left_open.length;
    return {
      ...statement,
      pocket,
      cleared: [...cleared, ...found],
      leftOpen: areLeftOpen ? [...leftOpen, ...rest] : leftOpen,
      lost: 0,
    };
  }
  return undefined;
}

/** Rows booked before this day are inside the balance that reconciling starts from. */
export function firstDayToReconcile(books: Reconcilable, pocket: Pocket): Day {
  return startOf(
    pocket,
    reconciledStatements(books).filter((statement) => statement.pocket === pocket),
  );
}

function startOf({ start, firstDay }: Pocket, statements: readonly Reconciled[]): Day {
  const afterOpening = start?.basis.by === "opening_balance" ? start.day + 1 : -Infinity;
  const starts = statements.map(({ saved }) => parseIsoDay(saved.first_day) ?? NO_DAY);
  return Math.max(afterOpening, starts.length > 0 ? Math.min(...starts) : firstDay);
}
