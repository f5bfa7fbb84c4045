import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { npmInstall } from "../scripts/programs.js";
import { assertAgrees, type Flow, type Period } from "./cashflow.js";
import { Child } from "./child.js";
import type { Folder } from "./bank.js";
import type { Sample } from "./results.js";

const DUCKDB = join(import.meta.dirname, "duckdb");

export function installDuckdb(): void {
  if (existsSync(join(DUCKDB, "node_modules/@duckdb/node-api"))) return;
  npmInstall(DUCKDB);
}

/** DuckDB detects the layout, is told it, or detects it and also drops repeats and transfers. */
export async function runDuckdb({ dir, truth }: Folder, mode: "detect-each" | "told" | "overlap"): Promise<Sample> {
  const startedAt = performance.now();
  const peer = new Child([join(DUCKDB, "peer.mjs"), dir, mode]);
  const answer = async (period: Period, since: number): Promise<number> => {
    peer.send(period);
    const flows: Flow[] = JSON.parse(await peer.receive());
    const elapsed = performance.now() - since;
    assertAgrees("DuckDB", flows, truth.flows(period));
    return elapsed;
  };
  try {
    const first = await answer("month", startedAt);
    return { first, second: await answer("quarter", performance.now()), memory: peer.peakMebibytes() };
  } finally {
    await peer.stop();
  }
}

const HLEDGER_RULES = `skip 1
fields date, number, description, category, amount, unit, running
account1 bank:in
account2 other
if %amount ^-
  account1 bank:out
`;

export function runHledger({ dir, truth }: Folder): Sample {
  const rulesFile = `${dir}.rules`;
  writeFileSync(rulesFile, HLEDGER_RULES);
  const files = readdirSync(dir).flatMap((name) => ["-f", join(dir, name)]);
  const report = ["balance", "bank", "--monthly", "--transpose", "--no-total", "-O", "csv"];
  const startedAt = performance.now();
  const output = execFileSync("hledger", [...files, "--rules-file", rulesFile, ...report], { encoding: "utf8" });
  const first = performance.now() - startedAt;
  const flows = output
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => {
      const [key, inflow, outflow] = line.split(",").map((cell) => cell.replaceAll('"', "").replace(/^0$/, "0.00"));
      return { key, inflow, outflow };
    });
  assertAgrees("hledger", flows, truth.flows("month"));
  return { first };
}
