import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import * as awkward from "./awkward-folders.js";
import type { Folder } from "./bank.js";
import { billsFor, plainFolder, rules } from "./folders.js";
import { MILLION, type Options, settled, timeCashflow } from "./measure.js";
import { inTurn, type Ratio, type Sample } from "./results.js";
import { Server } from "./server.js";

const BILLS = "bills.csv";

export interface Shape {
  /** Follows the size in its row of the table. */
  readonly what: string;
  readonly fullSize: number;
  readonly generate: (dir: string, size: number) => Folder | Promise<Folder>;
  /** Asked after the first `cashflow` and timed alone, in place of the usual three calls. */
  readonly ask?: (server: Server, size: number) => Promise<void>;
}

function withRules(rulesOf: (count: number) => object[]): Shape["generate"] {
  return async (dir, count) => {
    const folder = plainFolder(dir, count * 100);
    await Server.with(dir, (server) => server.call("configure", { rules: rulesOf(count), save: true }));
    return folder;
  };
}

async function withBills(dir: string, count: number): Promise<Folder> {
  const folder = plainFolder(dir, count * 50);
  writeFileSync(join(dir, BILLS), billsFor(folder, count));
  const asBooks = { file: BILLS, mapping: { role: "payables" }, save: true };
  await Server.with(dir, (server) => server.call("import_csv", asBooks));
  return folder;
}

async function matchBills(server: Server, count: number): Promise<void> {
  const { total_count } = JSON.parse(await server.call("match", { file: BILLS }));
  assert.ok(total_count > count * 0.9, `Only ${total_count} of ${count} bills were matched.`);
}

export const SHAPES: Readonly<Record<string, Shape>> = {
  "equal-amounts": { what: "equal amounts on one day", fullSize: MILLION / 10, generate: awkward.equalAmountsFolder },
  "daily-downloads": { what: "overlapping files", fullSize: 1000, generate: awkward.dailyDownloadsFolder },
  "equal-transfers": { what: "accounts with equal transfers", fullSize: 200, generate: awkward.equalTransfersFolder },
  "one-name": {
    what: "files of one name, of one account",
    fullSize: 1000,
    generate: (dir, files) => awkward.namesakesFolder(dir, files, "weeks"),
  },
  namesakes: {
    what: "files of one name, of as many accounts",
    fullSize: 1000,
    generate: (dir, files) => awkward.namesakesFolder(dir, files, "accounts"),
  },
  "text-rules": { what: "rules on text, with 100 rows for each", fullSize: 1000, generate: withRules(rules) },
  "amount-rules": {
    what: "rules on amounts, with 100 rows for each",
    fullSize: 5000,
    generate: withRules(awkward.amountRules),
  },
  "tiny-rows": {
    what: "MiB of tiny rows",
    fullSize: 40,
    generate: (dir, size) => awkward.tinyRowsFolder(dir, size * 2 ** 20),
  },
  bills: { what: "bills to `match`, with 50 rows for each", fullSize: 20_000, generate: withBills, ask: matchBills },
};

/** Ten times the input would take a hundred times as long if anything were quadratic. */
export async function growth({ scratch, scale, runs, shape: only }: Options): Promise<Ratio[]> {
  const ratios: Ratio[] = [];
  for (const [name, { what, fullSize, generate, ask }] of Object.entries(SHAPES)) {
    if (name !== (only ?? name)) continue;
    const run = (folder: Folder, size: number) => (): Promise<Sample> =>
      Server.with(folder.dir, async (server) => {
        // Timed from after the handshake: the fixed cost of starting would hide the growth.
        let startedAt = performance.now();
        await timeCashflow(server, "month", folder.truth.flows("month"));
        if (ask) {
          startedAt = performance.now();
          await ask(server, size);
        } else {
          await server.call("totals", { group_by: "category" });
          await server.call("check", {});
        }
        return { answers: performance.now() - startedAt, memory: server.peakMebibytes() };
      });
    const size = Math.ceil((fullSize * scale) / 10);
    const small = await generate(join(scratch, `${name} ${size}`), size);
    const large = await settled(await generate(join(scratch, `${name} ${size * 10}`), size * 10));
    const [few, many] = await inTurn(runs, {
      [basename(small.dir)]: run(small, size),
      [basename(large.dir)]: run(large, size * 10),
    });
    ratios.push({ what: `${size * 10} ${what} / a tenth as many`, value: many.answers / few.answers, atMost: 12 });
  }
  return ratios;
}
