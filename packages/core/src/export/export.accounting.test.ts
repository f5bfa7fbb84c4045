import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import Papa from "papaparse";
import { afterAll, describe, expect, test } from "vitest";
import { requireProgram } from "../../../../scripts/programs.js";
import { AWKWARD_TEXTS, awkward, exported, ledgerOf, tangled } from "../../test/export-ledgers.js";
import { openLedger } from "../index.js";
import { compareText } from "../values/text.js";

const HOUSEHOLD = join(import.meta.dirname, "../../../../../shared/household/exports");
const scratch = mkdtempSync(join(tmpdir(), "ledger-exports-"));
afterAll(() => rmSync(scratch, { recursive: true }));

function run(program, args, input) {
  const env = { ...process.env, LC_ALL: "C.UTF-8" };
  const { status, stdout, stderr } = spawnSync(requireProgram(program), args, { env, input, encoding: "utf8" });
  return { status, stdout, stderr };
}

const hledger = (text, ...args) => run("hledger", ["-f", "-", ...args], text);
const hledgerCheck = (text) => hledger(text, "check", "--strict", "ordereddates");

function beanCheck(text) {
  writeFileSync(join(scratch, "ledger.beancount"), text);
  return run("bean-check", ["--no-cache", join(scratch, "ledger.beancount")]);
}

const ACCEPTED = { status: 0, stdout: "", stderr: "" };
const table = (text, ...args) =>
  Papa.parse(hledger(text, ...args, "-O", "csv").stdout, { header: true, skipEmptyLines: true }).data;
const trimmed = (amount) => amount.replace(/(\.\d*?)0*$/, "$1").replace(/\.$/, "");

/** hledger's sum of some accounts, as "month commodity amount" for each that is not zero. */
function monthly(text, ...query) {
  const rows = table(text, "balance", ...query, "--monthly", "--depth=0", "--layout=bare", "--no-total", "--invert");
  return rows
    .flatMap(({ account: _account, commodity, ...months }) =>
      Object.entries(months).map(([month, amount]) => `${month} ${commodity} ${trimmed(amount)}`),
    )
    .filter((line) => !line.endsWith(" 0"))
    .sort(compareText);
}

function ourMonthly(ledger, filters, field) {
  const periods = [];
  for (let offset = 0; offset !== null;) {
    const page = ledger.cashflow({ ...filters, offset });
    periods.push(...page.periods);
    offset = page.next_offset;
  }
  return periods
    .map((period) => `${period.key} ${period.currency.replace("unknown:", "UNKNOWN-")} ${trimmed(period[field])}`)
    .filter((line) => !line.endsWith(" 0"))
    .sort(compareText);
}

function household() {
  const files = readdirSync(HOUSEHOLD).map((name) => ({ name, bytes: readFileSync(join(HOUSEHOLD, name)) }));
  return openLedger({ files, currency: "USD" });
}

const randomTexts = fc.sample(
  fc.oneof(fc.string({ unit: "binary", minLength: 1 }), fc.string({ unit: "grapheme" }), fc.string()),
  { seed: 1, numRuns: 300 },
);

const CASES: [name: string, open: typeof household, filters: Record<string, string>][] = [
  ["tangled books", tangled, {}],
  ["a range that starts between a purchase and its booking", tangled, { from: "2026-01-31" }],
  ["a range that ends between them", tangled, { to: "2026-01" }],
  ["a range that starts after a break", tangled, { from: "2026-03-09" }],
  ["one leg of each transfer", tangled, { account: "Bank:Savings" }],
  ["one currency", tangled, { currency: "EUR" }],
  ["some of an account's rows", tangled, { text: "shop" }],
  ["awkward text", awkward, {}],
  ["random text", () => awkward(randomTexts.map((text) => text.replaceAll("\0", ""))), {}],
];
if (existsSync(HOUSEHOLD))
  CASES.push(["the household", household, {}], ["one of its quarters", household, { from: "2025-Q3", to: "2025-Q3" }]);

describe.each(CASES)("%s", (_name, open, filters) => {
  test("hledger accepts the journal, and its monthly totals are ours", () => {
    const ledger = open();
    const { transaction_count, chunks } = ledger.export({ format: "journal", ...filters });
    const journal = [...chunks].join("");
    expect(hledgerCheck(journal)).toEqual(ACCEPTED);
    expect(transaction_count).toBeGreaterThan(0);
    expect(table(journal, "register", "tag:^line$")).toHaveLength(transaction_count);
    expect(monthly(journal, "^Income")).toEqual(ourMonthly(ledger, filters, "income"));
    expect(monthly(journal, "^Expenses")).toEqual(ourMonthly(ledger, filters, "spending"));
  });

  test("bean-check accepts the Beancount file", () => {
    expect(beanCheck(exported(open(), { format: "beancount", ...filters }))).toEqual(ACCEPTED);
  });
});

test("both accept the export of an empty folder", () => {
  expect(hledgerCheck(exported(ledgerOf({}), { format: "journal" }))).toEqual(ACCEPTED);
  expect(beanCheck(exported(ledgerOf({}), { format: "beancount" }))).toEqual(ACCEPTED);
});

test("both notice when a row is a cent off the bank's balance", () => {
  const changed = (format) => exported(tangled(), { format }).replace(/(?<=[ -])20\.00 USD/g, "20.01 USD");
  expect(hledgerCheck(changed("journal")).stderr).toMatch(/balance assertion/i);
  expect(beanCheck(changed("beancount")).stderr).toMatch(/Balance failed/);
});

test("the accounts end on the banks' balances, and nothing stays in between", () => {
  const rows = table(exported(tangled(), { format: "journal" }), "balance", "^Assets", "^Equity", "--no-total");
  expect(Object.fromEntries(rows.map(({ account, balance }) => [account, balance]))).toEqual({
    "Assets:Bank:Main": "2900.00 USD",
    "Assets:Bank:Savings": "1001.25 USD",
    "Assets:Investments": '0.50 "7203", 2.00 "BRK.B"',
    "Assets:broker": "-662.00 USD",
    "Assets:euro": "95.80 EUR",
    "Assets:purse": '-11.625 "UNKNOWN-purse"',
    "Assets:wallet": '-7.00 "UNKNOWN-wallet"',
    "Equity:Conversion": "-100.00 EUR, 110.00 USD",
    "Equity:Opening-Balances": "-1200.00 USD",
    "Equity:Transfers": "50.00 USD",
    "Equity:Unexplained": "75.00 USD",
  });
});

test("no text moves a posting to another day, or merges two accounts", () => {
  const ledger = awkward();
  const postings = table(exported(ledger, { format: "journal" }), "register", "tag:^line$");
  expect(postings.map(({ date }) => date)).toEqual(AWKWARD_TEXTS.map(() => "2026-01-15"));
  const accounts = new Set([...ledger.transactions()].map(({ account }) => account));
  expect(new Set(postings.map(({ account }) => account)).size).toBe(accounts.size);
});

test.runIf(existsSync(HOUSEHOLD))("the household's balances are asserted, and need no correction", () => {
  const journal = exported(household(), { format: "journal" });
  expect(journal).not.toContain("Equity:Unexplained");
  expect(journal.match(/Balance at the bank/g).length).toBeGreaterThanOrEqual(2 * 18);
});
