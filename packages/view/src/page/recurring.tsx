import type { ReportSeries } from "@ledger-mcp/core";
import type { VNode } from "preact";
import { Card, useFirst } from "./card.js";
import { RowsButton } from "./choice.js";
import { formatAmount, formatName, formatPeriod } from "./format.js";

function SeriesRow({ series }: { readonly series: ReportSeries }): VNode {
  const { account, cadence, status, latest, variable, next, yearly, last_price_change: change, paid } = series;
  const payee = series.payee ?? "No payee";
  return (
    <tr>
      <th scope="row">
        <bdi>{payee}</bdi> {status === "ended" && <span class="badge">Ended</span>}
        {change && (
          <span class="badge warning">
            Was {formatAmount(change.from)}
            <span class="wide-only"> before {formatPeriod(change.date)}</span>
          </span>
        )}
        <div class="muted">
          {formatName(cadence)}
          {variable && ", varies"} · <bdi>{account}</bdi>
        </div>
      </th>
      <td class="day wide-only">{next ? formatPeriod(next) : "–"}</td>
      <td class="number">
        <RowsButton title={`Latest charge: ${payee}`} subject={latest} />
      </td>
      <td class="number">{status === "active" ? <RowsButton title={`A year of ${payee}`} subject={yearly} /> : "–"}</td>
      <td class="number wide-only">
        <RowsButton title={`Paid so far: ${payee}`} subject={paid} />
      </td>
    </tr>
  );
}

export function Recurring({ series }: { readonly series: readonly ReportSeries[] }): VNode {
  const [shown, more] = useFirst(series, 12);
  return (
    <Card title="Recurring charges" note={series.length > 0 && "As of the latest exports"}>
      {series.length === 0 ? (
        <p class="muted">No charge repeats on a schedule in this period.</p>
      ) : (
        <div class="scroller">
          <table>
            <thead>
              <tr>
                <th>Payee</th>
                <th class="wide-only">Next</th>
                <th class="number">Latest</th>
                <th class="number">A year</th>
                <th class="number wide-only">Paid so far</th>
              </tr>
            </thead>
            <tbody>
              {shown.map((one) => (
                <SeriesRow series={one} />
              ))}
            </tbody>
          </table>
        </div>
      )}
      {more}
    </Card>
  );
}
