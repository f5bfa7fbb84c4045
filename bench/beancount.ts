import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { findProgram } from "../scripts/programs.js";
import { writeLedger } from "./beancount-ledger.js";
import { inTurn, type Ratio, type Sample } from "./results.js";
import { Server } from "./server.js";

const QUERY = "SELECT account, cost(sum(position)) GROUP BY account ORDER BY account";

// It leaves without tidying up, which would count against it. Its peak is read from /proc, since getrusage would give its parent's.
const PEER = `
import json, os, re, sys, beanquery
from beancount import loader
loader.initialize(use_cache=False)
connection = beanquery.connect("beancount:" + sys.argv[1])
assert not connection.errors
rows = [[str(cell) for cell in row] for row in connection.execute(sys.argv[2]).fetchall()]
peak = re.search("VmHWM:[^0-9]*([0-9]+)", open("/proc/self/status").read())[1]
print(json.dumps({"rows": rows, "memory": int(peak) / 1024}), flush=True)
os._exit(0)`;

/** From process start to the first grouped query, beside Beancount and on a tenth of the ledger. */
export async function beancount({
  scratch,
  scale,
  runs,
}: {
  scratch: string;
  scale: number;
  runs: number;
}): Promise<Ratio[]> {
  const count = Math.ceil(100_000 * scale);
  const [whole, tenth] = [join(scratch, "whole.beancount"), join(scratch, "tenth.beancount")];
  writeLedger(whole, count);
  writeLedger(tenth, Math.ceil(count / 10));
  const answers = new Map<string, unknown>();

  const ours = (ledger: string) => (): Promise<Sample> =>
    Server.with({ ledger }, async (server, startedAt) => {
      const { rows } = JSON.parse(await server.call("run_query", { query: QUERY }));
      const first = performance.now() - startedAt;
      assert.ok(rows.length > 0);
      answers.set(ledger, rows);
      return { first, memory: server.peakMebibytes() };
    });
  const beanCheck = findProgram("bean-check");
  const theirs = (): Sample => {
    if (!beanCheck) return { first: NaN, memory: NaN };
    const startedAt = performance.now();
    const output = execFileSync(join(dirname(realpathSync(beanCheck)), "python"), ["-c", PEER, whole, QUERY], {
      encoding: "utf8",
    });
    const first = performance.now() - startedAt;
    const { rows, memory } = JSON.parse(output);
    assert.deepEqual(answers.get(whole), rows);
    return { first, memory };
  };

  const [own, small, peer] = await inTurn(runs, {
    "ledger-mcp": ours(whole),
    "ledger-mcp, a tenth": ours(tenth),
    Beancount: theirs,
  });
  return [
    { what: `Beancount / ledger-mcp, ${count} transactions`, value: peer.first / own.first, atLeast: 8 },
    { what: "Memory: ledger-mcp / Beancount", value: own.memory / peer.memory, atMost: 1 },
    { what: `${count} Beancount transactions / a tenth as many`, value: own.first / small.first, atMost: 12 },
  ];
}
