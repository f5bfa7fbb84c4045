import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../../../scripts/chromium.js";
import { workWorld } from "../src/client/work-world.js";
import { clientOf, labForTest } from "./support.js";

let browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser.close());

async function watch(lab) {
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  onTestFinished(() => page.close());
  await page.goto(lab.viewerUrl);
  await page.getByRole("status").getByText("Live").waitFor();
  return { page, errors, tools: () => page.locator("td.tool").allTextContents() };
}
const soon = (read) => expect.poll(read, { timeout: 30_000 });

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

test("it shows each client's own grade and calls", async () => {
  const lab = await labForTest();
  const { page, tools } = await watch(lab);
  await workWorld((await clientOf(lab, "worker")).call, "reference");
  const scores = () => page.locator(".score dd:not(.detail)").allTextContents();
  await soon(scores).toEqual(["100.0%", "100.0%", "100.0%", "0", "32 / 32"]);
  await (await clientOf(lab, "idler")).call("recurring", {});
  await page.getByRole("button", { name: /idler/ }).click();
  await soon(tools).toEqual(["recurring"]);
  expect(await scores()).toEqual(["–", "–", "–", "–", "–"]);
});

test("what a client sends stays text, and a failed call shows its error", async () => {
  const lab = await labForTest();
  const { page } = await watch(lab);
  const { call } = await clientOf(lab, "<b>bold</b>");
  await expect(call("totals", { account: "<i>none</i>" })).rejects.toThrow(/NOT_FOUND/);
  await page.locator(".failed").getByText("No account is called").waitFor();
  expect(await page.locator(".caption strong").textContent()).toBe("<b>bold</b>");
  expect(await page.locator("b, i").count()).toBe(0);
});
