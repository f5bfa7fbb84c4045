import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../../../scripts/chromium.js";
import { awkwardFiles, TANGLED } from "../../core/test/export-ledgers.js";
import { scratch, startServer } from "../../ledger-mcp/test/support/server.js";
import { showTool } from "./hosting.js";
import { HOUSEHOLD, PLANS } from "./household.js";
import { listed } from "./report-page.js";

let browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser?.close());

/** In a narrow pane. The test fails if the page makes a request, logs an error or breaks its policy. */
async function show(name, args, { files = HOUSEHOLD, settings, flags, ...options } = {}) {
  const server = await startServer(scratch(files), { flags });
  if (settings) await server.call("configure", settings);
  const page = await browser.newPage({ viewport: { width: 340, height: 1600 } });
  const faults = [];
  page.on("request", (request) => faults.push(request.url()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  return { page, server, ...(await showTool(page, server.client, name, args, options)) };
}

const overflow = (frame) => frame.locator("html").evaluate((html) => html.scrollWidth - html.clientWidth);
const MARCH = { from: "2026-03", to: "2026-03" };

test.each([
  ["totals", { ...MARCH, kind: "spending", group_by: "category", stats: true }, /^Clothes −420\.00/, "TRAILHEAD"],
  ["cashflow", MARCH, /^Spending −1,784\.59 USD/, "MAPLE COURT"],
  ["balances", {}, /^Value: VTI: 1,100\.00/, "broker.csv"],
  ["recurring", {}, /^So far: STREAMBOX: −77\.93/, "STREAMBOX"],
  ["budget", { period: "2026-03" }, /^Spent: Clothes: −420\.00/, "TRAILHEAD"],
  ["forecast", { account: "checking" }, /MAPLE COURT RENT.*−1,200\.00/, "MAPLE COURT"],
])("the picture of %s fits its pane, and a figure opens its rows through explain", async (name, args, figure, text) => {
  const { frame, calls } = await show(name, args, { settings: PLANS });
  const button = frame.getByRole("button", { name: figure });
  await button.waitFor();
  expect(await overflow(frame)).toBe(0);
  await button.click();
  await frame.locator(".source").first().waitFor();
  expect(await frame.getByRole("region", { name: "Rows" }).textContent()).toContain(text);
  expect([calls.map((call) => call.name), await overflow(frame)]).toEqual([["explain"], 0]);
  await frame.getByRole("button", { name: "Back" }).click();
  await expect.poll(() => button.evaluate((own) => own === document.activeElement)).toBe(true);
});

test("groups are drawn largest first, unless the call chose an order", async () => {
  const first = async (sort) => {
    const { frame } = await show("totals", { ...MARCH, kind: "spending", group_by: "category", sort });
    return frame.locator(".bars bdi").first().textContent();
  };
  expect([await first(undefined), await first("key")]).toEqual(["Rent", "Clothes"]);
});

test("a comparison says what it is with", async () => {
  const { frame } = await show("totals", { ...MARCH, kind: "spending", compare_to: { average_of: 6 } });
  expect(await frame.locator(".tile").nth(1).textContent()).toMatch(/^Usually−.*over 2 periods; now up/);
  expect(await frame.locator(".labels").textContent()).toContain("Against the average before");
});

test("with the text block alone, and in small pages, the chart and the rows are whole", async () => {
  const options = { passOn: ({ content }) => ({ content }), flags: ["--max-result-bytes", "4000"] };
  const { frame, calls } = await show("cashflow", { currency: "USD" }, options);
  await frame.getByText("Show as a table").click();
  await frame.getByRole("rowheader", { name: "Jun 2026" }).waitFor();
  expect(calls.map(({ name }) => name)).toContain("cashflow");
  await frame.getByRole("button", { name: /^Mar 2026: Spending/ }).click();
  await frame.locator(".explained[aria-busy=false]").waitFor();
  expect(await listed(frame.locator(".explained"))).toEqual({ figure: -178_459n, sum: -178_459n });
});

test("a picture and its chart follow the host's theme and colours", async () => {
  const { page, frame } = await show("cashflow", {});
  const looks = () =>
    frame.locator("canvas").evaluate((canvas) => [getComputedStyle(document.body).color, canvas.toDataURL()]);
  const [, chart] = await looks();
  const variables = { "--color-text-primary": "light-dark(rgb(1, 2, 3), rgb(250, 240, 230))" };
  await page.evaluate((context) => globalThis.bridge.setHostContext(context), { theme: "dark", styles: { variables } });
  await expect.poll(async () => (await looks())[0], { timeout: 30_000 }).toBe("rgb(250, 240, 230)");
  expect((await looks())[1]).not.toBe(chart);
});

test("warnings show, and a host that allows no calls gets a reason in place of rows", async () => {
  const { frame } = await show("totals", {}, { files: TANGLED, capabilities: {} });
  expect(await frame.locator(".notice[open]").textContent()).toMatch(/may be incomplete.*75\.00/);
  await frame.locator(".tile").click();
  expect(await frame.getByRole("alert").textContent()).toContain("Ask in the chat");
});

test("an error shows its message", async () => {
  const { frame } = await show("totals", { account: "nowhere" });
  expect(await frame.locator(".notice.error").textContent()).toContain('No account is called "nowhere"');
});

test("a figure that has changed since it was drawn says so", async () => {
  const { frame, server } = await show("totals", { category: "Groceries" });
  await server.call("configure", { rules: PLANS.rules, save: true });
  await frame.locator(".tile").click();
  expect(await frame.locator(".notice.error").textContent()).toMatch(/has changed.*−597\.60/);
});

test("text from a file is shown as text, and reorders nothing", async () => {
  const { frame } = await show("totals", { group_by: "category" }, { files: awkwardFiles() });
  await frame.locator(".more").click();
  expect(await frame.locator(".bars bdi").allTextContents()).toEqual(
    expect.arrayContaining(["</script><img src=x onerror=alert(1)><!--", "right to left"]),
  );
  expect([await frame.locator("img").count(), await overflow(frame)]).toEqual([0, 0]);
});
