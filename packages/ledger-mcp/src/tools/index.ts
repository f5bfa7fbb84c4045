import {
  type Change,
  type Ledger,
  LedgerError,
  type ToolDescription,
  type ToolName,
  tools as described,
  nextStep,
} from "@ledger-mcp/core";

export type Result = Record<string, unknown>;

export interface Tool extends ToolDescription<ToolName> {
  /** The ledger validates `args`. */
  run(ledger: Ledger, args: unknown): Change<Result>;
}

export const tools: readonly Tool[] = described.map((tool) => ({
  ...tool,
  run: (ledger, args) => ledger.call(tool.name, args),
}));

export const findTool = (name: string): Tool => findAmong(tools, name);

export function findAmong<Named extends { readonly name: string }>(tools: readonly Named[], name: string): Named {
  const tool = tools.find((candidate) => candidate.name === name);
  if (tool) return tool;
  throw new LedgerError(
    "NOT_FOUND",
    `There is no such tool. The tools are ${tools.map((known) => known.name).join(", ")}.`,
    tools.some((known) => known.name === "overview")
      ? nextStep("See what the folder holds.", "overview", {})
      : nextStep("Call one of those."),
  );
}
