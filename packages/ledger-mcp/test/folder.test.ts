import { existsSync, rmSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { contentsOf, copyOfFixture, csv, runCli, scratch, startServer } from "./support/server.js";

const ANSWER = { file: "holiday.csv", mapping: { date_format: "DD/MM/YYYY" } };

test.each([
  ["no folder", () => [], "--dir is missing"],
  ["a missing folder", () => ["--dir", join(scratch(), "gone")], "it does not exist"],
  ["a file for a folder", () => ["--dir", join(scratch({ "a.csv": "" }), "a.csv")], "it is not a folder"],
  ["an empty name", () => ["--dir", ""], "--dir is empty"],
  ["an unknown currency", () => ["--dir", scratch(), "--currency", "XYZ"], "ISO 4217"],
  ["a budget in words", () => ["--dir", scratch(), "--max-result-bytes", "lots"], "must be a number"],
])("starting with %s is one line on stderr and a failing exit", (_, args, cause) => {
  const { status, stdout, stderr } = runCli(args());
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr.trimEnd().split("\n")).toEqual([expect.stringContaining(cause)]);
});

test("~ is the home folder", async () => {
  const home = scratch({ "bank/a.csv": csv("-1.00") });
  const server = await startServer("~/bank", { env: { HOME: home, USERPROFILE: home } });
  expect(await server.total()).toBe("-1.00");
});

test("an empty folder says what to put in it", async () => {
  const server = await startServer(scratch());
  expect((await server.call("cashflow")).warnings[0].next_step).toMatch(/CSV/);
});

test("each call answers from the files as they are now", async () => {
  const dir = scratch({ "a.csv": csv("-1.00") });
  const server = await startServer(dir);
  expect(await server.total()).toBe("-1.00");
  writeFileSync(join(dir, "a.csv"), csv("-2.00"));
  expect(await server.total()).toBe("-2.00");
  writeFileSync(join(dir, "b.csv"), csv("-10.00"));
  expect(await server.total()).toBe("-12.00");
  rmSync(join(dir, "a.csv"));
  expect(await server.total()).toBe("-10.00");
});

test("hidden files, links and paths are out of reach, and subfolders are unless asked for", async () => {
  const outer = scratch({
    "outside.csv": csv("-1000.00"),
    "bank/a.csv": csv("-1.00"),
    "bank/2025/b.csv": csv("-10.00"),
    "bank/.hidden.csv": csv("-100.00"),
  });
  const dir = join(outer, "bank");
  symlinkSync(join(outer, "outside.csv"), join(dir, "link.csv"));
  symlinkSync(outer, join(dir, "up"));
  expect(await (await startServer(dir)).total()).toBe("-1.00");

  const server = await startServer(dir, { flags: ["--recursive"] });
  expect(await server.total()).toBe("-11.00");
  for (const file of ["../outside.csv", join(outer, "outside.csv"), "up/outside.csv", ".hidden.csv"])
    expect(await server.failure("import_csv", { file })).toMatchObject({ code: "NOT_FOUND" });
  const { complete, warnings } = await server.call("totals");
  expect([complete, warnings[0].message]).toEqual([false, expect.stringMatching(/"link.csv".*It is a link/)]);
});

test("a file over the limit is an error by name, and the others still count", async () => {
  const dir = scratch({ "a.csv": csv("-1.00"), "huge.csv": csv("-2.00") });
  truncateSync(join(dir, "huge.csv"), 50 * 2 ** 20 + 1);
  const result = await (await startServer(dir)).call("totals", { group_by: "none" });
  expect(result).toMatchObject({ complete: false, groups: [{ total: "-1.00" }] });
  expect(result.files[1]).toMatchObject({ status: "error", message: expect.stringContaining("50 MiB") });
});

test("a folder over the limit is an error until files are taken out, and the handshake does not mind", async () => {
  const dir = scratch(Object.fromEntries(Array.from({ length: 1001 }, (_, index) => [`${index}.csv`, ""])));
  const server = await startServer(dir);
  expect(await server.failure("cashflow")).toMatchObject({ code: "LIMIT" });
  rmSync(join(dir, "0.csv"));
  expect((await server.call("cashflow")).file_count).toBe(1000);
});

test("nothing is written without save, and then only under .ledger-mcp", async () => {
  const dir = copyOfFixture("demo");
  const before = contentsOf(dir);
  const server = await startServer(dir);
  await server.call("import_csv", ANSWER);
  await server.call("configure", { currency: "USD" });
  expect(existsSync(join(dir, ".ledger-mcp"))).toBe(false);

  const { mapping_path } = await server.call("import_csv", { ...ANSWER, save: true });
  await server.call("configure", { currency: "USD", save: true });
  const added = { [mapping_path]: expect.anything(), ".ledger-mcp/settings.json": expect.anything() };
  expect(contentsOf(dir)).toEqual({ ...before, ...added });
});

test("--read-only previews, refuses to save, and says so in its annotations", async () => {
  const dir = copyOfFixture("demo");
  const server = await startServer(dir, { flags: ["--read-only"] });
  expect(await server.call("import_csv", ANSWER)).toMatchObject({ status: "ok", saved: false });
  expect(await server.failure("import_csv", { ...ANSWER, save: true })).toMatchObject({ code: "READ_ONLY" });
  expect(existsSync(join(dir, ".ledger-mcp"))).toBe(false);
  const { tools } = await server.client.listTools();
  expect(tools.filter(({ annotations }) => !annotations.readOnlyHint)).toEqual([]);
});

test("--currency fills in for a file that names none, and --max-result-bytes ends a page early", async () => {
  const rows = Array.from({ length: 50 }, (_, index) => `2026-01-15,Shop,-${index + 1}.00\n`);
  const dir = scratch({ "a.csv": `Date,Description,Amount\n${rows.join("")}` });
  const server = await startServer(dir, { flags: ["--currency", "chf", "--max-result-bytes", "4000"] });
  const text = await server.text("list_transactions");
  const { transactions, next_offset } = JSON.parse(text);
  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(4000);
  expect([transactions[0].currency, next_offset]).toEqual(["CHF", transactions.length]);
});
