// Playwright drives only its own build of Firefox, and Puppeteer the one that people have.
import { launch } from "puppeteer-core";
import { expect, onTestFinished, test } from "vitest";
import { findProgram, requireProgram } from "../../../scripts/programs.js";
import { HOUSEHOLD } from "./household.js";
import { PHONE, writeReport } from "./report-page.js";

test("in Firefox at a phone's width, a month opens its rows, Back closes them and a reload keeps the month", async () => {
  const executablePath = findProgram("firefox") ?? requireProgram("firefox-esr");
  const browser = await launch({
    browser: "firefox",
    executablePath,
    defaultViewport: PHONE.viewport,
    timeout: 100_000,
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(writeReport(HOUSEHOLD));
  const texts = (selector) => page.$$eval(selector, (found) => found.map(({ textContent }) => textContent));

  await page.select("[aria-label=Period]", "2026-03");
  expect((await texts(".tile strong"))[1]).toBe("−1,784.59 USD");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  const colours = await page.$eval("canvas", (canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return [...new Set(new Uint32Array(data.buffer))];
  });
  // The style sheet's colour of spending, #e8825a, as a pixel.
  expect(colours).toContain(0xff5a82e8);

  await page.click(".tile:nth-child(2)");
  await page.type("dialog input", "trailhead");
  expect(await texts("dialog tbody .number")).toEqual(["−480.00", "60.00"]);
  await page.evaluate(() => history.back());
  await page.waitForSelector("dialog", { hidden: true });
  await page.reload();
  expect([await texts("h1"), errors]).toEqual([["Mar 2026"], []]);
});
