import type { Books } from "../../ledger/books.js";
import { scopeOf } from "../../query/scope.js";
import { invalidArgument } from "../../values/arguments.js";
import { formatDay } from "../../values/calendar.js";
import { PERIOD_UNITS, spansBefore } from "../../values/periods.js";
import { daysIn, hull } from "../../values/spans.js";
import type { TotalsArgs } from "./schema.js";

export interface ComparedRange {
  readonly from?: string;
  readonly to?: string;
  /** What its total is divided by, where it stands for an average. */
  readonly periods?: number;
}

// An export that starts on the 3rd very likely holds the whole month.
const MAX_QUIET_SHARE = 0.15;

/** An average is of earlier periods as long as the range. Those before the exports begin would only thin it. */
export function comparedRange(books: Pick<Books, "inputs" | "accounts" | "pockets">, args: TotalsArgs): ComparedRange {
  const { average_of: count, ...range } = args.compare_to ?? {};
  if (count === undefined) return range;
  if (args.from === undefined || args.to === undefined)
    throw invalidArgument("average_of needs from and to, which say how long a period is.");
  if ([args.group_by].flat().some((dimension) => PERIOD_UNITS.some((unit) => unit === dimension)))
    throw invalidArgument("average_of compares the range as a whole, so group_by takes no period with it.");
  const scope = scopeOf(books, args);
  const { firstDay } = hull(scope.pockets);
  const spans = spansBefore(scope, count).filter((span) => firstDay - span.firstDay <= daysIn(span) * MAX_QUIET_SHARE);
  if (spans.length === 0)
    throw invalidArgument(
      "The exports cover no whole period before that range, so there is no average.",
      "Ask for a later range, or add older exports.",
    );
  const { firstDay: from, lastDay: to } = hull(spans);
  return { from: formatDay(from), to: formatDay(to), periods: spans.length };
}
