import type { ToolName, ToolResult } from "@ledger-mcp/core";
import {
  App,
  applyDocumentTheme,
  applyHostFonts,
  applyHostStyleVariables,
  type AppEventMap,
  type McpUiHostContext,
} from "@modelcontextprotocol/ext-apps";
import { parseShown } from "../parts/format.js";

/** What every result has. */
export type Answer = Pick<ToolResult<"totals">, "input_hash" | "complete" | "warnings" | "next_offset">;
export type Args = Readonly<Record<string, unknown>>;
export type RawResult = AppEventMap["toolresult"];

export const app = new App({ name: "ledger-mcp", version: document.documentElement.dataset.version ?? "" }, {});

export function followTheme({ theme, styles }: McpUiHostContext = {}): void {
  if (theme) applyDocumentTheme(theme);
  if (styles?.variables) applyHostStyleVariables(styles.variables);
  if (styles?.css?.fonts) applyHostFonts(styles.css.fonts);
}

/** A tool's result, or its error thrown. A host may pass on the text block alone. */
export function resultIn<Result extends Answer>({ content, structuredContent, isError }: RawResult): Result {
  const text = structuredContent
    ? JSON.stringify(structuredContent)
    : (content.find((block) => block.type === "text")?.text ?? "");
  if (!text.startsWith("{")) throw new Error(text || "The answer was empty.");
  if (isError) throw new Error(parseShown<{ error: { message: string } }>(text).error.message);
  return parseShown(text);
}

export async function ask<Result extends Answer>(name: ToolName, args: Args): Promise<Result> {
  if (!app.getHostCapabilities()?.serverTools)
    throw new Error("This program lets no picture ask for more. Ask in the chat instead.");
  return resultIn<Result>(await app.callServerTool({ name, arguments: { ...args } }));
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
