import type { ReportData } from "@ledger-mcp/core";
import type { VNode } from "preact";
import { formatCount, formatFilter, formatName, formatRange } from "./format.js";
import { messageAtPage, stepAtPage } from "./steps.js";

interface Props extends Pick<ReportData, "complete" | "warnings"> {
  readonly startsOpen: boolean;
}

/** What must be read before any figure is trusted. */
export function Warnings({ complete, warnings, startsOpen }: Props): VNode | null {
  if (complete && warnings.length === 0) return null;
  return (
    <details class={complete ? "notice" : "notice error"} open={!complete || startsOpen}>
      <summary>
        {complete ? formatCount(warnings.length, "thing") + " to know" : "These figures may be incomplete"}
      </summary>
      <ul>
        {warnings.map(({ code, message, step }) => (
          <li>
            {messageAtPage(message)} <p class="muted">{stepAtPage(code, step)}</p>
          </li>
        ))}
      </ul>
    </details>
  );
}

function comparedWith({ from, to, average_of: count }: { from?: string; to?: string; average_of?: number }): string {
  // The exports may cover fewer periods than were asked for, and only the result says how many.
  if (count !== undefined) return "the average before";
  return from && to ? formatRange(from, to) : formatFilter(from ? { from } : { to });
}

/** What the figures were narrowed to. */
export function Filters({ filters }: { readonly filters: Readonly<Record<string, unknown>> }): VNode {
  const { from, to, compare_to: earlier, ...others } = filters;
  const isRange = typeof from === "string" && typeof to === "string";
  return (
    <>
      {isRange && <span class="badge">{formatRange(from, to)}</span>}
      {Object.entries(isRange ? others : { from, to, ...others }).map(
        ([name, value]) =>
          value !== undefined && (
            <span class="badge">
              {formatName(name)}: <bdi>{formatFilter(value)}</bdi>
            </span>
          ),
      )}
      {earlier !== undefined && <span class="badge">Against {comparedWith(Object(earlier))}</span>}
    </>
  );
}
