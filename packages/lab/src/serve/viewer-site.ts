import { randomBytes } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { join } from "node:path";
import { build } from "esbuild";
import type { Feed } from "./feed.js";

const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>ledger-mcp lab</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="viewer.css">
<script type="module" src="viewer.js"></script>
<body></body>
</html>`;

const NOT_FOUND = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Not the viewer's address</title>
<link rel="icon" href="data:,">
<h1>This is not the viewer's address</h1>
<p>The address holds a secret that is new each time the lab starts. Copy it from the lab's terminal.</p>
<p>MCP clients connect to <code>/mcp</code>.</p>
</html>`;

const BUNDLES = new Map([
  ["viewer.js", { type: "text/javascript", entry: "main.tsx" }],
  ["viewer.css", { type: "text/css", entry: "viewer.css" }],
]);

/** The viewer's page, bundled from source, and the data that it asks for. */
export class ViewerSite {
  readonly path: string = `/watch/${randomBytes(12).toString("base64url")}/`;
  private readonly bundled = new Map<string, Promise<string>>();
  private readonly feed: Feed;

  constructor(feed: Feed) {
    this.feed = feed;
  }

  async handle({ method, url = "" }: IncomingMessage, response: ServerResponse): Promise<void> {
    const [path, query] = url.split("?");
    if (`${path}/` === this.path) return void response.writeHead(302, { location: this.path }).end();
    const isOurs = method === "GET" && path.startsWith(this.path);
    const found = isOurs ? await this.find(path.slice(this.path.length), new URLSearchParams(query)) : undefined;
    const [type, text] = found ?? ["text/html", NOT_FOUND];
    response.writeHead(found ? 200 : 404, {
      "content-type": `${type}; charset=utf-8`,
      "content-security-policy": "default-src 'self'; img-src data:; frame-ancestors 'none'",
      "x-content-type-options": "nosniff",
      "cache-control": "no-store",
    });
    response.end(text);
  }

  private async find(name: string, query: URLSearchParams): Promise<[type: string, text: string] | undefined> {
    if (name === "") return ["text/html", PAGE];
    if (name === "events") return ["application/json", JSON.stringify(this.feed.after(Number(query.get("after"))))];
    if (name === "call") {
      const detail = this.feed.detail(Number(query.get("number")));
      return detail && ["application/json", JSON.stringify(detail)];
    }
    const file = BUNDLES.get(name);
    if (!file) return undefined;
    const text = this.bundled.get(name) ?? bundle(file.entry);
    this.bundled.set(name, text);
    return [file.type, await text];
  }
}

async function bundle(entry: string): Promise<string> {
  const entryPoints = [join(import.meta.dirname, "../viewer", entry)];
  return (await build({ entryPoints, bundle: true, format: "esm", write: false })).outputFiles[0].text;
}
