import { LedgerError } from "@ledger-mcp/core";
import { balances } from "./balances.js";
import { cashflow } from "./cashflow.js";
import { check } from "./check.js";
import { configure } from "./configure.js";
import { explain } from "./explain.js";
import { importCsv } from "./import-csv.js";
import { listTransactions } from "./list-transactions.js";
import { match } from "./match.js";
import { overview } from "./overview.js";
import { reconcile } from "./reconcile.js";
import { recurring } from "./recurring.js";
import type { Tool } from "./tool.js";
import { totals } from "./totals.js";

/** In the order in which a newcomer needs them. */
export const tools: readonly Tool[] = [
  overview,
  totals,
  cashflow,
  listTransactions,
  balances,
  recurring,
  explain,
  check,
  importCsv,
  configure,
  reconcile,
  match,
];

export function findTool(name: string): Tool {
  const tool = tools.find((candidate) => candidate.name === name);
  if (tool) return tool;
  throw new LedgerError(
    "NOT_FOUND",
    `There is no such tool. The tools are ${tools.map((known) => known.name).join(", ")}.`,
    "Call overview to see what the folder holds.",
  );
}
