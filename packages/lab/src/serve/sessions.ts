import type { IncomingMessage, ServerResponse } from "node:http";
import { isInitializeRequest } from "@modelcontextprotocol/sdk/types.js";
import { type Exchange, refused } from "./exchange.js";
import { type Body, parseBody, readText, Refusal } from "./http.js";
import { type Admission, Seat } from "./seat.js";

export interface SessionRules {
  readonly maxClients: number;
  readonly idleMs: number;
  /** Called for each new client, with the name that it gives. */
  admit(name: string): Admission;
  /** Called for a refused request that belongs to no session. */
  turnedAway(exchange: Exchange): void;
}

/** Gives each MCP client a seat, and takes each request to its seat. */
export class Sessions {
  private readonly seats = new Map<string, Seat>();
  private readonly rules: SessionRules;

  constructor(rules: SessionRules) {
    this.rules = rules;
  }

  async handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const id = request.headers["mcp-session-id"]?.toString();
    const isPost = request.method === "POST";
    let text = "";
    try {
      if (isPost) text = await readText(request);
      const body = isPost ? parseBody(text) : undefined;
      const seat = id === undefined ? this.newSeat(body) : this.seats.get(id);
      if (!seat) throw new Refusal(404, "This session has ended. Initialize again for a new world.");
      await seat.handle(request, response, body);
    } catch (error) {
      if (isPost && error instanceof Refusal) {
        const exchange = refused(text, error.status, error.message);
        const seat = this.seats.get(id ?? "");
        if (seat) seat.report(exchange);
        else this.rules.turnedAway(exchange);
      }
      throw error;
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.seats.values()].map((seat) => seat.end("left")));
  }

  /** Never waits, so that clients who come at once cannot pass the cap together. */
  private newSeat(body: Body | undefined): Seat {
    const { maxClients, idleMs } = this.rules;
    const message = body?.json;
    if (!isInitializeRequest(message))
      throw new Refusal(400, "Send initialize first, then its Mcp-Session-Id with every request.");
    if (this.seats.size >= maxClients) {
      const vacated = [...this.seats.values()].find(({ presence }) => presence === "disconnected");
      if (!vacated)
        throw new Refusal(
          503,
          `All ${maxClients} worlds are in use. Try later, or start the lab with a higher --max-clients.`,
        );
      this.seats.delete(vacated.id);
      void vacated.end("left");
    }
    const seat = new Seat(this.rules.admit(message.params.clientInfo.name), idleMs, () => this.seats.delete(seat.id));
    this.seats.set(seat.id, seat);
    return seat;
  }
}
