import { balancesTool } from "./balances/balances.js";
import { budgetTool } from "./budget/budget.js";
import { cashflowTool } from "./cashflow/cashflow.js";
import { checkTool } from "./check/check.js";
import { configureTool } from "./configure/configure.js";
import { explainTool } from "./explain/explain.js";
import { forecastTool } from "./forecast/forecast.js";
import { importCsvTool } from "./import-csv/import-csv.js";
import { listTransactionsTool } from "./list-transactions/list-transactions.js";
import { matchTool } from "./match/match.js";
import { overviewTool } from "./overview/overview.js";
import { reconcileTool } from "./reconcile/reconcile.js";
import { recurringTool } from "./recurring/recurring.js";
import { totalsTool } from "./totals/totals.js";

/** Every tool, in the order in which a newcomer needs them. */
export const TOOLS = [
  overviewTool,
  totalsTool,
  cashflowTool,
  listTransactionsTool,
  balancesTool,
  recurringTool,
  budgetTool,
  forecastTool,
  explainTool,
  checkTool,
  importCsvTool,
  configureTool,
  reconcileTool,
  matchTool,
] as const;
