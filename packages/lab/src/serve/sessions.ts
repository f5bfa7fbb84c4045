import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { SavedFile, SourceFile } from "@ledger-mcp/core";
import { type CallRecord, createServer, createSession, memoryFolder } from "@ledger-mcp/server";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { isInitializeRequest } from "@modelcontextprotocol/sdk/types.js";
import { readJson, Refusal } from "./http.js";

/** Is told what a client does, and can tell it nothing. */
export interface Onlooker {
  called(call: CallRecord, saved: readonly SavedFile[]): void;
  left(): void;
}

export interface SessionRules {
  readonly maxClients: number;
  readonly idleMs: number;
  /** Called for each new client, with the name that it gives. */
  admit(name: string): { readonly files: readonly SourceFile[]; readonly onlooker: Onlooker };
}

interface Seat {
  readonly transport: StreamableHTTPServerTransport;
  readonly idleTimer: NodeJS.Timeout;
}

/** The product's own server for each MCP client, over a folder in memory that is that client's alone. */
export class Sessions {
  private readonly seats = new Map<string, Seat>();
  private readonly rules: SessionRules;

  constructor(rules: SessionRules) {
    this.rules = rules;
  }

  async handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const body = request.method === "POST" ? await readJson(request) : undefined;
    const id = request.headers["mcp-session-id"];
    if (typeof id === "string") {
      const seat = this.seats.get(id);
      if (!seat) throw new Refusal(404, "This session has ended. Initialize again for a new world.");
      seat.idleTimer.refresh();
      return seat.transport.handleRequest(request, response, body);
    }
    if (!isInitializeRequest(body))
      throw new Refusal(400, "Send initialize first, then its Mcp-Session-Id with every request.");
    if (this.seats.size >= this.rules.maxClients)
      throw new Refusal(
        503,
        `All ${this.rules.maxClients} worlds are in use. Try later, or start the lab with a higher --max-clients.`,
      );
    const transport = await this.seat(body.params.clientInfo.name);
    await transport.handleRequest(request, response, body);
    // The transport refused the request, so nobody knows the session's id.
    if (transport.sessionId === undefined) await transport.close();
  }

  async close(): Promise<void> {
    await Promise.all([...this.seats.values()].map(({ transport }) => transport.close()));
  }

  /** Takes the seat before it first waits, so that clients who come at once cannot pass the cap together. */
  private async seat(name: string): Promise<StreamableHTTPServerTransport> {
    const id = randomUUID();
    const { files, onlooker } = this.rules.admit(name);
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: () => id });
    const idleTimer = setTimeout(() => void transport.close(), this.rules.idleMs).unref();
    this.seats.set(id, { transport, idleTimer });
    const folder = memoryFolder(files);
    const server = createServer(createSession(folder), { onCall: (call) => onlooker.called(call, folder.saved()) });
    server.onclose = () => {
      clearTimeout(idleTimer);
      if (this.seats.delete(id)) onlooker.left();
    };
    await server.connect(transport);
    return transport;
  }
}
