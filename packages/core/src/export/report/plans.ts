import type { Filters } from "../../query/filters.js";
import type { Selection } from "../../query/select.js";
import { budgetTool } from "../../tools/budget/budget.js";
import { forecastTool } from "../../tools/forecast/forecast.js";
import { highlightLines } from "../../tools/overview/highlight-lines.js";
import type { Context } from "../../tools/tool.js";
import { formatDay } from "../../values/calendar.js";
import { periodDays, periodKey } from "../../values/periods.js";
import { common } from "../../values/spans.js";
import type { ReportAnswers } from "./report-data.js";
import { periodsOf, type Timeline } from "./timeline.js";

const MONTHS_WITH_PLANS = 12;
const HIGHLIGHTS_OF_MONTH = 8;
const FORECAST_DAYS = 30;

function allPages<Page extends { readonly next_offset: number | null }>(
  ask: (page: { limit: number; offset: number }) => Page,
): Page[] {
  const pages: Page[] = [];
  for (let offset: number | null = 0; offset !== null; offset = pages[pages.length - 1].next_offset)
    pages.push(ask({ limit: 500, offset }));
  return pages;
}

/** Budgets and highlights know no filters, so a report of some accounts or rows has none. */
export function plansByMonth(
  context: Context,
  { from: _from, to, ...narrowing }: Filters,
  timeline: Timeline,
): ReportAnswers["months"] {
  if (Object.values(narrowing).some((filter) => filter !== undefined)) return [];
  const { books } = context;
  const budgetOf = (key: string, as_of: string | undefined): ReportAnswers["months"][number]["budget"] => {
    if (!books.inputs.settings.budgets?.length) return null;
    const pages = allPages((page) => budgetTool.run({ period: key, as_of, ...page }, context).result);
    const { period, through, partial, unbudgeted } = pages[0];
    return { period, through, partial, unbudgeted, budgets: pages.flatMap(({ budgets }) => budgets) };
  };
  return periodsOf("month", timeline)
    .slice(-MONTHS_WITH_PLANS)
    .map((month) => {
      const [key, days] = [periodKey("month", month), periodDays("month", month)];
      const { lastDay } = common(days, timeline);
      const isCutShort = to !== undefined && lastDay < days.lastDay;
      return {
        key,
        highlights: isCutShort ? [] : highlightLines(books, key).slice(0, HIGHLIGHTS_OF_MONTH),
        budget: budgetOf(key, isCutShort ? formatDay(lastDay) : undefined),
      };
    });
}

/** Only a report that reaches the end of the exports looks ahead. */
export function forecastOf(context: Context, { filters, scope }: Selection): ReportAnswers["forecast"] {
  if (scope.pockets.some(({ lastDay }) => lastDay > scope.lastDay)) return null;
  const pages = allPages(
    (page) => forecastTool.run({ account: filters.account, days: FORECAST_DAYS, ...page }, context).result,
  );
  const chosen = new Set(scope.pockets.map(({ account }) => context.books.accounts.list[account].name));
  const isChosen = ({ account, currency }: { account: string; currency: string }): boolean =>
    chosen.has(account) && scope.hasCurrency(currency);
  const accounts = pages[0].accounts.filter(isChosen);
  const events = pages.flatMap((page) => page.events).filter(isChosen);
  if (events.length === 0 && accounts.every(({ start }) => start === null)) return null;
  return { accounts, events, days: pages.flatMap(({ days }) => days).filter(isChosen), warnings: pages[0].warnings };
}

export function refsOfPlans({ forecast, months }: ReportAnswers): string[] {
  const points = forecast?.accounts.flatMap(({ start, lowest, end }) =>
    [start, lowest, end].filter((point) => point !== null),
  );
  const budgets = months.flatMap(({ budget }) => budget?.budgets ?? []);
  const lines = [
    ...(points ?? []),
    ...(forecast?.events ?? []),
    ...budgets,
    ...months.flatMap(({ highlights, budget }) => [...highlights, ...(budget?.unbudgeted ?? [])]),
  ];
  return [
    ...lines.map(({ ref }) => ref),
    ...budgets.flatMap(({ refs }) => Object.values(refs)),
    ...(forecast?.accounts.map(({ ordinary_ref }) => ordinary_ref) ?? []),
  ];
}
