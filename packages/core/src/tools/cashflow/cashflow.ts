import type { Books } from "../../ledger/books.js";
import { partlyCovered, periodsIn, pocketsIn } from "../../query/coverage.js";
import { byPeriod } from "../../query/grouping.js";
import { pagedResult, summaryOf } from "../../query/page.js";
import { makeRef } from "../../query/ref.js";
import { frameOf } from "../../query/result.js";
import { select } from "../../query/select.js";
import { sourcesOf } from "../../query/sources.js";
import { Valuation } from "../../query/valuation.js";
import { groupBy, type IndexList } from "../../values/collections.js";
import { formatMoney, placesOf } from "../../values/currencies.js";
import { divide, percentOf, whole } from "../../values/decimal.js";
import { invariant } from "../../values/errors.js";
import { periodDays, periodKey } from "../../values/periods.js";
import { common } from "../../values/spans.js";
import { compareText } from "../../values/text.js";
import { defineQuery } from "../tool.js";
import { explainCashflow } from "./explain-cashflow.js";
import { addFlows, type Field, type Cashflow, cashflowIn } from "./flow.js";
import { type CashflowArgs, cashflowInput, cashflowOutput, type CashflowResult } from "./schema.js";

interface Period {
  readonly period: number;
  readonly currency: string;
  readonly postings: IndexList;
  readonly flow: Cashflow;
}

export const cashflowTool = defineQuery({
  name: "cashflow",
  title: "Money in and out by period, and the savings rate",
  description: `Gives money in, money out and net for each month, or other period. Its summary has income, spending net of refunds, their averages per period and the savings rate. Use it for "how much do I earn, spend or save?" and "did more come in than went out?".
Transfers between the user's own accounts, such as paying a card, are left out. To see what the money went on, use totals; for what an account holds, balances.`,
  input: cashflowInput,
  output: cashflowOutput,
  run: (args, { books }) => cashflow(books, args),
  explain: explainCashflow,
});

function cashflow(books: Books, args: CashflowArgs): CashflowResult {
  const selection = select(books, args, "sum");
  const { scope } = selection;
  const valuation = new Valuation(books, selection.postings, args.convert_to);
  const periods = byPeriod(books, selection.postings, args.period).flatMap(([period, list]) =>
    valuation
      .byCurrency(list)
      .map(([currency, postings]) => ({ period, currency, postings, flow: cashflowIn(books, valuation, postings) })),
  );
  const query = {
    ...selection.filters,
    period: args.period === "month" ? undefined : args.period,
    convert_to: args.convert_to,
  };
  const figures = (
    flow: Cashflow,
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
      const { period, currency, postings, flow } = periods[index];
      const key = periodKey(args.period, period);
      const [value, ref] = figures(flow, currency, key);
      const partial = isPartial(periods[index]);
      return {
        key,
        currency,
        ...fields(value),
        count: books.postings.entriesOf(postings).length,
        partial,
        ...sourcesOf(books, postings),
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
