import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer as createTcpServer } from "node:net";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { expect, onTestFinished, test, vi } from "vitest";
import { createServer, createSession, memoryFolder } from "../src/index.js";
import { copyOfFixture, csv, preload, runCli, scratch, startServer } from "./support/server.js";

const SAVING = ["configure", "import_csv", "match", "reconcile"];
const READING = [
  "balances",
  "budget",
  "cashflow",
  "check",
  "explain",
  "forecast",
  "list_transactions",
  "overview",
  "recurring",
  "run_query",
  "totals",
];

test("there are these fifteen tools and no more, each within what clients accept", async () => {
  const { client } = await startServer(scratch());
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name).toSorted()).toEqual([...SAVING, ...READING].toSorted());
  expect(client.getInstructions().length).toBeLessThan(2000);
  for (const { name, description, inputSchema, outputSchema, annotations } of tools) {
    expect.soft(Buffer.byteLength(JSON.stringify(inputSchema)), name).toBeLessThanOrEqual(5000);
    expect.soft(description.length, name).toBeLessThan(2000);
    expect.soft(inputSchema, name).toMatchObject({ type: "object", additionalProperties: false });
    expect.soft(Object.keys(inputSchema).filter((key) => key.endsWith("Of"))).toEqual([]);
    expect.soft(Object.keys(outputSchema.properties), name).not.toEqual([]);
    expect.soft(annotations.destructiveHint, name).toBe(SAVING.includes(name));
    expect.soft(annotations, name).toMatchObject({ readOnlyHint: READING.includes(name), openWorldHint: false });
  }
});

test("the list of tools takes at most 45 KB of a model's room, and a year's cashflow 12 KB", async () => {
  const monthly = (account) =>
    Array.from({ length: 12 }, (_, index) => {
      const month = `2025-${String(index + 1).padStart(2, "0")}`;
      const rows = [3, 9, 15, 21, 27].map(
        (day) =>
          `${month}-${String(day).padStart(2, "0")},${day === 3 ? `PAYROLL,${account}.50` : `SHOP,-${day}3.25`},USD`,
      );
      return [`Checking${account}_Activity_${month}.CSV`, ["Date,Description,Amount,Currency", ...rows].join("\n")];
    });
  const server = await startServer(scratch(Object.fromEntries([4417, 3307, 9042, 8820].flatMap(monthly))));
  expect(Buffer.byteLength(JSON.stringify(await server.client.listTools()))).toBeLessThanOrEqual(45_000);
  const year = await server.text("cashflow", { from: "2025-01-01", to: "2025-12-31" });
  expect(JSON.parse(year).periods).toHaveLength(12);
  expect(Buffer.byteLength(year)).toBeLessThanOrEqual(12_000);
});

test.each([4000, 24_000])(
  "a result stays within %i bytes and keeps its figures, however long its filter",
  async (limit) => {
    const flags = ["--max-result-bytes", String(limit)];
    const server = await startServer(scratch({ "bank.csv": csv("-7.10", "-2.00") }), { flags });
    const kept = [];
    for (const words of [5, 25, 150]) {
      const text = ["shop", ...Array.from({ length: words }, (_, index) => `store ${index}`)];
      for (const tool of ["totals", "cashflow", "list_transactions", "recurring"])
        expect.soft(Buffer.byteLength(await server.text(tool, { text })), tool).toBeLessThanOrEqual(limit);
      const { periods, warnings } = await server.call("cashflow", { text });
      const [{ net, refs }] = periods;
      expect(net).toBe("-9.10");
      expect(warnings.some(({ code }) => code === "refs_omitted")).toBe(refs.net === "");
      kept.push(refs.net !== "");
    }
    expect(kept).toEqual([true, limit > 4000, false]);
  },
);

test("only a client that shows pictures finds them among the resources", async () => {
  const listed = async (capabilities) => {
    const [near, far] = InMemoryTransport.createLinkedPair();
    await createServer(createSession(memoryFolder([]))).connect(far);
    const client = new Client({ name: "test", version: "1" }, { capabilities });
    await client.connect(near);
    const { resources } = await client.listResources();
    return resources.filter(({ mimeType }) => mimeType === "text/html;profile=mcp-app").map(({ uri }) => uri);
  };
  expect(await listed({})).toEqual([]);
  const extensions = { "io.modelcontextprotocol/ui": { mimeTypes: ["text/html;profile=mcp-app"] } };
  expect(await listed({ extensions })).toContain("ui://ledger/cashflow");
});

test("a result is one text block and the same value as structured content", async () => {
  const { client } = await startServer(copyOfFixture("demo"));
  const { content, structuredContent } = await client.callTool({ name: "cashflow" });
  expect(content).toEqual([{ type: "text", text: JSON.stringify(structuredContent) }]);
});

test("an error is text alone, with a code, a message and a next step", async () => {
  const { client } = await startServer(copyOfFixture("demo"));
  await client.listTools();
  for (const name of [...SAVING, ...READING, "no_such_tool"]) {
    const { content, ...rest } = await client.callTool({ name, arguments: { no_such_argument: 1 } });
    const code = name === "no_such_tool" ? "NOT_FOUND" : "INVALID_ARGUMENT";
    expect(rest).toEqual({ isError: true });
    expect(JSON.parse(content[0].text)).toEqual({
      error: {
        code,
        message: expect.any(String),
        next_step: expect.any(String),
        step: expect.objectContaining({ reason: expect.any(String) }),
      },
    });
  }
});

test("every resource can be read, and an unknown one is an error", async () => {
  const server = await startServer(copyOfFixture("demo"));
  const read = async (uri) => (await server.client.readResource({ uri })).contents[0].text;
  for (const { uri } of (await server.client.listResources()).resources) expect(await read(uri)).not.toBe("");
  expect(await read("ledger://overview")).toBe(await server.text("overview"));
  expect(JSON.parse(await read("ledger://accounts")).accounts[0]).toMatchObject({ balance: "4736.16" });
  await expect(read("ledger://nothing")).rejects.toThrow("ledger://overview");
});

test("the server ends when its client closes stdin", () => {
  expect(runCli(["--dir", scratch()], { input: "" })).toMatchObject({ status: 0, stdout: "", stderr: "" });
});

test("the guard that every test's server runs under does catch a connection, even a swallowed one", async () => {
  const listener = createTcpServer().listen(0, "127.0.0.1");
  onTestFinished(() => void listener.close());
  await once(listener, "listening");
  const script = `try { require("node:http").get("http://127.0.0.1:${listener.address().port}").on("error", () => {}); } catch {}`;
  const { stderr } = spawnSync(process.execPath, [...preload("no-network.mjs"), "-e", script], { timeout: 30_000 });
  expect(String(stderr)).toContain("Network attempt: connect");
});

/** A client of a folder whose ten files each take a second, by a clock of the test's own. */
async function slowFolderClient(onCall) {
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const read = [];
  function* files() {
    for (let index = 0; index < 10; index++) {
      now += 1000;
      read.push(index);
      yield { name: `${index}.csv`, bytes: Buffer.from(csv(`-${index + 1}.00`)) };
    }
  }
  const folder = { ...memoryFolder([]), exports: () => ({ count: 10, files: files(), passedOver: {} }) };
  const [near, far] = InMemoryTransport.createLinkedPair();
  await createServer(createSession(folder), { onCall }).connect(far);
  const client = new Client({ name: "test", version: "1" });
  await client.connect(near);
  return { client, folder, read };
}

test("the handshake reads no file, a long read reports progress, and the hook sees the call", async () => {
  const calls = [];
  const { client, read } = await slowFolderClient((call) => calls.push(call));
  await client.listTools();
  expect(read).toEqual([]);

  const seen = [];
  const onprogress = ({ progress, total }) => seen.push(`${progress}/${total}`);
  const { content } = await client.callTool({ name: "cashflow" }, undefined, { onprogress });
  expect(seen).toEqual(Array.from({ length: 10 }, (_, index) => `${index + 1}/10`));
  expect(calls).toEqual([
    { tool: "cashflow", arguments: {}, text: content[0].text, isError: false, durationMs: 10_000 },
  ]);
});

test("a ping is answered between two files of a long read", async () => {
  const { client, read } = await slowFolderClient();
  let readAtPong;
  const onprogress = ({ progress }) => progress === 2 && client.ping().then(() => (readAtPong = read.length));
  await client.callTool({ name: "cashflow" }, undefined, { onprogress });
  expect(readAtPong).toBe(2);
});

test("a cancelled call stops between files and saves nothing, and the next is answered", async () => {
  const { client, folder, read } = await slowFolderClient();
  const controller = new AbortController();
  const options = { signal: controller.signal, onprogress: ({ progress }) => progress === 3 && controller.abort() };
  const save = { name: "configure", arguments: { currency: "USD", save: true } };
  await expect(client.callTool(save, undefined, options)).rejects.toThrow(/abort/i);

  expect((await client.callTool({ name: "cashflow" })).structuredContent.file_count).toBe(10);
  expect(read).toHaveLength(3 + 10);
  expect(folder.saved()).toEqual([]);
});
