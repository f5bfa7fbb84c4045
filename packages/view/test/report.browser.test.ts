import { afterAll, beforeAll, expect, test } from "vitest";
import { launchChromium } from "../../../scripts/chromium.js";
import { awkwardFiles, TANGLED } from "../../core/test/export-ledgers.js";
import { csv, scratch, startServer } from "../../ledger-mcp/test/support/server.js";
import { HOUSEHOLD, PLANS } from "./household.js";
import { cents, listed, openReport, PHONE, tile } from "./report-page.js";

let browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser?.close());
const open = (files, options) => openReport(browser, files, options);
const textOf = (page, name) => page.getByRole("region", { name, exact: true }).textContent();

test("every sum and balance opens rows that add up to it", async () => {
  const { page } = await open(TANGLED, { flags: ["--currency", "USD"] });
  for (const summary of await page.getByText("Show as a table").all()) await summary.click();
  await page.getByRole("table", { name: "Balances over time" }).waitFor();
  const buttons = await page
    .locator("button:is(.tile, .figure, .line):not(.worth, .fact *, [aria-label=Forecast] *)")
    .all();
  expect(buttons.length).toBeGreaterThan(25);
  const dialog = page.getByRole("dialog");
  for (const button of buttons) {
    const shown = cents(await button.evaluate((own) => (own.querySelector("strong, .number") ?? own).textContent));
    await button.dispatchEvent("click");
    expect(await listed(dialog)).toEqual({ figure: shown, sum: shown });
    await page.keyboard.press("Escape");
    await page.locator("dialog").waitFor({ state: "detached" });
  }
});

test("a converted figure opens rows that add up to it, each with its own amount and rate", async () => {
  const files = {
    "bank.csv":
      "Date,Description,Amount,Currency\n2025-01-20,HERON WORKS,750.00,USD\n2025-02-01,TERN SOFTWARE,-150.00,EUR\n",
    "prices.csv": "date,symbol,price,currency\n2025-01-15,USD,0.80,EUR\n",
  };
  const { page } = await open(files, { flags: ["--convert-to", "EUR"] });
  await page.getByLabel("Period", { exact: true }).selectOption("2025-01");
  await page.getByRole("button", { name: /HERON WORKS 600\.00/ }).click();
  const dialog = page.getByRole("dialog");
  expect(await listed(dialog)).toEqual({ figure: 60_000n, sum: 60_000n });
  expect(await dialog.locator(".conversion").allTextContents()).toEqual(["750.00 USD at 0.8"]);
  await dialog.getByRole("button", { name: "Close" }).click();
  await page.getByRole("button", { name: "USD", exact: true }).click();
  await page.getByText("is converted, and shown under EUR").waitFor();
  expect(await page.locator("button.tile").count()).toBe(0);
});

test("a bar of the chart opens its rows, with file and line, and a click beside it chooses its month", async () => {
  const files = { "bank.csv": `${csv("-10.00", "-20.50")}2026-02-03,Shop,-1.00,USD\n` };
  const { page } = await open(files, { flags: ["--period", "month"] });
  const canvas = page.getByRole("img", { name: /Cashflow/ });
  const { width, height } = await canvas.boundingBox();
  await canvas.click({ position: { x: width * 0.85, y: height / 2 } });
  await page.getByRole("heading", { name: "Feb 2026", level: 1 }).waitFor();
  await canvas.click({ position: { x: width / 4 + 22, y: height / 3 } });
  const dialog = page.getByRole("dialog");
  expect([await dialog.getByRole("heading").textContent(), (await listed(dialog)).figure]).toEqual([
    "Jan 2026: Spending",
    -3050n,
  ]);
  expect(await dialog.locator(".source").allTextContents()).toEqual(["bank.csv, line\u00a02", "bank.csv, line\u00a03"]);
});

test("subscriptions show each change of price, an end and totals, beside the holdings", async () => {
  const { page } = await open(HOUSEHOLD);
  expect(await page.getByRole("list", { name: "Price changes" }).getByRole("listitem").allTextContents()).toEqual([
    "↑ Up on 18 Mar 2026: 9.99 to 12.99 (+30.03%)",
    "↓ Down on 18 May 2026: 12.99 to 10.99 (−15.40%)",
  ]);
  expect(await textOf(page, "Subscriptions and bills")).toMatch(/a month, \S+ a year.*QUAYSIDE GYM Ended 5 Mar 2026/);
  expect(await textOf(page, "Holdings")).toMatch(/VTI4 units.*Cost1,000\.00Value1,100\.00Gain100\.00/);
  await page.getByRole("button", { name: "Gain: VTI" }).click();
  expect(await page.getByRole("dialog").textContent()).toMatch(/at the latest price1,100\.00.*broker\.csv/);
});

test("a month shows its budgets and what stood out, its rows mark their parts, and the forecast opens", async () => {
  const dir = scratch(HOUSEHOLD);
  await (await startServer(dir)).call("configure", PLANS);
  const { page } = await open(dir);
  await page.getByLabel("Period", { exact: true }).selectOption("2026-03");
  expect(await textOf(page, "Budgets")).toMatch(/Mar 2026.*Clothes ?Over.*−420\.00/);
  expect(await textOf(page, "What stood out")).toMatch(/Mar 2026.*STREAMBOX/);
  await page.getByLabel("Period", { exact: true }).selectOption("2026-05");
  await page
    .getByRole("button", { name: /^Pets −10\.00/ })
    .first()
    .click();
  expect(await page.getByRole("dialog").locator("tbody").textContent()).toMatch(/Part of −115\.10.*Pets.*−10\.00$/);
  await page.keyboard.press("Escape");
  await page
    .getByRole("region", { name: "Forecast" })
    .getByRole("button", { name: /^Lowest/ })
    .first()
    .click();
  expect(await page.getByRole("dialog").textContent()).toContain("The balance as 28 Jun 2026 ends");
});

test("each currency has a view of its own, and the page says that it is incomplete, in its own words", async () => {
  const { page } = await open(TANGLED);
  const notice = await page.locator(".notice[open]").textContent();
  expect(notice).toMatch(/may be incomplete.*75\.00.*Tell your assistant which currency/);
  expect(await page.locator("main").textContent()).not.toMatch(/configure|accounts entry|pair_with|check lists/);
  await page.getByRole("button", { name: "EUR", exact: true }).click();
  expect(await page.locator(".tile strong").allTextContents()).toEqual(["100.00 EUR", "−4.20 EUR", "95.80 EUR"]);
});

test("an account whose exports end early is named, in the months that it lacks", async () => {
  const { page } = await open({ "checking.csv": HOUSEHOLD["checking.csv"], "card.csv": csv("-10.00", "-20.00") });
  expect(await textOf(page, "Missing exports")).toMatch(/card is not wholly covered in Dec 2025 – Jun 2026/);
  await page.getByLabel("Period", { exact: true }).selectOption("2026-04");
  expect(await textOf(page, "Missing exports")).toMatch(/card is not wholly covered in Apr 2026\./);
});

test.each([
  ["is empty", {}],
  ["is wholly unread", { "bank.csv": "Date,Description,Amount\n03/04/2026,SHOP,-1.00\n" }],
])("a folder that %s gets no all-clear", async (_name, files) => {
  const { page } = await open(files);
  expect(await textOf(page, "Audit")).toContain("nothing could be checked");
  expect(await page.locator(".notice[open] li").count()).toBeGreaterThan(0);
});

test("text from a file is shown as text, within a phone's width, and reorders nothing", async () => {
  const { page } = await open(awkwardFiles(), PHONE);
  for (const more of await page.locator(".more:visible").all()) await more.click();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await tile(page, "Spending").click();
  expect(await page.locator(".rows bdi").allTextContents()).toContain("</script><img src=x onerror=alert(1)><!--");
  expect(await page.locator("img").count()).toBe(0);
  expect(await page.locator(".rows").evaluate((rows) => rows.scrollWidth)).toBe(360);
  const shown = await page.locator("#page").innerHTML();
  expect([shown.includes("right to left"), shown.includes("\u202e")]).toEqual([true, false]);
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
  const rows = Array.from({ length: 20_005 }, (_, index) => `2026-0${index < 10 ? 1 : 2}-15,SHOP,-${index + 1}.00,USD`);
  const { page } = await open({ "bank.csv": ["Date,Description,Amount,Currency", ...rows].join("\n") });
  expect(await page.locator("p.notice").textContent()).toMatch(/limit of 20,000 rows.*oldest 5 rows/);
  await page.getByLabel("Period", { exact: true }).selectOption("2026-01");
  expect(await page.getByRole("region", { name: "Where it went" }).textContent()).toMatch(
    /−55\.00.*past the page's limit/,
  );
  await page.getByLabel("Period", { exact: true }).selectOption("All months");
  await tile(page, "Spending").click();
  expect(await page.getByRole("dialog").textContent()).toMatch(/Showing 200 of 20,005 rows.*row limit−15\.00/);
});
