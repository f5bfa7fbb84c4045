// Windows and macOS, as far as their habits can be injected.
import fs, { readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { findProgram } from "../../../scripts/programs.js";
import { shellWord } from "../src/command-line/shell-word.js";
import { diskFolder } from "../src/folder/disk-folder.js";
import { csv, scratch, startServer } from "./support/server.js";

function inject(name, replacement) {
  const real = fs[name];
  vi.spyOn(fs, name).mockImplementation((...args) => replacement(real, ...args));
  syncBuiltinESMExports();
}

function onWindows() {
  const { platform } = process;
  Object.defineProperty(process, "platform", { value: "win32" });
  onTestFinished(() => void Object.defineProperty(process, "platform", { value: platform }));
}

/** Gives the waits, which take no time. */
function refuseRenames(code, times, meanwhile = () => {}) {
  let refused = 0;
  inject("renameSync", (real, ...args) => {
    if (refused++ >= times) return real(...args);
    meanwhile();
    throw Object.assign(new Error(code), { code });
  });
  return vi.spyOn(Atomics, "wait").mockReturnValue("timed-out");
}

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  syncBuiltinESMExports();
});

const SETTINGS = ".ledger-mcp/settings.json";
const save = (folder) => folder.save({ name: "settings.json", text: "new" }, folder.saved());
const savedIn = (dir) => [readdirSync(join(dir, ".ledger-mcp")), readFileSync(join(dir, SETTINGS), "utf8")];

test.each(["EPERM", "EBUSY", "EACCES"])("a rename that is refused with %s for a moment is tried again", (code) => {
  const dir = scratch({ [SETTINGS]: "old" });
  refuseRenames(code, 3);
  expect(save(diskFolder(dir))).toBe(true);
  expect(savedIn(dir)).toEqual([["settings.json"], "new"]);
});

test("a rename that stays refused is an error within seconds, and loses nothing", () => {
  const dir = scratch({ [SETTINGS]: "old" });
  const waits = refuseRenames("EBUSY", Infinity);
  expect(() => save(diskFolder(dir))).toThrow("another program is using it");
  expect(waits.mock.calls.reduce((sum, call) => sum + call[3], 0)).toBeLessThan(5000);
  expect(savedIn(dir)).toEqual([["settings.json"], "old"]);
});

test("what the program that held the file wrote to it is not overwritten", () => {
  const dir = scratch({ [SETTINGS]: "old" });
  refuseRenames("EPERM", 1, () => writeFileSync(join(dir, SETTINGS), "theirs"));
  expect(save(diskFolder(dir))).toBe(false);
  expect(savedIn(dir)).toEqual([["settings.json"], "theirs"]);
});

test("a link is not followed where opening a file cannot refuse one", () => {
  const dir = scratch({ "elsewhere.json": "{}", ".ledger-mcp/notes": "" });
  symlinkSync(join(dir, "elsewhere.json"), join(dir, SETTINGS));
  onWindows();
  inject("openSync", (real, path) => real(path, "r"));
  expect(() => diskFolder(dir).saved()).toThrow("it is a symbolic link");
});

test("a cloud service's file is read, though the folder's listing calls it a link", () => {
  const dir = scratch({ "bank.csv": "rows" });
  const asLink = (entry) => Object.assign(entry, { isSymbolicLink: () => true, isFile: () => false });
  inject("readdirSync", (real, ...args) => real(...args).map(asLink));
  expect([...diskFolder(dir).exports().files]).toMatchObject([{ name: "bank.csv", bytes: Buffer.from("rows") }]);
});

test.each([
  ["Société-*.csv", "Société-1.csv".normalize("NFD")],
  ["Société-*.csv".normalize("NFD"), "Société-1.csv"],
  ["activity (*).csv", "activity (1).csv"],
  ["activity (1).csv", "activity (1).csv"],
])("an account's glob %j takes the file %j", async (files, name) => {
  const server = await startServer(scratch({ [name]: csv("-1.00"), "other.csv": csv("-5.00") }));
  await server.call("configure", { accounts: [{ name: "Mine", files }], save: true });
  expect((await server.call("totals", { account: "Mine" })).summary).toMatchObject([{ total: "-1.00" }]);
});

test("on Windows, a printed command is quoted for PowerShell", () => {
  onWindows();
  expect(["C:\\bank", "it's ’$(ran)", "a,b", "-1.50", "two\n$lines"].map(shellWord)).toEqual([
    "C:\\bank",
    "'it''s ’’$(ran)'",
    "'a,b'",
    "'-1.50'",
    '"two`u{a}`u{24}lines"',
  ]);
});

test("the scripts find a program whose name has an ending", () => {
  const dir = scratch({ "hledger.EXE": "" });
  vi.stubEnv("PATH", dir).stubEnv("PATHEXT", ".COM;.EXE");
  expect(findProgram("hledger")).toBe(join(dir, "hledger.EXE"));
});
