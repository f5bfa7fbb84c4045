import type { Books } from "../ledger/books.js";
import { COUNTED } from "../ledger/repeats/repeats.js";
import type { Day } from "../values/calendar.js";
import { groupBy } from "../values/collections.js";
import { isUnknownCurrency } from "../values/currencies.js";
import { periodKey, periodOf } from "../values/periods.js";
import { compareText } from "../values/text.js";

/** The known currency with the most transactions. */
export function mainCurrency({ pockets, inputs }: Pick<Books, "pockets" | "inputs">): string | null {
  const known = groupBy(
    pockets.filter(({ currency }) => !isUnknownCurrency(currency)),
    ({ currency }) => currency,
  );
  const byUse = [...known]
    .map(([currency, own]) => ({ currency, rows: own.reduce((rows, { entries }) => rows + entries.length, 0) }))
    .sort((a, b) => b.rows - a.rows || compareText(a.currency, b.currency));
  return byUse.at(0)?.currency ?? inputs.assumedCurrency;
}

/** The date of the last counted row, which stands in for today, since there is no clock. */
export function latestDay({ entries, repeats }: Pick<Books, "entries" | "repeats">): Day | undefined {
  const last = repeats.standing.lastIndexOf(COUNTED);
  return last === -1 ? undefined : entries.date[last];
}

export function latestMonth(books: Pick<Books, "entries" | "repeats">): string | undefined {
  const day = latestDay(books);
  return day === undefined ? undefined : periodKey("month", periodOf("month", day));
}
