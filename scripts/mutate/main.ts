import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { parseArgs } from "node:util";
import { startVitest } from "vitest/node";
import { instrument, type Mutant } from "./instrument.js";

const USAGE = `Changes one condition or threshold at a time, and lists the changes that no test notices.

  pnpm exec tsx scripts/mutate/main.ts SOURCE... --tests PATH [--tests PATH] [--sample 100] [--seed 1] [--skip REGEX] [--except REGEX]

SOURCE and PATH are files or folders. --skip leaves out tests by name, and --except sources by path;
--sample draws so many mutants by the seed.
A condition is made to hold "never" or "always", and the right side of a threshold is "halved" or "doubled".
"unreached" means that the change alters no value in any test, and "survived" that it does and they still pass.
Tests are run again without their hooks, and what a module computes only once is not computed again.`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    tests: { type: "string", multiple: true, default: [] },
    sample: { type: "string", default: "Infinity" },
    seed: { type: "string", default: "1" },
    skip: { type: "string" },
    except: { type: "string", default: "^$" },
  },
});

function filesIn(paths: readonly string[], pattern: RegExp): string[] {
  const inside = (path: string): string[] =>
    statSync(path).isDirectory() ? readdirSync(path).flatMap((name) => inside(join(path, name))) : [resolve(path)];
  return paths
    .flatMap(inside)
    .filter((file) => pattern.test(file))
    .toSorted();
}

const sources = filesIn(positionals, /(?<!\.test)\.ts$/).filter((file) => !new RegExp(values.except).test(file));
const tests = filesIn(values.tests, /\.test\.ts$/);
if (sources.length === 0 || tests.length === 0 || !(Number(values.sample) > 0)) {
  console.error(USAGE);
  process.exit(2);
}

const mutants: Mutant[] = [];
const instrumented = new Map(
  sources.map((file) => [file, instrument(relative("packages/core/src", file), readFileSync(file, "utf8"), mutants)]),
);
const lots = mutants.map((_, index) => createHash("sha256").update(`${values.seed} ${index}`).digest().readUInt32BE());
const chosen = [...mutants.keys()]
  .toSorted((a, b) => lots[a] - lots[b])
  .slice(0, Number(values.sample))
  .toSorted((a, b) => a - b);

const vitest = await startVitest(
  "test",
  [],
  {
    config: false,
    watch: false,
    include: ["scripts/mutate/trial.ts"],
    reporters: ["minimal"],
    testTimeout: 0,
    testNamePattern: values.skip && new RegExp(`^(?!.*(?:${values.skip}))`),
    provide: { trial: { tests, mutants, chosen } },
  },
  {
    ssr: { resolve: { conditions: ["ledger-source", "node", "import"] } },
    plugins: [{ name: "mutants", enforce: "pre", load: (id) => instrumented.get(resolve(id)) }],
  },
);
await vitest.close();
