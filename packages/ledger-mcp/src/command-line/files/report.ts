import { reportInput } from "@ledger-mcp/core";
import { reportDocument } from "@ledger-mcp/view";
import type { Command } from "commander";

import { pageAssets } from "../../page-assets.js";
import { fileCommand } from "./file-command.js";

export function reportCommand(): Command {
  return fileCommand({
    name: "report",
    summary: "Write a report page",
    description:
      "Write one self-contained HTML page: cashflow, spending, balances, recurring charges and the audit. " +
      "Choosing a figure on it shows its rows.",
    input: reportInput,
    create(ledger, args) {
      const data = ledger.report(args);
      return { ...data, chunks: [reportDocument(data, pageAssets("report"))] };
    },
  });
}
