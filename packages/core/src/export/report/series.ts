import type { Series } from "../../analysis/recurring/series.js";
import { seriesLine } from "../../tools/recurring/recurring.js";
import { subtract } from "../../values/decimal.js";
import type { ReportSeries } from "./report-data.js";
import type { Page } from "./sums.js";

export function reportedSeries({ books, table }: Page, series: Series): ReportSeries {
  const { payee, account, currency, cadence, status, variable, next, last, price_changes, ...line } = seriesLine(
    books,
    series,
    Infinity,
  );
  const projected = subtract(series.yearly, books.entries.decimal(books.entries.sum(series.basis)));
  const change = price_changes.at(-1);
  const { postings } = books;
  const yearly = table.figure(
    postings.ofAll(series.basis),
    currency,
    null,
    projected.units === 0n ? [] : [["projected", projected]],
  );
  return {
    payee,
    account,
    kind: line.kind,
    cadence,
    status,
    variable,
    next,
    last,
    latest: table.figure(postings.ofAll(series.entries.slice(-1)), currency, null),
    yearly: { ...yearly, ref: line.yearly_ref },
    paid: { ...table.figure(postings.ofAll(series.entries), currency, null), ref: line.ref },
    last_price_change: change ? { date: change.date, from: change.from, to: change.to } : null,
    price_changes,
  };
}
