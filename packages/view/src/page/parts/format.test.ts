import { expect, test } from "vitest";
import { formatAmount, formatFilter, formatPeriod, formatSentence } from "./format.js";

test("an amount keeps every digit", () => {
  const amounts = ["0.00", "-999.50", "-1234.5678", "12345678901234567890.01"];
  expect(amounts.map(formatAmount)).toEqual(["0.00", "−999.50", "−1,234.5678", "12,345,678,901,234,567,890.01"]);
});

test("days and months are put in words", () => {
  const keys = ["2026-02-03", "2026-12-30", "2026-02", "2026-W07", "2026-Q1", "2026"];
  expect(keys.map(formatPeriod)).toEqual(["3 Feb 2026", "30 Dec 2026", "Feb 2026", "2026-W07", "2026-Q1", "2026"]);
});

test("a sentence's days and money are written as the page's, and what it quotes is left alone", () => {
  expect(
    formatSentence('-1890.00 USD "INN 2025-10-14 \\" 5000 EUR" on 2025-10-14, line 1200, was charged twice.'),
  ).toBe('−1,890.00 USD "INN 2025-10-14 \\" 5000 EUR" on 14 Oct 2025, line 1200, was charged twice.');
});

test("a filter reads as words", () => {
  expect(formatFilter({ category: ["Food", null], text: "rent" })).toBe("category Food, none; text rent");
});
