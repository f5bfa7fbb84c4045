import type { ToolArguments, ToolResult } from "@ledger-mcp/core";
import { allPages, type Call } from "./connection.js";
import { STRATEGIES, type StrategyName } from "./strategies.js";

/** Works a folder as a bookkeeper would, with no model: settles the files, checks them, decides the books and saves. */
export async function workWorld(call: Call, strategy: StrategyName, decisionsPerCall: number = 500): Promise<void> {
  await call("overview", {});
  for (const { file, status } of await listFiles(call))
    if (status === "needs_mapping") await answerQuestions(call, file);
  await call("check", {});
  await call("balances", {});
  await call("cashflow", { period: "quarter" });

  for (const { file, status } of await listFiles(call)) {
    if (status !== "not_counted" || file.startsWith("prices")) continue;
    const pages = await allPages((offset) => call("match", { file, limit: 500, offset }));
    const [{ books, summary }] = pages;
    for (const { open } of summary) {
      const explained = await call("explain", { ref: open.ref, limit: 1 });
      if (!explained.sum_matches_figure) throw new Error(`explain does not reproduce what is open in ${file}.`);
    }
    const matches = pages.flatMap((page) => page.matches);
    const decisions = await STRATEGIES[strategy](matches, call, books === "receivables" ? "in" : "out");
    for (let first = 0; first < decisions.length; first += decisionsPerCall)
      await call("match", { file, decisions: decisions.slice(first, first + decisionsPerCall), save: true, limit: 1 });
  }
}

async function listFiles(call: Call): Promise<ToolResult<"overview">["files"]> {
  const pages = await allPages((offset) => call("overview", { list: "files", limit: 500, offset }));
  return pages.flatMap(({ files }) => files);
}

/** Answers as the firm's owner would, from what they called the file: bills are payables, and only a card prints spending as positive. */
async function answerQuestions(call: Call, file: string): Promise<void> {
  const mapping: ToolArguments<"import_csv">["mapping"] = {};
  for (const { field, question } of (await call("import_csv", { file })).issues)
    if (field === "role") mapping.role = file.startsWith("bills") ? "payables" : "receivables";
    else if (field === "sign") mapping.sign = file.startsWith("card") ? "inverted" : "as_is";
    else throw new Error(`The script has no answer to this about ${file}: ${question}`);
  // The answer about an earlier export may have settled this one.
  if (Object.keys(mapping).length > 0) await call("import_csv", { file, mapping, save: true });
}
