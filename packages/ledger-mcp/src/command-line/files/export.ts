import { exportInput } from "@ledger-mcp/core";
import type { Command } from "commander";
import { fileCommand } from "./file-command.js";

export function exportCommand(): Command {
  return fileCommand({
    name: "export",
    title: "Export to a spreadsheet, hledger or Beancount",
    input: exportInput,
    create: (ledger, args) => ledger.export(args),
  });
}
