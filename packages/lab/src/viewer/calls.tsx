import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CallEvent } from "../serve/events.js";

const ROWS_AT_A_TIME = 500;
const RESULT_BUDGET_BYTES = 24_000;

export function ClientMark({ client }: { client: number }): JSX.Element {
  return <span class={`mark hue-${client % 6}`}>{client}</span>;
}

function size(bytes: number): string {
  if (bytes >= 1_000_000) return `${(bytes / 1_000_000).toFixed(1)} MB`;
  return bytes < 1000 ? `${bytes} B` : `${(bytes / 1000).toFixed(1)} kB`;
}

export function Calls({ calls }: { calls: readonly CallEvent[] }): JSX.Element {
  const [limit, setLimit] = useState(ROWS_AT_A_TIME);
  const latencies = calls.map(({ latencyMs }) => latencyMs).sort((a, b) => a - b);
  const errors = calls.filter(({ error }) => error !== null).length;
  const bytes = calls.reduce((total, call) => total + call.bytes, 0);
  return (
    <section class="card calls">
      <header>
        <h2>Calls</h2>
        {calls.length > 0 && (
          <p>
            {calls.length} in all · {errors} failed · median {Math.round(latencies[calls.length >> 1])} ms ·{" "}
            {size(bytes)} returned
          </p>
        )}
      </header>
      {calls.length === 0 ? (
        <p class="empty">
          No calls yet. Connect an MCP client to <code>{location.origin}/mcp</code>
        </p>
      ) : (
        <table>
          <thead>
            <tr>
              <th class="number">#</th>
              <th class="who">Client</th>
              <th class="tool">Tool</th>
              <th>Arguments</th>
              <th class="latency">Latency</th>
              <th class="size">Result</th>
            </tr>
          </thead>
          <tbody>
            {calls
              .slice(-limit)
              .reverse()
              .map((call) => (
                <CallRow key={call.number} call={call} />
              ))}
          </tbody>
        </table>
      )}
      {calls.length > limit && <button onClick={() => setLimit(limit + ROWS_AT_A_TIME)}>Show earlier calls</button>}
    </section>
  );
}

function CallRow({ call }: { call: CallEvent }): JSX.Element {
  return (
    <tr class={call.error === null ? undefined : "failed"}>
      <td class="number">{call.number}</td>
      <td class="who">
        <ClientMark client={call.client} />
      </td>
      <td class="tool">{call.tool}</td>
      <td class="arguments">
        <details>
          <summary>{call.arguments}</summary>
        </details>
        {call.error !== null && <p>{call.error}</p>}
      </td>
      <td class="latency">{Math.round(call.latencyMs)} ms</td>
      <td class="size">
        {size(call.bytes)}
        <progress value={call.bytes} max={RESULT_BUDGET_BYTES} aria-label="Share of the size that a result may have" />
      </td>
    </tr>
  );
}
