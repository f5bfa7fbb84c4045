import { schemas, type ToolName } from "@ledger-mcp/core";
import type { z } from "zod";
import { checkView, reconcileView } from "./audit.js";
import { balancesView } from "./balances.js";
import { configureView } from "./configure.js";
import { importView } from "./import.js";
import { matchView } from "./match.js";
import { overviewView } from "./overview.js";
import { budgetView, forecastView } from "./plans.js";
import { recurringView } from "./recurring.js";
import { cashflowView, totalsView } from "./sums.js";
import { explainView, listTransactionsView } from "./transactions.js";
import type { Context, Shown } from "./view.js";

type AnyView = (result: unknown, context: Context) => Shown;

function viewOf<Result>(
  { output }: { readonly output: z.ZodType<Result> },
  view: (result: Result, context: Context) => Shown,
): AnyView {
  return (result, context) => view(output.parse(result), context);
}

export const views: Readonly<Partial<Record<ToolName, AnyView>>> = {
  overview: viewOf(schemas.overview, overviewView),
  totals: viewOf(schemas.totals, totalsView),
  cashflow: viewOf(schemas.cashflow, cashflowView),
  list_transactions: viewOf(schemas.list_transactions, listTransactionsView),
  balances: viewOf(schemas.balances, balancesView),
  recurring: viewOf(schemas.recurring, recurringView),
  budget: viewOf(schemas.budget, budgetView),
  forecast: viewOf(schemas.forecast, forecastView),
  explain: viewOf(schemas.explain, explainView),
  check: viewOf(schemas.check, checkView),
  import_csv: viewOf(schemas.import_csv, importView),
  configure: viewOf(schemas.configure, configureView),
  reconcile: viewOf(schemas.reconcile, reconcileView),
  match: viewOf(schemas.match, matchView),
};
