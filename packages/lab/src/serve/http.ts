import type { IncomingMessage, ServerResponse } from "node:http";

const MAX_BODY_BYTES = 4 * 1024 * 1024;
const SERVER_ERROR = -32_000;

export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** A web page can make a browser call a loopback port, under the page's own Origin or, by DNS rebinding, its own Host. */
export function requireLocal({ headers: { host = "", origin }, socket }: IncomingMessage): void {
  const hosts = [`127.0.0.1:${socket.localPort}`, `localhost:${socket.localPort}`];
  if (!hosts.includes(host.toLowerCase())) throw new Refusal(403, `The Host header must be ${hosts.join(" or ")}.`);
  if (origin !== undefined && !hosts.some((own) => origin === `http://${own}`))
    throw new Refusal(403, "Requests from other origins are refused.");
}

export async function readText(request: AsyncIterable<Buffer>): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  // Read to the end even when it is too long, so that the client is there to be told.
  for await (const chunk of request) if ((size += chunk.length) <= MAX_BODY_BYTES) chunks.push(chunk);
  if (size > MAX_BODY_BYTES) throw new Refusal(413, `A request may have at most ${MAX_BODY_BYTES} bytes.`);
  return Buffer.concat(chunks).toString();
}

export interface Body {
  readonly text: string;
  readonly json: unknown;
}

export function parseBody(text: string): Body {
  try {
    return { text, json: JSON.parse(text) };
  } catch {
    throw new Refusal(400, "The body is not JSON.");
  }
}

export function refuse(response: ServerResponse, { status, message }: Refusal): void {
  if (response.headersSent) return void response.destroy();
  response.writeHead(status, { "content-type": "application/json" });
  response.end(JSON.stringify({ jsonrpc: "2.0", id: null, error: { code: SERVER_ERROR, message } }));
}
