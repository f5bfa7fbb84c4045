import { expect, test } from "vitest";
import { startLab } from "../src/serve/lab.js";
import { clientOf, labForTest } from "./support.js";
import { newWindow, post, soon, watch } from "./watching.js";

const presences = async (page) =>
  (await page.locator(".clients small").allTextContents()).map((line) => line.split(" · ").at(-1));
const connected = (page) => page.locator(".clients header p").textContent();

test("a client that has gone is shown so, whether or not it said goodbye", async () => {
  const lab = await labForTest();
  const { page } = await watch(lab);
  const [polite, abrupt] = [await clientOf(lab), await clientOf(lab), await clientOf(lab)];
  await soon(() => connected(page)).toBe("3 connected");
  const { sessionId } = abrupt.client.transport;
  await polite.close();
  await abrupt.client.close();
  await soon(() => presences(page)).toEqual(["left", "disconnected", "connected"]);
  expect(await connected(page)).toBe("1 connected");

  await post(lab, '{"jsonrpc":"2.0","id":1,"method":"ping"}', sessionId);
  await soon(() => presences(page)).toEqual(["left", "connected", "connected"]);
  await page.clock.setFixedTime(Date.now() + 5.5 * 60_000);
  await soon(() => presences(page)).toEqual(["left", "silent for 5 min", "silent for 5 min"]);
});

test("a stopped lab has nobody connected, even on a paused page, and a restarted one is told apart", async () => {
  const lab = await startLab({ profile: "clean", seed: 1 });
  const { page, tools } = await watch(lab);
  await clientOf(lab);
  await (await clientOf(lab)).call("balances", {});
  await soon(tools).toEqual(["balances"]);
  expect(await connected(page)).toBe("2 connected");
  await page.getByRole("button", { name: "Pause" }).click();
  await lab.close();
  await page.getByRole("status").getByText("The lab has stopped").waitFor();
  expect(await connected(page)).toBe("0 connected");
  expect(await presences(page)).toEqual(["cut off", "cut off"]);
  await page.getByRole("button", { name: "balances" }).click();
  await page.getByText("its calls have gone with it").waitFor();

  await labForTest({ port: Number(new URL(lab.mcpUrl).port) });
  await page.getByRole("status").getByText("The lab was restarted").waitFor();
});

test("totals count every call, past the 5,000 that are kept", async () => {
  const lab = await labForTest();
  const early = await watch(lab);
  const { client, call } = await clientOf(lab);
  await call("balances", {});
  for (let batch = 0; batch < 51; batch++) {
    const requests = Array.from({ length: 100 }, (_, at) => ({ jsonrpc: "2.0", id: `${batch}.${at}`, method: "none" }));
    await post(lab, JSON.stringify(requests), client.transport.sessionId);
  }
  for (const { page } of [early, await watch(lab)]) {
    const totals = () => page.locator(".calls .totals").textContent();
    await soon(totals).toMatch(/^5,101 in all · 5,100 failed/);
    await page.getByLabel("Only this client").check();
    expect(await totals()).toMatch(/^5,101 in all · 5,100 failed/);
    expect(await page.locator(".calls footer p").textContent()).toMatch(/^The earliest 101 /);
  }
});

test("eight tabs of one window all load and stay live", async () => {
  const lab = await labForTest();
  const window = await newWindow();
  const tabs = [];
  while (tabs.length < 8) tabs.push(await watch(lab, window));
  await (await clientOf(lab)).call("balances", {});
  await expect
    .poll(() => Promise.all(tabs.map(({ tools }) => tools())), { timeout: 30_000 })
    .toEqual(tabs.map(() => ["balances"]));
});

test("the address works without its slash, and a wrong secret gets a plain page", async () => {
  const lab = await labForTest();
  const { page } = await watch({ viewerUrl: lab.viewerUrl.slice(0, -1) });
  expect(page.url()).toBe(lab.viewerUrl);
  const response = await page.goto(new URL("/watch/mistyped/", lab.viewerUrl).href);
  expect(response.status()).toBe(404);
  expect(await page.getByRole("heading").textContent()).toBe("This is not the viewer's address");
  expect(await page.content()).not.toContain(new URL(lab.viewerUrl).pathname);
});
