import { readFileSync } from "node:fs";
import { reportInput } from "@ledger-mcp/core";
import { reportDocument } from "@ledger-mcp/view";
import type { Command } from "commander";

import { fileCommand } from "./file-command.js";

/** The build puts the page's bundles beside this one, so that the server never loads them. */
function readBundle(name: string): string {
  return readFileSync(new URL(name, import.meta.url), "utf8");
}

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
      const assets = { script: readBundle("report-page.js"), style: readBundle("report-page.css") };
      return { ...data, chunks: [reportDocument(data, assets)] };
    },
  });
}
