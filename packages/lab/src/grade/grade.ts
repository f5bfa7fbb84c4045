import { openLedger, type SavedFile } from "@ledger-mcp/core";
import { z } from "zod";
import { decimal, type Entry, isoDate, type Movement } from "../world/history.js";
import { filesOf, inventWorld, type Recipe, type World } from "../world/world.js";
import { answerKey, type TrueMatch } from "./answer-key.js";
import { ledgerFigures } from "./ledger-figures.js";
import type { Grade } from "./report.js";

const decisionsSchema = z.object({
  decisions: z.array(
    z.object({
      books: z.string(),
      entries: z.array(z.object({ reference: z.string(), party: z.string(), date: z.string() })),
      transactions: z.array(z.string()),
      outcome: z.string(),
    }),
  ),
});

/** A decision in the world's terms. A row that the world does not have is undefined. */
interface Claim {
  readonly side: string;
  readonly entries: readonly (Entry | undefined)[];
  readonly movements: readonly (Movement | undefined)[];
  readonly outcome: string;
}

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
  const { faults, ...counts } = gradeClaims(answerKey(world), claimsIn(saved, world, read));
  return {
    ...counts,
    figures: { checked: figures.length, right: figures.length - wrongFigures.length },
    faults: [
      ...wrongFigures.map(({ name, expected, found }) => `figure: ${name} is ${expected}, not ${found}`),
      ...faults,
    ],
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
  return decisions.flatMap(({ books: side, outcome, ...rows }): Claim[] => {
    const entries = rows.entries.map(({ reference, party, date }) => known.get([reference, party, date].join("\n")));
    const movements = rows.transactions.map((id) => read.get(id));
    if (outcome === "unpaid") return entries.map((entry) => ({ side, entries: [entry], movements: [], outcome }));
    if (outcome === "unknown")
      return movements.map((movement) => ({ side, entries: [], movements: [movement], outcome }));
    return outcome === "rejected" ? [] : [{ side, entries, movements, outcome }];
  });
}

function gradeClaims(key: readonly TrueMatch[], claims: readonly Claim[]): Omit<Grade, "figures"> {
  const matchOf = new Map<Entry | Movement | undefined, TrueMatch>();
  for (const match of key) for (const row of [...match.entries, ...match.movements]) matchOf.set(row, match);
  const outcomes = new Map<TrueMatch, string>();
  const [wrong, incomplete]: string[][] = [[], []];
  for (const claim of claims.filter(({ outcome }) => outcome !== "ambiguous")) {
    const rows = new Set([...claim.entries, ...claim.movements]);
    const [match, ...others] = new Set([...rows].map((row) => matchOf.get(row)));
    // Rent and wages are unknown to the books, and so is a customer's payment to the bills.
    if (claim.outcome === "unknown" && match?.side !== claim.side) continue;
    if (!match || others.length > 0) wrong.push(`wrong: ${describe(claim)}`);
    else if (rows.size < match.entries.length + match.movements.length)
      incomplete.push(`incomplete: ${describe(claim)}; in truth ${describe(match)}`);
    else outcomes.set(match, claim.outcome);
  }
  const isRight = (match: TrueMatch): boolean => outcomes.get(match) === match.outcome;
  const misnamed = [...outcomes].filter(([match]) => !isRight(match));
  return {
    expected: key.length,
    found: outcomes.size,
    rightCause: outcomes.size - misnamed.length,
    wrong: wrong.length,
    incomplete: incomplete.length,
    flagged: claims.filter(({ outcome }) => outcome === "ambiguous").length,
    byOutcome: [...new Set(key.map(({ outcome }) => outcome))].sort().map((outcome) => {
      const own = key.filter((match) => match.outcome === outcome);
      return { outcome, expected: own.length, right: own.filter(isRight).length };
    }),
    faults: [
      ...wrong,
      ...misnamed.map(([match, outcome]) => `cause: ${outcome}; in truth ${describe(match)}`),
      ...incomplete,
    ],
  };
}

function describe({ outcome, entries, movements }: Claim): string {
  const rows = [
    ...entries.map(
      (entry) => entry && `${entry.reference} ${entry.party} ${isoDate(entry.day)} ${decimal(entry.amount)}`,
    ),
    ...movements.map(
      (line) => line && `${isoDate(line.day)} "${`${line.name} ${line.message}`.trim()}" ${decimal(line.amount)}`,
    ),
  ];
  return `${outcome} of ${rows.map((row) => row ?? "a row that the world lacks").join(" + ")}`;
}
