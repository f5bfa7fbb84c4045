import type { ReportBreakdown, ReportBreakdowns, ReportFigure } from "@ledger-mcp/core";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Bar, Bars } from "../parts/bars.js";
import { Card, Switch } from "../parts/card.js";
import { RowsButton } from "../parts/choice.js";
import { formatCount, formatName, formatPurpose } from "../parts/format.js";

const LABELS = { purpose: "purposes", category: "categories", payee: "payees" } as const;
type Label = keyof typeof LABELS;

function barsOf(label: Label, { groups, rest }: ReportBreakdown): Bar[] {
  const nameOf = (name: string): string => (label === "purpose" ? formatPurpose(name) : name);
  return [
    ...groups.map(({ name, total }) => ({ name: name ? nameOf(name) : `No ${label}`, figure: total, isVague: !name })),
    ...(rest ? [{ name: formatCount(rest.groups, "other"), figure: rest.total, isVague: true }] : []),
  ];
}

interface Props {
  readonly side: "income" | "spending";
  readonly total: ReportFigure;
  readonly by: ReportBreakdowns | null;
  readonly when: string;
}

/** Side by side, or on a phone one at a time. */
export function Breakdowns({ side, total, by, when }: Props): VNode {
  const [asked, setAsked] = useState<Label>("purpose");
  const labels = (["purpose", "category", "payee"] as const).filter(
    (label) => label === "payee" || by?.[LABELS[label]].groups.some(({ name }) => name !== null),
  );
  const chosen = labels.includes(asked) ? asked : labels[0];
  const title = `${formatName(side)}, ${when}`;
  const note = (
    <>
      <RowsButton title={title} subject={total} /> {side === "spending" ? "spent, after refunds" : "came in"}
    </>
  );
  return (
    <Card title={side === "spending" ? "Where it went" : "Where it came from"} note={total.count > 0 && note}>
      {total.count === 0 && <p class="muted">No {side} in this period.</p>}
      {!by && (
        <p class="muted">
          Some of this period's rows are past the page's limit. Make a report of this period alone to break it down.
        </p>
      )}
      {by && total.count > 0 && (
        <div class="breakdowns">
          <Switch
            label={`${formatName(side)} by`}
            options={labels}
            chosen={chosen}
            onChoose={setAsked}
            name={formatName}
          />
          {labels.map((label) => (
            <section
              key={label}
              class={label === chosen ? undefined : "wide-only"}
              aria-label={`${formatName(side)} by ${label}`}
            >
              <h3 class="wide-only">By {label}</h3>
              <Bars title={title} bars={barsOf(label, by[LABELS[label]])} first={side === "spending" ? 8 : 4} />
            </section>
          ))}
        </div>
      )}
    </Card>
  );
}
