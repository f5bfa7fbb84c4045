import { allSeries, type Series } from "../../analysis/recurring/series.js";
import type { Books } from "../../ledger/books.js";
import { select, type Selection } from "../../query/select.js";
import { formatMoney, placesOf } from "../../values/currencies.js";
import { add, divide, whole, ZERO } from "../../values/decimal.js";
import type { RecurringArgs, SeriesLine, SummaryField } from "./schema.js";

/** A rhythm shows only in the whole history, so the filters choose among series: those with a charge that matches. */
export function selectSeries(books: Books, args: RecurringArgs): { found: Series[]; selection: Selection } {
  const matching = select(books, args, "sum");
  const matches = new Uint8Array(books.entries.length);
  for (const posting of matching.postings) {
    const entry = books.postings.entry[posting];
    // A move's fee is spending, and does not make a bill of the whole move.
    if (books.kinds.of(entry) !== "transfer" || books.postings.kindOf(posting) === "transfer") matches[entry] = 1;
  }
  const found = allSeries(books).filter(
    (series) =>
      (args.status ?? statusOf(series)) === statusOf(series) && series.entries.some((entry) => matches[entry]),
  );
  // For the same reason, a gap on any day bears on the answer.
  const { from, to, ...anyDay } = args;
  return { found, selection: from === undefined && to === undefined ? matching : select(books, anyDay, "sum") };
}

export function statusOf({ next }: Series): SeriesLine["status"] {
  return next === null ? "ended" : "active";
}

/** The series that a figure of the summary adds up, and the figure. */
export function summaryFigure(
  series: readonly Series[],
  field: SummaryField,
  currency: string,
): { parts: Series[]; value: string } {
  const sideOf = ({ isTrade, yearly }: Series): string => (isTrade ? "saved" : yearly.units > 0n ? "in" : "out");
  const parts = series.filter((own) => own.next !== null && field.endsWith(sideOf(own)));
  const yearly = parts.reduce((sum, part) => add(sum, part.yearly), ZERO);
  const amount = field.startsWith("monthly") ? divide(yearly, whole(12), placesOf(currency)) : yearly;
  return { parts, value: formatMoney(amount, currency) };
}
