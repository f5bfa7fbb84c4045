import type { Sources } from "../beancount/call.js";
import { offerOf } from "../beancount/offer.js";
import { serveStdio } from "../mcp/server.js";

/** All that only the server needs, behind one import: each further one is another wait for the disk at the start. */
export function serve(sources: Sources): void {
  serveStdio(offerOf(sources));
}
