import { basename } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { Folder } from "./bank.js";
import { assertAgrees, type Flow, type Period } from "./cashflow.js";
import type { Sample } from "./results.js";
import { Server } from "./server.js";

export const MILLION = 1_000_000;

export interface Options {
  /** Where to generate folders. */
  readonly scratch: string;
  /** 1 for the full sizes. */
  readonly scale: number;
  readonly runs: number;
  /** The `cli.js` of another build, to start beside this one. */
  readonly against: string | undefined;
  /** The one shape whose growth to measure. */
  readonly shape: string | undefined;
}

/** The server reads a file again for as long as it changed in the last two seconds. */
export async function settled<F extends Folder>(folder: F): Promise<F> {
  console.log(`  ${basename(folder.dir)}: ${folder.files} files, ${(folder.bytes / MILLION).toFixed(1)} MB`);
  await setTimeout(2100);
  return folder;
}

export async function timeCashflow(server: Server, period: Period, expected: Flow[], since?: number): Promise<number> {
  const startedAt = since ?? performance.now();
  const flows = await server.cashflow(period);
  const elapsed = performance.now() - startedAt;
  assertAgrees("ledger-mcp", flows, expected);
  return elapsed;
}

export function runServer(
  folder: Folder,
  then?: (server: Server) => Promise<Sample>,
  flags: readonly string[] = [],
): Promise<Sample> {
  const [months, quarters] = [folder.truth.flows("month"), folder.truth.flows("quarter")];
  return Server.with(
    folder.dir,
    async (server, startedAt) => ({
      first: await timeCashflow(server, "month", months, startedAt),
      second: await timeCashflow(server, "quarter", quarters),
      memory: server.peakMebibytes(),
      ...(await then?.(server)),
    }),
    { flags },
  );
}
