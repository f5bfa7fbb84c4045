import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished } from "vitest";
import { runCli, scratch } from "../../ledger-mcp/test/support/server.js";

export const PHONE = { viewport: { width: 360, height: 740 } };

/** The address of a report of these files, or of this folder. */
export function writeReport(files, flags = []) {
  const out = join(scratch(), "report.html");
  const dir = typeof files === "string" ? files : scratch(files);
  expect(runCli(["report", "--dir", dir, "--out", out, ...flags]).status).toBe(0);
  return pathToFileURL(out).href;
}

/** The test fails if the page makes a request or logs an error. */
export async function openReport(browser, files, { flags, ...options } = {}) {
  const page = await browser.newPage(options);
  const address = writeReport(files, flags);
  const [requests, errors] = [[], []];
  page.on("request", (request) => requests.push(request.url()));
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  onTestFinished(async () => {
    await page.close();
    const others = requests.filter((url) => !url.startsWith(address));
    expect({ others, errors }).toEqual({ others: [], errors: [] });
  });
  await page.goto(address);
  return { page, errors };
}

export const cents = (text) => BigInt(text.replace("−", "-").replace(/[^\d-]/g, ""));

/** The figure at the head of an open list, and the sum of its lines. */
export async function listed(list) {
  const figure = cents(await list.locator("header .amount").textContent());
  const amounts = (await list.locator("tbody .number").allTextContents()).map(cents);
  return { figure, sum: amounts.reduce((total, amount) => total + amount, 0n) };
}

/** The controls in view that a finger would miss. */
export function smallTargets(root) {
  return root
    .locator(":is(button, select, input, summary):visible")
    .evaluateAll((controls) =>
      controls
        .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
        .map((control) => control.textContent),
    );
}

export const tile = (page, name) => page.locator(".tile", { hasText: new RegExp(`^${name}`) });
