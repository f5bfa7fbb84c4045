import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { CallDetail, CallSummary } from "../serve/events.js";
import { ClientMark } from "./clients.js";
import { indented, size } from "./format.js";

const RESULT_BUDGET_BYTES = 24_000;

interface CallRowProps {
  readonly call: CallSummary;
  readonly isOpen: boolean;
  readonly toggle: () => void;
}

export function CallRow({ call, isOpen, toggle }: CallRowProps): JSX.Element {
  return (
    <tbody class={call.error === null ? undefined : "failed"}>
      {/* The button is for the keyboard, and its click arrives here. */}
      <tr class="line" onClick={toggle}>
        <td class="number">{call.number}</td>
        <td class="who">
          <ClientMark client={call.client} />
        </td>
        <td class="tool">
          <button aria-expanded={isOpen}>{call.name}</button>
        </td>
        <td class="arguments">
          <div>{call.preview}</div>
          {call.error !== null && <p>{call.error}</p>}
        </td>
        <td class="latency">{call.latencyMs} ms</td>
        <td class="size">
          {size(call.bytes)}
          <progress
            value={call.bytes}
            max={RESULT_BUDGET_BYTES}
            aria-label="Share of the size that a result may have"
          />
        </td>
      </tr>
      {isOpen && (
        <tr class="whole">
          <td colSpan={6}>
            <WholeCall number={call.number} />
          </td>
        </tr>
      )}
    </tbody>
  );
}

/** The call, or why it cannot be shown. */
async function fetchCall(number: number): Promise<CallDetail | string> {
  try {
    const response = await fetch(`call?number=${number}`);
    if (!response.ok) return "The lab no longer holds this call.";
    const detail: CallDetail = await response.json();
    return { arguments: indented(detail.arguments), result: indented(detail.result) };
  } catch {
    return "The lab has stopped, and its calls have gone with it.";
  }
}

function WholeCall({ number }: { number: number }): JSX.Element {
  const [detail, setDetail] = useState<CallDetail | string>("Loading…");
  useEffect(() => void fetchCall(number).then(setDetail), [number]);
  if (typeof detail === "string") return <p class="note">{detail}</p>;
  return (
    <div class="pair">
      <Text title="Arguments" text={detail.arguments} />
      <Text title="Result" text={detail.result} />
    </div>
  );
}

function Text({ title, text }: { title: string; text: string }): JSX.Element {
  return (
    <div>
      <h3>{title}</h3>
      <pre role="region" aria-label={title} tabIndex={0}>
        {text}
      </pre>
    </div>
  );
}
