// Makes docs/pictures.png and docs/report.png from the built server's own pages. They look best with Inter installed.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { launchChromium } from "../../../scripts/chromium.js";
import { showTool } from "../test/hosting.js";
import { inventedExport } from "./household.js";

const ROOT = join(import.meta.dirname, "../../..");
const CLI = join(ROOT, "packages/ledger-mcp/dist/cli.js");
const PANE = { viewport: { width: 560, height: 1200 } };
const MARCH = { kind: "spending", from: "2026-03", to: "2026-03" };

const CHAT_STYLE = `
  body { margin: 0; font: 15px Inter, system-ui, sans-serif; }
  main { display: flex; gap: 24px; width: max-content; padding: 24px 24px 16px; background: #f4f5f2; }
  section { display: flex; flex-direction: column; gap: 10px; }
  p { align-self: end; margin: 0 2px; padding: 9px 16px; border-radius: 18px 18px 4px; background: #1d2125; color: #fff; }
  img { width: ${PANE.viewport.width - 16}px; margin-bottom: 8px; }`;

const dir = mkdtempSync(join(tmpdir(), "ledger-mcp-pictures-"));
const browser = await launchChromium();
const client = new Client({ name: "pictures", version: "1" });

/** A question, and under it the page that its tool draws. */
async function exchange(question: string, tool: string, args: object): Promise<string> {
  const page = await browser.newPage(PANE);
  const { frame } = await showTool(page, client, tool, args);
  await frame.locator(".card").first().waitFor();
  const picture = await frame.locator("body").screenshot({ omitBackground: true });
  return `<p>${question}</p><img src="data:image/png;base64,${picture.toString("base64")}">`;
}

async function drawChat(): Promise<void> {
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [CLI, "--dir", dir] }));
  const columns = [
    await exchange("Where did March go?", "totals", { ...MARCH, group_by: "purpose" }),
    await exchange("How much do I save?", "cashflow", {}),
  ];
  const page = await browser.newPage({ viewport: { width: 1280, height: 1200 } });
  await page.setContent(`<style>${CHAT_STYLE}</style><main><section>${columns.join("</section><section>")}`);
  await page.locator("main").screenshot({ path: join(ROOT, "docs/pictures.png") });
}

async function drawReport(): Promise<void> {
  const report = join(dir, "report.html");
  execFileSync(process.execPath, [CLI, "report", "--dir", dir, "--out", report]);
  const page = await browser.newPage({ viewport: { width: 1200, height: 1250 } });
  await page.goto(pathToFileURL(report).href);
  await page.getByLabel("Period", { exact: true }).selectOption(MARCH.from);
  await page.screenshot({ path: join(ROOT, "docs/report.png") });
}

try {
  writeFileSync(join(dir, "Checking.csv"), inventedExport());
  await drawChat();
  await drawReport();
} finally {
  await Promise.all([client.close(), browser.close()]);
  rmSync(dir, { recursive: true, force: true });
}
