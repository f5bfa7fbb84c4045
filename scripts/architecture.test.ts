import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { expect, test } from "vitest";
import { ROOT, scratch } from "../packages/ledger-mcp/test/support/server.js";

const STAGES = ["values", "words", "saved", "sources", "ledger", "query", "analysis", "tools", "export"];

function sourcesUnder(folder) {
  return readdirSync(join(ROOT, folder), { recursive: true })
    .filter((name) => /(?<!\.test)\.tsx?$/.test(name))
    .map((name) => ({ file: name.replaceAll(sep, "/"), text: readFileSync(join(ROOT, folder, name), "utf8") }));
}

/** Each import of each source file under `folder`, with a relative one resolved against that folder. */
function importsUnder(folder) {
  return sourcesUnder(folder).flatMap(({ file, text }) =>
    [...text.matchAll(/\b(?:from |import |import\()"([^"]+)"/g)].map(([, target]) => ({
      file,
      local: target.startsWith("."),
      target: target.startsWith(".") ? posix.join(posix.dirname(file), target) : target,
    })),
  );
}

test("imports in the core point one way along the pipeline", () => {
  // The facade lies at the top, after every stage. A folder that is no stage has the place -1.
  const placeOf = (path) => (path.includes("/") ? STAGES.indexOf(path.split("/")[0]) : STAGES.length);
  const imports = importsUnder("packages/core/src").filter(({ local }) => local);
  expect(imports.length).toBeGreaterThan(50);
  expect(imports.filter(({ file, target }) => placeOf(target) < 0 || placeOf(target) > placeOf(file))).toEqual([]);
});

test("above the sources, nothing knows of a format", () => {
  const inside = importsUnder("packages/core/src").filter(({ target }) => /^sources\/.*\//.test(target));
  expect(inside.length).toBeGreaterThan(50);
  expect(inside.filter(({ file }) => !file.startsWith("sources/"))).toEqual([]);
});

test.each(readdirSync(join(ROOT, "packages")))("no imports of %s form a circle, types included", (name) => {
  const imports = importsUnder(`packages/${name}/src`).filter(({ local }) => local);
  const bare = (path) => path.replace(/\.[jt]sx?$/, "");
  let left = imports.map(({ file, target }) => [bare(file), bare(target)]);
  // A file that imports nothing, or that nothing imports, is in no circle. What is left when those are gone is one.
  for (let before = Infinity; left.length < before;) {
    before = left.length;
    const [importers, imported] = [0, 1].map((end) => new Set(left.map((ends) => ends[end])));
    left = left.filter(([file, target]) => importers.has(target) && imported.has(file));
  }
  expect(left).toEqual([]);
});

test("a name that the core's modules export means one thing", () => {
  const names = sourcesUnder("packages/core/src").flatMap(({ text }) => [
    ...new Set(
      [...text.matchAll(/^export (?:async )?(?:const|function\*?|class|interface|type) (\w+)/gm)].map(
        ([, name]) => name,
      ),
    ),
  ]);
  expect(names.length).toBeGreaterThan(50);
  expect(names.filter((name, place) => names.indexOf(name) !== place)).toEqual([]);
});

test("one folder of the product imports the MCP SDK", () => {
  const imports = importsUnder("packages/ledger-mcp/src").filter(({ target }) => target.startsWith("@modelcontext"));
  expect(new Set(imports.map(({ file }) => file.split("/")[0]))).toEqual(new Set(["mcp"]));
});

test("the linter keeps binary fractions, the locale, the clock, randomness and I/O out of the core", () => {
  const impure = {
    "parse-float": 'export const x = parseFloat("1.5");',
    number: 'export const x = Number("1.5");',
    "unary-plus": "export const x = (text: string): number => +text;",
    "locale-compare": 'export const x = "a".localeCompare("b");',
    "locale-string": "export const x = 1n.toLocaleString();",
    intl: "export const x = new Intl.Collator();",
    clock: "export const x = Date.now();",
    randomness: "export const x = Math.random();",
    "random-bytes": 'export { randomBytes } from "node:crypto";',
    files: 'export { readFileSync } from "node:fs";',
    network: "export const x = fetch;",
    environment: "export const x = process.env;",
  };
  const sources = Object.entries({ ...impure, pure: "export const x = 1n + 2n;" });
  const dir = scratch(
    Object.fromEntries(
      sources.flatMap(([name, code]) => ["core", "other"].map((place) => [`packages/${place}/src/${name}.ts`, code])),
    ),
  );
  cpSync(join(ROOT, ".oxlintrc.json"), join(dir, ".oxlintrc.json"));
  const oxlint = join(ROOT, "node_modules/oxlint/bin/oxlint");
  const { stdout } = spawnSync(process.execPath, [oxlint, "--format", "json"], { cwd: dir, encoding: "utf8" });
  const flagged = new Set(JSON.parse(stdout).diagnostics.map(({ filename }) => filename));
  expect(flagged).toEqual(new Set(Object.keys(impure).map((name) => `packages/core/src/${name}.ts`)));
});
