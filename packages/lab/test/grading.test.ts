import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { openLedger } from "@ledger-mcp/core";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { expect, test } from "vitest";
import { connect } from "../src/client/connection.js";
import { workWorld } from "../src/client/work-world.js";
import { gateFailures } from "../src/grade/gate.js";
import { gradeWorld } from "../src/grade/grade.js";
import { describeFaults, scoresOf } from "../src/grade/report.js";
import { gradeFolder, writeWorld } from "../src/on-disk.js";
import { runTrial } from "../src/trial.js";
import { worldFiles } from "../src/world/world.js";
import { ROOT, scratchFolder } from "./support.js";

const CLEAN = { profile: "clean", seed: 1 };

test("the built server over stdio and the lab over HTTP earn the same passing grade", async () => {
  const recipe = { profile: "realistic", seed: 2 };
  const dir = scratchFolder();
  writeWorld(recipe, dir);
  const args = [join(ROOT, "packages/ledger-mcp/dist/cli.js"), "--dir", dir];
  const connection = await connect(new StdioClientTransport({ command: process.execPath, args }), "test");
  await workWorld(connection.call, "reference").finally(() => connection.close());
  const grade = gradeFolder(recipe, dir);
  expect(gateFailures(recipe.profile, grade)).toEqual([]);
  expect(await runTrial(recipe, "reference")).toEqual(grade);

  expect(() => gradeFolder({ ...recipe, seed: 3 }, dir)).toThrow(/missing from .* or differs/);
  appendFileSync(join(dir, "invoices.csv"), "\n");
  expect(() => gradeFolder(recipe, dir)).toThrow(/invoices.csv is missing from .* or differs/);
});

test("a client that matches everything to something fails even a clean world", async () => {
  const grade = await runTrial(CLEAN, "eager");
  expect(gateFailures("clean", grade).join()).toMatch(/wrong matches/);
  expect(gateFailures("nightmare", grade).join()).toMatch(/wrong matches/);
});

test("only what is saved counts", () => {
  const grade = gradeWorld(CLEAN, []);
  expect(scoresOf(grade)).toEqual({ coverage: 0, precision: null, causeAccuracy: null });
  expect(gateFailures("nightmare", grade)).toEqual(["no match was found"]);
});

test("each kind of mistake is counted as what it is", () => {
  const ledger = openLedger({ files: worldFiles(CLEAN) });
  const [a, b, c, d, e, f] = ledger.match({ file: "invoices.csv", outcome: "exact" }).result.matches;
  const decision = (entry, paid, outcome) => ({
    entries: [entry.entries[0].id],
    transactions: paid ? [paid.transactions[0].id] : [],
    outcome,
    reason: "A test.",
  });
  const decisions = [
    decision(a, a, "exact"),
    decision(b, b, "timing"),
    decision(c, d, "exact"),
    decision(e, null, "unpaid"),
    decision(f, f, "ambiguous"),
  ];
  const { write } = ledger.match({ file: "invoices.csv", decisions, save: true });
  const grade = gradeWorld(CLEAN, [write]);
  expect(grade).toMatchObject({ found: 2, rightCause: 1, wrong: 1, incomplete: 1, flagged: 1 });
  expect(scoresOf(grade)).toMatchObject({ precision: 0.5, causeAccuracy: 0.5 });

  const truths = (wanted) =>
    grade.mistakes
      .filter(({ kind }) => kind === wanted)
      .map(({ truth }) => truth.map(({ entries }) => entries[0]?.split(" ")[0]));
  const [, B, C, D, E, F] = [a, b, c, d, e, f].map(({ entries }) => entries[0].reference);
  expect(["wrong", "wrong cause", "incomplete", "flagged"].map(truths)).toEqual([[[C, D]], [[B]], [[E]], [[F]]]);
  expect(truths("missed")).toHaveLength(grade.expected - 6);
});

test("a saved setting that spoils the ledger shows in its figures", () => {
  const ledger = openLedger({ files: worldFiles(CLEAN) });
  const { write } = ledger.configure({ rules: [{ when: { text: "rent" }, set: { kind: "transfer" } }], save: true });
  const [before, after] = [[], [write]].map((saved) => gradeWorld(CLEAN, saved));
  expect(before.figures.right).toBe(before.figures.checked);
  expect(describeFaults(after).join()).toMatch(/figure: outflow of 2025-01/);
});
