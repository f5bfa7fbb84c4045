import type { ReportSeries, ToolResult } from "@ledger-mcp/core";
import type { VNode } from "preact";
import { Card, useFirst } from "./card.js";
import { Fact, type Figure, RowsButton } from "./choice.js";
import { formatAmount, formatCount, formatName, formatPercent, formatPeriod, formatSize } from "./format.js";

export interface Subscription extends Omit<ReportSeries, "latest" | "yearly" | "paid" | "last_price_change"> {
  /** Bare where no ref leads to that one row: it then opens all the charges. */
  readonly latest: Figure | string;
  readonly yearly: Figure;
  readonly paid: Figure;
  readonly price_changes_omitted?: number;
}

type Side = "in" | "out";

function PriceChange({
  date,
  from,
  to,
  change,
  percent,
  side,
}: Subscription["price_changes"][number] & { readonly side: Side }): VNode {
  const isUp = change.startsWith("-") === (side === "out");
  return (
    <li class={`badge ${isUp === (side === "out") ? "warning" : "good"}`}>
      {isUp ? "↑ Up" : "↓ Down"} on {formatPeriod(date)}: {formatSize(from)} to {formatSize(to)}
      {percent && ` (${formatPercent(percent)})`}
    </li>
  );
}

function Item({ series, side }: { readonly series: Subscription; readonly side: Side }): VNode {
  const { account, cadence, status, latest, variable, next, last, yearly, price_changes, price_changes_omitted, paid } =
    series;
  const payee = series.payee ?? "No payee";
  return (
    <li>
      <div>
        <bdi class="name">{payee}</bdi> {status === "ended" && <span class="badge">Ended {formatPeriod(last)}</span>}{" "}
        {series.kind === "trade" && <span class="badge good">Invested, not in the total</span>}
        <p class="muted">
          {formatName(cadence)}
          {variable && ", varies"} · <bdi>{account}</bdi>
          {next && ` · next ${formatPeriod(next)}`}
        </p>
      </div>
      {typeof latest === "string" ? (
        <div class="fact">
          <span class="muted">Latest</span>
          <RowsButton title="So far" name={payee} subject={paid}>
            {formatAmount(latest)}
          </RowsButton>
        </div>
      ) : (
        <Fact label="Latest" name={payee} figure={latest} />
      )}
      <Fact label="A year" name={payee} figure={status === "active" ? yearly : null} />
      <Fact label="So far" name={payee} figure={paid} />
      {price_changes.length > 0 && (
        <ul class="changes" aria-label="Price changes">
          {price_changes_omitted && <li class="badge">{formatCount(price_changes_omitted, "earlier change")}</li>}
          {price_changes.map((change) => (
            <PriceChange {...change} side={side} />
          ))}
        </ul>
      )}
    </li>
  );
}

interface Props {
  readonly side: Side;
  readonly series: readonly Subscription[];
  readonly summary: ToolResult<"recurring">["summary"][number] | undefined;
}

export function Recurring({ side, series, summary }: Props): VNode {
  const [shown, more] = useFirst(series, 10);
  const title = side === "out" ? "Subscriptions and bills" : "Regular income";
  const total = (span: "monthly" | "yearly", words: string): VNode | undefined =>
    summary && (
      <>
        <RowsButton
          title={`${title}, ${words}`}
          subject={{ value: summary[`${span}_${side}`], ref: summary.refs[`${span}_${side}`] }}
        />{" "}
        {words}
      </>
    );
  const note = summary && series.length > 0 && (
    <>
      Still running: {total("monthly", "a month")}, {total("yearly", "a year")}
    </>
  );
  return (
    <Card title={title} note={note}>
      {series.length === 0 && <p class="muted">Nothing here repeats on a schedule.</p>}
      <ul class="items">
        {shown.map((one) => (
          <Item series={one} side={side} />
        ))}
      </ul>
      {more}
    </Card>
  );
}
