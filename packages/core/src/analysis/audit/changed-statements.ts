import { bookedThrough, type Pocket } from "../../ledger/balances/pocket.js";
import { firstDayToReconcile, type Reconciled, reconciledStatements } from "../../ledger/balances/reconciled.js";
import type { Books } from "../../ledger/books.js";
import type { Entry } from "../../ledger/entries.js";
import { accountText, type Finding, moneyText } from "../../ledger/faults/finding.js";
import { groupBy } from "../../values/collections.js";
import { add, compareDecimals, parseDecimal, subtract, ZERO } from "../../values/decimal.js";
import { userStep } from "../../values/step.js";
import { plural, quote } from "../../values/text.js";

const CHANGED = {
  kind: "reconciliation_changed",
  severity: "error",
  step: userStep(
    "Restore the export that changed, or remove the reconciliation and reconcile that statement again.",
    "configure",
  ),
} as const;

/** Reconciled statements that today's rows no longer tie to. */
export function changedStatements(books: Books): Finding[] {
  return [...groupBy(reconciledStatements(books), ({ pocket }) => pocket)].flatMap(([pocket, statements]) =>
    pocket ? inPocket(books, pocket, statements) : statements.map(withoutAccount),
  );
}

function withoutAccount({ saved, day }: Reconciled): Finding {
  const message = `The reconciliation ${quote(saved.id)} of ${quote(saved.account)} to ${saved.statement_date} finds neither its rows nor its account.`;
  return { ...CHANGED, message, accounts: [], firstDay: -Infinity, lastDay: day };
}

function inPocket(books: Books, pocket: Pocket, statements: readonly Reconciled[]): Finding[] {
  const { entries } = books;
  const known = new Set(statements.flatMap(({ cleared, leftOpen }) => [...cleared, ...leftOpen]));
  const start = firstDayToReconcile(books, pocket);
  const opening = bookedThrough(entries, pocket.entries, start - 1);
  const cleared = new Set<Entry>(opening);
  let sum = entries.sum(opening);
  let [lastDay, lastChange, seen] = [-Infinity, ZERO, opening.length];
  return statements.flatMap(({ saved, day, cleared: own, lost }): Finding[] => {
    const through = bookedThrough(entries, pocket.entries, day);
    const added = [...through.subarray(seen)].filter((entry) => !known.has(entry));
    for (const entry of [...own, ...added]) if (!cleared.has(entry) && cleared.add(entry)) sum += entries.amount[entry];
    const offset = pocket.start?.offset;
    const change = offset && subtract(add(offset, entries.decimal(sum)), parseDecimal(saved.statement_balance));
    // A statement from before a new opening balance has nothing left to tie to.
    if (day < start - 1) return [];
    // A change carries into every later statement, and is reported where it began.
    const amount = change ? subtract(change, lastChange) : ZERO;
    const firstDay = lastDay + 1;
    [lastDay, lastChange, seen] = [day, change ?? ZERO, Math.max(seen, through.length)];
    if (change && compareDecimals(amount, ZERO) === 0 && lost === 0 && added.length === 0) return [];
    const money = { amount, currency: pocket.currency };
    const effect = change ? `its balance has moved by ${moneyText(money)}` : "its opening balance is gone";
    const message = `${accountText(books, pocket.account)} has changed since it was reconciled to ${saved.statement_date} (${quote(saved.id)}): ${plural(lost, "row")} gone or altered, ${added.length} new, and ${effect}.`;
    return [{ ...CHANGED, message, accounts: [pocket.account], money, rows: added, firstDay, lastDay: day }];
  });
}
