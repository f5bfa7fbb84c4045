import { expect, test } from "vitest";
import { firm } from "../../../test/firm.js";

test("two customers whose names differ only in a long number are each found", () => {
  const ledger = firm(
    ["A-101,Studio 2000,310.00", "A-102,Studio 3000,420.00"],
    ["2025-01-20,STUDIO 2000,310.00,EUR", "2025-01-21,STUDIO 3000,420.00,EUR"],
  );
  const { matches } = ledger.match({}).result;
  expect(matches.map(({ entries, transactions }) => [entries.length, transactions.length])).toEqual([
    [1, 1],
    [1, 1],
  ]);
});
