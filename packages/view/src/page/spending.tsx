import type { ReportBreakdown, ReportFigure } from "@ledger-mcp/core";
import type { VNode } from "preact";
import { Card, useFirst } from "./card.js";
import { RowsButton } from "./choice.js";
import { formatAmount, formatCount } from "./format.js";

interface Props {
  readonly by: "category" | "payee";
  readonly breakdown: ReportBreakdown;
  readonly total: ReportFigure;
}

export function Spending({ by, breakdown: { groups, rest }, total }: Props): VNode {
  const bars = groups.map((group) => ({ name: group.name || `No ${by}`, figure: group.total }));
  if (rest) bars.push({ name: formatCount(rest.groups, "other"), figure: rest.total });
  const [shown, more] = useFirst(bars, 8);
  const spent = (figure: ReportFigure): number => Math.max(0, -Number(figure.value));
  const longest = Math.max(...shown.map(({ figure }) => spent(figure))) || 1;
  const note = (
    <>
      <RowsButton title="Spending" subject={total} /> after refunds
    </>
  );
  return (
    <Card title={`Spending by ${by}`} note={bars.length > 0 && note}>
      {bars.length === 0 && <p class="muted">No spending in this period.</p>}
      <ol class="bars">
        {shown.map(({ name, figure }) => (
          <li>
            <RowsButton class="line" title={`Spending: ${name}`} subject={figure}>
              <bdi>{name}</bdi>
              <span class="number">{formatAmount(figure.value)}</span>
              <span class="bar" style={{ width: `${(100 * spent(figure)) / longest}%` }} />
            </RowsButton>
          </li>
        ))}
      </ol>
      {more}
    </Card>
  );
}
