import { z } from "zod";
import type { Books } from "../ledger/books.js";
import type { Entry } from "../ledger/entries.js";
import { KIND, KINDS } from "../ledger/kinds/kinds.js";
import { common } from "../ledger/spans.js";
import { partlyCovered, periodsIn, pocketsIn } from "../query/coverage.js";
import { type Explanation, inRef } from "../query/explanation.js";
import { filterShape } from "../query/filters.js";
import { byCurrency, byPeriod, inCurrency } from "../query/grouping.js";
import { pagedResult, pageShape, pagingShape, summaryOf } from "../query/page.js";
import { type Figure, makeRef } from "../query/ref.js";
import { footShape, frameOf, headShape } from "../query/result.js";
import { type EntryList, select } from "../query/select.js";
import { sourcesOf, sourcesShape } from "../query/sources.js";
import { convertToSchema, Valuation } from "../query/valuation.js";
import { groupBy, keep } from "../values/collections.js";
import { formatMoney, placesOf } from "../values/currencies.js";
import { divide, percentOf, whole } from "../values/decimal.js";
import { invariant } from "../values/errors.js";
import { PERIOD_UNITS, periodDays, periodKey } from "../values/periods.js";
import { compareText } from "../values/text.js";

export const cashflowInput = z.strictObject({
  ...filterShape,
  period: z.enum(PERIOD_UNITS).default("month").describe("Default month"),
  convert_to: convertToSchema,
  ...pagingShape,
});

const flowShape = { inflow: z.string(), outflow: z.string(), net: z.string() };
const kindShape = { income: z.string(), spending: z.string() };

const summarySchema = z.object({
  currency: z.string(),
  ...flowShape,
  ...kindShape,
  other: z.string().describe("Trades and any transfers included: net = income + spending + other"),
  savings_rate: z.string().nullable().describe("Percent of income not spent"),
  period_count: z.int(),
  partial_periods: z.int(),
  average_income: z.string(),
  average_spending: z.string(),
  average_net: z.string(),
  refs: z.object({ ...flowShape, ...kindShape, other: z.string() }),
});

export const cashflowOutput = z.object({
  ...headShape,
  summary: z.array(summarySchema),
  summary_omitted: z.int().optional(),
  periods: z.array(
    z.object({
      key: z.string(),
      currency: z.string(),
      ...flowShape,
      ...kindShape,
      count: z.int(),
      partial: z.boolean().describe("The range, or some account's exports, cover only part of the period"),
      ...sourcesShape,
      refs: z.object({ ...flowShape, ...kindShape }),
    }),
  ),
  ...pageShape,
  ...footShape,
});

type Args = z.output<typeof cashflowInput>;
const fieldSchema = z.enum(["inflow", "outflow", "net", "income", "spending", "other"]);
type Field = z.infer<typeof fieldSchema>;
type Flow = Record<Field, bigint>;

interface Period {
  readonly period: number;
  readonly currency: string;
  readonly entries: EntryList;
  readonly flow: Flow;
}

export function cashflow(books: Books, args: Args): z.infer<typeof cashflowOutput> {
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
    summaries.map(([currency, own]): z.infer<typeof summarySchema> => {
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

function flowOf({ entries: { sign }, kinds: { kind } }: Books, valuation: Valuation, list: EntryList): Flow {
  const { amount } = valuation;
  // For each kind, the money out and then the money in.
  const sums = valuation.newSums(KINDS.length * 2);
  for (let place = 0; place < list.length; place++) {
    const entry = list[place];
    sums[kind[entry] * 2 + (sign[entry] > 0 ? 1 : 0)] += amount[entry];
  }
  const ofKind = (code: number): bigint => sums[code * 2] + sums[code * 2 + 1];
  const ofSide = (side: number): bigint => KINDS.reduce((sum, _, code) => sum + sums[code * 2 + side], 0n);
  return {
    inflow: ofSide(1),
    outflow: ofSide(0),
    net: ofSide(0) + ofSide(1),
    income: ofKind(KIND.income),
    spending: ofKind(KIND.spending) + ofKind(KIND.refund),
    other: ofKind(KIND.transfer) + ofKind(KIND.trade),
  };
}

function addFlows(flows: readonly Flow[]): Flow {
  const total = { inflow: 0n, outflow: 0n, net: 0n, income: 0n, spending: 0n, other: 0n };
  for (const flow of flows) for (const field of fieldSchema.options) total[field] += flow[field];
  return total;
}

export function explainCashflow(books: Books, { query, group, field, currency }: Figure): Explanation {
  const args = inRef(cashflowInput, query);
  const selection = select(books, args, "sum");
  const period = byPeriod(books, selection.entries, args.period).find(([own]) => periodKey(args.period, own) === group);
  const list = group === null ? selection.entries : (period?.[1] ?? []);
  const valuation = new Valuation(books, list, args.convert_to);
  const isOf = (entry: Entry, ...kinds: string[]): boolean => kinds.includes(books.kinds.of(entry));
  const tests: Record<Field, (entry: Entry) => boolean> = {
    inflow: (entry) => books.entries.sign[entry] > 0,
    outflow: (entry) => books.entries.sign[entry] <= 0,
    net: () => true,
    income: (entry) => isOf(entry, "income"),
    spending: (entry) => isOf(entry, "spending", "refund"),
    other: (entry) => isOf(entry, "transfer", "trade"),
  };
  const entries = keep(Uint32Array.from(inCurrency(valuation, list, currency)), tests[inRef(fieldSchema, field)]);
  return { value: valuation.format(valuation.sum(entries), currency ?? ""), entries, selection, valuation };
}
