// Runs inside vitest: first every test as it is, to learn which mutants it could notice, then those tests for each mutant.
import { readFileSync } from "node:fs";
import { afterEach, beforeEach, describe, expect, inject, test, TestRunner } from "vitest";
import type { Mutant } from "./instrument.js";

declare module "vitest" {
  interface ProvidedContext {
    trial: { tests: string[]; mutants: Mutant[]; chosen: number[] };
  }
}

/** A mutant that changes this many results in one test has made a loop endless. */
const MAX_CHANGES = 5_000_000;

const { tests, mutants, chosen } = inject("trial");
const runs: { run: () => unknown; milliseconds: number; affected: Set<number> }[] = [];
let affected = new Set<number>();
let [active, changes, started] = [-1, 0, 0];

function either<Value>(mutant: number, plain: Value, changed: Value): Value {
  if (Boolean(plain) === Boolean(changed)) return plain;
  if (active < 0) affected.add(mutant);
  if (mutant !== active) return plain;
  if (++changes > MAX_CHANGES) throw new Error("Endless loop");
  return changed;
}

function holds(left: number, operator: string, right: number): boolean {
  return operator === "<"
    ? left < right
    : operator === ">"
      ? left > right
      : operator === "<="
        ? left <= right
        : left >= right;
}

const __mutant = {
  never: (site: number, value: unknown): unknown => either(site, value, false),
  always: (site: number, value: unknown): unknown => either(site, value, true),
  compare(site: number, left: number, operator: string, right: number): boolean {
    const plain = holds(left, operator, right);
    const halved = either(site, plain, holds(left, operator, Number(right) / 2));
    const doubled = either(site + 1, plain, holds(left, operator, Number(right) * 2));
    return active === site ? halved : doubled;
  },
};
Object.assign(globalThis, { __mutant });

// Vitest's own keeps state between calls, and could write a mutant's output to the golden file.
expect.extend({
  toMatchFileSnapshot: (text: string, path: string) => ({
    pass: text === readFileSync(path, "utf8"),
    message: () => `differs from ${path}`,
  }),
});

describe("without mutants", async () => {
  beforeEach(() => {
    [affected, started] = [new Set(), performance.now()];
  });
  afterEach(({ task }) => {
    const milliseconds = performance.now() - started;
    if (task.result?.state !== "fail") runs.push({ run: TestRunner.getTestFn(task), milliseconds, affected });
    affected = new Set();
  });
  for (const path of tests) await import(path);
});

async function fails(run: () => unknown, mutant: number): Promise<boolean> {
  [active, changes] = [mutant, 0];
  try {
    await run();
    return false;
  } catch {
    return true;
  } finally {
    active = -1;
  }
}

async function verdictOn(mutant: number): Promise<string> {
  const reaching = runs.filter((run) => run.affected.has(mutant));
  // A test that then fails without the mutant too has only tripped over some state that was left behind.
  for (const { run } of reaching) if ((await fails(run, mutant)) && !(await fails(run, -1))) return "caught";
  return reaching.length === 0 ? "unreached" : "survived";
}

test("with each mutant", { timeout: 0 }, async () => {
  expect(runs).not.toEqual([]);
  runs.sort((a, b) => a.milliseconds - b.milliseconds);
  let caught = 0;
  for (const mutant of chosen) {
    const { place, change, code } = mutants[mutant];
    const verdict = await verdictOn(mutant);
    if (verdict === "caught") caught++;
    else process.stdout.write(`${verdict} ${place} ${change}: ${code}\n`);
  }
  process.stdout.write(`${caught} of ${chosen.length} caught (the code has ${mutants.length} mutants)\n`);
});
