import { exportInput } from "@ledger-mcp/core";
import type { Command } from "commander";
import { fileCommand } from "./file-command.js";

export function exportCommand(): Command {
  return fileCommand({
    name: "export",
    summary: "Export to a spreadsheet, hledger or Beancount",
    description:
      "Write the cleaned ledger: each transaction once, with its file and line. " +
      "In a journal, transfers balance and the banks' own balances are assertions.",
    input: exportInput,
    create: (ledger, args) => ledger.export(args),
  });
}
