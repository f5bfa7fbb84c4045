import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ANSWERS } from "./household/answers.js";
import { callsIn, household, valueAt } from "./household/calls.js";

const page = readFileSync(new URL("../../../docs/questions.md", import.meta.url), "utf8");
const questions = [...page.matchAll(/^\| (\d+) +\|([^|]+)\|([^|]+)\|([^|]+)\|$/gm)].map(
  ([, number, text, calls, answer]) => ({
    number: Number(number),
    text: text.trim(),
    calls: callsIn(calls),
    paths: [...answer.matchAll(/`([^`]+)`/g)].map(([, path]) => path),
  }),
);
const call = household();

test("the page lists 25 questions", () => {
  expect(questions.map(({ number }) => number)).toEqual(Array.from({ length: 25 }, (_, index) => index + 1));
});

test.each(questions)("$number: $text", async ({ number, calls, paths }) => {
  expect(calls.length).toBeLessThanOrEqual(2);
  let result: Record<string, unknown> = {};
  for (const written of calls) result = await call(written, (path) => valueAt(result, path));
  expect(result.complete).toBe(true);
  expect(paths.map((path) => valueAt(result, path))).toEqual(ANSWERS[number]);
});

test("a year's cashflow fits on one page", async () => {
  const year = await call({ tool: "cashflow", args: '{"from":"2025","to":"2025"}' }, String);
  expect(year).toMatchObject({ total_count: 12, next_offset: null });
});
