import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test } from "vitest";
import { createSession, memoryFolder, tools } from "../src/index.js";
import { CLI, csv, runCli, scratch } from "./support/server.js";

const message = (fields) => JSON.stringify({ jsonrpc: "2.0", ...fields });
const hello = (protocolVersion = "2025-06-18") =>
  message({
    id: 0,
    method: "initialize",
    params: { protocolVersion, capabilities: {}, clientInfo: { name: "test", version: "1" } },
  });

/** The answers to lines that are piped in, after which the input ends at once. */
function piped(...lines) {
  const { stdout, stderr } = runCli(["--dir", scratch({ "bank.csv": csv("-7.10") })], { input: lines.join("\n") });
  expect(stderr).toBe("");
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

test("a client of revision 2026-07-28 is served in it", async () => {
  const client = new Client({ name: "test", version: "1" }, { versionNegotiation: { mode: { pin: "2026-07-28" } } });
  const args = [CLI, "--dir", scratch({ "bank.csv": csv("-7.10") })];
  await client.connect(new StdioClientTransport({ command: process.execPath, args }));
  onTestFinished(() => client.close());
  expect(client.getNegotiatedProtocolVersion()).toBe("2026-07-28");
  expect(client.getInstructions().split("\n")[0]).toMatch(/^Do no arithmetic/);
  await client.listTools();
  expect((await client.callTool({ name: "totals" })).structuredContent.groups[0].total).toBe("-7.10");
  expect(await client.callTool({ name: "no_such_tool" })).toMatchObject({ isError: true });
});

test.each(["2024-11-05", "2025-11-25"])(
  "a client of revision %s is served in it, though its input ends",
  (revision) => {
    const [greeting, answer] = piped(
      hello(revision),
      message({ id: 1, method: "tools/call", params: { name: "totals" } }),
    );
    expect(greeting.result.protocolVersion).toBe(revision);
    expect(answer.result.structuredContent.groups[0].total).toBe("-7.10");
  },
);

test("each malformed line gets its error, and the next is answered", () => {
  const answers = piped(
    hello(),
    '{"jsonrpc": "2.0", "id": 1, "meth',
    "",
    "[]",
    message({ id: 2 }),
    message({ id: 3, method: "tools/call", params: "totals" }),
    message({ id: 4, method: "tools/call", params: { arguments: {} } }),
    message({ id: 5, method: "tools/call", params: { name: "totals", arguments: [] } }),
    message({ id: 6, method: "resources/read", params: {} }),
    message({ method: "notifications/cancelled", params: 1 }),
    message({ id: null, error: { code: -32700, message: "Parse error" } }),
    message({ id: 7, method: "ping", params: { padding: "x".repeat(10_000_000) } }),
    message({ id: 8, method: "ping" }),
  );
  expect(answers.map(({ id, error }) => `${id} ${error?.code ?? "ok"}`).toSorted()).toEqual([
    "0 ok",
    "2 -32600",
    "3 -32602",
    "4 -32602",
    "5 -32602",
    "6 -32602",
    "8 ok",
    "null -32600",
    "null -32600",
    "null -32700",
  ]);
});

test("a call that is cancelled after the folder is read, while its change is worked out, saves nothing", async () => {
  const folder = memoryFolder([{ name: "bank.csv", bytes: Buffer.from(csv("-7.10")) }]);
  const controller = new AbortController();
  const configure = tools.find(({ name }) => name === "configure");
  const run = (ledger, args) => {
    setImmediate(() => controller.abort());
    return configure.run(ledger, args);
  };
  const call = createSession(folder).call({ ...configure, run }, { currency: "USD", save: true }, controller);
  await expect(call).rejects.toThrow(/abort/i);
  expect(folder.saved()).toEqual([]);
});
