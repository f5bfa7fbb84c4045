import { balancesInput, balancesOutput } from "./reports/balances/schema.js";
import { cashflowInput, cashflowOutput } from "./reports/cashflow/schema.js";
import { checkInput, checkOutput } from "./reports/check.js";
import { configureInput, configureOutput } from "./reports/configure/schema.js";
import { explainInput, explainOutput } from "./reports/explain/explain.js";
import { importCsvInput, importCsvOutput } from "./reports/import-csv.js";
import { listTransactionsInput, listTransactionsOutput } from "./reports/list-transactions.js";
import { matchInput, matchOutput } from "./reports/match/schema.js";
import { overviewInput, overviewOutput } from "./reports/overview.js";
import { reconcileInput, reconcileOutput } from "./reports/reconcile/schema.js";
import { recurringInput, recurringOutput } from "./reports/recurring/schema.js";
import { totalsInput, totalsOutput } from "./reports/totals/schema.js";

/** Each tool's arguments and result, by the tool's name. */
export const schemas = {
  import_csv: { input: importCsvInput, output: importCsvOutput },
  list_transactions: { input: listTransactionsInput, output: listTransactionsOutput },
  totals: { input: totalsInput, output: totalsOutput },
  cashflow: { input: cashflowInput, output: cashflowOutput },
  explain: { input: explainInput, output: explainOutput },
  overview: { input: overviewInput, output: overviewOutput },
  check: { input: checkInput, output: checkOutput },
  balances: { input: balancesInput, output: balancesOutput },
  reconcile: { input: reconcileInput, output: reconcileOutput },
  recurring: { input: recurringInput, output: recurringOutput },
  match: { input: matchInput, output: matchOutput },
  configure: { input: configureInput, output: configureOutput },
};
