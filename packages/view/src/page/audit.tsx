import type { ReportData } from "@ledger-mcp/core";
import type { VNode } from "preact";
import { Card, useFirst } from "./card.js";
import { RowsButton } from "./choice.js";
import { formatCount, formatName } from "./format.js";

interface Props {
  readonly report: ReportData;
}

/** What must be read before any figure is trusted. */
export function Notices({ report: { complete, warnings, row_limit, rows_omitted } }: Props): VNode {
  return (
    <>
      {(!complete || warnings.length > 0) && (
        <details class={complete ? "notice" : "notice error"} open={!complete}>
          <summary>
            {complete ? `${formatCount(warnings.length, "note")} on these figures` : "These figures may be incomplete"}
          </summary>
          <ul>
            {warnings.map(({ message, step }) => (
              <li>
                {message} <p class="muted">{step.reason}</p>
              </li>
            ))}
          </ul>
        </details>
      )}
      {rows_omitted > 0 && (
        <p class="notice">
          <strong>This page has reached its limit of {formatCount(row_limit, "row")}.</strong> Every figure counts all
          of its rows, but the oldest {formatCount(rows_omitted, "row")} cannot be listed here. Choose a shorter period
          with <code>--from</code> and <code>--to</code> to see them.
        </p>
      )}
    </>
  );
}

export function Audit({ report: { findings, finding_count } }: Props): VNode {
  const [shown, more] = useFirst(findings, 6);
  return (
    <Card title="Audit" note={finding_count > 0 && `${formatCount(finding_count, "finding")}, in all currencies`}>
      {finding_count === 0 && (
        <p class="muted">No unread files, gaps, breaks in a balance or double charges were found.</p>
      )}
      <ul class="findings">
        {shown.map((finding) => (
          <li>
            <span class={`badge ${finding.severity}`}>
              {finding.severity === "error" && "Error: "}
              {formatName(finding.kind)}
            </span>
            <div>
              <p>{finding.message}</p>
              <p class="muted">{finding.step.reason}</p>
            </div>
            {finding.count > 0 && (
              <RowsButton class="plain" title={formatName(finding.kind)} subject={finding}>
                {formatCount(finding.count, "row")}
              </RowsButton>
            )}
          </li>
        ))}
      </ul>
      {more}
      {!more && finding_count > findings.length && (
        <p class="muted aside">
          <code>ledger-mcp check</code> lists the other {formatCount(finding_count - findings.length, "finding")}.
        </p>
      )}
    </Card>
  );
}
