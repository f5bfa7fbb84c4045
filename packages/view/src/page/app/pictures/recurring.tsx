import type { ToolResult } from "@ledger-mcp/core";
import type { VNode } from "preact";
import { Recurring } from "../../parts/recurring.js";
import { inCurrency, type Picture, type PictureProps } from "../picture.js";

function View({ result, currency }: PictureProps<ToolResult<"recurring">>): VNode {
  const summary = inCurrency(result.summary, currency).at(0);
  const series = inCurrency(result.series, currency).map((line) => ({
    ...line,
    latest: line.amount,
    yearly: { value: line.yearly, ref: line.yearly_ref },
    paid: { value: line.total, ref: line.ref },
  }));
  return (
    <>
      {(["out", "in"] as const).map((side) => {
        const own = series.filter(({ amount }) => amount.startsWith("-") === (side === "out"));
        return own.length > 0 && <Recurring key={side} side={side} series={own} summary={summary} />;
      })}
    </>
  );
}

export const recurring: Picture<ToolResult<"recurring">> = {
  tool: "recurring",
  lines: ({ series }) => series,
  join: (result, next) => ({ ...result, series: [...result.series, ...next.series] }),
  View,
};
