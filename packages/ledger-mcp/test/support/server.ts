import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { expect, onTestFinished } from "vitest";

export const ROOT = join(import.meta.dirname, "../../../..");
export const CLI = join(ROOT, "packages/ledger-mcp/dist/cli.js");
export const preload = (name) => ["--import", new URL(name, import.meta.url).href];

/** A folder with these files, which is removed after the test. */
export function scratch(files = {}) {
  const dir = mkdtempSync(join(tmpdir(), "ledger-mcp-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), content);
  }
  return dir;
}

export function copyOfFixture(name) {
  const dir = scratch();
  cpSync(join(ROOT, "fixtures", name), dir, { recursive: true });
  return dir;
}

/** A plain export with one purchase for each amount. */
export function csv(...amounts) {
  const rows = amounts.map((amount, index) => `2026-01-${15 + (index % 10)},Shop ${amount},${amount},USD\n`);
  return `Date,Description,Amount,Currency\n${rows.join("")}`;
}

/** Every file under `dir`, with its content and the time of its last change. */
export function contentsOf(dir) {
  const files = readdirSync(dir, { recursive: true }).filter((name) => statSync(join(dir, name)).isFile());
  const describe = (path) => [readFileSync(path, "latin1"), statSync(path).ctimeMs];
  return Object.fromEntries(files.map((name) => [name, describe(join(dir, name))]));
}

/**
 * The built server behind the SDK's client. The test fails if the server tries the network, or writes anything to
 * stderr, or anything but protocol to stdout.
 */
export function startServer(dir, { flags = [], env = {}, nodeFlags = [], cli = CLI } = {}) {
  return connectTo([...nodeFlags, cli, "--dir", dir, ...flags], env);
}

/** The same, for whatever Node runs with these arguments. */
export async function connectTo(args, env = {}) {
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [...preload("no-network.mjs"), ...args],
    env,
    stderr: "pipe",
  });
  const client = new Client({ name: "test", version: "1" });
  let noise = "";
  transport.stderr.on("data", (chunk) => (noise += chunk));
  client.onerror = (error) => (noise += error instanceof SyntaxError ? error.message : "");
  onTestFinished(async () => {
    await client.close();
    expect(noise).toBe("");
  });
  await client.connect(transport);

  const text = async (name, args = {}) => (await client.callTool({ name, arguments: args })).content[0].text;
  const attempt = async (name, args) => JSON.parse(await text(name, args));
  const call = async (name, args) => {
    const result = await attempt(name, args);
    expect(result.error).toBeUndefined();
    return result;
  };
  return {
    client,
    text,
    call,
    failure: async (name, args) => (await attempt(name, args)).error,
    /** The sum of every row, in a folder of one currency. */
    total: async () => (await call("totals", { group_by: "none" })).groups[0]?.total,
  };
}

export function runCli(args, options = {}) {
  return spawnSync(process.execPath, [...preload("no-network.mjs"), CLI, ...args], { encoding: "utf8", ...options });
}
