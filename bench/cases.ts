import { execFileSync } from "node:child_process";
import { readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findProgram } from "../scripts/programs.js";
import { ACCOUNTS, type Folder } from "./bank.js";
import { beancount } from "./beancount.js";
import * as folders from "./folders.js";
import { formats } from "./formats.js";
import { growth } from "./growth.js";
import { MILLION, type Options, runServer, settled, timeCashflow } from "./measure.js";
import { installDuckdb, runDuckdb, runHledger } from "./peers.js";
import { inTurn, type Ratio, type Sample } from "./results.js";
import { Server } from "./server.js";

const INVOICES = "invoices.csv";
const MAX_FOLDER_BYTES = 512 * 1024 * 1024;

/** Each tool's first call, so that whatever it works out lazily is in its time. */
async function otherTools(server: Server, { dir }: Folder): Promise<Sample> {
  const [{ refs }] = await server.cashflow("month");
  const [account] = ACCOUNTS;
  const calls: [label: string, tool: string, args: object][] = [
    ["", "overview", {}],
    ["by category", "totals", { group_by: "category" }],
    ["by payee", "totals", { group_by: "payee", sort: "largest" }],
    ["largest", "list_transactions", { sort: "largest" }],
    ["text", "list_transactions", { text: "kettle 1234" }],
    ["", "explain", { ref: refs.net }],
    ["categories", "overview", { list: "categories" }],
    ["", "check", {}],
    ["", "balances", { period: "month" }],
    ["", "recurring", {}],
    ["", "reconcile", { account, statement_date: "2024-06-30", statement_balance: "0.00" }],
    ["", "import_csv", { file: readdirSync(dir).find((name) => name.startsWith("account")) }],
    ["", "match", { file: INVOICES }],
    ["", "configure", { rules: folders.rules(1) }],
  ];
  const times: Record<string, number> = {};
  for (const [label, tool, args] of calls) {
    const startedAt = performance.now();
    await server.call(tool, args);
    times[`${tool} ${label}`.trim()] = performance.now() - startedAt;
  }
  return times;
}

async function speed({ scratch, scale, runs }: Options): Promise<Ratio[]> {
  installDuckdb();
  const tenth = await settled(folders.plainFolder(join(scratch, "tenth"), (scale * MILLION) / 10));
  const folder = await settled(folders.plainFolder(join(scratch, "plain"), scale * MILLION));
  const [ours, alone, detecting, told, small] = await inTurn(runs, {
    "ledger-mcp": () => runServer(folder),
    "ledger-mcp on one thread": () => runServer(folder, undefined, ["--threads", "1"]),
    "DuckDB detecting each file's layout": () => runDuckdb(folder, "detect-each"),
    "DuckDB told the schema": () => runDuckdb(folder, "told"),
    "ledger-mcp on a tenth of the rows": () => runServer(tenth),
  });
  return [
    { what: "First `cashflow` / DuckDB detecting each file", value: ours.first / detecting.first, atMost: 0.6 },
    { what: "First `cashflow` / DuckDB told the schema", value: ours.first / told.first, atMost: 2 },
    { what: "A later, different `cashflow` / DuckDB's query", value: ours.second / told.second, atMost: 0.3 },
    { what: "Peak memory / DuckDB's, detecting each file", value: ours.memory / detecting.memory, atMost: 1.2 },
    { what: "First `cashflow` / the same on one thread", value: ours.first / alone.first },
    { what: "Ten times the rows: time", value: ours.first / small.first, atMost: 12 },
    { what: "Ten times the rows: memory", value: ours.memory / small.memory, atMost: 12 },
  ];
}

async function added({ scratch, scale, runs }: Options): Promise<Ratio[]> {
  const folder = await settled(folders.plainFolder(join(scratch, "growing"), scale * MILLION));
  const before = folder.truth.flows("month");
  const [inside, outside] = [folder.addFile(), join(scratch, "next-month.csv")];
  const [ours] = await inTurn(runs, {
    "ledger-mcp": () => {
      renameSync(inside, outside);
      return Server.with(folder.dir, async (server, startedAt) => {
        const first = await timeCashflow(server, "month", before, startedAt);
        renameSync(outside, inside);
        return { first, added: await timeCashflow(server, "month", folder.truth.flows("month")) };
      });
    },
  });
  return [{ what: "The answer after one file is added / the first", value: ours.added / ours.first, atMost: 0.2 }];
}

async function tools({ scratch, scale, runs }: Options): Promise<Ratio[]> {
  const folder = folders.plainFolder(join(scratch, "tools"), scale * MILLION);
  writeFileSync(join(folder.dir, INVOICES), folders.invoicesFor(folder));
  const asBooks = { file: INVOICES, mapping: { role: "receivables" }, save: true };
  await Server.with(folder.dir, (server) => server.call("import_csv", asBooks));
  await settled(folder);
  const [{ first, second: _second, memory: _memory, memoryAfterAll: _after, ...times }] = await inTurn(runs, {
    "ledger-mcp": () =>
      runServer(folder, async (server) => ({
        ...(await otherTools(server, folder)),
        memoryAfterAll: server.peakMebibytes(),
      })),
  });
  const [[slowest, time]] = Object.entries(times).sort(([, a], [, b]) => b - a);
  return [{ what: `The slowest other tool (${slowest}) / the first answer`, value: time / first, atMost: 1 }];
}

/** Both sums come from one server in turn, so that the difference between them is not lost in the noise of reading. */
async function purposes({ scratch, scale, runs }: Options): Promise<Ratio[]> {
  const folder = await settled(folders.plainFolder(join(scratch, "purposes"), scale * MILLION));
  const [{ byCategory, byPurpose, again }] = await inTurn(runs, {
    "ledger-mcp": () =>
      Server.with(folder.dir, async (server, startedAt) => {
        const time = async (group_by: string, since: number = performance.now()): Promise<number> => {
          await server.call("totals", { kind: "spending", group_by });
          return performance.now() - since;
        };
        return {
          byCategory: await time("category", startedAt),
          byPurpose: await time("purpose"),
          again: await time("category"),
        };
      }),
  });
  return [
    { what: "What placing every row adds / the first `totals`", value: (byPurpose - again) / byCategory, atMost: 0.1 },
  ];
}

async function overlap({ scratch, scale, runs }: Options): Promise<Ratio[]> {
  installDuckdb();
  const folder = await settled(folders.overlappingFolder(join(scratch, "overlap"), scale * MILLION));
  const [ours, peer] = await inTurn(runs, {
    "ledger-mcp": () => runServer(folder),
    "DuckDB with DISTINCT, told which rows are transfers": () => runDuckdb(folder, "overlap"),
  });
  return [
    { what: "Overlaps and transfers: first `cashflow` / DuckDB's", value: ours.first / peer.first },
    { what: "Overlaps and transfers: peak memory / DuckDB's", value: ours.memory / peer.memory },
  ];
}

async function hledger({ scratch, scale, runs }: Options): Promise<Ratio[]> {
  const ratios: Ratio[] = [];
  // Each file's layout is detected by itself, so at this size their number matters more than their rows.
  for (const [files, generate] of [
    [5, folders.oneAccountFolder],
    [100, folders.plainFolder],
  ] as const) {
    const what = `hledger / ledger-mcp, start to answer on ${scale * 50_000} rows in ${files} files`;
    if (findProgram("hledger") === undefined) return [{ what, value: NaN }];
    const folder = await settled(generate(join(scratch, `${files} files`), scale * 50_000));
    const [ours, peer] = await inTurn(runs, {
      "ledger-mcp": () => runServer(folder),
      hledger: () => runHledger(folder),
    });
    ratios.push({ what, value: peer.first / ours.first, atLeast: 20 });
  }
  return ratios;
}

async function limit({ scratch, scale }: Options): Promise<Ratio[]> {
  const folder = await settled(folders.fullFolder(join(scratch, "full"), scale * MAX_FOLDER_BYTES));
  await inTurn(1, { "ledger-mcp, on the default heap": () => runServer(folder) });
  return [{ what: "Size of a folder that was answered / the limit", value: folder.bytes / MAX_FOLDER_BYTES }];
}

async function start({ scratch, runs, against }: Options): Promise<Ratio[]> {
  const folder = await settled(folders.oneAccountFolder(join(scratch, "small"), 500));
  const run = (cli?: string) => (): Promise<Sample> =>
    Server.with(
      folder.dir,
      async (server, startedAt) => ({
        handshake: performance.now() - startedAt,
        first: await timeCashflow(server, "month", folder.truth.flows("month"), startedAt),
      }),
      { cli },
    );
  const bareNode = (): Sample => {
    const startedAt = performance.now();
    execFileSync(process.execPath, ["--input-type=module", "--eval", ""]);
    return { first: performance.now() - startedAt };
  };
  // Starts are short and vary much, so they get more runs.
  const [ours, bare, other] = await inTurn(runs * 4, {
    "ledger-mcp": run(),
    "Node with no program": bareNode,
    ...(against && { [against]: run(against) }),
  });
  const ratios: Ratio[] = [{ what: "Start to handshake / Node with no program", value: ours.handshake / bare.first }];
  if (against)
    ratios.push(
      { what: "Start to handshake / the other build's", value: ours.handshake / other.handshake, atMost: 1 },
      { what: "Start to `cashflow` on 500 rows / the other build's", value: ours.first / other.first, atMost: 1 },
    );
  return ratios;
}

export const CASES = new Map(
  Object.entries({ speed, start, purposes, growth, formats, added, tools, overlap, hledger, beancount, limit }),
);
