import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { type Recipe, worldFiles } from "../world/world.js";
import { Feed, type Standing } from "./feed.js";
import { Refusal, refuse, requireLocal } from "./http.js";
import { Sessions } from "./sessions.js";
import { ViewerSite } from "./viewer-site.js";
import { watchClient } from "./watcher.js";

export const DEFAULT_MAX_CLIENTS = 32;
export const DEFAULT_IDLE_MINUTES = 30;
const LOOPBACK = "127.0.0.1";

export interface LabOptions extends Recipe {
  /** 0, the default, takes a free one. */
  readonly port?: number;
  readonly maxClients?: number;
  readonly idleMs?: number;
}

export interface Lab {
  readonly mcpUrl: string;
  /** Holds a secret, since the viewer shows the grade and a client may be able to fetch pages. */
  readonly viewerUrl: string;
  standings(): Standing[];
  close(): Promise<void>;
}

/** Serves invented worlds on loopback. The first client gets the world of `seed`, and each later one the next. */
export async function startLab(options: LabOptions): Promise<Lab> {
  const { profile, seed, port = 0, maxClients = DEFAULT_MAX_CLIENTS, idleMs = DEFAULT_IDLE_MINUTES * 60_000 } = options;
  const feed = new Feed();
  let admitted = 0;
  const sessions = new Sessions({
    maxClients,
    idleMs,
    admit(name) {
      const recipe = { profile, seed: seed + admitted++ };
      return { files: worldFiles(recipe), onlooker: watchClient(feed, admitted, name, recipe) };
    },
    turnedAway: (exchange) => feed.addCall(null, exchange),
  });
  const viewer = new ViewerSite(feed);

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    requireLocal(request);
    const [path] = (request.url ?? "").split("?");
    await (path === "/mcp" ? sessions : viewer).handle(request, response);
  }

  const server = createServer((request, response) => {
    answer(request, response).catch((error: unknown) => {
      if (!(error instanceof Refusal)) console.error(error);
      refuse(response, error instanceof Refusal ? error : new Refusal(500, "The lab failed. Its terminal says why."));
    });
  });
  // Calls are worked out on the one thread, so under load the default of 5 s would close sockets that hold a request.
  server.keepAliveTimeout = 120_000;
  await once(server.listen(port, LOOPBACK), "listening");
  const address = server.address();
  if (address === null || typeof address === "string") throw new Error("The lab is not listening on a port.");
  const origin = `http://${address.address}:${address.port}`;
  return {
    mcpUrl: `${origin}/mcp`,
    viewerUrl: origin + viewer.path,
    standings: () => feed.standings(),
    async close() {
      await sessions.close();
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}
