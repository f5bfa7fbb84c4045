import type { Books } from "../../ledger/books.js";
import type { Entry } from "../../ledger/entries.js";
import { filtersOf } from "../../query/filters.js";
import { pagedResult, summaryOf } from "../../query/page.js";
import { makeRef } from "../../query/ref.js";
import { frameOf } from "../../query/result.js";
import { select, type Selection } from "../../query/select.js";
import { formatDay } from "../../values/calendar.js";
import { groupBy } from "../../values/collections.js";
import { formatMoney, placesOf } from "../../values/currencies.js";
import { add, divide, percentOf, whole, ZERO } from "../../values/decimal.js";
import { compareText } from "../../values/text.js";
import type { RecurringArgs, RecurringResult, SeriesLine, SummaryField, SummaryLine } from "./schema.js";
import { allSeries, type Series } from "./series.js";

const MAX_PRICE_CHANGES = 12;

export function recurring(books: Books, args: RecurringArgs): RecurringResult {
  const { found, selection } = selectSeries(books, args);
  const query = { ...filtersOf(args), status: args.status };
  const summary = summaryOf(
    books,
    [...groupBy(found, ({ pocket }) => pocket.currency)]
      .sort(([a], [b]) => compareText(a, b))
      .map(([currency, own]) => summaryLine(books, query, currency, own)),
  );
  return pagedResult(books, frameOf(books, "recurring", selection), args, {
    count: found.length,
    itemAt: (index) => seriesLine(books, found[index]),
    body: (series) => ({ ...summary, series }),
  });
}

/** A rhythm shows only in the whole history, so the filters choose among series: those with a charge that matches. */
export function selectSeries(books: Books, args: RecurringArgs): { found: Series[]; selection: Selection } {
  const matching = select(books, args, "sum");
  const matches = new Uint8Array(books.entries.length);
  for (const entry of matching.entries) matches[entry] = 1;
  const found = allSeries(books).filter(
    (series) =>
      (args.status ?? statusOf(series)) === statusOf(series) && series.entries.some((entry) => matches[entry]),
  );
  // For the same reason, a gap on any day bears on the answer.
  const { from, to, ...anyDay } = args;
  return { found, selection: from === undefined && to === undefined ? matching : select(books, anyDay, "sum") };
}

function statusOf({ next }: Series): SeriesLine["status"] {
  return next === null ? "ended" : "active";
}

/** The series that a figure of the summary adds up, and the figure. */
export function summaryFigure(
  series: readonly Series[],
  field: SummaryField,
  currency: string,
): { parts: Series[]; value: string } {
  const parts = series.filter(({ next, yearly }) => next !== null && yearly.units > 0n === field.endsWith("_in"));
  const yearly = parts.reduce((sum, part) => add(sum, part.yearly), ZERO);
  const amount = field.startsWith("monthly") ? divide(yearly, whole(12), placesOf(currency)) : yearly;
  return { parts, value: formatMoney(amount, currency) };
}

function summaryLine(
  books: Books,
  query: Record<string, unknown>,
  currency: string,
  series: readonly Series[],
): SummaryLine {
  const value = (field: SummaryField): string => summaryFigure(series, field, currency).value;
  const fields = (of: (field: SummaryField) => string): Record<SummaryField, string> => ({
    yearly_out: of("yearly_out"),
    yearly_in: of("yearly_in"),
    monthly_out: of("monthly_out"),
    monthly_in: of("monthly_in"),
  });
  const active = series.filter(({ next }) => next !== null).length;
  return {
    currency,
    active,
    ended: series.length - active,
    ...fields(value),
    refs: fields((field) =>
      makeRef(books, { tool: "recurring", query, group: null, field, currency, value: value(field) }),
    ),
  };
}

export function seriesLine(books: Books, series: Series): SeriesLine {
  const { entries, labels } = books;
  const { currency, account } = series.pocket;
  const [first, last] = [series.entries[0], series.entries[series.entries.length - 1]];
  const money = (units: bigint): string => formatMoney(entries.decimal(units), currency);
  const [yearly, total] = [formatMoney(series.yearly, currency), money(entries.sum(series.entries))];
  // The first charge names the series, because a fresh download adds only later ones.
  const ref = (field: string, value: string): string =>
    makeRef(books, { tool: "recurring", query: {}, group: books.ids.of(first), field, currency, value });
  const priceChange = ([before, after]: readonly [Entry, Entry]): SeriesLine["price_changes"][number] => {
    const [from, to] = [entries.amount[before], entries.amount[after]];
    const percent = percentOf(entries.decimal(to - from), entries.decimal(from));
    return {
      date: formatDay(entries.date[after]),
      from: money(from),
      to: money(to),
      change: money(to - from),
      percent,
    };
  };
  const steps = series.steps ?? [];
  return {
    payee: labels.payee(last),
    account: books.accounts[account].name,
    currency,
    kind: books.kinds.of(last),
    category: labels.category(last),
    cadence: series.cadence.name,
    amount: money(entries.amount[last]),
    variable: series.steps === null,
    status: statusOf(series),
    first: formatDay(entries.date[first]),
    last: formatDay(entries.date[last]),
    next: series.next === null ? null : formatDay(series.next),
    yearly,
    yearly_ref: ref("yearly", yearly),
    price_changes: steps.slice(-MAX_PRICE_CHANGES).map(priceChange),
    ...(steps.length > MAX_PRICE_CHANGES ? { price_changes_omitted: steps.length - MAX_PRICE_CHANGES } : {}),
    count: series.entries.length,
    total,
    ref: ref("total", total),
  };
}
