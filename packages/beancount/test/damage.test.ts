import { expect, test } from "vitest";
import { printEntry } from "../src/print.js";
import { randomLedger } from "./random-ledger.js";
import { randomQueries } from "./random-query.js";
import { ask, damaged, Dice, lines, load, seeds } from "./support.js";

test.each(seeds(8))("damage to ledger %i gives placed errors, never a crash", (seed) => {
  const [{ sound }, dice] = [randomLedger(seed, 20), new Dice(seed)];
  const texts = dice.several(120, 120, () => damaged(sound, dice));
  const problems = texts.flatMap((text) => load(text).problems);
  expect(problems.length).toBeGreaterThan(60);
  expect(problems.filter(({ line, message }) => !Number.isInteger(line) || message === "")).toEqual([]);
});

test.each(seeds(8))("damage to the queries of seed %i gives placed errors, never a crash", (seed) => {
  const [ledger, dice] = [load(randomLedger(seed, 20).sound), new Dice(seed)];
  const failures = randomQueries(seed, 150)
    .map((query) => ask(ledger, damaged(query, dice)))
    .filter((result) => "error" in result);
  expect(failures.length).toBeGreaterThan(60);
  expect(failures.filter(({ position }) => position === null)).toEqual([]);
});

test.each(seeds(8))("the printed directives of ledger %i read back as they were", (seed) => {
  const ledger = load(randomLedger(seed).sound);
  const others = ledger.entries
    .filter(({ type, meta }) => type !== "transaction" && type !== "pad" && !meta?.has("__implicit_prices__"))
    .map(printEntry);
  expect(load(others.join("\n")).entries.map(printEntry).toSorted()).toEqual(others.toSorted());
  expect(lines(ledger, "PRINT")).toEqual(ledger.entries.map(printEntry));
});

test.each([
  [`${"(".repeat(5000)}1${")".repeat(5000)} USD`, /nested/],
  [`${"9".repeat(5000)} USD`, /digits/],
  [`${"0.0000000001 * ".repeat(500)}1 USD`, /too small/],
  ["1 / 0 USD", /by zero/],
])("an amount past a limit is refused, and the next entry read (%#)", (amount, message) => {
  const { problems, entries } = load(`2026-01-01 price KELP ${amount}\n2026-01-02 open Assets:A\n`);
  expect(problems).toMatchObject([{ line: 1, message: expect.stringMatching(message) }]);
  expect(entries).toHaveLength(1);
});

test.each([
  [`${"(".repeat(5000)}1${")".repeat(5000)}`, /nested/],
  [`${"1+".repeat(5000)}1`, /nested/],
  [`${"subst('', 'abcdefghij', ".repeat(20)}'x'${")".repeat(20)}`, /longer than/],
  ["round(1.5, 999999999)", /at most/],
  ["9007199254740991 * 3", /too large/],
  ["2026-01-01 + 99999999", /years 1 to 9999/],
])("an expression past a limit is refused (%#)", (expression, message) => {
  expect(ask(load(""), `SELECT ${expression} FROM #`)).toMatchObject({ error: expect.stringMatching(message) });
});
