// The entry of a reading thread. It says that it is ready, and then answers each file in turn.
import { parentPort, workerData } from "node:worker_threads";
import { readAhead } from "@ledger-mcp/core/read-ahead";

/** The columns, which are handed over and not copied. */
function buffersIn(value: unknown, found: Set<ArrayBuffer>): Set<ArrayBuffer> {
  if (ArrayBuffer.isView(value)) {
    if (value.buffer instanceof ArrayBuffer) found.add(value.buffer);
  } else if (typeof value === "object" && value !== null)
    for (const inner of Object.values(value)) buffersIn(inner, found);
  return found;
}

let turn = Promise.resolve();
parentPort?.on("message", (file: Parameters<typeof readAhead>[0]) => {
  turn = turn.then(async () => {
    const ahead = await readAhead(file, workerData);
    parentPort?.postMessage(ahead, [...buffersIn(ahead.outcome.reading.statements, new Set())]);
  });
});
parentPort?.postMessage(null);
