import { cashflowInput, cashflowOutput } from "./reports/cashflow.js";
import { explainInput, explainOutput } from "./reports/explain/explain.js";
import { listTransactionsInput, listTransactionsOutput } from "./reports/list-transactions.js";
import { matchInput, matchOutput } from "./reports/match/schema.js";
import { recurringInput, recurringOutput } from "./reports/recurring/schema.js";
import { totalsInput, totalsOutput } from "./reports/totals/schema.js";

/** Each tool's arguments and result, by the tool's name. */
export const schemas = {
  list_transactions: { input: listTransactionsInput, output: listTransactionsOutput },
  totals: { input: totalsInput, output: totalsOutput },
  cashflow: { input: cashflowInput, output: cashflowOutput },
  explain: { input: explainInput, output: explainOutput },
  recurring: { input: recurringInput, output: recurringOutput },
  match: { input: matchInput, output: matchOutput },
};
