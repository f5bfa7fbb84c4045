import { schemas, type ToolArguments, type ToolName, type ToolResult } from "@ledger-mcp/core";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import type { z } from "zod";

/** A tool's result. A tool error throws. */
export type Call = <Name extends ToolName>(name: Name, args: ToolArguments<Name>) => Promise<ToolResult<Name>>;

export interface Connection {
  readonly client: Client;
  readonly call: Call;
  /** Ends the session, which frees its world. */
  close(): Promise<void>;
}

const outputs: { [Name in ToolName]: { output: z.ZodType<ToolResult<Name>> } } = schemas;

export async function connect(transport: Transport, name: string): Promise<Connection> {
  const client = new Client({ name, version: "1" });
  await client.connect(transport);
  return {
    client,
    async call(tool, args) {
      const { isError, content, structuredContent } = await client.callTool({ name: tool, arguments: args });
      if (isError) throw new Error(`${tool} failed: ${JSON.stringify(content)}`);
      return outputs[tool].output.parse(structuredContent);
    },
    async close() {
      if (transport instanceof StreamableHTTPClientTransport) await transport.terminateSession();
      await client.close();
    },
  };
}

export function connectOverHttp(url: string, name: string): Promise<Connection> {
  return connect(new StreamableHTTPClientTransport(new URL(url)), name);
}

export async function allPages<Page extends { next_offset: number | null }>(
  pageAt: (offset: number) => Promise<Page>,
): Promise<Page[]> {
  const pages: Page[] = [];
  for (let offset: number | null = 0; offset !== null; offset = pages[pages.length - 1].next_offset)
    pages.push(await pageAt(offset));
  return pages;
}
