import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { openLedger } from "@ledger-mcp/core";
import { expect, test } from "vitest";
import { answerKey } from "../src/grade/answer-key.js";
import { writeWorld } from "../src/on-disk.js";
import { ENGLISH_NOTES, GERMAN_NOTES } from "../src/world/notes.js";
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
      foreign: world.history.settlements.some(({ entries, payments }) => entries[0].isForeign && payments.length > 0),
      missing: new Set(sightings).size < world.history.movements.length,
    };
  };
  expect(PROFILE_NAMES.map(messOf)).toEqual([
    { outcomes: 4, overlaps: false, declined: false, foreign: false, missing: false },
    { outcomes: 12, overlaps: true, declined: true, foreign: true, missing: false },
    { outcomes: 12, overlaps: true, declined: true, foreign: true, missing: true },
  ]);
});

test("no seed runs out of names or prints a hole", () => {
  for (let seed = 0; seed < 30; seed++)
    for (const { bytes } of worldFiles({ profile: "nightmare", seed }))
      expect(Buffer.from(bytes).toString()).not.toMatch(/undefined|UNDEFINED|NaN/);
});

// Teaching the matcher these very words would flatter its score. Give the worlds new ones when it learns some.
test.each([ENGLISH_NOTES, GERMAN_NOTES])(
  "the matcher knows at most one in four of the disputes' wordings",
  ({ disputes }) => {
    const file = (name, header, rowAt) => ({ name, bytes: Buffer.from([header, ...disputes.map(rowAt)].join("\n")) });
    const files = [
      file(
        "invoices.csv",
        "Invoice No,Customer,Date,Due Date,Total,Notes",
        (note, at) => `A-${100 + at},Heron Works,2025-01-10,2025-02-10,900.00,"${note}"`,
      ),
      file(
        "bank.csv",
        "Date,Description,Paid out,Paid in,Currency",
        (_, at) => `2025-01-20,HERON WORKS A-${100 + at},,${500 + at}.00,EUR`,
      ),
    ];
    expect(openLedger({ files }).match().result.outcomes).toEqual([
      { outcome: "dispute", count: 3 },
      { outcome: "partial_payment", count: 9 },
    ]);
  },
);
