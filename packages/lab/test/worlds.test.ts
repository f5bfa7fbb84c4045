import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { answerKey } from "../src/grade/answer-key.js";
import { writeWorld } from "../src/on-disk.js";
import { PROFILE_NAMES } from "../src/world/profiles.js";
import { inventWorld, worldFiles } from "../src/world/world.js";
import { ROOT, scratchFolder } from "./support.js";

const hashOf = (files) =>
  files.reduce((hash, { name, bytes }) => hash.update(`${name}\n`).update(bytes), createHash("sha256")).digest("hex");
const filesIn = (dir) =>
  readdirSync(dir)
    .toSorted()
    .map((name) => ({ name, bytes: readFileSync(join(dir, name)) }));

test("profile and seed fix every byte", async () => {
  const lines = PROFILE_NAMES.flatMap((profile) =>
    [1, 2, 3].map((seed) => `${hashOf(worldFiles({ profile, seed }))}  ${profile} ${seed}\n`),
  );
  await expect(lines.join("")).toMatchFileSnapshot("world-hashes.txt");
});

test("the command writes those bytes and no others, in any time zone and locale", () => {
  const out = scratchFolder();
  const command = [
    "--import",
    "tsx",
    "--conditions=ledger-source",
    "packages/lab/src/cli.ts",
    "generate",
    "--profile",
    "nightmare",
    "--seed",
    "2",
    "--out",
    out,
  ];
  execFileSync(process.execPath, command, {
    cwd: ROOT,
    env: { ...process.env, TZ: "Pacific/Kiritimati", LC_ALL: "tr_TR.UTF-8" },
  });
  expect(hashOf(filesIn(out))).toBe(hashOf(worldFiles({ profile: "nightmare", seed: 2 })));
  expect(() => writeWorld({ profile: "clean", seed: 1 }, out)).toThrow(/is not empty/);
});

test("mess grows with the profile", () => {
  const messOf = (profile) => {
    const world = inventWorld({ profile, seed: 1 });
    const sightings = world.exports.flatMap(({ lines }) => [...lines.values()]);
    return {
      outcomes: new Set(answerKey(world).map(({ outcome }) => outcome)).size,
      overlaps: sightings.length > new Set(sightings).size,
      declined: world.exports.some(({ bytes }) => Buffer.from(bytes).includes("Declined")),
      missing: new Set(sightings).size < world.history.movements.length,
    };
  };
  expect(PROFILE_NAMES.map(messOf)).toEqual([
    { outcomes: 4, overlaps: false, declined: false, missing: false },
    { outcomes: 12, overlaps: true, declined: true, missing: false },
    { outcomes: 12, overlaps: true, declined: true, missing: true },
  ]);
});

test("no seed runs out of names or prints a hole", () => {
  for (let seed = 0; seed < 30; seed++)
    for (const { bytes } of worldFiles({ profile: "nightmare", seed }))
      expect(Buffer.from(bytes).toString()).not.toMatch(/undefined|UNDEFINED|NaN/);
});
