import { join } from "node:path";
import type { Flow, Period } from "./cashflow.js";
import { Child } from "./child.js";

const CLI = join(import.meta.dirname, "../packages/ledger-mcp/dist/cli.js");

interface Reply {
  readonly id?: number;
  readonly error?: { readonly message: string };
  readonly result: { readonly isError?: boolean; readonly content: readonly { readonly text: string }[] };
}

interface Cashflow {
  readonly periods: readonly (Flow & { readonly refs: { readonly net: string } })[];
  readonly next_offset: number | null;
}

/** The built server, as a client sees it. One call at a time. */
export class Server extends Child {
  private lastId = 0;

  /** Runs `work` on a new server of a folder or a ledger. `startedAt` is from before its process was started. */
  static async with<T>(
    source: string | { ledger: string },
    work: (server: Server, startedAt: number) => Promise<T>,
    { cli = CLI, flags = [] }: { readonly cli?: string; readonly flags?: readonly string[] } = {},
  ): Promise<T> {
    const startedAt = performance.now();
    const named = typeof source === "string" ? ["--dir", source] : ["--ledger", source.ledger];
    const server = new Server([cli, ...named, ...flags]);
    try {
      const clientInfo = { name: "bench", version: "1" };
      await server.request("initialize", { protocolVersion: "2025-06-18", capabilities: {}, clientInfo });
      server.send(JSON.stringify({ jsonrpc: "2.0", method: "notifications/initialized" }));
      return await work(server, startedAt);
    } finally {
      await server.stop();
    }
  }

  async call(name: string, args: object): Promise<string> {
    const { isError, content } = await this.request("tools/call", { name, arguments: args });
    if (isError) throw new Error(`${name}: ${content[0].text}`);
    return content[0].text;
  }

  async cashflow(period: Period): Promise<Cashflow["periods"]> {
    const periods = [];
    for (let offset: number | null = 0; offset !== null;) {
      const page: Cashflow = JSON.parse(await this.call("cashflow", { period, offset }));
      periods.push(...page.periods);
      offset = page.next_offset;
    }
    return periods;
  }

  private async request(method: string, params: object): Promise<Reply["result"]> {
    this.send(JSON.stringify({ jsonrpc: "2.0", id: ++this.lastId, method, params }));
    for (;;) {
      const reply: Reply = JSON.parse(await this.receive());
      if (reply.error) throw new Error(`${method}: ${reply.error.message}`);
      if (reply.id === this.lastId) return reply.result;
    }
  }
}
