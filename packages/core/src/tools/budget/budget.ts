import { budgetFilters, type BudgetStanding } from "../../analysis/budgets/standing.js";
import { monthsJudged, suggestBudgets } from "../../analysis/budgets/suggestions.js";
import type { Books } from "../../ledger/books.js";
import { partlyCovered } from "../../query/coverage.js";
import type { Filters } from "../../query/filters.js";
import { latestDay, mainCurrency } from "../../query/folder-defaults.js";
import { fitting, pagedResult } from "../../query/page.js";
import { type Figure, makeRef } from "../../query/ref.js";
import { frameOf } from "../../query/result.js";
import { scopeOf } from "../../query/scope.js";
import { select } from "../../query/select.js";
import { Valuation } from "../../query/valuation.js";
import { formatDay } from "../../values/calendar.js";
import { formatMoney } from "../../values/currencies.js";
import type { Span } from "../../values/spans.js";
import { shownStep, userStep } from "../../values/step.js";
import { defineQuery } from "../tool.js";
import { budgetCaveats } from "./budget-caveats.js";
import { budgetPeriod, type BudgetPeriod, unbudgetedIn } from "./budget-period.js";
import { explainBudget } from "./explain-budget.js";
import { type BudgetArgs, budgetInput, type BudgetLine, budgetOutput, type BudgetResult } from "./schema.js";

const UNBUDGETED_SHARE = 0.15;
const SUGGESTED_SHARE = 0.45;

export const budgetTool = defineQuery({
  name: "budget",
  title: "Spending against budgets",
  description: `Answers "are we on budget?": each saved budget's planned, carried, spent, left, projected and status. A yearly budget shows its whole year. With none saved it gives suggested ones from the last year, which configure's budgets saves as they are.`,
  input: budgetInput,
  output: budgetOutput,
  run: (args, { books }) => budget(books, args),
  explain: explainBudget,
});

function budget(books: Books, args: BudgetArgs): BudgetResult {
  const period = budgetPeriod(books, args);
  const selection = period?.selection ?? select(books, {}, "sum");
  const query = { period: period?.key, as_of: args.as_of };
  const rest = period ? unbudgetedIn(books, period) : [];
  const valuation = new Valuation(books, rest, undefined);
  const unbudgeted = valuation.byCurrency(rest).map(([currency, own]) => {
    const { total: spent, count } = valuation.total(own, currency);
    return {
      currency,
      spent,
      count,
      ref: makeRef(books, { tool: "budget", query, group: null, field: "unbudgeted", currency, value: spent }),
    };
  });
  const facts = {
    period: period?.key ?? null,
    through: period ? formatDay(period.through) : null,
    partial: !period || isPartial(books, {}, period, period),
  };
  const suggestions = period && !books.inputs.settings.budgets?.length ? suggested(books, period) : {};
  const lines = period?.standings.map((standing) => () => budgetLine(books, period, standing, query)) ?? [];
  return pagedResult(books, frameOf(books, "budget", selection, { caveats: budgetCaveats(books, period) }), args, {
    count: lines.length,
    itemAt: (index) => lines[index](),
    body: (budgets) => ({
      ...facts,
      budgets,
      unbudgeted: fitting(unbudgeted, books.inputs.maxResultBytes * UNBUDGETED_SHARE),
      ...suggestions,
    }),
  });
}

function isPartial(books: Books, filters: Filters, span: Span, { through }: BudgetPeriod): boolean {
  const scope = scopeOf(books, filters);
  const pockets = scope.pockets.filter(({ currency }) => scope.hasCurrency(currency));
  const isCutShort = through < Math.min(span.lastDay, latestDay(books) ?? Infinity);
  return isCutShort || partlyCovered(books, pockets, span).length > 0;
}

function budgetLine(books: Books, period: BudgetPeriod, standing: BudgetStanding, query: Figure["query"]): BudgetLine {
  const { id, name, currency, period: unit } = standing.budget;
  const money = (field: keyof BudgetLine["refs"] | "spent"): string => formatMoney(standing[field], currency);
  const ref = (field: keyof BudgetLine["refs"] | "spent"): string =>
    makeRef(books, { tool: "budget", query, group: id, field, currency, value: money(field) });
  return {
    id,
    name,
    currency,
    period: unit,
    from: formatDay(standing.firstDay),
    to: formatDay(standing.lastDay),
    partial: isPartial(books, budgetFilters(standing.budget), standing, period),
    planned: money("planned"),
    carried: money("carried"),
    spent: money("spent"),
    left: money("left"),
    projected: money("projected"),
    status: standing.status,
    ref: ref("spent"),
    refs: { planned: ref("planned"), carried: ref("carried"), left: ref("left"), projected: ref("projected") },
  };
}

function suggested(
  books: Books,
  { through }: BudgetPeriod,
): Pick<BudgetResult, "suggested" | "suggested_from" | "next_step" | "step"> {
  const currency = mainCurrency(books);
  if (currency === null) return { suggested: [] };
  const judged = monthsJudged(books, through);
  const [from, to] = [judged.firstDay, judged.lastDay].map(formatDay);
  const all = suggestBudgets(books, currency, judged).map(({ budget: own, total: units }) => {
    const total = formatMoney(books.entries.decimal(units), currency);
    const figure = {
      tool: "totals",
      query: { from, to, ...budgetFilters(own) },
      group: null,
      field: "total",
      currency,
      value: total,
    };
    return { own, spent: { name: own.name, total, ref: makeRef(books, figure) } };
  });
  const shown = fitting(all, books.inputs.maxResultBytes * SUGGESTED_SHARE);
  const budgets = shown.map(({ own }) => own);
  if (budgets.length === 0) return { suggested: [] };
  return {
    suggested: budgets,
    suggested_from: { from, to, spent: shown.map(({ spent }) => spent) },
    ...shownStep(
      userStep("No budget is saved. These follow from past spending; change any, then save them.", "configure", {
        budgets,
      }),
    ),
  };
}
