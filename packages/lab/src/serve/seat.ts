import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { SavedFile, SourceFile } from "@ledger-mcp/core";
import { createServer, createSession, type Folder, memoryFolder } from "@ledger-mcp/server";
import type { Presence } from "./events.js";
import { type Exchange, refused } from "./exchange.js";
import type { Body } from "./http.js";
import { TappedTransport } from "./tapped-transport.js";

/** Is told what a client does, and can tell it nothing. */
export interface Onlooker {
  called(exchange: Exchange, saved: readonly SavedFile[]): void;
  noticed(presence: Presence): void;
}

export interface Admission {
  readonly files: readonly SourceFile[];
  readonly onlooker: Onlooker;
}

/** The product's own server for one MCP client, over a folder in memory that is that client's alone. */
export class Seat {
  readonly id: string = randomUUID();
  presence: Presence = "connected";
  private readonly folder: Folder;
  private readonly onlooker: Onlooker;
  private readonly transport = new TappedTransport(this.id, (exchange) => this.report(exchange));
  private readonly idleTimer: NodeJS.Timeout;
  private readonly ready: Promise<void>;
  private hasEnded = false;

  constructor({ files, onlooker }: Admission, idleMs: number, onEnd: () => void) {
    this.folder = memoryFolder(files);
    this.onlooker = onlooker;
    this.idleTimer = setTimeout(() => void this.end("timed out"), idleMs).unref();
    this.transport.onclose = () => {
      this.notice("left");
      this.hasEnded = true;
      clearTimeout(this.idleTimer);
      onEnd();
    };
    this.ready = createServer(createSession(this.folder)).connect(this.transport);
  }

  async handle(request: IncomingMessage, response: ServerResponse, body: Body | undefined): Promise<void> {
    this.idleTimer.refresh();
    this.notice("connected");
    // Most clients never end their session, but hold a GET open for as long as they run.
    if (request.method === "GET")
      response.on("close", () => response.statusCode === 200 && this.notice("disconnected"));
    await this.ready;
    await this.transport.handleRequest(request, response, body?.json);
    if (body && response.statusCode >= 400)
      this.report(refused(body.text, response.statusCode, this.transport.lastComplaint));
    // The transport refused to initialize, so nobody knows the session's id.
    if (this.transport.sessionId === undefined) await this.end("left");
  }

  report(exchange: Exchange): void {
    this.onlooker.called(exchange, this.folder.saved());
  }

  end(presence: "left" | "timed out"): Promise<void> {
    this.notice(presence);
    this.hasEnded = true;
    return this.transport.close();
  }

  private notice(presence: Presence): void {
    if (this.hasEnded) return;
    this.presence = presence;
    this.onlooker.noticed(presence);
  }
}
