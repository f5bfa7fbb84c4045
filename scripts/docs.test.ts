import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { schemas } from "../packages/core/src/index.js";

const ROOT = join(import.meta.dirname, "..");
const read = (page) => readFileSync(join(ROOT, page), "utf8");
const blocks = (page, language) =>
  [...read(page).matchAll(new RegExp(`\`\`\`${language}\\n([^]*?)\`\`\``, "g"))].map(([, code]) => code);

test("the library's example prints what its page says, from the built package", () => {
  const [[code], [printed]] = ["js", "text"].map((language) => blocks("docs/library.md", language));
  const options = { cwd: join(ROOT, "packages/core"), input: code, encoding: "utf8" };
  expect(execFileSync(process.execPath, ["--input-type=module"], options)).toBe(printed);
});

test.each(["docs/ledger.md", "docs/moves.md", "docs/plans.md"])(
  "every example of configure in %s is a valid call",
  (page) => {
    const lines = blocks(page, "jsonc?").flatMap((code) => code.trim().split("\n"));
    expect(lines.length).toBeGreaterThan(5);
    const isValid = (line) => schemas.configure.input.safeParse(JSON.parse(line.replace(/ \/\/ .*/, ""))).success;
    expect(lines.filter((line) => !isValid(line))).toEqual([]);
  },
);

test("every link between pages leads to a file, and the README leads to every page", () => {
  const docs = readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`);
  const linksIn = (page) =>
    [...read(page).matchAll(/\]\((?!https:)([^)#]+)[^)]*\)/g)].map(([, to]) => join(dirname(page), to));
  const pages = [...readdirSync(ROOT), ...docs].filter((name) => name.endsWith(".md"));
  expect(pages.flatMap(linksIn).filter((target) => !existsSync(join(ROOT, target)))).toEqual([]);
  expect(docs.filter((page) => page.endsWith(".md") && !linksIn("README.md").includes(join(page)))).toEqual([]);
});
