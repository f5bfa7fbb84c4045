import { afterAll, beforeAll, expect, test } from "vitest";
import { launchChromium } from "../../../scripts/chromium.js";
import { ledgerOf } from "../../core/test/export-ledgers.js";
import { HOUSEHOLD } from "./household.js";
import { cents, listed, openReport, PHONE, smallTargets, tile } from "./report-page.js";

let browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser?.close());
const open = (options) => openReport(browser, HOUSEHOLD, options);
const closed = (page) => page.locator("dialog").waitFor({ state: "detached" });

test("a month and a range break down as totals does, and a reload keeps the period and the currency", async () => {
  const { page } = await open();
  const agrees = async (from, to) => {
    for (const kind of ["Spending", "Income"])
      for (const group_by of ["purpose", "category", "payee"]) {
        const { groups } = ledgerOf(HOUSEHOLD).totals({
          from,
          to,
          currency: "USD",
          kind: kind.toLowerCase(),
          group_by,
          sort: "largest",
        });
        const shown = await page
          .getByRole("region", { name: `${kind} by ${group_by}` })
          .locator(".number")
          .allTextContents();
        expect(shown.map(cents)).toEqual(groups.map(({ total }) => cents(total)));
      }
  };
  await page.getByLabel("Period", { exact: true }).selectOption("2026-03");
  expect(await tile(page, "Spending").locator("strong").textContent()).toBe("−1,784.59 USD");
  await agrees("2026-03", "2026-03");
  await page.getByLabel("Period", { exact: true }).selectOption("A range…");
  await page.getByLabel("To", { exact: true }).selectOption("2026-04");
  await agrees("2026-03", "2026-04");

  await page.getByRole("button", { name: "EUR", exact: true }).click();
  await page.reload();
  expect(await page.getByRole("heading", { level: 1 }).textContent()).toBe("Mar 2026 – Apr 2026");
  expect(await tile(page, "Spending").locator("strong").textContent()).toBe("−9.20 EUR");
});

test("rows show their labels, and can be searched, sorted and selected by dragging", async () => {
  const { page } = await open();
  await tile(page, "Spending").click();
  const dialog = page.getByRole("dialog");
  const { figure, sum } = await listed(dialog);
  expect(sum).toBe(figure);
  await dialog.getByRole("searchbox").fill("cafe");
  await dialog.getByLabel("Order").selectOption("Largest first");
  expect(await dialog.locator("tbody .number").allTextContents()).toEqual(
    [42, 35, 28, 21, 14, 7].map((whole) => `−${whole}.50`),
  );
  expect(await dialog.locator("tbody tr").first().locator(".name, .purpose, .category").allTextContents()).toEqual([
    "Café Lune",
    "Dining",
  ]);
  await dialog.getByRole("searchbox").fill("maple");
  expect(await dialog.locator("tbody tr").first().locator(".badge").allTextContents()).toEqual(["Housing", "Rent"]);
  await dialog.getByRole("searchbox").fill("trailhead 60");
  expect(await dialog.locator(".badge.good").allTextContents()).toEqual(["Refund"]);

  const { x, y } = await dialog.locator(".source").boundingBox();
  await page.mouse.move(x + 40, y + 5);
  await page.mouse.down();
  await page.mouse.move(20, y + 5, { steps: 3 });
  await page.mouse.up();
  await dialog.getByRole("searchbox").fill("rent");
  expect(await dialog.locator("tbody tr").count()).toBe(6);
  await page.mouse.click(20, y);
  await closed(page);
});

test("the keyboard opens a figure, closes it and is back where it was, and keeps its place after Show more", async () => {
  const many = Array.from({ length: 12 }, (_, index) => `2026-01-15,SHOP ${"ABCDEFGHIJKL"[index].repeat(4)},-1.00,USD`);
  const { page } = await openReport(browser, { "bank.csv": ["Date,Description,Amount,Currency", ...many].join("\n") });
  await tile(page, "Spending").press("Enter");
  expect((await listed(page.getByRole("dialog"))).figure).toBe(-1200n);
  await page.keyboard.press("Escape");
  await closed(page);
  const focused = () => page.evaluate(() => document.activeElement.textContent);
  expect(await focused()).toMatch(/^Spending/);
  await page.getByRole("button", { name: "Show 4 more" }).press("Enter");
  await expect.poll(focused).toBe("Show fewer");
});

test("on a phone, Back closes the list and stays on the page, and all is in reach", async () => {
  const { page } = await open(PHONE);
  await page.getByRole("button", { name: "Earlier" }).click();
  expect(await smallTargets(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  expect(await page.getByRole("region", { name: "Subscriptions and bills" }).innerText()).toMatch(
    /STREAMBOX[^]*next 18 Jul 2026[^]*So far[^]*−77\.93[^]*Up on 18 Mar/,
  );
  for (const close of [
    () => page.getByRole("button", { name: "Close" }).click(),
    () => page.evaluate(() => history.back()),
  ]) {
    await tile(page, "Spending").click();
    expect(await smallTargets(page.getByRole("dialog"))).toEqual([]);
    await close();
    await closed(page);
  }
  expect(await page.getByRole("heading", { level: 1 }).textContent()).toBe("Jun 2026");
});
