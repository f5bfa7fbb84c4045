import { request } from "node:http";
import { expect, test, vi } from "vitest";
import { clientOf, labForTest } from "./support.js";

const INITIALIZE = JSON.stringify({
  jsonrpc: "2.0",
  id: 1,
  method: "initialize",
  params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "test", version: "1" } },
});

/** Always connects to the lab's own address; only the headers vary. */
function statusOf(url, headers = {}, body) {
  const all = { accept: "application/json, text/event-stream", "content-type": "application/json", ...headers };
  return new Promise((resolve, reject) => {
    const sent = request(url, { method: body === undefined ? "GET" : "POST", headers: all }, (response) => {
      resolve(response.statusCode);
      response.destroy();
    });
    sent.on("error", reject).end(body);
  });
}

test("twenty clients at once, reading and saving, see nothing of each other", async () => {
  const lab = await labForTest();
  const names = Array.from({ length: 20 }, (_, at) => `client-${at}-of-twenty`);
  const seen = await Promise.all(
    names.map(async (name) => {
      const { call } = await clientOf(lab, name);
      const before = await call("match", { file: "invoices.csv", outcome: "unpaid", limit: 1 });
      const decisions = [{ entries: [before.matches[0].entries[0].id], outcome: "unpaid", reason: name }];
      await call("configure", { rules: [{ when: { direction: "in" }, set: { category: name } }], save: true });
      await call("match", { file: "invoices.csv", decisions, save: true, limit: 1 });
      return { hash: before.input_hash, call };
    }),
  );
  expect(new Set(seen.map(({ hash }) => hash)).size).toBe(20);
  await Promise.all(
    seen.map(async ({ call }, at) => {
      const matches = await call("match", { file: "invoices.csv", outcome: "unpaid" });
      const settings = await call("overview", { list: "settings" });
      expect(matches.stale_decisions).toBeUndefined();
      for (const answer of [matches, settings])
        expect([...new Set(JSON.stringify(answer).match(/client-\d+-of-twenty/g))]).toEqual([names[at]]);
    }),
  );
  expect(lab.standings().map(({ grade }) => grade.found + grade.incomplete)).toEqual(names.map(() => 1));
});

test("it listens on loopback, and refuses a foreign Host or Origin on every path", async () => {
  const lab = await labForTest();
  const { hostname, port, origin } = new URL(lab.mcpUrl);
  expect(hostname).toBe("127.0.0.1");
  for (const [url, body] of [[lab.mcpUrl, INITIALIZE], [lab.viewerUrl], [`${lab.viewerUrl}events`]]) {
    for (const headers of [{}, { origin }, { host: `localhost:${port}` }])
      expect(await statusOf(url, headers, body)).toBe(200);
    for (const headers of [
      { host: `other.test:${port}` },
      { host: `localhost.other.test:${port}` },
      { origin: "http://other.test" },
      { origin: "null" },
      { origin: "http://localhost" },
    ])
      expect(await statusOf(url, headers, body)).toBe(403);
  }
});

test("the viewer and its grade cannot be found from the MCP address", async () => {
  const { mcpUrl } = await labForTest();
  for (const path of ["/", "/events", "/watch/", "/watch/events"])
    expect(await statusOf(new URL(path, mcpUrl))).toBe(404);
});

test("a bad request is refused and takes no world", async () => {
  const lab = await labForTest({ maxClients: 1 });
  expect(await statusOf(lab.mcpUrl, {}, "{")).toBe(400);
  expect(await statusOf(lab.mcpUrl, {}, '{"jsonrpc":"2.0","id":1,"method":"tools/list"}')).toBe(400);
  expect(await statusOf(lab.mcpUrl, {}, " ".repeat(5_000_000))).toBe(413);
  expect(await statusOf(lab.mcpUrl, { "mcp-session-id": "gone" }, INITIALIZE)).toBe(404);
  expect(await statusOf(lab.mcpUrl, { accept: "text/html" }, INITIALIZE)).toBe(406);
  expect(await statusOf(lab.mcpUrl, {}, INITIALIZE)).toBe(200);
});

test("the number of worlds is capped, and a client that leaves frees one", async () => {
  const lab = await labForTest({ maxClients: 2 });
  const tries = await Promise.allSettled([1, 2, 3].map(() => clientOf(lab)));
  expect(tries.filter(({ status }) => status === "rejected").map(({ reason }) => reason.message)).toEqual([
    expect.stringContaining("All 2 worlds are in use"),
  ]);
  await tries.find(({ status }) => status === "fulfilled").value.close();
  await expect(clientOf(lab)).resolves.toBeDefined();
});

test("a client that vanishes keeps its world until another needs the room", async () => {
  const lab = await labForTest({ maxClients: 1 });
  const presences = () => lab.standings().map(({ presence }) => presence);
  const { client, call } = await clientOf(lab);
  await call("overview", {});
  await client.close();
  await expect.poll(presences).toEqual(["disconnected"]);
  await clientOf(lab);
  expect(presences()).toEqual(["left", "connected"]);
});

test("a world is dropped once it is idle, and not while it is used", async () => {
  const idleMs = 60_000;
  const lab = await labForTest({ maxClients: 1, idleMs });
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  try {
    const { client } = await clientOf(lab);
    for (let round = 0; round < 3; round++) {
      await client.ping();
      vi.advanceTimersByTime(idleMs * 0.6);
    }
    expect(lab.standings()).toMatchObject([{ presence: "connected" }]);
    await vi.advanceTimersByTimeAsync(idleMs * 0.6);
    expect(lab.standings()).toMatchObject([{ presence: "timed out" }]);
    await expect(client.ping()).rejects.toThrow(/This session has ended/);
    await expect(clientOf(lab)).resolves.toBeDefined();
  } finally {
    vi.useRealTimers();
  }
});
