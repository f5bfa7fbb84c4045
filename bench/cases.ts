import { readdirSync, renameSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { findProgram } from "../scripts/programs.js";
import { beancount } from "./beancount.js";
import { assertAgrees, type Flow, type Period } from "./cashflow.js";
import * as folders from "./folders.js";
import { installDuckdb, runDuckdb, runHledger } from "./peers.js";
import { inTurn, type Ratio, type Sample } from "./results.js";
import { Server } from "./server.js";

export interface Options {
  /** Where to generate folders. */
  readonly scratch: string;
  /** 1 for the full sizes. */
  readonly scale: number;
  readonly runs: number;
}

const INVOICES = "invoices.csv";
const MILLION = 1_000_000;
const MAX_FOLDER_BYTES = 512 * 1024 * 1024;

/** The server reads a file again for as long as it changed in the last two seconds. */
async function settled<F extends folders.Folder>(folder: F): Promise<F> {
  console.log(`  ${basename(folder.dir)}: ${folder.files} files, ${(folder.bytes / MILLION).toFixed(1)} MB`);
  await setTimeout(2100);
  return folder;
}

async function timeCashflow(server: Server, period: Period, expected: Flow[], since?: number): Promise<number> {
  const startedAt = since ?? performance.now();
  const flows = await server.cashflow(period);
  const elapsed = performance.now() - startedAt;
  assertAgrees("ledger-mcp", flows, expected);
  return elapsed;
}

function runServer(folder: folders.Folder, then?: (server: Server) => Promise<Sample>): Promise<Sample> {
  const [months, quarters] = [folder.truth.flows("month"), folder.truth.flows("quarter")];
  return Server.with(folder.dir, async (server, startedAt) => ({
    first: await timeCashflow(server, "month", months, startedAt),
    second: await timeCashflow(server, "quarter", quarters),
    memory: server.peakMebibytes(),
    ...(await then?.(server)),
  }));
}

/** Each tool's first call, so that whatever it works out lazily is in its time. */
async function otherTools(server: Server, { dir }: folders.Folder): Promise<Sample> {
  const [{ refs }] = await server.cashflow("month");
  const [account] = folders.ACCOUNTS;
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
  const [ours, detecting, assuming, told, small] = await inTurn(runs, {
    "ledger-mcp": () => runServer(folder),
    "DuckDB detecting each file's layout": () => runDuckdb(folder, "detect-each"),
    "DuckDB detecting one layout for all": () => runDuckdb(folder, "detect-one"),
    "DuckDB told the schema": () => runDuckdb(folder, "told"),
    "ledger-mcp on a tenth of the rows": () => runServer(tenth),
  });
  return [
    { what: "First `cashflow` / DuckDB detecting each file's layout", value: ours.first / detecting.first, atMost: 1 },
    { what: "First `cashflow` / DuckDB detecting one layout for all", value: ours.first / assuming.first, atMost: 1 },
    { what: "First `cashflow` / DuckDB told the schema", value: ours.first / told.first },
    { what: "A different `cashflow` / DuckDB's in-memory query", value: ours.second / told.second, atMost: 0.5 },
    { what: "Peak memory / DuckDB's, detecting one layout", value: ours.memory / assuming.memory, atMost: 1.5 },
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

async function folderWithRules(dir: string, count: number): Promise<folders.Folder> {
  const folder = folders.plainFolder(dir, count * 100);
  await Server.with(dir, (server) => server.call("configure", { rules: folders.rules(count), save: true }));
  return folder;
}

/** Ten times the input would take a hundred times as long if anything were quadratic. */
async function quadratic({ scratch, scale, runs }: Options): Promise<Ratio[]> {
  const shapes = [
    ["equal amounts on one day", 100_000, folders.equalAmountsFolder],
    ["overlapping files", 1000, folders.dailyDownloadsFolder],
    ["rules, with 100 rows for each", 1000, folderWithRules],
  ] as const;
  const run = (folder: folders.Folder): Promise<Sample> =>
    Server.with(folder.dir, async (server) => {
      // Timed from after the handshake: the fixed cost of starting would hide the growth.
      const startedAt = performance.now();
      await timeCashflow(server, "month", folder.truth.flows("month"));
      await server.call("totals", { group_by: "category" });
      await server.call("check", {});
      return { answers: performance.now() - startedAt };
    });
  const ratios: Ratio[] = [];
  for (const [what, fullSize, generate] of shapes) {
    const size = Math.ceil((fullSize * scale) / 10);
    const small = await settled(await generate(join(scratch, `${size} ${what}`), size));
    const large = await settled(await generate(join(scratch, `${size * 10} ${what}`), size * 10));
    const [few, many] = await inTurn(runs, {
      [basename(small.dir)]: () => run(small),
      [basename(large.dir)]: () => run(large),
    });
    ratios.push({ what: `${size * 10} ${what} / a tenth as many`, value: many.answers / few.answers, atMost: 12 });
  }
  return ratios;
}

export const CASES = new Map(
  Object.entries({ speed, added, tools, purposes, overlap, hledger, beancount, quadratic, limit }),
);
