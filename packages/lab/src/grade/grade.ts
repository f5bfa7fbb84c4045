import { openLedger, type SavedFile } from "@ledger-mcp/core";
import { z } from "zod";
import { isoDate, type Movement } from "../world/history.js";
import { filesOf, inventWorld, type Recipe, type World } from "../world/world.js";
import { answerKey } from "./answer-key.js";
import { type Claim, gradeClaims } from "./claims.js";
import { ledgerFigures } from "./ledger-figures.js";
import type { Grade } from "./report.js";

const decisionsSchema = z.object({
  decisions: z.array(
    z.object({
      books: z.string(),
      entries: z.array(z.object({ reference: z.string(), party: z.string(), date: z.string() })),
      transactions: z.array(z.string()),
      outcome: z.string(),
      reason: z.string().default(""),
    }),
  ),
});

/** Scores what is saved in a folder against the answer key, which it derives again from the recipe. */
export function gradeWorld(recipe: Recipe, saved: readonly SavedFile[]): Grade {
  const world = inventWorld(recipe);
  const ledger = openLedger({ files: filesOf(world), saved });
  const linesOf = new Map(world.exports.map(({ name, lines }) => [name, lines]));
  const read = new Map(
    [...ledger.transactions()].map(({ id, source }) => [id, linesOf.get(source.file)?.get(source.line)]),
  );
  const figures = ledgerFigures(world, ledger, read);
  const wrongFigures = figures.filter(({ expected, found }) => expected !== found);
  return {
    ...gradeClaims(answerKey(world), claimsIn(saved, world, read)),
    figures: { checked: figures.length, right: figures.length - wrongFigures.length },
    wrongFigures,
  };
}

function claimsIn(
  saved: readonly SavedFile[],
  { history }: World,
  read: ReadonlyMap<string, Movement | undefined>,
): Claim[] {
  const file = saved.find(({ name }) => name === "decisions.json");
  const { decisions } = decisionsSchema.parse(file ? JSON.parse(file.text) : { decisions: [] });
  const known = new Map(
    history.settlements
      .flatMap(({ entries }) => entries)
      .map((entry) => [[entry.reference, entry.party, isoDate(entry.day)].join("\n"), entry]),
  );
  return decisions.flatMap(({ books: side, outcome, reason, ...rows }): Claim[] => {
    const entries = rows.entries.map(({ reference, party, date }) => known.get([reference, party, date].join("\n")));
    const movements = rows.transactions.map((id) => read.get(id));
    if (outcome === "unpaid")
      return entries.map((entry) => ({ side, entries: [entry], movements: [], outcome, reason }));
    if (outcome === "unknown")
      return movements.map((movement) => ({ side, entries: [], movements: [movement], outcome, reason }));
    return outcome === "rejected" ? [] : [{ side, entries, movements, outcome, reason }];
  });
}
