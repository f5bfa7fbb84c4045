import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { expect, test } from "vitest";
import { sha256 } from "../../values/sha256.js";

test("the digest in input_hash is that of today's tables", async () => {
  const texts = readdirSync(import.meta.dirname, { recursive: true, encoding: "utf8" })
    .map((name) => name.replaceAll(sep, "/"))
    .filter((name) => /(?<!\.test|^digest)\.ts$/.test(name))
    .sort()
    .map((name) => readFileSync(join(import.meta.dirname, name), "utf8").replace(/^import [^;]*;|\s+/gm, ""));
  expect(texts.length).toBeGreaterThan(10);
  await expect(`/** Stands for this folder in \`input_hash\`, so that no call reads the tables to hash them. \`golden:update\` rewrites it. */
export const TABLES_DIGEST = "${sha256(texts.join("\n")).slice(0, 16)}";
`).toMatchFileSnapshot("./digest.ts");
});
