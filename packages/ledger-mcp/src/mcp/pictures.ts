import type { ToolName } from "@ledger-mcp/core";
import { appDocument } from "@ledger-mcp/view";
import { z } from "zod";
import { pageAssets } from "../page-assets.js";
import { VERSION } from "../version.js";
import type { ResourceListing } from "./resources.js";

const appsCapability = z.object({ extensions: z.object({ "io.modelcontextprotocol/ui": z.object({}) }) });

export const showsPictures = (capabilities: unknown): boolean => appsCapability.safeParse(capabilities).success;

export const APP_MIME_TYPE = "text/html;profile=mcp-app";

const DRAWN: readonly ToolName[] = ["totals", "cashflow", "balances", "recurring", "budget", "forecast"];

/** The pages that draw tools' results in the chat, each named after its tool. */
export const pictures: readonly (ResourceListing & { readonly read: () => string })[] = DRAWN.map((tool) => ({
  uri: `ui://ledger/${tool}`,
  name: tool,
  description: `Draws the result of ${tool}.`,
  mimeType: APP_MIME_TYPE,
  read: () => appDocument(tool, VERSION, pageAssets("app")),
}));
