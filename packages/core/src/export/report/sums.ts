import type { Books } from "../../ledger/books.js";
import { KIND } from "../../ledger/kinds/kinds.js";
import type { Posting } from "../../ledger/postings/postings.js";
import type { Filters } from "../../query/filters.js";
import { byPeriod } from "../../query/grouping.js";
import type { Valuation } from "../../query/valuation.js";
import { groupBy, type IndexList } from "../../values/collections.js";
import { compareUnits } from "../../values/decimal.js";
import { periodKey } from "../../values/periods.js";
import { compareText } from "../../values/text.js";
import type { ReportBreakdown, ReportCurrency, ReportFigure, ReportFlow } from "./report-data.js";
import type { RowTable } from "./row-table.js";
import type { Timeline } from "./timeline.js";

const MAX_GROUPS = 100;

export interface Page {
  readonly books: Books;
  readonly filters: Filters;
  readonly valuation: Valuation;
  readonly table: RowTable;
  readonly timeline: Timeline;
}

/** `list` is what sums count in that currency. */
export function cashflowOf(
  { books, filters, table, timeline: { unit, periods } }: Page,
  currency: string,
  list: IndexList,
): Pick<ReportCurrency, "summary" | "cashflow"> {
  const { sign } = books.postings;
  const flowOf = (own: IndexList, group: string | null): ReportFlow => {
    const figure = (field: keyof ReportFlow, test: (posting: Posting) => boolean): ReportFigure =>
      table.flow(own.filter(test), currency, { tool: "cashflow", query: { ...filters, period: unit }, group, field });
    return {
      inflow: figure("inflow", (posting) => sign[posting] > 0),
      outflow: figure("outflow", (posting) => sign[posting] <= 0),
      net: figure("net", () => true),
    };
  };
  const rowsIn = new Map(byPeriod(books, list, unit));
  return {
    summary: flowOf(list, null),
    cashflow: periods.map((period) => {
      const own = rowsIn.get(period);
      return own ? flowOf(own, periodKey(unit, period)) : null;
    }),
  };
}

export function spendingOf(
  { books: { postings }, filters, valuation, table }: Page,
  currency: string,
  list: IndexList,
): Pick<ReportCurrency, "spending" | "categories" | "payees"> {
  const spent = list.filter(
    (posting) => postings.kind[posting] === KIND.spending || postings.kind[posting] === KIND.refund,
  );
  const asksForSpending = filters.kind === undefined || [filters.kind].flat().includes("spending");
  const query = { ...filters, kind: asksForSpending ? "spending" : "refund" };
  const total = (own: IndexList, by: string, group: string | null): ReportFigure => {
    const address = { tool: "totals", query: { ...query, group_by: by }, group, field: "total" };
    return table.flow(own, currency, own.length > 0 ? address : null);
  };
  const breakdown = (by: "category" | "payee"): ReportBreakdown => {
    const groups = [...groupBy(spent, (posting) => postings[by](posting))]
      .map(([name, own]) => ({ name, own, sum: valuation.sum(own) }))
      .sort((a, b) => compareUnits(a.sum, b.sum) || compareText(a.name ?? "", b.name ?? ""));
    const rest = groups.slice(MAX_GROUPS);
    const restRows = rest.flatMap(({ own }) => own);
    return {
      groups: groups.slice(0, MAX_GROUPS).map(({ name, own }) => ({ name, total: total(own, by, name) })),
      rest: rest.length > 0 ? { groups: rest.length, total: table.flow(restRows, currency, null) } : null,
    };
  };
  return { spending: total(spent, "none", null), categories: breakdown("category"), payees: breakdown("payee") };
}
