import { expect, test, vi } from "vitest";
import { judge, type Verdict } from "./judge.js";
import { randomLedger } from "./random-ledger.js";
import { randomQueries } from "./random-query.js";
import { ask, damaged, Dice, load, seeds } from "./support.js";

// beanquery takes up to a quarter of a second to parse a query.
vi.setConfig({ testTimeout: 1_800_000 });

const EVERY_POSTING = "SELECT date, lineno, flag, payee, narration, tags, account, position, price, weight, meta";
const EVERY_ENTRY = "SELECT date, type, lineno, accounts FROM #entries";

interface Case {
  readonly seed: number;
  readonly ledger: string;
  readonly queries: readonly string[];
}

function answerDifference(ours: ReturnType<typeof ask>, theirs: NonNullable<Verdict["answers"][number]>) {
  if ("error" in ours) return ours.error;
  const [have, want] = [ours, theirs].map(({ columns, rows }) => [columns, ...rows].map((row) => row.join(" | ")));
  const place = [...want, undefined].findIndex((line, index) => line !== have[index]);
  return place < 0 ? null : `row ${place} is\n${have[place]}\nand not\n${want[place]}`;
}

/** Every way in which this engine and the real programs differ, and how many answers were compared. */
function compare(cases: readonly Case[]) {
  const differences: string[] = [];
  let compared = 0;
  for (const [place, verdict] of judge(cases).entries()) {
    if (!verdict) continue;
    const { seed, ledger: text, queries } = cases[place];
    const ledger = load(text);
    const first = verdict.errors.find(({ line }) => line > 0);
    const isLocated = !first || ledger.problems.some(({ line }) => line === first.line);
    if (!isLocated || ledger.problemCount > 0 !== verdict.errors.length > 0) {
      const [at, ours] = [first?.line ?? ledger.problems[0]?.line ?? 1, JSON.stringify(ledger.problems.slice(0, 2))];
      const near = text.split("\n").slice(Math.max(0, at - 2), at + 4);
      differences.push(`seed ${seed}: ${JSON.stringify(first)}, but ours are ${ours}, near\n${near.join("\n")}`);
      continue;
    }
    if (first) compared++;
    for (const [number, theirs] of verdict.answers.entries()) {
      const difference = theirs && answerDifference(ask(ledger, queries[number]), theirs);
      if (difference) differences.push(`seed ${seed}: ${queries[number]}\n${difference}`);
      if (theirs) compared++;
    }
  }
  return { differences, compared };
}

function expectAgreement(cases: readonly Case[], atLeast: number) {
  const { differences, compared } = compare(cases);
  expect(differences.slice(0, 12).join("\n\n"), `${differences.length} of ${compared} differ`).toBe("");
  expect(compared).toBeGreaterThanOrEqual(atLeast);
}

test("random ledgers are booked, or refused, as Beancount does it", () => {
  const cases = seeds(60).flatMap((seed) =>
    Object.values(randomLedger(seed)).flatMap((ledger) =>
      ledger ? { seed, ledger, queries: [EVERY_POSTING, EVERY_ENTRY] } : [],
    ),
  );
  expectAgreement(cases, cases.length);
});

test("random queries are answered as beanquery does it", () => {
  const cases = seeds(20, 10_000).map((seed) => ({
    seed,
    ledger: randomLedger(seed).sound,
    queries: randomQueries(seed, 25),
  }));
  expectAgreement(cases, cases.length * 20);
});

test("a damaged ledger is refused where Beancount refuses it, and otherwise read alike", () => {
  const cases = seeds(25, 20_000).flatMap((seed) => {
    const [{ sound }, dice] = [randomLedger(seed, 14), new Dice(seed)];
    return dice.several(20, 20, () => ({ seed, ledger: damaged(sound, dice), queries: [EVERY_POSTING] }));
  });
  // A division by zero ends Beancount's process.
  const survivable = cases.filter(
    ({ ledger }) => !load(ledger).problems.some(({ message }) => message.includes("by zero")),
  );
  expectAgreement(survivable, cases.length * 0.9);
});
