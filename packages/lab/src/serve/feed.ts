import type { ServerResponse } from "node:http";
import type { CallEvent, ClientEvent, LabEvent } from "./events.js";

const MAX_CALLS_KEPT = 5000;
const MAX_CLIENTS_KEPT = 200;
/** A viewer this far behind has stopped reading. It gets the backlog when it connects again. */
const MAX_UNSENT_BYTES = 64 * 1024 * 1024;

/** Sends each event to every viewer, and keeps a backlog for those who come late. */
export class Feed {
  private readonly calls: CallEvent[] = [];
  private readonly clients = new Map<number, ClientEvent>();
  private readonly viewers = new Set<ServerResponse>();
  private callCount = 0;

  addCall(call: Omit<CallEvent, "type" | "number">): void {
    const event: CallEvent = { type: "call", number: ++this.callCount, ...call };
    if (this.calls.push(event) > MAX_CALLS_KEPT) this.calls.shift();
    this.send(event, this.viewers);
  }

  setClient(event: ClientEvent): void {
    this.clients.set(event.client, event);
    const gone = [...this.clients.values()].find(({ isConnected }) => !isConnected);
    if (gone && this.clients.size > MAX_CLIENTS_KEPT) this.clients.delete(gone.client);
    this.send(event, this.viewers);
  }

  /** The latest word on each client, in the order of their coming. */
  standings(): ClientEvent[] {
    return [...this.clients.values()];
  }

  watch(response: ServerResponse): void {
    response.writeHead(200, { "content-type": "text/event-stream", "cache-control": "no-store" });
    response.flushHeaders();
    for (const event of [...this.clients.values(), ...this.calls]) this.send(event, [response]);
    this.viewers.add(response);
    response.on("close", () => this.viewers.delete(response));
  }

  private send(event: LabEvent, viewers: Iterable<ServerResponse>): void {
    for (const viewer of viewers)
      if (viewer.writableLength > MAX_UNSENT_BYTES) viewer.destroy();
      else viewer.write(`data: ${JSON.stringify(event)}\n\n`);
  }
}
