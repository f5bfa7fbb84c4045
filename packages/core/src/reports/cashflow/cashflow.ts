import type { Books } from "../../ledger/books.js";
import { common } from "../../ledger/spans.js";
import { partlyCovered, periodsIn, pocketsIn } from "../../query/coverage.js";
import { byCurrency, byPeriod } from "../../query/grouping.js";
import { pagedResult, summaryOf } from "../../query/page.js";
import { makeRef } from "../../query/ref.js";
import { frameOf } from "../../query/result.js";
import { type EntryList, select } from "../../query/select.js";
import { sourcesOf } from "../../query/sources.js";
import { Valuation } from "../../query/valuation.js";
import { groupBy } from "../../values/collections.js";
import { formatMoney, placesOf } from "../../values/currencies.js";
import { divide, percentOf, whole } from "../../values/decimal.js";
import { invariant } from "../../values/errors.js";
import { periodDays, periodKey } from "../../values/periods.js";
import { compareText } from "../../values/text.js";
import { addFlows, type Field, type Flow, flowOf } from "./flow.js";
import type { CashflowArgs, CashflowResult } from "./schema.js";

interface Period {
  readonly period: number;
  readonly currency: string;
  readonly entries: EntryList;
  readonly flow: Flow;
}

export function cashflow(books: Books, args: CashflowArgs): CashflowResult {
  const selection = select(books, args, "sum");
  const { scope } = selection;
  const valuation = new Valuation(books, selection.entries, args.convert_to);
  const periods = byPeriod(books, selection.entries, args.period).flatMap(([period, list]) =>
    byCurrency(valuation, list).map(([currency, entries]) => ({
      period,
      currency,
      entries,
      flow: flowOf(books, valuation, entries),
    })),
  );
  const query = {
    ...selection.filters,
    period: args.period === "month" ? undefined : args.period,
    convert_to: args.convert_to,
  };
  const figures = (
    flow: Flow,
    currency: string,
    group: string | null,
  ): [(field: Field) => string, (field: Field) => string] => {
    const value = (field: Field): string => valuation.format(flow[field], currency);
    return [value, (field) => makeRef(books, { tool: "cashflow", query, group, field, currency, value: value(field) })];
  };
  const isPartial = ({ period, currency }: Period): boolean => {
    const days = periodDays(args.period, period);
    const asked = common(days, scope);
    if (asked.firstDay > days.firstDay || asked.lastDay < days.lastDay) return true;
    return partlyCovered(books, pocketsIn(scope, currency, args.convert_to), days).length > 0;
  };

  const summaries = [...groupBy(periods, ({ currency }) => currency)].sort(([a], [b]) => compareText(a, b));
  const summary = summaryOf(
    books,
    summaries.map(([currency, own]): CashflowResult["summary"][number] => {
      const flow = addFlows(own.map((period) => period.flow));
      const [value, ref] = figures(flow, currency, null);
      const count = periodsIn(args.period, scope, pocketsIn(scope, currency, args.convert_to), books);
      invariant(count >= own.length, "every period with a row is counted in an average");
      const average = (field: Field): string =>
        formatMoney(divide(valuation.decimal(flow[field]), whole(count), placesOf(currency)), currency);
      const saved = valuation.decimal(flow.income + flow.spending);
      return {
        currency,
        ...fields(value),
        other: value("other"),
        savings_rate: flow.income > 0n ? percentOf(saved, valuation.decimal(flow.income)) : null,
        period_count: count,
        partial_periods: own.filter(isPartial).length,
        average_income: average("income"),
        average_spending: average("spending"),
        average_net: average("net"),
        refs: { ...fields(ref), other: ref("other") },
      };
    }),
  );
  return pagedResult(books, frameOf(books, "cashflow", selection, valuation.rates), args, {
    count: periods.length,
    itemAt(index) {
      const { period, currency, entries, flow } = periods[index];
      const key = periodKey(args.period, period);
      const [value, ref] = figures(flow, currency, key);
      const partial = isPartial(periods[index]);
      return {
        key,
        currency,
        ...fields(value),
        count: entries.length,
        partial,
        ...sourcesOf(books, entries),
        refs: fields(ref),
      };
    },
    body: (page) => ({ ...summary, periods: page }),
  });
}

function fields(of: (field: Field) => string): Record<Exclude<Field, "other">, string> {
  return {
    inflow: of("inflow"),
    outflow: of("outflow"),
    net: of("net"),
    income: of("income"),
    spending: of("spending"),
  };
}
