import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { historyOf, money } from "../packages/core/test/formats/history.js";
import { PRINTERS } from "../packages/core/test/formats/printers.js";
import { inTurn, type Ratio, type Sample } from "./results.js";
import { Server } from "./server.js";

/** Four times as many fill most of the pages that a PDF may have. */
const ROWS = 7000;

/** One file of each format at two sizes, from the server's start to its answer. */
export async function formats(options: { scratch: string; scale: number; runs: number }): Promise<Ratio[]> {
  const ratios: Ratio[] = [];
  for (const [name, print] of Object.entries(PRINTERS)) {
    const contestants = [ROWS, ROWS * 4].map((full): [string, () => Promise<Sample>] => {
      const history = historyOf(1, Math.ceil(full * options.scale));
      const dir = join(options.scratch, `${name}-${full}`);
      mkdirSync(dir);
      writeFileSync(join(dir, name), print(history));
      const run = (): Promise<Sample> =>
        Server.with(dir, async (server, startedAt) => {
          const { summary } = JSON.parse(await server.call("totals", { group_by: "none" }));
          const first = performance.now() - startedAt;
          assert.equal(summary[0].total, money(history.rows.reduce((sum, { cents }) => sum + cents, 0)));
          return { first, memory: server.peakMebibytes() };
        });
      return [`${name}, ${history.rows.length} rows`, run];
    });
    const [small, large] = await inTurn(options.runs, Object.fromEntries(contestants));
    ratios.push(
      { what: `${name}, four times the rows: first answer`, value: large.first / small.first, atMost: 4.5 },
      { what: `${name}, four times the rows: peak memory`, value: large.memory / small.memory, atMost: 4.5 },
    );
  }
  return ratios;
}
