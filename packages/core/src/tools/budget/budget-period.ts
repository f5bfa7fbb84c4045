import { futureAfter } from "../../analysis/budgets/rest-of-period.js";
import { type BudgetRequest, type BudgetStanding, lostAccounts, standingOf } from "../../analysis/budgets/standing.js";
import { MAX_FORECAST_DAYS } from "../../analysis/forecast/forecast-accounts.js";
import type { Books } from "../../ledger/books.js";
import { rangeOf } from "../../query/filters.js";
import { latestDay } from "../../query/folder-defaults.js";
import { datedIn } from "../../query/grouping.js";
import { select, type Selection } from "../../query/select.js";
import { invalidArgument } from "../../values/arguments.js";
import { formatDay } from "../../values/calendar.js";
import { keep } from "../../values/collections.js";
import { lazy } from "../../values/lazy.js";
import { periodKey, periodOf } from "../../values/periods.js";
import type { BudgetArgs } from "./schema.js";

export interface BudgetPeriod extends BudgetRequest {
  readonly key: string;
  /** In the order in which they were saved. */
  readonly standings: readonly BudgetStanding[];
  /** All spending on the days that the standings draw on, which says how complete they are. */
  readonly selection: Selection;
}

/** Undefined where the folder has no rows. */
export function budgetPeriod(books: Books, args: Pick<BudgetArgs, "period" | "as_of">): BudgetPeriod | undefined {
  const latest = latestDay(books);
  if (latest === undefined) return undefined;
  const asOf = rangeOf({ to: args.as_of }).lastDay;
  const key = args.period ?? periodKey("month", periodOf("month", args.as_of ? asOf : latest));
  const span = rangeOf({ from: key, to: key });
  if (span.firstDay - latest > MAX_FORECAST_DAYS)
    throw invalidArgument(
      `${key} is more than ${MAX_FORECAST_DAYS} days after the last row, of ${formatDay(latest)}.`,
      "Ask for an earlier period.",
    );
  const request = { ...span, through: Math.min(asOf, span.lastDay, latest) };
  const future = lazy(() => futureAfter(books, request.through));
  const standings = (books.inputs.settings.budgets ?? [])
    .filter((budget) => lostAccounts(books, budget).length === 0)
    .flatMap((budget) => standingOf(books, budget, request, future) ?? []);
  const firstDay = standings.reduce((day, { earlier }) => Math.min(day, earlier.firstDay), span.firstDay);
  const [from, to] = [firstDay, Math.max(firstDay, Math.min(asOf, span.lastDay))].map(formatDay);
  return { ...request, key, standings, selection: select(books, { kind: "spending", from, to }, "sum") };
}

/** The period's spending that no budget covers. */
export function unbudgetedIn(books: Books, { standings, selection, firstDay, through }: BudgetPeriod): Uint32Array {
  const isCovered = new Uint8Array(books.postings.length);
  for (const { postings } of standings) for (const posting of postings) isCovered[posting] = 1;
  return keep(
    datedIn(books, selection.postings, { firstDay, lastDay: through }),
    (posting) => isCovered[posting] === 0,
  );
}
