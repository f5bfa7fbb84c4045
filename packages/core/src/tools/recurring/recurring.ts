import type { Series } from "../../analysis/recurring/series.js";
import type { Books } from "../../ledger/books.js";
import type { Entry } from "../../ledger/entries.js";
import { filtersOf } from "../../query/filters.js";
import { pagedResult, summaryOf } from "../../query/page.js";
import { makeFirstFormRef, makeRef } from "../../query/ref.js";
import { frameOf } from "../../query/result.js";
import { listOf } from "../../saved/settings.js";
import { formatDay } from "../../values/calendar.js";
import { groupBy } from "../../values/collections.js";
import { formatMoney } from "../../values/currencies.js";
import { percentOf } from "../../values/decimal.js";
import { compareText } from "../../values/text.js";
import { defineQuery } from "../tool.js";
import { explainRecurring } from "./explain-recurring.js";
import {
  type RecurringArgs,
  recurringInput,
  recurringOutput,
  type RecurringResult,
  type SeriesLine,
  type SummaryField,
  type SummaryLine,
} from "./schema.js";
import { selectSeries, statusOf, summaryFigure } from "./select-series.js";

const MAX_PRICE_CHANGES = 12;

export const recurringTool = defineQuery({
  name: "recurring",
  title: "Subscriptions, bills and regular income",
  description: `Finds subscriptions, bills and regular pay from their rhythm. Use it for "what am I subscribed to?" and "what do my fixed costs come to?" (direction: out, status: active), "what went up?" (read price_changes), "did that one stop?" (text) and "when is the next bill or pay day?" (read next, which counts from the last export and may be past).
Each series has its latest amount and yearly cost, and the summary adds up the active ones per year and month. Series are found in the whole history; filters only choose among them. A series needs three charges, or two a year apart. Habits such as coffee or groceries are not series: use totals for those. Fund purchases are yearly_saved (kind: trade lists them).`,
  input: recurringInput,
  output: recurringOutput,
  run: (args, { books }) => recurring(books, args),
  explain: explainRecurring,
});

function recurring(books: Books, args: RecurringArgs): RecurringResult {
  const { found, selection } = selectSeries(books, args);
  const query = { ...filtersOf(args), status: args.status };
  const isListed = ({ isTrade }: Series): boolean =>
    !isTrade || listOf(args.kind).includes("trade") || args.transfers === "include";
  const listed = found.filter(isListed);
  const summary = summaryOf(
    books,
    [...groupBy(found, ({ pocket }) => pocket.currency)]
      .sort(([a], [b]) => compareText(a, b))
      .map(([currency, own]) => summaryLine(books, query, currency, own, isListed)),
  );
  return pagedResult(books, frameOf(books, "recurring", selection), args, {
    count: listed.length,
    itemAt: (index) => seriesLine(books, listed[index]),
    body: (series) => ({ ...summary, series }),
  });
}

function summaryLine(
  books: Pick<Books, "inputs">,
  query: Record<string, unknown>,
  currency: string,
  series: readonly Series[],
  isListed: (series: Series) => boolean,
): SummaryLine {
  const value = (field: SummaryField): string => summaryFigure(series, field, currency).value;
  const fields = (of: (field: SummaryField) => string): SummaryLine["refs"] => ({
    yearly_out: of("yearly_out"),
    yearly_in: of("yearly_in"),
    monthly_out: of("monthly_out"),
    monthly_in: of("monthly_in"),
    ...(series.some(({ isTrade }) => isTrade) && { yearly_saved: of("yearly_saved") }),
  });
  const listed = series.filter(isListed);
  const active = listed.filter(({ next }) => next !== null).length;
  return {
    currency,
    active,
    ended: listed.length - active,
    ...fields(value),
    refs: fields((field) =>
      makeRef(books, { tool: "recurring", query, group: null, field, currency, value: value(field) }),
    ),
  };
}

export function seriesLine(books: Books, series: Series, maxChanges: number = MAX_PRICE_CHANGES): SeriesLine {
  const { entries, labels } = books;
  const { currency, account } = series.pocket;
  const [first, last] = [series.entries[0], series.entries[series.entries.length - 1]];
  const money = (units: bigint): string => formatMoney(entries.decimal(units), currency);
  const [yearly, total] = [formatMoney(series.yearly, currency), money(entries.sum(series.entries))];
  // The first charge names the series, because a fresh download adds only later ones.
  const figure = { tool: "recurring", query: {}, group: books.ids.of(first), currency };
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
    account: books.accounts.list[account].name,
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
    yearly_ref: makeFirstFormRef(books, { ...figure, field: "yearly", value: yearly }),
    price_changes: steps.slice(-maxChanges).map(priceChange),
    ...(steps.length > maxChanges ? { price_changes_omitted: steps.length - maxChanges } : {}),
    count: series.entries.length,
    total,
    ref: makeRef(books, { ...figure, field: "total", value: total }),
  };
}
