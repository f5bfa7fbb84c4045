import type { ToolResult } from "@ledger-mcp/core";
import type { VNode } from "preact";
import { Card, useFirst } from "./card.js";
import { Fact, RowsButton } from "./choice.js";
import { formatAmount, formatPeriod, formatRange } from "./format.js";

type Result = ToolResult<"budget">;
type Line = Result["budgets"][number];

const STATUSES = {
  on_track: { words: "On track", badge: "good", colour: "in" },
  at_risk: { words: "At risk", badge: "warning", colour: "series-3" },
  over: { words: "Over", badge: "error", colour: "over" },
} satisfies Record<Line["status"], object>;

/** How much of the meter an amount spent fills. A float only places the mark. */
function filled(spent: string, { planned, carried }: Line): string {
  const room = Number(planned) + Number(carried);
  return `${room > 0 ? Math.min(100, Math.max(0, (-100 * Number(spent)) / room)) : 100}%`;
}

function Item({ line }: { readonly line: Line }): VNode {
  const { name, period, from, to, spent, carried, projected, status, ref, refs } = line;
  const { words, badge, colour } = STATUSES[status];
  const figure = (field: keyof Line["refs"]): { value: string; ref: string } => ({
    value: line[field],
    ref: refs[field],
  });
  const [isCarried, isUnfinished] = [/[1-9]/.test(carried), projected !== spent];
  return (
    <li>
      <div>
        <bdi class="name">{name}</bdi> <span class={`badge ${badge}`}>{words}</span>
        <span class="track meter" style={{ color: `var(--${colour})` }}>
          <span class="ahead" style={{ width: filled(projected, line) }} />
          <span style={{ width: filled(spent, line) }} />
        </span>
        <p class="muted facts">
          {period !== "month" && <span>{formatRange(from, to)}</span>}
          {isCarried && (
            <span>
              Carried over <RowsButton title="Carried over" name={name} subject={figure("carried")} />
            </span>
          )}
          {isUnfinished && (
            <span>
              Heading for about <RowsButton title="Heading for" name={name} subject={figure("projected")} />
            </span>
          )}
        </p>
      </div>
      <Fact label="Planned" name={name} figure={figure("planned")} />
      <Fact label="Spent" name={name} figure={{ value: spent, ref }} />
      <Fact label="Left" name={name} figure={figure("left")} />
    </li>
  );
}

type Props = Pick<Result, "period" | "through" | "partial" | "budgets"> & {
  readonly unbudgeted: Result["unbudgeted"][number] | undefined;
};

export function Budgets({ period, through, partial, budgets, unbudgeted }: Props): VNode {
  const [shown, more] = useFirst(budgets, 10);
  const note = `${formatPeriod(period ?? "")}${partial && through ? `, counted up to ${formatPeriod(through)}` : ""}`;
  return (
    <Card title="Budgets" note={note}>
      {budgets.length === 0 && <p class="muted">No budget is saved for this.</p>}
      <ul class="items">
        {shown.map((line) => (
          <Item line={line} />
        ))}
      </ul>
      {more}
      {unbudgeted && (
        <RowsButton
          class="line"
          title="Spending outside the budgets"
          subject={{ value: unbudgeted.spent, ref: unbudgeted.ref }}
        >
          <span class="muted">Spending outside the budgets</span>
          <span class="number">{formatAmount(unbudgeted.spent)}</span>
        </RowsButton>
      )}
    </Card>
  );
}
