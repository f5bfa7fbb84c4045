import type { ReportAccount, ReportData } from "@ledger-mcp/core";
import type { VNode } from "preact";
import { Card } from "./card.js";
import { PeriodChart, type Series, Swatch } from "./chart.js";
import { RowsButton } from "./choice.js";
import { formatAmount, formatPeriod } from "./format.js";

const COLOURS = 8;

interface Props {
  readonly report: ReportData;
  readonly accounts: readonly ReportAccount[];
}

export function Balances({ report, accounts }: Props): VNode {
  const known = accounts.flatMap(({ balance, ...account }) => (balance ? [{ ...account, balance }] : []));
  const unknown = accounts.filter(({ balance }) => balance === null);
  const series = known.map(({ account, history }, index): Series => ({
    name: account,
    shape: "line",
    colour: `series-${index % COLOURS}`,
    figures: history,
  }));
  return (
    <Card title="Balances" note={known.length > 0 && `As each ${report.period} ends`}>
      <div class={known.length > 0 ? "beside" : undefined}>
        {known.length > 0 && <PeriodChart title="Balances over time" periods={report.periods} series={series} />}
        <div>
          <ul>
            {known.map(({ account, balance, known_to, cash_only }, index) => (
              <li>
                <RowsButton class="line" title={`Balance of ${account}`} subject={balance}>
                  <span>
                    <Swatch colour={series[index].colour} />
                    <bdi>{account}</bdi>
                  </span>
                  <span class="number">{formatAmount(balance.value)}</span>
                  {known_to && (
                    <span class="muted">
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
              Where the exports state no balance, give the account an opening balance with <code>configure</code>.
            </p>
          )}
        </div>
      </div>
    </Card>
  );
}
