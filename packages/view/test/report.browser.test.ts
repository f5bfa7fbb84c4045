import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../../../scripts/chromium.js";
import { awkwardFiles, TANGLED } from "../../core/test/export-ledgers.js";
import { bankFile, DOLLAR_AT_80 } from "../../core/test/firm.js";
import { csv, runCli, scratch } from "../../ledger-mcp/test/support/server.js";

let browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser?.close());

/** The report of these files. The test fails if the page makes a request or logs an error. */
async function open(files, { flags = [], ...options } = {}) {
  const out = join(scratch(), "report.html");
  expect(runCli(["report", "--dir", scratch(files), "--out", out, ...flags]).status).toBe(0);
  const page = await browser.newPage(options);
  const [requests, errors] = [[], []];
  page.on("request", (request) => requests.push(request.url()));
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  onTestFinished(async () => {
    await page.close();
    expect({ requests, errors }).toEqual({ requests: [pathToFileURL(out).href], errors: [] });
  });
  await page.goto(pathToFileURL(out).href);
  return { page, errors };
}

const cents = (text) => BigInt(text.replace("−", "-").replace(/[^\d-]/g, ""));

async function dialogOf(page) {
  const dialog = page.getByRole("dialog");
  const figure = cents(await dialog.locator("header strong").textContent());
  const amounts = (await dialog.locator("tbody .number").allTextContents()).map(cents);
  return { dialog, figure, sum: amounts.reduce((total, amount) => total + amount, 0n) };
}

test("every figure opens rows that add up to it", async () => {
  const { page } = await open(TANGLED, { flags: ["--currency", "USD"] });
  for (const summary of await page.getByText("Show as a table").all()) await summary.click();
  const buttons = await page.locator("button:is(.tile, .figure, .line)").all();
  expect(buttons.length).toBeGreaterThan(25);
  for (const button of buttons) {
    const shown = cents(await button.evaluate((own) => (own.querySelector("strong, .number") ?? own).textContent));
    await button.click();
    const { dialog, figure, sum } = await dialogOf(page);
    expect([figure, sum]).toEqual([shown, shown]);
    await dialog.getByRole("button", { name: "Close" }).click();
  }
});

test("a converted figure opens rows that add up to it, each with its own amount and rate", async () => {
  const bank = bankFile(["2025-01-20,HERON WORKS,750.00,USD", "2025-01-21,TERN SOFTWARE,150.00,EUR"]);
  const { page } = await open({ "bank.csv": bank, "prices.csv": DOLLAR_AT_80 }, { flags: ["--convert-to", "EUR"] });
  await page.locator("button.tile").first().click();
  const { dialog, figure, sum } = await dialogOf(page);
  expect([figure, sum]).toEqual([75_000n, 75_000n]);
  expect(await dialog.locator(".conversion").allTextContents()).toEqual(["750.00 USD at 0.8"]);
  await dialog.getByRole("button", { name: "Close" }).click();
  await page.getByRole("button", { name: "USD" }).click();
  await page.getByText("is converted, and shown under EUR").waitFor();
  expect(await page.locator("button.tile").count()).toBe(0);
});

test("a bar of the chart opens its rows, with file and line", async () => {
  const files = { "bank.csv": csv("-10.00", "-20.50") };
  const { page } = await open(files, { flags: ["--period", "month"] });
  const canvas = page.getByRole("img", { name: /Cashflow/ });
  const { width, height } = await canvas.boundingBox();
  await canvas.click({ position: { x: width / 2 + 14, y: height / 3 } });
  const { dialog, figure } = await dialogOf(page);
  expect([await dialog.getByRole("heading").textContent(), figure]).toEqual(["Money out, Jan 2026", -3050n]);
  expect(await dialog.locator(".source").allTextContents()).toEqual(["bank.csv, line\u00a02", "bank.csv, line\u00a03"]);
});

test("the keyboard opens a figure, closes it and is back where it was", async () => {
  const { page } = await open({ "bank.csv": csv("-10.00", "25.00") });
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  expect((await dialogOf(page)).figure).toBe(-1000n);
  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
  expect(await page.locator(":focus").textContent()).toContain("Money out");
});

test("each currency has a view of its own, and the page says that it is incomplete", async () => {
  const { page } = await open(TANGLED);
  expect(await page.locator(".notice[open]").textContent()).toMatch(/may be incomplete.*75\.00/);
  await page.getByRole("button", { name: "EUR", exact: true }).click();
  expect(await page.locator(".tile strong").allTextContents()).toEqual(["100.00 EUR", "−4.20 EUR", "95.80 EUR"]);
});

test("text from a file is shown as text, within a phone's width", async () => {
  const { page } = await open(awkwardFiles(), { viewport: { width: 360, height: 740 } });
  for (const more of (await page.locator(".more").all()).reverse()) await more.click();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await page.getByRole("button", { name: /Money out/ }).click();
  expect(await page.locator(".description").allTextContents()).toContain("</script><img src=x onerror=alert(1)><!--");
  expect(await page.locator("img").count()).toBe(0);
  expect(await page.locator(".rows").evaluate((rows) => rows.scrollWidth)).toBe(360);
});

test("the page's policy lets no other script run", async () => {
  const { page, errors } = await open({ "bank.csv": csv("-10.00") });
  const directive = await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { text: "document.title = 'ran'" }));
    return new Promise((resolve) =>
      addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective)),
    );
  });
  expect([directive, await page.title()]).toEqual(["script-src-elem", "Ledger report: 15 Jan 2026"]);
  expect(errors.splice(0)).toEqual([expect.stringContaining("Content Security Policy")]);
  expect(await page.locator("meta[http-equiv]").getAttribute("content")).toMatch(/^default-src 'none';/);
});

test("the page and its chart follow a change to dark", async () => {
  const { page } = await open({ "bank.csv": csv("-10.00") });
  const looks = () =>
    page.evaluate(() => [getComputedStyle(document.body).color, document.querySelector("canvas").toDataURL()]);
  const [text, chart] = await looks();
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(async () => (await looks())[1], { timeout: 30_000 }).not.toBe(chart);
  expect((await looks())[0]).not.toBe(text);
});

test("the page says when it has reached its row limit", async () => {
  const rows = Array.from({ length: 20_005 }, (_, index) => `2026-01-15,SHOP,-${index + 1}.00,USD`);
  const { page } = await open({ "bank.csv": ["Date,Description,Amount,Currency", ...rows].join("\n") });
  expect(await page.locator("p.notice").textContent()).toMatch(/limit of 20,000 rows.*oldest 5 rows/);
  await page.getByRole("button", { name: /Money out/ }).click();
  expect(await page.getByRole("dialog").textContent()).toMatch(/Showing 500 of 20,005 rows.*row limit−15\.00/);
});
