import { rmSync } from "node:fs";
import { join } from "node:path";
import { createLedgerCache, loadFile, openLedger } from "@ledger-mcp/core";
import { readAhead } from "@ledger-mcp/core/read-ahead";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { expect, test } from "vitest";
import { historyOf } from "../../core/test/formats/history.js";
import { PRINTERS } from "../../core/test/formats/printers.js";
import { createServer, createSession, diskFolder } from "../src/index.js";
import { csv, runCli, scratch, startServer } from "./support/server.js";

/** Over 4 MiB, so that the main thread never reads it. */
function largeExport(year) {
  const rows = Array.from({ length: 9000 }, (_, row) => {
    const day = new Date(Date.UTC(year, 0, 1 + Math.floor(row / 25))).toISOString().slice(0, 10);
    return `${day},Shop ${row} ${"and so on ".repeat(48)},-${1 + (row % 97)}.${10 + (row % 89)},USD\n`;
  });
  return `Date,Description,Amount,Currency\n${rows.join("")}`;
}

const everyFormat = () =>
  Object.fromEntries(Object.entries(PRINTERS).map(([name, print], seed) => [name, print(historyOf(seed + 1, 30))]));

test("a file of any format that another thread read gives the same answers, cells included", async () => {
  const files = Object.entries(everyFormat()).map(([name, content]) => ({ name, bytes: Buffer.from(content) }));
  const cache = createLedgerCache();
  const adopted = [];
  for (const file of files) adopted.push(cache.adopt(file, [], structuredClone(await readAhead(file, []))));
  expect(adopted.filter((file) => !cache.isPrepared(file, []))).toEqual([]);

  const answers = (ledger) =>
    files.map(({ name }) => {
      const totals = ledger.totals({ file: name, group_by: "none" });
      return [totals, ledger.explain({ ref: totals.groups[0].ref }), ledger.importCsv({ file: name }).result];
    });
  const alone = openLedger({ files: await Promise.all(files.map(loadFile)) });
  expect(answers(cache.open({ files: adopted }))).toEqual(answers(alone));
});

test("the built server answers byte for byte the same with one thread or many", async () => {
  const large = { "a-2021.csv": largeExport(2021), "a-2022.csv": largeExport(2022), "z.csv": largeExport(2023) };
  const files = { ...large, ...everyFormat(), "broken.csv": "\0\0\0\0\0\0" };
  const answers = async (threads) => {
    const dir = scratch(files);
    const { text, call } = await startServer(dir, { flags: ["--threads", threads] });
    const { groups } = await call("totals", { file: "z.csv", group_by: "none" });
    expect(groups[0].count).toBe(9000);
    const texts = [await text("explain", { ref: groups[0].ref })];
    for (const tool of ["overview", "cashflow", "check"]) texts.push(await text(tool));
    // A saved mapping has the files of its layout read again.
    await call("import_csv", { file: "z.csv", mapping: { default_currency: "USD" }, save: true });
    return [...texts, await text("totals", { group_by: "purpose" })];
  };
  expect(await answers("4")).toEqual(await answers("1"));
});

test.each(["0", "1.5", "many"])("--threads %s is refused", (count) => {
  expect(runCli(["totals", "--dir", scratch(), "--threads", count]).stderr).toMatch(/--threads must be a whole number/);
});

/** A client of a small export and a large one, whose other thread runs `onFile` in place of reading. */
async function clientWithThread(onFile) {
  const dir = scratch({ "large.csv": largeExport(2021), "small.csv": csv("-7.10") });
  const source = `import { parentPort } from "node:worker_threads";
    parentPort.on("message", () => { ${onFile} });
    parentPort.postMessage(null);`;
  const threads = { count: 2, script: new URL(`data:text/javascript,${encodeURIComponent(source)}`) };
  const folder = diskFolder(dir);
  const [near, far] = InMemoryTransport.createLinkedPair();
  await createServer(createSession(folder, { threads })).connect(far);
  const client = new Client({ name: "test", version: "1" });
  await client.connect(near);
  return { client, folder, removeLarge: () => rmSync(join(dir, "large.csv")) };
}

test.each([
  ["ends", "process.exit(0)", /exit code 0/],
  ["throws", "throw new Error('out of luck')", /out of luck/],
])("a thread that %s gives an error and no total, and later calls work", async (_, onFile, reason) => {
  const { client, removeLarge } = await clientWithThread(onFile);
  const { isError, content } = await client.callTool({ name: "totals" });
  expect(isError).toBe(true);
  const { message, next_step } = JSON.parse(content[0].text).error;
  expect(message).toMatch(/a thread stopped while it read "large.csv"/);
  expect(message).toMatch(reason);
  expect(next_step).toMatch(/--threads 1/);

  removeLarge();
  expect((await client.callTool({ name: "totals" })).structuredContent.groups[0].total).toBe("-7.10");
});

test("in the middle of one large file, the server answers a ping and a cancelled call saves nothing", async () => {
  const channel = new BroadcastChannel("reading");
  const isReading = new Promise((resolve) => (channel.onmessage = resolve));
  const { client, folder, removeLarge } = await clientWithThread(
    "new BroadcastChannel('reading').postMessage(1); for (;;);",
  );
  const controller = new AbortController();
  const save = { name: "configure", arguments: { currency: "USD", save: true } };
  const call = client.callTool(save, undefined, { signal: controller.signal });
  await isReading;
  channel.close();
  expect(await client.ping()).toEqual({});

  controller.abort();
  await expect(call).rejects.toThrow(/abort/i);
  removeLarge();
  expect((await client.callTool({ name: "totals" })).structuredContent.file_count).toBe(1);
  expect(folder.saved()).toEqual([]);
});
