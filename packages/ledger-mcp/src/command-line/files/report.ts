import { reportInput } from "@ledger-mcp/core";
import { reportDocument } from "@ledger-mcp/view";
import type { Command } from "commander";

import { pageAssets } from "../../page-assets.js";
import { fileCommand } from "./file-command.js";

export function reportCommand(): Command {
  return fileCommand({
    name: "report",
    title: "Write a report page",
    input: reportInput,
    create(ledger, args) {
      const data = ledger.report(args);
      return { ...data, chunks: [reportDocument(data, pageAssets("report"))] };
    },
  });
}
