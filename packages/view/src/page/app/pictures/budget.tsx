import type { ToolResult } from "@ledger-mcp/core";
import type { VNode } from "preact";
import { Bars } from "../../parts/bars.js";
import { Budgets } from "../../parts/budgets.js";
import { Card } from "../../parts/card.js";
import { formatAmount, formatPurpose, formatRange } from "../../parts/format.js";
import { inCurrency, type Picture, type PictureProps } from "../picture.js";

function View({ result, currency }: PictureProps<ToolResult<"budget">>): VNode {
  const { suggested = [], suggested_from: past } = result;
  const bars = inCurrency(suggested, currency).flatMap(({ name, amount, period }) => {
    const spent = past?.spent.find((own) => own.name === name);
    return spent
      ? {
          name: formatPurpose(name),
          figure: { value: spent.total, ref: spent.ref },
          detail: `Suggested: ${formatAmount(amount)} a ${period}`,
        }
      : [];
  });
  return (
    <>
      <Budgets
        {...result}
        budgets={inCurrency(result.budgets, currency)}
        unbudgeted={inCurrency(result.unbudgeted, currency).at(0)}
      />
      {past && bars.length > 0 && (
        <Card title="Budgets that would suit you" note={`From your spending, ${formatRange(past.from, past.to)}`}>
          <Bars title="Spent" bars={bars} first={8} />
        </Card>
      )}
    </>
  );
}

export const budget: Picture<ToolResult<"budget">> = {
  tool: "budget",
  lines: ({ budgets, unbudgeted, suggested = [] }) => [
    ...budgets,
    ...suggested,
    ...unbudgeted.map(({ currency }) => ({ currency })),
  ],
  join: (result, next) => ({ ...result, budgets: [...result.budgets, ...next.budgets] }),
  View,
};
