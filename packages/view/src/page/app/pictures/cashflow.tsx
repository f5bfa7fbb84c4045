import type { ToolResult } from "@ledger-mcp/core";
import type { VNode } from "preact";
import { Cashflow, type FlowField, Summary } from "../../parts/cashflow.js";
import type { Figure } from "../../parts/choice.js";
import { formatAmount, formatRange } from "../../parts/format.js";
import { inCurrency, type Picture, type PictureProps } from "../picture.js";

function figureIn<Field extends string>(
  line: Record<Field, string> & { refs: Record<Field, string> },
  field: Field,
): Figure {
  return { value: line[field], ref: line.refs[field] };
}

function View({ result, args, currency }: PictureProps<ToolResult<"cashflow">>): VNode {
  const summary = inCurrency(result.summary, currency).at(0);
  const periods = inCurrency(result.periods, currency);
  const keys = periods.map(({ key }) => key);
  const each = (average: string): string =>
    `${formatAmount(average)} a ${typeof args.period === "string" ? args.period : "month"}`;
  return (
    <>
      {summary && (
        <Summary
          when={
            keys.length > 0 && result.next_offset === null && !args.offset
              ? formatRange(keys[0], keys[keys.length - 1])
              : "in all"
          }
          sums={{
            income: figureIn(summary, "income"),
            spending: figureIn(summary, "spending"),
            other: figureIn(summary, "other"),
            net: figureIn(summary, "net"),
          }}
          notes={{
            income: each(summary.average_income),
            spending: each(summary.average_spending),
            net: summary.savings_rate
              ? `savings rate ${formatAmount(summary.savings_rate)}%`
              : each(summary.average_net),
          }}
        />
      )}
      {periods.length > 0 && (
        <Cashflow
          periods={keys}
          partial={periods.map(({ partial }) => partial)}
          figureAt={(index, field) => figureIn<FlowField>(periods[index], field)}
        />
      )}
    </>
  );
}

export const cashflow: Picture<ToolResult<"cashflow">> = {
  tool: "cashflow",
  lines: ({ summary, periods }) => [...summary, ...periods],
  join: (result, next) => ({ ...result, periods: [...result.periods, ...next.periods] }),
  View,
};
