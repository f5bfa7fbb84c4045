import { expect, test } from "vitest";
import { openLedger } from "../../index.js";

test("rows of one shape share a payee only where no number is part of it", () => {
  const texts = ["BLUEJAY MART 1234", "BLUEJAY MART 9876", "Transfer to savings 4417", "Transfer to savings 8820"];
  const rows = texts.map((text, place) => `2025-01-${15 + place},${text},-${place + 1}.10,USD\n`);
  const bytes = Buffer.from(`Date,Description,Amount,Currency\n${rows.join("")}`);
  const payees = Array.from(openLedger({ files: [{ name: "bank.csv", bytes }] }).transactions(), ({ payee }) => payee);
  expect(payees.map((payee) => payee.toLowerCase())).toEqual([
    "bluejay mart",
    "bluejay mart",
    "savings 4417",
    "savings 8820",
  ]);
});
