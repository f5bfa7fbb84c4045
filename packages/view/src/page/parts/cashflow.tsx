import type { VNode } from "preact";
import { Card } from "./card.js";
import { type ChartProps, Legend, PeriodChart, type Series } from "./chart.js";
import type { Figure } from "./choice.js";
import { Tile, Tiles } from "./tiles.js";

const FLOWS = [
  { field: "income", name: "Income", shape: "bar", colour: "in" },
  { field: "spending", name: "Spending", shape: "bar", colour: "out" },
  { field: "net", name: "Net", shape: "line", colour: "text" },
  { field: "inflow", name: "Money in", shape: "none", colour: "in" },
  { field: "outflow", name: "Money out", shape: "none", colour: "out" },
] as const;

export type FlowField = (typeof FLOWS)[number]["field"];
type Headline = "income" | "spending" | "net";

interface SummaryProps {
  readonly sums: Readonly<Record<Headline | "other", Figure>>;
  readonly notes: Readonly<Record<Headline, string>>;
  /** The period in words. */
  readonly when: string;
}

export function Summary({ sums, notes, when }: SummaryProps): VNode {
  const tile = (name: string, field: Headline, colour: string): VNode => (
    <Tile name={name} title={`${name}, ${when}`} figure={sums[field]} colour={colour}>
      {notes[field]}
    </Tile>
  );
  return (
    <Tiles>
      {tile("Income", "income", "in")}
      {tile("Spending", "spending", "out")}
      {/[1-9]/.test(sums.other.value) && (
        <Tile name="Trades and moves" title={`Trades and moves, ${when}`} figure={sums.other} colour="series-0">
          neither income nor spending
        </Tile>
      )}
      {tile("Net", "net", "text")}
    </Tiles>
  );
}

interface Props extends Omit<ChartProps, "series" | "title"> {
  readonly figureAt: (period: number, field: FlowField) => Figure | null;
}

export function Cashflow({ figureAt, ...chart }: Props): VNode {
  const series = FLOWS.map((flow): Series => ({
    ...flow,
    figures: chart.periods.map((_, index) => figureAt(index, flow.field)),
  }));
  return (
    <Card title="Cashflow" note={<Legend series={series} />}>
      <PeriodChart {...chart} title="Cashflow" series={series} />
    </Card>
  );
}
