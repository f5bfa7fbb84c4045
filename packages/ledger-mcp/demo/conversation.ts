import { join } from "node:path";
import type { ToolName } from "@ledger-mcp/core";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { screenOf, styled, wrap } from "../src/command-line/table.js";
import type { Block, Context } from "../src/command-line/views/view.js";

const INDENT = "    ";
const whole = screenOf(process.stdout);

/** For the command line's views, drawn indented and with no commands to paste. */
export function viewContext(args: Context["args"] = {}): Context {
  return { screen: { ...whole, width: Math.min(whole.width, 100) - INDENT.length }, args, command: () => "" };
}

export function say(speaker: "You" | "Agent", text: string): void {
  const lines = wrap(whole, `${speaker}: ${text}`);
  console.log(`\n${lines.map((line) => (speaker === "You" ? styled(whole, "bold", line) : line)).join("\n")}`);
}

export function show(...blocks: readonly Block[]): void {
  for (const block of blocks) if (block.length > 0) console.log(`\n${block.map((line) => INDENT + line).join("\n")}`);
}

export interface Server {
  /** Prints the call, makes it, and gives its result. */
  call(tool: ToolName, args?: Record<string, unknown>): Promise<unknown>;
  close(): Promise<void>;
}

/** The built server on `dir`, over stdio, as a user's client would start it. */
export async function connect(dir: string): Promise<Server> {
  const client = new Client({ name: "demo", version: "1" });
  const cli = join(import.meta.dirname, "../dist/cli.js");
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [cli, "--dir", dir] }));
  return {
    async call(tool, args = {}) {
      const shown = JSON.stringify(args, (key, value) => (key === "ref" ? `${String(value).slice(0, 12)}…` : value));
      console.log(`\n  ${styled(whole, "cyan", `→ ${tool} ${shown}`)}`);
      const { isError, content, structuredContent } = await client.callTool({ name: tool, arguments: args });
      if (isError) throw new Error(JSON.stringify(content));
      return structuredContent;
    },
    close: () => client.close(),
  };
}
