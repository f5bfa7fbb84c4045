// Adds the built server to real Claude Code and Codex as docs/clients.md says, with no account and no network.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { npmInstall } from "../programs.js";

const ROOT = join(import.meta.dirname, "../..");
const PATIENCE_MS = 120_000;
const SERVER = ["node", join(ROOT, "packages/ledger-mcp/dist/cli.js"), "--dir", "~/bank"];
// A network namespace of its own, which an ordinary user may make too.
const OFFLINE = process.getuid?.() === 0 ? ["-n"] : ["-rn"];

const home = mkdtempSync(join(tmpdir(), "ledger-mcp-clients-"));
const path = [join(import.meta.dirname, "node_modules/.bin"), dirname(process.execPath), "/usr/bin", "/bin"];
// Nothing else of the caller's environment is passed on, so no client can find an account.
const inScratchHome = { cwd: home, env: { HOME: home, PATH: path.join(":") }, timeout: PATIENCE_MS };

function offline(...command: string[]): string {
  return execFileSync("unshare", [...OFFLINE, ...command], { ...inScratchHome, encoding: "utf8", stdio: "pipe" });
}

function tryClaudeCode(): void {
  offline("claude", "mcp", "add", "--scope", "user", "ledger", "--", ...SERVER);
  const books = join(ROOT, "fixtures/beancount/main.beancount");
  offline("claude", "mcp", "add", "--scope", "user", "books", "--", ...SERVER.slice(0, 2), "--ledger", books);
  // It exits with 0 whether or not a server starts.
  const listed = offline("claude", "mcp", "list");
  assert.match(listed, /^ledger:.* Connected/m);
  assert.match(listed, /^books:.* Connected/m);
  console.log(`${offline("claude", "--version").trim()}: connected, with --dir and with --ledger`);
}

function tryBundles(): void {
  execFileSync(process.execPath, ["--import", "tsx", "scripts/bundle/main.ts", "--out", home], { cwd: ROOT });
  offline("mcpb", "unpack", "ledger-mcp.mcpb", "unpacked");
  offline("mcpb", "validate", "unpacked/manifest.json");
  console.log("The desktop bundle is valid");

  const plugin = join(home, "ledger-mcp-plugin");
  offline("claude", "plugin", "validate", plugin);
  offline(
    "claude",
    "plugin",
    "install",
    "ledger-mcp",
    "--marketplace",
    plugin,
    "--config",
    `dir=${join(home, "bank")}`,
  );
  assert.match(offline("claude", "mcp", "list"), /^plugin:ledger-mcp:ledger:.* Connected/m);
  console.log("The Claude Code plugin: installed and connected");
}

/** `codex mcp list` never starts a server, but the app server does, and needs no model to call a tool. */
async function tryCodex(): Promise<void> {
  offline("codex", "mcp", "add", "ledger", "--", ...SERVER);
  const codex = spawn("unshare", [...OFFLINE, "codex", "app-server"], {
    ...inScratchHome,
    stdio: ["pipe", "pipe", "ignore"],
  });
  const closed = once(codex, "close");
  const lines = createInterface({ input: codex.stdout })[Symbol.asyncIterator]();
  let id = 0;
  async function request<Result>(method: string, params: object): Promise<Result> {
    codex.stdin.write(`${JSON.stringify({ id: ++id, method, params })}\n`);
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      const reply: { id?: number; method?: string; result: Result; error?: unknown } = JSON.parse(line.value);
      if (reply.id !== id || reply.method) continue;
      assert.equal(reply.error, undefined);
      return reply.result;
    }
    throw new Error(`Codex ended before it answered ${method}.`);
  }

  try {
    await request("initialize", { clientInfo: { name: "ledger-mcp-clients", version: "1" } });
    const { thread } = await request<{ thread: { id: string } }>("thread/start", {});
    const { structuredContent } = await request<{ structuredContent: { groups: { total: string }[] } }>(
      "mcpServer/tool/call",
      { threadId: thread.id, server: "ledger", tool: "totals", arguments: { group_by: "none", text: "rent" } },
    );
    assert.equal(structuredContent.groups[0].total, "-2900.00");
  } finally {
    codex.stdin.end();
    await closed;
  }
  console.log(`${offline("codex", "--version").trim()}: connected, and called a tool`);
}

try {
  npmInstall(import.meta.dirname);
  cpSync(join(ROOT, "fixtures/demo"), join(home, "bank"), { recursive: true });
  mkdirSync(join(home, ".codex"));
  tryClaudeCode();
  tryBundles();
  await tryCodex();
} finally {
  rmSync(home, { recursive: true, force: true });
}
