import { readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { contentsOf, csv, preload, scratch, startServer } from "./support/server.js";

const INVOICES = "Invoice,Customer,Date,Due Date,Amount,Currency\nINV-1,Acme,2026-01-05,2026-02-04,9.00,USD\n";

const saveRule = (text) => ({ rules: [{ when: { text }, set: { category: text } }], save: true });
const settingsPath = (dir) => join(dir, ".ledger-mcp/settings.json");
const savedRules = (dir) => JSON.parse(readFileSync(settingsPath(dir), "utf8")).rules.map(({ when }) => when.text);
const withFault = (fault) => ({ nodeFlags: preload("disk-fault.mjs"), env: { DISK_FAULT: fault } });

test("three servers on one folder, each with many calls at once, lose no save", async () => {
  const dir = scratch({ "a.csv": csv("-1.00") });
  const servers = await Promise.all([1, 2, 3].map(() => startServer(dir)));
  const names = Array.from({ length: 60 }, (_, index) => `rule ${index}`);
  const results = await Promise.all(names.map((name, index) => servers[index % 3].call("configure", saveRule(name))));
  expect(results.every(({ saved }) => saved)).toBe(true);
  expect(savedRules(dir).toSorted()).toEqual(names.toSorted());
  expect(readdirSync(join(dir, ".ledger-mcp"))).toEqual(["settings.json"]);
});

test("a kill at each step of a save leaves the old file or the new, and nothing that hinders the next", async () => {
  const dir = scratch({ "a.csv": csv("-1.00") });
  const survivor = await startServer(dir);
  const outcomes = new Set();
  for (let step = 1; !outcomes.has("acknowledged"); step++) {
    await survivor.call("configure", saveRule(`before ${step}`));
    expect(readdirSync(join(dir, ".ledger-mcp"))).toEqual(["settings.json"]);
    const before = savedRules(dir);

    const doomed = await startServer(dir, withFault(`kill:${step}`));
    const reply = await doomed.text("configure", saveRule(`at ${step}`)).catch(() => null);
    const after = savedRules(dir);
    const whole = [...before, `at ${step}`];
    expect(reply === null ? [before, whole] : [whole]).toContainEqual(after);
    outcomes.add(reply !== null ? "acknowledged" : after.length > before.length ? "new" : "old");
  }
  expect([...outcomes]).toEqual(["old", "new", "acknowledged"]);
});

test("a full disk is an error that loses nothing, and saving works again once there is room", async () => {
  const dir = scratch({ "a.csv": csv("-1.00") });
  await (await startServer(dir)).call("configure", saveRule("first"));
  const before = contentsOf(dir);

  const server = await startServer(dir, withFault("full"));
  const error = await server.failure("configure", saveRule("second"));
  expect(error).toMatchObject({ code: "IO", message: expect.stringContaining("the disk is full") });
  expect(contentsOf(dir)).toEqual(before);

  await server.call("configure", saveRule("second"));
  expect(savedRules(dir)).toEqual(["first", "second"]);
});

test.each([
  ["settings.json", "cut short", '{"version": 1, "rules": ['],
  ["settings.json", "empty", ""],
  ["settings.json", "of the wrong shape", '{"version": 1, "rules": 7}'],
  ["settings.json", "from a later release", '{"version": 2}'],
  ["settings.json", "in another encoding", Buffer.from('{"version": 1, "é": 1}', "latin1")],
  ["reconciliations.json", "cut short", "{"],
  ["decisions.json", "cut short", "{"],
  [`mappings/${"0".repeat(64)}.json`, "cut short", "{"],
])("%s %s is an error by name, and is never overwritten", async (name, _, content) => {
  const dir = scratch({ "a.csv": csv("-1.00"), "invoices.csv": INVOICES, [`.ledger-mcp/${name}`]: content });
  const before = contentsOf(dir);
  const server = await startServer(dir);
  const error = { code: "BAD_SETTINGS", message: expect.stringContaining(name) };
  const decision = { entries: ["INV-1"], outcome: "unpaid", reason: "Not yet." };
  expect(await server.failure("match", { decisions: [decision], save: true })).toMatchObject(error);
  // Decisions bear on no figure but those of match.
  const others = name === "decisions.json" ? [] : [["cashflow"], ["configure", saveRule("new")]];
  for (const [tool, args] of others) expect(await server.failure(tool, args)).toMatchObject(error);
  expect(contentsOf(dir)).toEqual(before);
});

test("settings that are repaired are used at once", async () => {
  const dir = scratch({ "a.csv": csv("-1.00"), ".ledger-mcp/settings.json": "{" });
  const server = await startServer(dir);
  expect(await server.failure("cashflow")).toMatchObject({ code: "BAD_SETTINGS" });
  writeFileSync(settingsPath(dir), '{"version": 1}');
  expect(await server.total()).toBe("-1.00");
});

test.each([
  [".ledger-mcp", ""],
  [".ledger-mcp/mappings", ""],
  [".ledger-mcp/settings.json", "settings.json"],
])("a link at %s is an error by name, and nothing is written through it", async (link, target) => {
  const elsewhere = scratch({ "settings.json": '{"version": 1}' });
  const before = contentsOf(elsewhere);
  const dir = scratch({ "a.csv": csv("-1.00"), ...(link.includes("/") && { ".ledger-mcp/notes.txt": "" }) });
  symlinkSync(join(elsewhere, target), join(dir, link));
  const server = await startServer(dir);
  const error = { code: "BAD_SETTINGS", message: expect.stringContaining(`${link} cannot be used: it is a symbolic`) };
  expect(await server.failure("configure", saveRule("new"))).toMatchObject(error);
  expect(await server.failure("import_csv", { file: "a.csv", save: true })).toMatchObject(error);
  expect(contentsOf(elsewhere)).toEqual(before);
});
