import { readFileSync } from "node:fs";
import type { PageAssets } from "@ledger-mcp/view";

/** The build leaves the pages beside the server, which reads one only when it is asked for. */
export function pageAssets(page: "report" | "app"): PageAssets {
  // By way of the parent, so that the server finds them when it runs from source too.
  const read = (extension: string): string =>
    readFileSync(new URL(`../dist/${page}-page.${extension}`, import.meta.url), "utf8");
  return { script: read("js"), style: read("css") };
}
