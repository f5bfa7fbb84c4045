import { linkSync, lstatSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { contentsOf, csv, runCli, scratch } from "./support/server.js";

const BANK = csv("-1.00", "-2.00");
const COMMANDS = [["report"], ...["csv", "journal", "beancount"].map((format) => ["export", "--format", format])];

function home() {
  const root = scratch({
    "bank/bank.csv": BANK,
    "bank/old/older.csv": csv("-3.00"),
    "bank/statement.ofx": "OFXHEADER:100",
    "elsewhere/download.csv": BANK,
    "elsewhere/main.journal": "; My own books",
  });
  const run = (command, out, ...flags) => runCli([...command, "--dir", "bank", "--out", out, ...flags], { cwd: root });
  return { root, run, at: (path) => join(root, path) };
}

test.each(COMMANDS.map((command) => [command.join(" "), command]))(
  "%s replaces its own file, with the same bytes",
  (_, command) => {
    const { run, at } = home();
    expect(run(command, "out")).toMatchObject({ status: 0, stdout: expect.stringContaining("2 transactions") });
    const first = readFileSync(at("out"), "utf8");
    expect(first).toContain("Shop -2.00");
    expect(run(command, "out").status).toBe(0);
    expect(readFileSync(at("out"), "utf8")).toBe(first);
  },
);

describe("refuses, and changes nothing", () => {
  const link = (target, name) => (at) => symlinkSync(at(target), at(name));
  test.each([
    ["an export", "bank/bank.csv", /never written over/],
    ["an export by a roundabout path", "elsewhere/../bank/bank.csv", /never written over/],
    ["a new CSV in the folder", "bank/clean.CSV", /read back in/],
    ["a new TSV in a subfolder", "bank/old/clean.tsv", /read back in/],
    ["a bank's file that is not a CSV", "bank/statement.ofx", /never written over/],
    ["an export in another folder", "elsewhere/download.csv", /not a file that ledger-mcp wrote/],
    ["the user's own journal", "elsewhere/main.journal", /not a file that ledger-mcp wrote/],
    ["a folder", "elsewhere", /not a regular file/],
    ["a folder that does not exist", "nowhere/out.csv", /does not exist/],
    ["a link to an export", "out", /never written over/, link("bank/bank.csv", "out")],
    ["a CSV through a link to the folder", "door/clean.csv", /read back in/, link("bank", "door")],
    ["a hard link to an export", "out", /not a file that/, (at) => linkSync(at("bank/bank.csv"), at("out"))],
  ])("%s", (_name, out, reason, prepare = () => {}) => {
    const { root, run, at } = home();
    prepare(at);
    const before = contentsOf(root);
    expect(run(COMMANDS[1], out)).toMatchObject({ status: 2, stderr: expect.stringMatching(reason) });
    expect(contentsOf(root)).toEqual(before);
  });

  test("a link to a CSV that is not yet in the folder", () => {
    const { run, at } = home();
    symlinkSync("bank/clean.csv", at("out"));
    expect(run(COMMANDS[0], "out").stderr).toMatch(/read back in/);
    expect(lstatSync(at("bank/clean.csv"), { throwIfNoEntry: false })).toBeUndefined();
  });

  test("the saved settings", () => {
    const { root, run } = home();
    runCli(["configure", "--dir", "bank", "--transfer-days", "3", "--save"], { cwd: root });
    expect(run(COMMANDS[0], "bank/.ledger-mcp/decisions.json").stderr).toMatch(/for saved settings/);
  });
});

test("a report may lie in the folder, except with --read-only", () => {
  const { run } = home();
  expect(run(["report"], "bank/report.html", "--read-only").stderr).toMatch(/--read-only/);
  expect(run(["report"], "bank/report.html").status).toBe(0);
});

test("an incomplete ledger is written, and said to be incomplete", () => {
  const dir = scratch({ "bank.csv": csv("-1.00", "-2.00", "-3.00", "-4.00", "twelve") });
  const { status, stdout, stderr } = runCli([...COMMANDS[1], "--dir", dir, "--out", join(scratch(), "out.csv")]);
  expect([status, stdout, stderr]).toEqual([
    0,
    expect.stringContaining("incomplete"),
    expect.stringContaining("bank.csv"),
  ]);
});
