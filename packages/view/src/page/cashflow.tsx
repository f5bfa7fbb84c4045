import type { ReportCurrency, ReportData } from "@ledger-mcp/core";
import type { VNode } from "preact";
import { Card } from "./card.js";
import { PeriodChart, Swatch } from "./chart.js";
import { RowsButton } from "./choice.js";
import { currencyCode, formatAmount, formatCount } from "./format.js";

const FLOWS = [
  { field: "inflow", name: "Money in", shape: "bar", colour: "in" },
  { field: "outflow", name: "Money out", shape: "bar", colour: "out" },
  { field: "net", name: "Net", shape: "line", colour: "text" },
] as const;

export function Summary({ money }: { readonly money: ReportCurrency }): VNode {
  return (
    <section class="tiles" aria-label="Summary">
      {FLOWS.map(({ field, name, colour }) => (
        <RowsButton class="tile" title={name} subject={money.summary[field]}>
          <span class="label">
            <Swatch colour={colour} />
            {name}
          </span>
          <strong>
            {formatAmount(money.summary[field].value)} <small>{currencyCode(money.currency)}</small>
          </strong>
          <span class="muted">{formatCount(money.summary[field].count, "row")}</span>
        </RowsButton>
      ))}
    </section>
  );
}

export function Cashflow({ report, money }: { readonly report: ReportData; readonly money: ReportCurrency }): VNode {
  const series = FLOWS.map((flow) => ({ ...flow, figures: money.cashflow.map((sums) => sums && sums[flow.field]) }));
  const legend = FLOWS.map(({ name, colour }) => (
    <span class="legend">
      <Swatch colour={colour} />
      {name}
    </span>
  ));
  return (
    <Card title="Cashflow" note={legend}>
      <PeriodChart title={`Cashflow by ${report.period}`} periods={report.periods} series={series} />
    </Card>
  );
}
