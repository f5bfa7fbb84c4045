import { accountsNamed } from "../../ledger/accounts/named-accounts.js";
import type { Books } from "../../ledger/books.js";
import { type Filters, rangeOf } from "../../query/filters.js";
import { datedIn } from "../../query/grouping.js";
import { select } from "../../query/select.js";
import { type Budget, listOf } from "../../saved/settings.js";
import { sumUnits } from "../../values/averages.js";
import type { Day } from "../../values/calendar.js";
import { add, type Decimal, multiply, parseDecimal, whole } from "../../values/decimal.js";
import { periodOf, periodStart } from "../../values/periods.js";
import type { Span } from "../../values/spans.js";
import { fromMinorUnits } from "../forecast/history.js";
import { type Future, NOTHING_MORE, type RestOfPeriod, restOfPeriod } from "./rest-of-period.js";

export const BUDGET_STATUSES = ["on_track", "at_risk", "over"] as const;

/** The days that a call is about, and the last one that counts. */
export interface BudgetRequest extends Span {
  readonly through: Day;
}

/** A budget over those of its periods that the request touches, which are its span. */
export interface BudgetStanding extends Span {
  readonly budget: Budget;
  readonly periods: number;
  readonly planned: Decimal;
  /** The earlier periods that roll over into these, and their spending. */
  readonly earlier: { readonly firstDay: Day; readonly periods: number; readonly postings: Uint32Array };
  readonly carried: Decimal;
  readonly postings: Uint32Array;
  readonly spent: Decimal;
  readonly left: Decimal;
  /** What is still expected before the span ends. */
  readonly rest: RestOfPeriod;
  readonly projected: Decimal;
  readonly status: (typeof BUDGET_STATUSES)[number];
}

export function lostAccounts({ accounts }: Pick<Books, "accounts">, { when }: Pick<Budget, "when">): string[] {
  return listOf(when?.account).filter((name) => accountsNamed(accounts.list, name).length === 0);
}

export function budgetFilters({ when, currency }: Pick<Budget, "when" | "currency">): Filters {
  return { ...when, currency, kind: "spending" };
}

/** On any day, and net of refunds. */
export function spendingUnder(books: Books, budget: Pick<Budget, "when" | "currency">): Uint32Array {
  return lostAccounts(books, budget).length > 0
    ? new Uint32Array(0)
    : select(books, budgetFilters(budget), "sum").postings;
}

/** Undefined before the budget starts. */
export function standingOf(
  books: Books,
  budget: Budget,
  request: BudgetRequest,
  future: () => Future,
): BudgetStanding | undefined {
  const { period: unit } = budget;
  const start = budget.from === undefined ? -Infinity : periodOf(unit, rangeOf({ from: budget.from }).firstDay);
  const [first, last] = [Math.max(start, periodOf(unit, request.firstDay)), periodOf(unit, request.lastDay)];
  if (first > last) return undefined;
  const span = { firstDay: periodStart(unit, first), lastDay: periodStart(unit, last + 1) - 1 };
  const all = spendingUnder(books, budget);
  const within = (firstDay: Day, lastDay: Day): Uint32Array =>
    datedIn(books, all, { firstDay, lastDay: Math.min(lastDay, request.through) });
  const sumOf = (postings: Uint32Array): Decimal => books.entries.decimal(books.postings.sum(postings));
  const times = (periods: number): Decimal => multiply(parseDecimal(budget.amount), whole(periods));

  const rolled = budget.rollover && start > -Infinity ? first - start : 0;
  const firstDay = periodStart(unit, first - rolled);
  const earlier = { firstDay, periods: rolled, postings: within(firstDay, span.firstDay - 1) };
  const postings = within(span.firstDay, span.lastDay);
  const [planned, carried, spent] = [
    times(last - first + 1),
    add(times(rolled), sumOf(earlier.postings)),
    sumOf(postings),
  ];
  const left = [planned, carried, spent].reduce(add);
  const rest =
    request.through >= span.lastDay ? NOTHING_MORE : restOfPeriod(books, future(), budget.currency, all, span);
  const more = fromMinorUnits(rest.ordinary + sumUnits(rest.bills.map(({ amount }) => amount)), budget.currency);
  const status = left.units < 0n ? "over" : add(left, more).units < 0n ? "at_risk" : "on_track";
  return {
    ...span,
    budget,
    periods: last - first + 1,
    planned,
    earlier,
    carried,
    postings,
    spent,
    left,
    rest,
    projected: add(spent, more),
    status,
  };
}
