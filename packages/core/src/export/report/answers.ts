import { readRef } from "../../query/ref.js";
import type { Explanation } from "../../query/explanation.js";
import { balancesTool } from "../../tools/balances/balances.js";
import type { BalancesResult } from "../../tools/balances/schema.js";
import { explainFigure } from "../../tools/explain/explainers.js";
import { recurringTool } from "../../tools/recurring/recurring.js";
import type { Context } from "../../tools/tool.js";
import { formatDay } from "../../values/calendar.js";
import type { Selection } from "../../query/select.js";
import { keepsAccountsWhole } from "../whole-accounts.js";
import { forecastOf, plansByMonth, refsOfPlans } from "./plans.js";
import type { ReportAnswers } from "./report-data.js";
import type { Timeline } from "./timeline.js";

/** What the page shows just as the tools give it, in all currencies. */
export function answersOf(context: Context, selection: Selection, timeline: Timeline): ReportAnswers {
  const { filters } = selection;
  const hasBalances = keepsAccountsWhole(filters) && timeline.periods.length > 0;
  return {
    recurring: recurringTool.run({ ...filters, limit: 1, offset: 0 }, context).result.summary,
    ...(hasBalances ? worthOf(context, selection, formatDay(timeline.lastDay)) : { net_worth: [], holdings: [] }),
    forecast: hasBalances ? forecastOf(context, selection) : null,
    months: plansByMonth(context, filters, timeline),
  };
}

function worthOf(
  context: Context,
  { filters, scope }: Selection,
  as_of: string,
): Pick<ReportAnswers, "net_worth" | "holdings"> {
  const ask = (holdings_offset: number): BalancesResult =>
    balancesTool.run({ account: filters.account, as_of, holdings_offset, limit: 1, offset: 0 }, context).result;
  const first = ask(0);
  const holdings = [...first.holdings];
  for (let page = first; page.holdings_omitted && page.holdings.length > 0; holdings.push(...page.holdings))
    page = ask(holdings.length);
  const chosen = new Set(scope.pockets.map(({ account }) => context.books.accounts.list[account].name));
  return {
    // The tool cannot leave an account out of its total.
    net_worth: filters.exclude ? [] : first.net_worth.filter(({ currency }) => scope.hasCurrency(currency)),
    holdings: holdings.filter(({ account, currency }) => chosen.has(account) && scope.hasCurrency(currency)),
  };
}

/** What `explain` would say of each figure in the answers, since the page cannot ask it. */
export function explanationsOf(context: Context, answers: ReportAnswers): Map<string, Explanation> {
  const refs = [
    ...answers.recurring.flatMap(({ refs }) => [refs.monthly_out, refs.yearly_out]),
    ...answers.net_worth.map(({ ref }) => ref),
    ...answers.holdings.flatMap(({ refs }) => Object.values(refs)),
    ...refsOfPlans(answers),
  ];
  return new Map(refs.map((ref) => [ref, explainFigure(context, readRef(ref).figure)]));
}
