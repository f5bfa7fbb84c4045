import type { ReportData } from "@ledger-mcp/core";
import type { VNode } from "preact";
import { Card, useFirst } from "../parts/card.js";
import { RowsButton } from "../parts/choice.js";
import { formatCount, formatName, formatSentence } from "../parts/format.js";
import { stepAtPage } from "../parts/steps.js";

export function Audit({ report }: { readonly report: ReportData }): VNode {
  const { findings, finding_count, transaction_count, complete } = report;
  const [shown, more] = useFirst(findings, 6);
  return (
    <Card title="Audit" note={finding_count > 0 && `${formatCount(finding_count, "finding")}, in all currencies`}>
      {transaction_count === 0 && <p class="muted">There are no transactions here, so nothing could be checked.</p>}
      {transaction_count > 0 && finding_count === 0 && (
        <p class="muted">
          {complete
            ? "No unread files, gaps between exports, breaks in a balance or double charges were found."
            : "See the notice at the top of the page."}
        </p>
      )}
      <ul class="findings">
        {shown.map((finding) => (
          <li>
            <span class={`badge ${finding.severity}`}>
              {finding.severity === "error" && "Error: "}
              {formatName(finding.kind)}
            </span>
            <div>
              <p>{formatSentence(finding.message)}</p>
              <p class="muted">{stepAtPage(finding.kind, finding.step)}</p>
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
      {finding_count > findings.length && (
        <p class="muted aside">
          Ask your assistant for the other {formatCount(finding_count - findings.length, "finding")}.
        </p>
      )}
    </Card>
  );
}
