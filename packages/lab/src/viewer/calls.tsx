import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CallSummary, Totals } from "../serve/events.js";
import { CallRow } from "./call-row.js";
import { count, size } from "./format.js";

const ROWS_AT_A_TIME = 200;

interface Listing {
  /** Oldest first. */
  readonly calls: readonly CallSummary[];
  readonly totals: Totals;
}

export function Calls(latest: Listing): JSX.Element {
  const [limit, setLimit] = useState(ROWS_AT_A_TIME);
  // New calls come in at the top, so while any row is open they wait: it would be pushed down as it is being read.
  const [reading, setReading] = useState<(Listing & { readonly open: ReadonlySet<number> }) | null>(null);
  const { calls, totals } = reading ?? latest;
  const waiting = latest.totals.calls - totals.calls;
  const dropped = totals.calls - calls.length;

  function toggle(number: number): void {
    const open = new Set(reading?.open);
    if (!open.delete(number)) open.add(number);
    setReading(open.size === 0 ? null : { calls, totals, open });
  }

  if (totals.calls === 0)
    return (
      <p class="empty">
        No calls yet. MCP clients connect to <code>{location.origin}/mcp</code>
      </p>
    );
  return (
    <>
      <p class="totals">
        {count(latest.totals.calls)} in all · {count(latest.totals.failed)} failed · median {latest.totals.medianMs} ms
        · {size(latest.totals.bytes)} returned
      </p>
      <table>
        <thead>
          <tr>
            <th class="number">#</th>
            <th class="who">Client</th>
            <th class="tool">Call</th>
            <th>Arguments</th>
            <th class="latency">Latency</th>
            <th class="size">Result</th>
          </tr>
        </thead>
        {calls
          .slice(-limit)
          .reverse()
          .map((call) => (
            <CallRow
              key={call.number}
              call={call}
              isOpen={reading?.open.has(call.number) ?? false}
              toggle={() => toggle(call.number)}
            />
          ))}
      </table>
      <footer>
        {calls.length > limit && <button onClick={() => setLimit(limit + ROWS_AT_A_TIME)}>Show earlier calls</button>}
        {dropped > 0 && <p class="note">The earliest {count(dropped)} are in the totals, and are no longer kept.</p>}
      </footer>
      {waiting > 0 && (
        <button class="newer" onClick={() => setReading(null)}>
          Close and show {count(waiting)} newer
        </button>
      )}
    </>
  );
}
