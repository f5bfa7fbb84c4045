import { bookedThrough, type Pocket } from "../../ledger/balances/pocket.js";
import { firstDayToReconcile, type Reconciled, reconciledStatements } from "../../ledger/balances/reconciled.js";
import type { Books } from "../../ledger/books.js";
import type { Entry } from "../../ledger/entries.js";
import { accountText } from "../../ledger/faults/finding.js";
import { COUNTED } from "../../ledger/repeats/repeats.js";
import { findTransaction } from "../../query/find-transaction.js";
import { accountsCalled } from "../../query/scope.js";
import { invalidArgument } from "../../values/arguments.js";
import { type Day, NO_DAY, parseIsoDay } from "../../values/calendar.js";
import { add, type Decimal, parseDecimal, subtract } from "../../values/decimal.js";
import { LedgerError } from "../../values/errors.js";
import { knownNames } from "../../values/nearest.js";
import { nextStep } from "../../values/step.js";
import { fold, quote } from "../../values/text.js";
import type { ReconcileArgs } from "./schema.js";

/** One statement laid against one pocket. Lists are in booking order. */
export interface Clearing {
  readonly pocket: Pocket;
  readonly day: Day;
  readonly firstDay: Day;
  readonly statementBalance: Decimal;
  /** The saved reconciliation of the same day, which this one would replace. */
  readonly replaces: Reconciled | undefined;
  /** Inside the opening balance, or cleared by earlier statements. */
  readonly before: readonly Entry[];
  readonly cleared: readonly Entry[];
  /** All the rest, on either side of the statement's day. */
  readonly open: readonly Entry[];
  /** Of those, the ones up to its day. */
  readonly leftOpen: readonly Entry[];
  /** Null where nothing states an opening balance. */
  readonly balance: Decimal | null;
  /** The balance before the first row that would make it tie. */
  readonly impliedOpening: Decimal;
}

export function clearing(books: Books, args: ReconcileArgs): Clearing {
  if (args.only && args.except) throw invalidArgument("Give only or except, not both.");
  const { entries } = books;
  const pocket = pocketOf(books, args);
  const day = parseIsoDay(args.statement_date) ?? NO_DAY;
  const firstDay = firstDayToReconcile(books, pocket);
  if (day < firstDay - 1 && pocket.start?.day !== day)
    throw invalidArgument(
      `The statement date is before the opening balance or the first export of ${accountText(books, pocket.account)}.`,
      "Reconcile a later statement, or add an older export or opening balance.",
    );
  const statements = reconciledStatements(books).filter((statement) => statement.pocket === pocket);
  const replaces = statements.find((statement) => statement.day === day);
  const clearedWhen = (test: (other: Day) => boolean): Entry[] =>
    statements.flatMap((statement) => (test(statement.day) ? statement.cleared : []));
  const before = new Set([
    ...bookedThrough(entries, pocket.entries, firstDay - 1),
    ...clearedWhen((other) => other < day),
  ]);

  const named = (ids: readonly string[]): Entry[] => ids.map((id) => rowOf(books, pocket, id));
  const except = new Set(named(args.except ?? []));
  if ([...except].some((entry) => before.has(entry)))
    throw invalidArgument(
      "except names a transaction that the opening balance or an earlier statement already holds.",
      "Leave that id out, or remove the earlier reconciliation with configure.",
    );
  // What this statement once left open and a later one has cleared is that one's.
  const later = new Set(clearedWhen((other) => other > day));
  for (const entry of replaces?.leftOpen ?? []) if (later.has(entry)) except.add(entry);
  const through = bookedThrough(entries, pocket.entries, parseIsoDay(args.through_date ?? "") ?? day);
  const chosen = new Set([...(args.only ? named(args.only) : through), ...(replaces?.cleared ?? [])]);
  const isCleared = (entry: Entry): boolean => chosen.has(entry) && !except.has(entry);

  const rest = [...pocket.entries].filter((entry) => !before.has(entry));
  const [cleared, open] = [rest.filter(isCleared), rest.filter((entry) => !isCleared(entry))];
  const moved = entries.decimal(entries.sum([...before]) + entries.sum(cleared));
  const statementBalance = parseDecimal(args.statement_balance);
  const opening = pocket.start?.offset;
  return {
    pocket,
    day,
    firstDay,
    statementBalance,
    replaces,
    before: [...before],
    cleared,
    open,
    leftOpen: open.filter((entry) => entries.booked[entry] <= day),
    balance: opening ? add(opening, moved) : null,
    impliedOpening: subtract(statementBalance, moved),
  };
}

function pocketOf(books: Pick<Books, "accounts" | "pockets">, { account: name, currency }: ReconcileArgs): Pocket {
  const found = accountsCalled(books, name);
  const names = found.map((index) => books.accounts.list[index].name);
  const account = found.length === 1 ? found[0] : found.find((_, place) => fold(names[place]) === fold(name));
  if (account === undefined)
    throw invalidArgument(
      `A statement is of one account, and ${quote(name)} holds several. ${knownNames(name, names)}`,
    );
  const own = books.pockets.filter((pocket) => pocket.account === account);
  const currencies = own.map((pocket) => pocket.currency);
  if (currency === undefined && own.length > 1)
    throw invalidArgument(`${quote(name)} holds several currencies, so give currency. ${knownNames("", currencies)}`);
  const pocket = own.find((candidate) => currency === undefined || fold(candidate.currency) === fold(currency));
  if (pocket) return pocket;
  throw new LedgerError(
    "NOT_FOUND",
    `${quote(name)} has no rows in that currency. ${knownNames("", currencies)}`,
    "Give one of its currencies.",
  );
}

function rowOf(books: Pick<Books, "accounts" | "currencies" | "repeats" | "ids">, pocket: Pocket, id: string): Entry {
  const entry = findTransaction(books, id);
  const isOwn = books.accounts.index[entry] === pocket.account && books.currencies.of(entry) === pocket.currency;
  if (isOwn && books.repeats.standing[entry] === COUNTED) return entry;
  throw new LedgerError(
    "NOT_FOUND",
    `${quote(id)} is no counted transaction of ${accountText(books, pocket.account)} in ${pocket.currency}.`,
    nextStep("Take the ids from the list of that account's transactions.", "list_transactions"),
  );
}
