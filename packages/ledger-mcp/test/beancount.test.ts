import { spawnSync } from "node:child_process";
import { appendFileSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLI, connectTo, ROOT, runCli, scratch, startServer } from "./support/server.js";

const MAIN = join(ROOT, "fixtures/beancount/main.beancount");
async function serve(ledger, dir = null, ...flags) {
  const server = await connectTo([CLI, "--ledger", ledger, ...(dir ? ["--dir", dir] : []), ...flags]);
  return { ...server, attempt: async (name, args) => JSON.parse(await server.text(name, args)) };
}
const copyOfLedger = () => join(scratch({ "main.bean": readFileSync(MAIN) }), "main.bean");
const namesOf = async ({ client }) => (await client.listTools()).tools.map(({ name }) => name);

test("each way of starting offers its own set of tools", async () => {
  const env = { BEANCOUNT_LEDGER: MAIN };
  const servers = [await connectTo([CLI], env), await startServer(scratch(), { env }), await serve(MAIN, scratch())];
  const [ledger, folder, both] = await Promise.all(servers.map(namesOf));
  expect(ledger.join(" ")).toBe(
    "run_query bean_check list_accounts list_tables list_prices ledger_info net_worth account_balance holdings find_unmatched_transfers",
  );
  expect(folder.filter((name) => ledger.includes(name))).toEqual(["run_query"]);
  expect(folder.length).toBeLessThanOrEqual(15);
  expect(new Set(both)).toEqual(new Set([...folder, ...ledger, "missing_entries"]));
  expect(both).toHaveLength(folder.length + 10);
  expect(servers[2].client.getInstructions().length).toBeLessThan(2048);
});

test("with a ledger beside a folder, the instructions are still short enough to be shown whole", async () => {
  const instructions = (await serve(MAIN, scratch())).client.getInstructions();
  expect(instructions).toContain("missing_entries");
  expect(instructions.length).toBeLessThan(2000);
});

test("the tools answer in beanie-mcp's shapes, at the day's prices and under renamed roots", async () => {
  const { call, attempt, client } = await serve(MAIN);
  await client.listTools();
  expect(await call("bean_check")).toEqual({
    ok: true,
    message: "Ledger is clean — no errors or warnings.",
    errors: [],
  });
  expect(await call("net_worth", { as_of: "2026-01-20" })).toEqual({
    net_worth: "2930.00 USD",
    currency: "USD",
    as_of: "2026-01-20",
  });
  expect(await call("net_worth")).toMatchObject({ net_worth: "(2896.500 USD, 2 ORE)", unpriced: ["ORE"] });
  expect((await call("account_balance", { account: "expenses" })).balance).toBe("93.50 USD");
  expect((await attempt("account_balance", { account: "Actifs:Chekcing" })).error).toContain('"Actifs:Checking"');
  expect((await attempt("net_worth", { as_of: "2026-02-30" })).error_type).toBe("bql");
  expect((await call("holdings")).holdings).toEqual([
    { commodity: "EUR", units: "100.00 EUR", cost_basis: "100.00 EUR", market_value: "120.000 USD", gain: null },
    { commodity: "KELP", units: "10 KELP", cost_basis: "200.00 USD", market_value: "250.00 USD", gain: "50.00" },
    { commodity: "ORE", units: "2 ORE", cost_basis: "70.00 USD", market_value: "2 ORE", gain: null },
  ]);
  expect((await call("list_prices")).prices[1]).toEqual({ commodity: "KELP", date: "2026-02-01", price: "25.00 USD" });
  expect(await call("find_unmatched_transfers", { account: "Actifs:Transit" })).toEqual({
    matched_count: 1,
    orphan_count: 1,
    orphans: [{ date: "2026-01-28", amount: "40.00", currency: "USD", narration: "Never arrived" }],
  });
  expect((await call("ledger_info")).date_range).toEqual({ first: "2026-01-02", last: "2026-01-28" });

  const read = async (name) => (await client.readResource({ uri: `beanie://${name}` })).contents[0].text;
  expect((await client.listResources()).resources).toHaveLength(5);
  expect(await read("accounts")).toBe((await call("list_accounts")).accounts.join("\n"));
  const examples = (await read("bql-guide")).match(/^SELECT.*/gm);
  expect(examples).toHaveLength(5);
  for (const query of examples) await call("run_query", { query });
});

test("pages fit the result limit and lose no row, and a runaway query is stopped", async () => {
  const main = copyOfLedger();
  appendFileSync(main, '\n2026-03-01 * "Tea"\n  Expenses:Food 1.00 USD\n  Actifs:Checking\n'.repeat(150));
  const { text, attempt } = await serve(main, null, "--max-result-bytes", "4000");
  const rows = [];
  for (let isCut = true; isCut;) {
    const page = await text("run_query", { query: "SELECT lineno, account WHERE month = 3", offset: rows.length });
    expect(page.length).toBeLessThanOrEqual(4000);
    rows.push(...JSON.parse(page).rows);
    isCut = JSON.parse(page).truncated;
  }
  expect([rows.length, new Set(rows.map(String)).size]).toEqual([300, 300]);
  expect(await attempt("run_query", { query: "SELECT month" })).toMatchObject({ returned_rows: 200, total_rows: null });
  expect((await attempt("run_query", { query: `SELECT '${"a".repeat(60)}!' ~ '^(a+)+$'` })).error).toMatch(/stopped/);
  expect((await attempt("run_query", { query: "SELECT 1 FROM #" })).rows).toEqual([["1"]]);
});

test("the next call sees a changed include and a new match, and no other file outside the folder is read", async () => {
  const dir = scratch({
    "books/main.bean": '\uFEFFinclude "years/**/*.bean"\r\ninclude "../common.bean"\r\n',
    "books/years/a.bean": "2026-01-01 open Assets:A\n",
    "common.bean": "2026-01-01 open Assets:Common\n",
    "diary.txt": "private words\n",
  });
  const { call, text, attempt } = await serve(join(dir, "books/main.bean"));
  expect((await call("list_accounts")).accounts).toEqual(["Assets:A", "Assets:Common"]);
  writeFileSync(join(dir, "books/years/a.bean"), "2026-01-01 open Assets:B\n");
  expect((await call("list_accounts")).accounts).toEqual(["Assets:B", "Assets:Common"]);
  writeFileSync(join(dir, "books/years/new.bean"), "2026-01-01 open Assets:New\n");
  expect((await call("list_accounts")).count).toBe(3);

  symlinkSync(join(dir, "diary.txt"), join(dir, "books/link.bean"));
  appendFileSync(join(dir, "books/main.bean"), 'include "../diary.txt"\ninclude "link.bean"\n');
  expect((await call("bean_check")).errors).toMatchObject([{ line: 3, type: "LoadError" }, { line: 4 }]);
  expect(await text("bean_check")).not.toContain("private");
  expect((await attempt("run_query", { query: "BALANCES" })).error_type).toBe("ledger");
});

const CHECKING = `Date,Description,Amount,Currency
2026-01-02,ACME PAYROLL,3000.00,USD
2026-01-06,CORNER SHOP 0042,-20.00,USD
2026-01-13,CORNER SHOP 0042,-50.00,USD
2026-01-27,CORNER SHOP 0042,-23.50,USD
2026-02-03,CORNER SHOP 0042,-20.00,USD
2026-02-03,CORNER SHOP 0042,-20.00,USD
2026-02-05,"THE ""NEW"" PLACE",-9.00,USD
2026-02-09,Transfer to savings 8820,-500.00,USD
`;
const SAVINGS = "Date,Description,Amount,Currency\n2026-02-10,Transfer from checking 4417,500.00,USD\n";

test("run_query on a folder reads the cleaned books", async () => {
  const { call } = await startServer(scratch({ "checking-4417.csv": CHECKING, "again-4417.csv": CHECKING }));
  const { rows, complete } = await call("run_query", { query: "SELECT sum(position) WHERE account ~ '^Income'" });
  expect([rows, complete]).toEqual([[["(-3000.00 USD)"]], true]);
});

test("a query on a folder sees purposes, and is told which sums are no balances", async () => {
  const { call } = await startServer(
    scratch({ "checking.csv": CHECKING.replaceAll("CORNER SHOP", "CORNER SUPERMARKET") }),
  );
  const { rows, warnings } = await call("run_query", {
    query: "SELECT sum(number) WHERE meta('purpose') = 'groceries'",
  });
  expect(rows).toEqual([["133.50"]]);
  expect(warnings).toContainEqual(
    expect.objectContaining({ code: "starts_at_zero", message: expect.stringContaining('"checking"') }),
  );
});

test("a folder's own export can be served, and lacks nothing, though a card paid for a wallet's row", async () => {
  const dir = scratch({
    "checking.csv": `${CHECKING}2026-02-12,VENMO PAYMENT,-40.00,USD\n`,
    "venmo.csv": `ID,Datetime,Type,Status,Note,From,To,Amount (total),Funding Source,Destination
101,2026-02-10T10:00:00,Payment,Complete,lunch,Bo Quarry,Ada Finch,+ $15.00,,Venmo balance
102,2026-02-11T10:00:00,Payment,Complete,tickets,Ada Finch,Bo Quarry,- $40.00,Hilltop Bank Checking *4417,
`,
  });
  const main = join(scratch(), "books.beancount");
  expect(
    runCli(["export", "--dir", dir, "--assume-currency", "USD", "--format", "beancount", "--out", main]).status,
  ).toBe(0);
  const { call } = await serve(main, dir, "--currency", "USD");
  expect(await call("net_worth")).toMatchObject({ net_worth: "2332.50 USD" });
  expect(await call("missing_entries")).toMatchObject({ entries: [], questions: [] });
});

test("missing entries are learned from the ledger, sound when pasted in, and then missing no more", async () => {
  const main = copyOfLedger();
  const { call } = await serve(main, scratch({ "checking-4417.csv": CHECKING, "savings-8820.csv": SAVINGS }));
  const first = await call("missing_entries");
  const [checking, savings] = first.accounts;
  expect([checking.ledger_account, savings.ledger_account, first.complete]).toEqual(["Actifs:Checking", null, false]);
  expect(first.questions[0].candidates[0]).toBe("Actifs:Savings");

  const transfer = await call("missing_entries", { account: savings.account, ledger_account: "Actifs:Savings" });
  expect(transfer.entries).toMatchObject([{ basis: "transfer", other_account: "Actifs:Savings" }]);
  appendFileSync(main, `\n${transfer.entries[0].text}`);
  const { entries } = await call("missing_entries");
  expect(
    entries.map(({ transaction, other_account, basis }) => `${transaction.amount} ${other_account} ${basis}`),
  ).toEqual(["-20.00 Expenses:Food history", "-20.00 Expenses:Food history", "-9.00 Expenses:Uncategorized unknown"]);
  appendFileSync(main, `\n${entries.map(({ text }) => text).join("\n")}`);
  expect((await call("bean_check")).errors).toEqual([]);
  expect(await call("missing_entries")).toMatchObject({ entries: [], questions: [], complete: true });
});

test("an exchange is one entry at its total price, and a sale is not taken for that fund's dividend", async () => {
  const main = join(
    scratch({
      "main.bean": `${["Assets:Wise", "Assets:Broker", "Income:Dividends"].map((name) => `2026-01-01 open ${name}\n`).join("")}
2026-01-15 * "KELP FUND"
  Assets:Broker 5.00 USD
  Income:Dividends
`,
    }),
    "main.bean",
  );
  const dir = scratch({
    "wise.csv": `Date,Description,Amount,Currency
2026-02-13,Converted 30.00 USD to 4600 JPY,-30.00,USD
2026-02-13,Converted 30.00 USD to 4600 JPY,4600,JPY
`,
    "broker.csv":
      "Date,Action,Symbol,Description,Quantity,Amount,Currency\n2026-02-20,Sell,KELP,KELP FUND,2,50.00,USD\n",
  });
  const { call } = await serve(main, dir);
  const { entries } = await call("missing_entries");
  expect(entries).toMatchObject([
    { basis: "transfer", text: expect.stringContaining("-30.00 USD @@ 4600.00 JPY") },
    { basis: "unknown", other_account: "Equity:Trades" },
  ]);
  appendFileSync(main, `\n${entries.map(({ text }) => text).join("\n")}`);
  expect([(await call("bean_check")).errors, (await call("missing_entries")).entries]).toEqual([[], []]);
});

test("a row that would break a sound assertion is a question, and one that mends a failed assertion an entry", async () => {
  const main = copyOfLedger();
  const { call } = await serve(main, scratch({ "checking.csv": CHECKING }));
  appendFileSync(main, "\n2026-02-04 balance Actifs:Checking 2386.50 USD\n");
  expect(await call("missing_entries", { to: "2026-02-04" })).toMatchObject({ count: 0, questions: [{ count: 2 }] });
  writeFileSync(main, readFileSync(main, "utf8").replace("2386.50", "2346.50"));
  expect(await call("missing_entries", { to: "2026-02-04" })).toMatchObject({ count: 2, questions: [] });
});

test("a ledger's path may start with ~, since a client has no shell to expand it", () => {
  const home = scratch({ "main.bean": "2026-01-01 open Assets:Cash\n" });
  const { stdout } = runCli(["list-accounts", "--ledger", "~/main.bean"], { env: { HOME: home, USERPROFILE: home } });
  expect(stdout).toContain("Assets:Cash");
});

test("the tools are commands, with exit codes", () => {
  const run = (...words) => spawnSync(process.execPath, [CLI, ...words], { encoding: "utf8" });
  expect(run("run-query", "--ledger", MAIN, "--query", "BALANCES").stdout).toMatch(/Expenses:Food +\(93.50 USD\)/);
  const onFolder = run("run-query", "--dir", scratch({ "checking.csv": CHECKING }), "--query", "BALANCES");
  expect(onFolder.stdout).toMatch(/^Warning: These start at zero.*"checking"\.$/m);
  expect(JSON.parse(run("--ledger", MAIN, "list-accounts", "--json").stdout).count).toBe(7);
  expect(run("run-query", "--ledger", MAIN, "--query", "SELECT acount")).toMatchObject({ status: 2, stdout: "" });
  expect(run("bean-check", "--ledger", join(scratch({ "a.bean": "nonsense" }), "a.bean")).status).toBe(1);
  expect(run("--ledger", "absent.bean").stderr).toMatch(/does not exist/);
});
