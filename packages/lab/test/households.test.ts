import { openLedger } from "@ledger-mcp/core";
import { expect, test } from "vitest";
import { drawHousehold } from "../src/households/household.js";
import { sweepHouseholds } from "../src/households/sweep.js";

test("no figure of a household is both wrong and unmarked, whatever befell its folder", () => {
  const lines = [];
  sweepHouseholds(1, 30, (line) => lines.push(line));
  expect(lines.filter((line) => line.startsWith("WRONG"))).toEqual([]);
  expect(Number(lines.at(-1).trim().split(/ +/)[1])).toBeGreaterThan(15);
});

test("every move has its evidence, and an edit undoes it", () => {
  for (const seed of [1, 2, 3, 4]) {
    const { files, currency } = drawHousehold(seed);
    const input = {
      files: [...files].map(([name, text]) => ({ name, bytes: Buffer.from(text) })),
      currency,
      maxResultBytes: 10_000_000,
    };
    const ledger = openLedger(input);
    const moves = [...ledger.transactions({ kind: "transfer" })];
    expect(moves.length).toBeGreaterThan(5);
    const { rows } = ledger.explain({ ids: moves.map(({ id }) => id), limit: 500 });
    expect(rows.filter(({ why }) => !why)).toEqual([]);
    const edits = moves.map(({ id }) => ({ transaction: id, set: { kind: "spending" } }));
    const undone = openLedger({ ...input, saved: [ledger.configure({ edits, save: true }).write] });
    const ids = new Set(moves.map(({ id }) => id));
    expect([...undone.transactions({ kind: "transfer" })].filter(({ id }) => ids.has(id))).toEqual([]);
  }
});
