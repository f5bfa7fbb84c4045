import type { Books } from "../../ledger/books.js";
import type { Posting } from "../../ledger/postings/postings.js";
import { partlyCovered, pocketsIn } from "../../query/coverage.js";
import { byPeriod } from "../../query/grouping.js";
import type { Selection } from "../../query/select.js";
import type { Valuation } from "../../query/valuation.js";
import { type Field, isPartOf } from "../../tools/cashflow/flow.js";
import { groupBy, type IndexList } from "../../values/collections.js";
import { compareUnits } from "../../values/decimal.js";
import { periodDays, periodKey, type PeriodUnit } from "../../values/periods.js";
import { common } from "../../values/spans.js";
import { compareText } from "../../values/text.js";
import type {
  ReportBreakdown,
  ReportBreakdowns,
  ReportCurrency,
  ReportFigure,
  ReportFlow,
  ReportKinds,
} from "./report-data.js";
import type { RowTable } from "./row-table.js";
import { periodsOf, type Timeline } from "./timeline.js";

const MAX_GROUPS = 100;

export interface Page {
  readonly books: Books;
  readonly selection: Selection;
  readonly valuation: Valuation;
  readonly table: RowTable;
  readonly timeline: Timeline;
}

/** `list` is what sums count in that currency. */
export function cashflowOf(
  { books, selection: { filters, scope }, valuation, table, timeline }: Page,
  currency: string,
  list: IndexList,
): Pick<ReportCurrency, "summary" | "cashflow" | "partial" | "months"> {
  const figure = (own: IndexList, period: PeriodUnit, group: string | null, field: Field): ReportFigure =>
    table.flow(own.filter(isPartOf(books, field)), currency, {
      tool: "cashflow",
      query: { ...filters, period },
      group,
      field,
    });
  const kindsOf = (own: IndexList, unit: PeriodUnit, group: string | null): ReportKinds => ({
    income: figure(own, unit, group, "income"),
    spending: figure(own, unit, group, "spending"),
    other: figure(own, unit, group, "other"),
    net: figure(own, unit, group, "net"),
  });
  const flowOf = (own: IndexList, unit: PeriodUnit, group: string | null): ReportFlow => ({
    inflow: figure(own, unit, group, "inflow"),
    outflow: figure(own, unit, group, "outflow"),
    ...kindsOf(own, unit, group),
  });
  const pockets = pocketsIn(scope, currency, valuation.target);
  const eachPeriod = <Sums>(
    unit: PeriodUnit,
    sumsOf: (own: IndexList, unit: PeriodUnit, key: string) => Sums,
  ): { key: string; sums: Sums | null; uncovered: string[] }[] => {
    const rowsIn = new Map(byPeriod(books, list, unit));
    return periodsOf(unit, timeline).map((period) => {
      const [own, key] = [rowsIn.get(period), periodKey(unit, period)];
      const uncovered = partlyCovered(books, pockets, common(periodDays(unit, period), scope));
      return {
        key,
        sums: own ? sumsOf(own, unit, key) : null,
        uncovered: uncovered.map((account) => books.accounts.list[account].name),
      };
    });
  };
  const charted = eachPeriod(timeline.unit, flowOf);
  return {
    summary: flowOf(list, timeline.unit, null),
    cashflow: charted.map(({ sums }) => sums),
    partial: charted.map(({ uncovered }) => uncovered.length > 0),
    months: eachPeriod("month", kindsOf),
  };
}

export function breakdownsOf(
  { books, selection: { filters }, valuation, table }: Page,
  currency: string,
  list: IndexList,
  side: "income" | "spending",
): ReportBreakdowns & { readonly total: ReportFigure } {
  const counted = list.filter(isPartOf(books, side));
  const isRefundsAlone = side === "spending" && filters.kind !== undefined && ![filters.kind].flat().includes(side);
  const query = { ...filters, kind: isRefundsAlone ? "refund" : side };
  const total = (own: IndexList, by: string, group: string | null): ReportFigure => {
    const address = { tool: "totals", query: { ...query, group_by: by }, group, field: "total" };
    return table.flow(own, currency, own.length > 0 ? address : null);
  };
  const direction = side === "income" ? -1 : 1;
  const breakdown = (by: "purpose" | "category" | "payee"): ReportBreakdown => {
    const groups = [...groupBy(counted, (posting: Posting) => books.postings[by](posting))]
      .map(([name, own]) => ({ name, own, sum: valuation.sum(own) }))
      .sort((a, b) => direction * compareUnits(a.sum, b.sum) || compareText(a.name ?? "", b.name ?? ""));
    const rest = groups.slice(MAX_GROUPS);
    const restRows = rest.flatMap(({ own }) => own);
    return {
      groups: groups.slice(0, MAX_GROUPS).map(({ name, own }) => ({ name, total: total(own, by, name) })),
      rest: rest.length > 0 ? { groups: rest.length, total: table.flow(restRows, currency, null) } : null,
    };
  };
  return {
    total: total(counted, "none", null),
    purposes: breakdown("purpose"),
    categories: breakdown("category"),
    payees: breakdown("payee"),
  };
}
