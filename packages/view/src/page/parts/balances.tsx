import type { ToolResult } from "@ledger-mcp/core";
import type { ComponentChildren, VNode } from "preact";
import { Card, useFirst } from "./card.js";
import { PeriodChart, type Series, seriesColour, Swatch } from "./chart.js";
import { Fact, type Figure, figureOf, RowsButton } from "./choice.js";
import { formatAmount, formatPeriod } from "./format.js";
import { Amount } from "./tiles.js";

type Result = ToolResult<"balances">;

export interface Account {
  readonly account: string;
  readonly balance: Figure | null;
  readonly known_to: string | null;
  readonly cash_only: boolean;
  readonly history: readonly (Figure | null)[];
}

interface Props {
  readonly note: ComponentChildren;
  readonly accounts: readonly Account[];
  readonly netWorth: Result["net_worth"][number] | undefined;
  /** Empty for one day's balances. */
  readonly periods: readonly string[];
  readonly netWorthHistory?: readonly (Figure | null)[];
}

function NetWorth({ total, ref, complete }: Result["net_worth"][number]): VNode | null {
  if (total === null) return null;
  return (
    <RowsButton class="line worth" title="Net worth" subject={{ value: total, ref }}>
      <span class="muted">Net worth{!complete && ", as far as it is known"}</span>
      <Amount value={total} />
    </RowsButton>
  );
}

export function Balances({ note, accounts, netWorth, periods, netWorthHistory }: Props): VNode {
  const known = accounts.flatMap(({ balance, ...account }) => (balance ? [{ ...account, balance }] : []));
  const unknown = accounts.filter(({ balance }) => balance === null);
  const series = known.map(({ account, history }, index): Series => ({
    name: account,
    shape: "line",
    colour: seriesColour(index),
    figures: history,
  }));
  if (netWorthHistory) series.push({ name: "Net worth", shape: "line", colour: "text", figures: netWorthHistory });
  const hasChart = known.length > 0 && periods.length > 1;
  return (
    <Card title="Balances" note={note}>
      <div class={hasChart ? "beside" : undefined}>
        {hasChart && <PeriodChart title="Balances over time" periods={periods} series={series} />}
        <div>
          {netWorth && NetWorth(netWorth)}
          <ul>
            {known.map(({ account, balance, known_to, cash_only }, index) => (
              <li>
                <RowsButton class="line" title="Balance" name={account} subject={balance}>
                  <span>
                    <Swatch colour={series[index].colour} />
                    <bdi>{account}</bdi>
                  </span>
                  <span class="number">{formatAmount(balance.value)}</span>
                  {known_to && (
                    <span class="muted indented">
                      {cash_only && "cash only, "}known to {formatPeriod(known_to)}
                    </span>
                  )}
                </RowsButton>
              </li>
            ))}
            {unknown.map(({ account }) => (
              <li class="line">
                <span>
                  <Swatch colour="line" />
                  <bdi>{account}</bdi>
                </span>
                <span class="muted number">not known</span>
              </li>
            ))}
          </ul>
          {unknown.length > 0 && (
            <p class="muted aside">
              Where the exports state no balance, tell your assistant the balance on any one day.
            </p>
          )}
        </div>
      </div>
    </Card>
  );
}

export function Holdings({ holdings }: { readonly holdings: Result["holdings"] }): VNode | null {
  const [shown, more] = useFirst(holdings, 10);
  if (holdings.length === 0) return null;
  return (
    <Card title="Holdings" note="At the latest prices in your files">
      <ul class="items">
        {shown.map(({ symbol, account, units, cost, value, gain, price_date, refs }) => (
          <li>
            <div>
              <bdi class="name">{symbol}</bdi>
              <p class="muted">
                {units === null ? "Units not known" : `${formatAmount(units)} units`} in <bdi>{account}</bdi> ·{" "}
                {price_date ? `priced on ${formatPeriod(price_date)}` : "no price"}
              </p>
            </div>
            <Fact label="Cost" name={symbol} figure={figureOf(cost, refs.cost)} />
            <Fact label="Value" name={symbol} figure={figureOf(value, refs.value)} />
            <Fact label="Gain" name={symbol} figure={figureOf(gain, refs.gain)} />
          </li>
        ))}
      </ul>
      {more}
    </Card>
  );
}
