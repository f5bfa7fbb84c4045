import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { describe, expect, test } from "vitest";
import manifest from "../../../package.json" with { type: "json" };
import { addLedgerCommands } from "../src/beancount/commands.js";
import { addCommands } from "../src/command-line/commands.js";
import { addFlags } from "../src/command-line/flags.js";
import { withProgress } from "../src/command-line/progress.js";
import { findTool, tools } from "../src/tools/index.js";
import { CLI, copyOfFixture, csv, ROOT, runCli, scratch, startServer } from "./support/server.js";

/** Runs a command that the program printed, as pasted into a shell. */
function paste(printed, cwd) {
  const script = printed.trim().replace(/^ledger-mcp/, '"$0" "$1"');
  return execFileSync("bash", ["-c", script, process.execPath, CLI], { cwd, encoding: "utf8" });
}

const commandsIn = (output) => output.split("\n").filter((line) => /^ +ledger-mcp /.test(line));

test("--help lists every tool, and --version is the package's", () => {
  const { status, stdout } = runCli(["--help"]);
  expect(status).toBe(0);
  for (const { name } of tools) expect(stdout).toContain(`\n  ${name.replace("_", "-")} `);
  expect(runCli(["--version"]).stdout).toBe(`${manifest.version}\n`);
});

describe("help", () => {
  const { commands } = addLedgerCommands(addCommands(new Command()));

  test.each(commands.map((command) => [command.name(), command]))(
    "%s speaks to a person, and its examples work",
    (_, command) => {
      let help = "";
      command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
      const prose = help.replace(/^Usage:.*|^ +ledger-mcp .*/gm, "").replace(/\s+/g, " ");
      expect(prose.replace(/(One of|Keys): [^.]*\.|'\{.*?\}'/g, "")).not.toMatch(
        /[a-z]_[a-z]|\bnull\b|\btrue\b|the user/,
      );

      const home = scratch({
        "main.beancount": readFileSync(join(ROOT, "fixtures/beancount/main.beancount"), "utf8").replaceAll(
          "Actifs",
          "Assets",
        ),
        "bank/invoices.csv":
          "Invoice,Customer,Date,Due Date,Amount,Currency\nINV-1,Acme,2026-01-05,2026-02-04,9.00,USD\n",
      });
      cpSync(join(ROOT, "fixtures/demo"), join(home, "bank"), {
        recursive: true,
        filter: (path) => !path.endsWith("holiday.csv"),
      });
      const ref = () => JSON.parse(paste("ledger-mcp totals --dir bank --json", home)).summary[0].ref;
      expect(commandsIn(help)).not.toEqual([]);
      for (const example of commandsIn(help))
        expect(paste(example.replace("~/", "").replace("REF", ref), home)).not.toBe("");
    },
  );
});

describe("flags", () => {
  function argumentsOf(tool, ...words) {
    const command = new Command().exitOverride();
    const read = addFlags(command, findTool(tool).input);
    command.parse(words, { from: "user" });
    return read();
  }

  test.each([
    ["totals", [], {}],
    ["totals", ["--limit", "5", "--min-amount", "10", "--stats"], { limit: 5, min_amount: "10", stats: true }],
    ["totals", ["--group-by", "month,payee", "--from", "2026"], { group_by: ["month", "payee"], from: "2026" }],
    ["totals", ["--payee", "Smith, Jo", "--tag", "a", "--tag", "b"], { payee: "Smith, Jo", tag: ["a", "b"] }],
    ["totals", ["--no-category", "--no-reconciled"], { category: null, reconciled: false }],
    ["totals", ["--category", "Food", "--no-category"], { category: ["Food", null] }],
    ["totals", ["--no-category", "--category", "Food"], { category: [null, "Food"] }],
    ["totals", ["--exclude", '{"text": "rent"}'], { exclude: { text: "rent" } }],
    ["explain", ["--ids", "12345678"], { ids: ["12345678"] }],
    ["reconcile", ["--statement-balance", "-12.50"], { statement_balance: "-12.50" }],
    ["configure", ["--rules", '[{"id": 1}]', "--rules", '{"id": 2}'], { rules: [{ id: 1 }, { id: 2 }] }],
  ])("%s %j", (tool, words, expected) => {
    expect(argumentsOf(tool, ...words)).toEqual(expected);
  });

  test("a value given twice, or broken JSON, is an error that names the flag", () => {
    expect(() => argumentsOf("totals", "--from", "2025", "--from", "2026")).toThrow("--from takes one value");
    expect(() => argumentsOf("totals", "--exclude", "{text: rent}")).toThrow("--exclude is not valid JSON");
  });
});

test("--json prints the tool's exact bytes, for a result and for an error", async () => {
  const dir = copyOfFixture("demo");
  const server = await startServer(dir);
  expect(runCli(["totals", "--dir", dir, "--group-by", "payee", "--json"])).toMatchObject({
    status: 0,
    stdout: await server.text("totals", { group_by: "payee" }),
  });
  expect(runCli(["--dir", dir, "list_transactions", "--account", "none", "--json"])).toMatchObject({
    status: 2,
    stdout: await server.text("list_transactions", { account: "none" }),
  });
});

test.each([
  [["cashflw"], "Did you mean cashflow"],
  [["cashflow", "--form", "2026"], "--from"],
  [["cashflow", "--from", "last year"], "2026-Q1"],
])("%j fails with its cause on stderr", (words, cause) => {
  const result = runCli([...words, "--dir", scratch()]);
  expect(result).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
});

test("--currency filters where the tool has that argument, and never becomes an assumption there", () => {
  const dir = scratch({ "a.csv": csv("-1.00"), "b.csv": "Date,Description,Amount\n2026-01-15,Shop,-20.00\n" });
  const totalOf = (...words) => JSON.parse(runCli([...words, "--dir", dir, "--json"]).stdout).groups[0].total;
  expect(totalOf("totals", "--currency", "USD")).toBe("-1.00");
  expect(totalOf("totals", "--assume-currency", "USD")).toBe("-21.00");
  expect(totalOf("--currency", "USD", "totals")).toBe("-21.00");
});

test("a currency filter that skips files with no currency says so, with the command that counts them", () => {
  const dir = scratch({ "b.csv": "Date,Description,Amount\n2026-01-15,Shop,-20.00\n" });
  const asked = ["--dir", dir, "--currency", "USD"];
  const { stdout } = runCli(["cashflow", ...asked]);
  expect(stdout).toMatch(/^✗ Here --currency is a filter/);
  expect(paste(commandsIn(stdout)[0])).toMatch(/-20.00/);
  expect(runCli(["cashflow", ...asked, "--json"]).stderr).toContain("--assume-currency USD");
  const out = join(scratch(), "out.csv");
  expect(runCli(["export", ...asked, "--format", "csv", "--out", out]).stdout).toContain("--assume-currency USD");
});

test("warnings and errors speak to a person, in the terminal and on the page", () => {
  const dir = copyOfFixture("demo");
  const out = join(scratch(), "report.html");
  const commands = [["check"], ["balances"], ["totals", "--account", "nobody"], ["report", "--out", out]];
  const printed = commands
    .map((words) => runCli([...words, "--dir", dir]))
    .map(({ stdout, stderr }) => stdout + stderr);
  expect(printed[2]).toContain("The command is overview.");
  for (const text of [...printed, readFileSync(out, "utf8")]) expect(text).not.toMatch(/the\s+user|\bCall\s/);
});

test("check fails until the command that is printed for a file's question has been run", () => {
  const dir = copyOfFixture("demo");
  const { status, stdout } = runCli(["check", "--dir", dir]);
  expect([status, runCli(["check", "--dir", dir, "--json"]).status]).toEqual([1, 1]);
  expect(paste(commandsIn(stdout).find((command) => command.includes("DD/MM/YYYY")))).toContain("Saved.");
  expect(runCli(["check", "--dir", dir])).toMatchObject({ status: 0, stdout: expect.stringContaining("No errors.") });
});

test("the command that is printed for a figure shows its rows", () => {
  const dir = scratch({ "2026/a.csv": "Date,Description,Amount\n2026-01-15,Shop,-20.00\n" });
  const { stdout } = runCli(["cashflow", "--dir", dir, "--recursive", "--assume-currency", "EUR"]);
  expect(paste(commandsIn(stdout)[0])).toMatch(/Shop +-20.00 +EUR +2026\/a.csv:2[^]*the same figure/);
});

test.each(["it's $(touch ran) `touch ran`.csv", "two\nlines \u001B[2J.csv", "--save.csv"])(
  "a file named %j stays a name in a printed command",
  (name) => {
    const dir = scratch({ [name]: "Date,Description,Amount,Currency\n03/04/2026,Shop,-1.00,EUR\n" });
    const { stdout } = runCli(["cashflow", "--dir", dir]);
    expect(stdout).not.toContain("\u001B");
    expect(paste(commandsIn(stdout)[0], dir)).toContain("Saved.");
    expect(existsSync(join(dir, "ran"))).toBe(false);
  },
);

test("no escape code in a file reaches the terminal", () => {
  const codes = "\u001B]0;title\u0007\u001B[2J\u009B\u202E";
  // Enough plain rows that the file is still taken for text.
  const rows = [`2026-01-15,Shop ${codes},-1.00,USD,${codes}\n`, "2026-02-15,Bakery,-2.00,USD,Food\n".repeat(99)];
  const dir = scratch({
    [`${codes}.csv`]: `Date,Description,Amount,Currency,Category\n${rows.join("")}2026-05-15,x,${codes},USD,\n`,
  });
  for (const words of [
    ["list-transactions"],
    ["totals", "--group-by", "category,account", "--refs"],
    ["check"],
    ["import-csv", "--file", `${codes}.csv`],
    ["balances", "--account", "other"],
  ]) {
    const { stdout, stderr } = runCli([...words, "--dir", dir]);
    expect(stdout + stderr).toContain("title");
    expect((stdout + stderr).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202E]/u);
  }
});

test.each([
  [true, ["\r\u001B[KRead 3 of 9 files", "\r\u001B[K"]],
  [false, []],
])("progress, where stderr being a terminal is %s", async (isTTY, expected) => {
  const written = [];
  await withProgress(async ({ onProgress }) => onProgress?.(3, 9), { isTTY, write: (text) => written.push(text) });
  expect(written).toEqual(expected);
});
