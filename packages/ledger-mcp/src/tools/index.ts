import { LedgerError } from "@ledger-mcp/core";
import { cashflow } from "./cashflow.js";
import { explain } from "./explain.js";
import { listTransactions } from "./list-transactions.js";
import { match } from "./match.js";
import { recurring } from "./recurring.js";
import type { Tool } from "./tool.js";
import { totals } from "./totals.js";

/** In the order in which a newcomer needs them. */
export const tools: readonly Tool[] = [totals, cashflow, recurring, listTransactions, explain, match];

export function findTool(name: string): Tool {
  const tool = tools.find((candidate) => candidate.name === name);
  if (tool) return tool;
  throw new LedgerError(
    "NOT_FOUND",
    `There is no such tool. The tools are ${tools.map((known) => known.name).join(", ")}.`,
    "Call overview to see what the folder holds.",
  );
}
