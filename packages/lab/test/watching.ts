import type { Browser, BrowserContext, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launchChromium } from "../../../scripts/chromium.js";
import type { Lab } from "../src/serve/lab.js";

export const PHONE = { width: 360, height: 740 };

let browser: Browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser.close());

/** Tabs of one window share its connections. */
export async function newWindow(viewport = { width: 1280, height: 720 }): Promise<BrowserContext> {
  const window = await browser.newContext({ viewport });
  onTestFinished(() => window.close());
  return window;
}

export interface Tab {
  readonly page: Page;
  readonly errors: readonly string[];
  readonly tools: () => Promise<string[]>;
}

export async function watch({ viewerUrl }: Pick<Lab, "viewerUrl">, window?: BrowserContext): Promise<Tab> {
  const page = await (window ?? (await newWindow())).newPage();
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.goto(viewerUrl);
  await page.getByRole("status").getByText("Live").waitFor();
  return { page, errors, tools: () => page.locator("td.tool").allTextContents() };
}

export const soon = (read: () => unknown) => expect.poll(read, { timeout: 30_000 });

/** Opens a call's row, and reads what it shows. */
export async function openCall(page: Page, number: number): Promise<{ arguments: string; result: string }> {
  const row = page.locator("tbody", { has: page.locator(`td.number:text-is("${number}")`) });
  await row.getByRole("button").click();
  const read = async (name: string): Promise<string> => (await row.getByRole("region", { name }).textContent()) ?? "";
  return { arguments: await read("Arguments"), result: await read("Result") };
}

/** Sends any text to the lab, as a client with a fault of its own would. */
export async function post({ mcpUrl }: Lab, body: string, sessionId?: string): Promise<string> {
  const headers = new Headers({ accept: "application/json, text/event-stream", "content-type": "application/json" });
  if (sessionId) headers.set("mcp-session-id", sessionId);
  return (await fetch(mcpUrl, { method: "POST", headers, body })).text();
}
