import { expect, test } from "vitest";
import { formatAmount, formatFilter, formatPeriod } from "./format.js";

test("an amount keeps every digit", () => {
  const amounts = ["0.00", "-999.50", "-1234.5678", "12345678901234567890.01"];
  expect(amounts.map(formatAmount)).toEqual(["0.00", "−999.50", "−1,234.5678", "12,345,678,901,234,567,890.01"]);
});

test("days and months are put in words", () => {
  const keys = ["2026-02-03", "2026-12-30", "2026-02", "2026-W07", "2026-Q1", "2026"];
  expect(keys.map(formatPeriod)).toEqual(["3 Feb 2026", "30 Dec 2026", "Feb 2026", "2026-W07", "2026-Q1", "2026"]);
});

test("a filter reads as words", () => {
  expect(formatFilter({ category: ["Food", null], text: "rent" })).toBe("category Food, none; text rent");
});
