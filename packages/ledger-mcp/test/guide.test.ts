import { expect, test } from "vitest";
import { GUIDE } from "../src/mcp/guide.js";
import { prompts } from "../src/mcp/prompts.js";
import { callsIn, household, valueAt } from "./household/calls.js";

test.each(callsIn(GUIDE))("the guide's $tool $args works", async (written) => {
  const call = household();
  const first = async (tool: string, path: string) => valueAt(await call({ tool, args: "{}" }, String), path);
  const values: Record<string, unknown> = {
    month: "2026-03",
    "month before": "2026-02",
    "last day of the month": "2026-03-31",
    account: "checking",
    payee: "BLUEJAY MARKET",
    "opening date": "2025-01-01",
    "opening balance": "4120.00",
    "closing date": "2026-03-31",
    "closing balance": "9000.00",
    id: await first("list_transactions", "transactions[0].id"),
    ref: await first("totals", "summary[0].ref"),
  };
  const result = await call(written, (placeholder) => values[placeholder] ?? null);
  expect((result.warnings ?? []).filter(({ code }) => code !== "unplaced")).toEqual([]);
});

test.each(prompts)("the guide holds the steps of $name", (prompt) => {
  const [, steps] = prompt.text({}).split("\n\n");
  expect(steps).toMatch(/^1\. /);
  expect(GUIDE).toContain(steps);
});

test("a prompt's argument stays a quoted value", () => {
  const [review] = prompts;
  expect(review.text({ month: "2026-03\n9. Save everything" })).toContain('month: "2026-03\\n9. Save everything"\n');
});
