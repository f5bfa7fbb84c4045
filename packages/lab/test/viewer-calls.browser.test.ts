import { expect, test } from "vitest";
import { workWorld } from "../src/client/work-world.js";
import { clientOf, labForTest } from "./support.js";
import { newWindow, openCall, PHONE, post, soon, watch } from "./watching.js";

test("two viewers see every call, a late one gets the backlog, and a paused one catches up", async () => {
  const lab = await labForTest();
  const early = await watch(lab);
  const { call } = await clientOf(lab);
  await call("overview", {});
  await call("totals", { group_by: "month" });
  const late = await watch(lab);
  for (const { tools } of [early, late]) await soon(tools).toEqual(["totals", "overview"]);
  const cells = await late.page.locator("tbody tr").first().locator("td").allTextContents();
  expect(cells).toEqual([
    "2",
    "1",
    "totals",
    '{"group_by":"month"}',
    expect.stringMatching(/^\d+ ms$/),
    expect.stringMatching(/^[\d.]+ kB$/),
  ]);

  await early.page.getByRole("button", { name: "Pause" }).click();
  await call("check", {});
  await call("balances", {});
  const all = ["balances", "check", "totals", "overview"];
  await soon(late.tools).toEqual(all);
  await early.page.getByText("Paused, 2 waiting").waitFor();
  expect(await early.tools()).toEqual(["totals", "overview"]);
  await early.page.getByRole("button", { name: "Resume" }).click();
  await soon(early.tools).toEqual(all);
  expect([...early.errors, ...late.errors]).toEqual([]);
});

test("a call opens to its whole arguments and its whole result", async () => {
  const lab = await labForTest();
  const { page } = await watch(lab);
  const { client } = await clientOf(lab);
  const rules = Array.from({ length: 150 }, (_, at) => ({ when: { text: `shop ${at}` }, set: { category: "Shops" } }));
  const calls = [
    { name: "configure", arguments: { rules } },
    { name: "list_transactions", arguments: { limit: 500 } },
  ];
  const answers = [await client.callTool(calls[0]), await client.callTool(calls[1])];
  expect(JSON.stringify(rules).length).toBeGreaterThan(5000);
  await soon(() => page.locator(".line").count()).toBe(2);
  for (const [at, { structuredContent }] of answers.entries()) {
    const shown = await openCall(page, at + 1);
    expect(JSON.parse(shown.arguments)).toEqual(calls[at].arguments);
    expect(JSON.parse(shown.result)).toEqual(structuredContent);
  }
});

test("resource reads and malformed calls are shown, and the handshake is not", async () => {
  const lab = await labForTest();
  const { page, tools } = await watch(lab);
  const { client } = await clientOf(lab);
  const { sessionId } = client.transport;
  const [{ uri }] = (await client.listResources()).resources;
  const { contents } = await client.readResource({ uri });
  await expect(client.readResource({ uri: "ledger://nothing" })).rejects.toThrow();
  const request = (method, params) => JSON.stringify({ jsonrpc: "2.0", id: "mine", method, params });
  await post(lab, request("tools/call", { name: "totals", arguments: "by month" }), sessionId);
  await post(lab, request("tools/call", { arguments: {} }), sessionId);
  await post(lab, request("tools/run", {}), sessionId);
  await post(lab, '{"jsonrpc":"2.0","id":', sessionId);
  await post(lab, '{"tool":"totals"}', sessionId);
  await post(lab, request("tools/call", { name: "totals" }));

  const names = [
    "resources/read",
    "resources/read",
    "totals",
    "tools/call",
    "tools/run",
    "refused",
    "refused",
    "refused",
  ];
  await soon(tools).toEqual(names.toReversed());
  expect(await page.locator(".calls .totals").textContent()).toMatch(/^8 in all · 7 failed/);
  expect((await page.locator("td.who").allTextContents()).join("")).toBe("–1111111");
  const read = await openCall(page, 1);
  expect(JSON.parse(read.arguments)).toEqual({ uri });
  expect(read.result.replace(/\s/g, "")).toBe(contents[0].text.replace(/\s/g, ""));
  expect(await openCall(page, 3)).toEqual({ arguments: '"by month"', result: expect.stringContaining("arguments") });
  expect(await openCall(page, 6)).toEqual({
    arguments: '{"jsonrpc":"2.0","id":',
    result: "HTTP 400: The body is not JSON.",
  });
  expect((await openCall(page, 7)).result).toMatch(/^HTTP 400: .*Invalid JSON-RPC/);
});

test.each([
  ["desktop", undefined],
  ["phone", PHONE],
])("on a %s, an open row stays put while calls, clients and a grade arrive", async (_, viewport) => {
  const lab = await labForTest();
  const { page, tools } = await watch(lab, await newWindow(viewport));
  const { call } = await clientOf(lab);
  await call("balances", {});
  await openCall(page, 1);
  const result = page.getByRole("region", { name: "Result" });
  await result.evaluate((pre) => {
    pre.scrollTop = 120;
    if (innerWidth < 500) pre.closest("tbody").scrollIntoView();
  });
  const before = await result.boundingBox();
  await clientOf(lab, "another");
  await workWorld(call, "reference");
  for (let more = 0; more < 210; more++) await call("totals", {});
  const newer = lab.standings()[0].totals.calls - 1;
  const button = page.getByRole("button", { name: `Close and show ${newer} newer` });
  await button.waitFor();
  expect((await result.boundingBox()).y).toBeCloseTo(before.y, -0.5);
  expect(await result.evaluate((pre) => pre.scrollTop)).toBe(120);
  await button.click();
  await soon(async () => (await tools())[0]).toBe("totals");
});

test("markup stays text in names, arguments, errors, results and reasons", async () => {
  const lab = await labForTest();
  const { page, errors } = await watch(lab);
  const { call } = await clientOf(lab, "<b>bold</b>");
  const markup = "</pre><img src=x><i>mine</i>";
  await expect(call("totals", { account: markup })).rejects.toThrow(/NOT_FOUND/);
  const { matches } = await call("match", { file: "invoices.csv", outcome: "exact", limit: 1 });
  const decisions = [{ entries: [matches[0].entries[0].id], outcome: "unpaid", reason: markup }];
  await call("match", { file: "invoices.csv", decisions, outcome: "unpaid", save: true });
  await page.locator(".failed").getByText("No account is called").waitFor();
  expect((await openCall(page, 3)).result).toContain(markup);
  expect((await openCall(page, 1)).arguments).toContain(markup);
  expect(await page.locator(".mistakes").textContent()).toContain(markup);
  expect(await page.locator(".caption strong").textContent()).toBe("<b>bold</b>");
  expect(await page.locator("b, i, img").count()).toBe(0);
  expect(errors).toEqual([]);
});

test("the table, an open call and the mistakes fit a phone", async () => {
  const lab = await labForTest({ profile: "realistic" });
  const { page } = await watch(lab, await newWindow(PHONE));
  const { client, call } = await clientOf(lab, "a_client_with_a_name_that_is_long_and_has_no_place_to_break");
  await workWorld(call, "naive");
  await client.callTool({ name: "x".repeat(200), arguments: { text: "y".repeat(3000) } });
  await openCall(page, lab.standings()[0].totals.calls);
  const overhanging = () =>
    page
      .locator("body *")
      .evaluateAll((all) =>
        all.filter((each) => each.getBoundingClientRect().right > innerWidth).map((each) => each.tagName),
      );
  expect(await overhanging()).toEqual([]);
  for (const cell of await page.locator(".line").first().locator("td").all()) expect(await cell.isVisible()).toBe(true);
  await page.getByRole("button", { name: /Mistakes/ }).click();
  await page.locator(".cause summary").first().click();
  expect(await overhanging()).toEqual([]);
});
