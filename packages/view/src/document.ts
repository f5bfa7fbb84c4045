import { hash } from "node:crypto";
import type { ReportData } from "@ledger-mcp/core";

/** The bundles built from `page/`. */
export interface PageAssets {
  readonly script: string;
  readonly style: string;
}

function allowing(source: string): string {
  return `'sha256-${hash("sha256", source, "base64")}'`;
}

/** The whole report as one HTML file. Its policy lets the browser run our one script and fetch nothing. */
export function reportDocument(report: ReportData, { script, style }: PageAssets): string {
  const policy = [
    "default-src 'none'",
    `script-src ${allowing(script)}`,
    `style-src ${allowing(style)}`,
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  // With no "<" left, no description can end the element or open a comment.
  // `next_step` is worded for an agent; the page words `step` for itself.
  const data = JSON.stringify(report, (key, value: unknown) => (key === "next_step" ? undefined : value)).replaceAll(
    "<",
    "\\u003c",
  );
  return `<!doctype html>
<!-- Written by ledger-mcp. The next report to this file replaces it. -->
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Ledger report</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
<noscript>This report is drawn by a script inside this file. Allow JavaScript to see it; it makes no request.</noscript>
<div id="page"></div>
<script type="application/json" id="report">${data}</script>
<script>${script}</script>
</body>
</html>
`;
}

/** The page that a client of MCP Apps shows for one tool. It holds no data: the host hands it each result. */
export function appDocument(tool: string, version: string, { script, style }: PageAssets): string {
  return `<!doctype html>
<html lang="en" data-tool="${tool}" data-version="${version}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>ledger-mcp: ${tool}</title>
<style>${style}</style>
</head>
<body>
<div id="page"></div>
<script>${script}</script>
</body>
</html>
`;
}
