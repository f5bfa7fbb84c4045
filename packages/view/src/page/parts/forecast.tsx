import type { ToolResult } from "@ledger-mcp/core";
import type { ComponentChildren, VNode } from "preact";
import { useContext, useState } from "preact/hooks";
import { Card, useFirst } from "./card.js";
import { PeriodChart, type Series } from "./chart.js";
import { Choose, RowsButton } from "./choice.js";
import { formatAmount, formatPeriod } from "./format.js";
import { Tile, Tiles } from "./tiles.js";

type Result = ToolResult<"forecast">;
type Account = Result["accounts"][number];
type Props = Pick<Result, "accounts" | "days" | "events"> & { readonly children?: ComponentChildren };

const BASES: Record<Result["events"][number]["basis"], string> = {
  recurring: "as usual",
  card_balance: "the card's bill",
  in_transit: "on its way",
  saved: "as you expect",
  what_if: "what if",
};

function Outlook({
  account: { start, lowest, end, floor, first_below, first_at_risk },
}: {
  readonly account: Account;
}): VNode {
  const tile = (name: string, point: Account["start"]): VNode | null =>
    point && (
      <Tile
        name={name}
        title={`${name}, ${formatPeriod(point.date)}`}
        figure={{ value: point.balance, ref: point.ref }}
      >
        {formatPeriod(point.date)}
      </Tile>
    );
  const below = first_below ?? first_at_risk;
  if (!start) return <p class="muted">No balance is known for this account, so only its coming payments are shown.</p>;
  return (
    <>
      {below && (
        <p class={first_below ? "notice error" : "notice"}>
          <strong>
            {first_below ? "Expected to be" : "May fall"} below {formatAmount(floor ?? "0")} on {formatPeriod(below)}.
          </strong>
        </p>
      )}
      <Tiles>
        {tile("Last known", start)}
        {tile("Lowest", lowest)}
        {tile("At the end", end)}
      </Tiles>
    </>
  );
}

function Path({
  account: { start, lowest, end },
  days,
}: {
  readonly account: Account;
  readonly days: Result["days"];
}): VNode | null {
  const choose = useContext(Choose);
  if (!start || days.length === 0) return null;
  const all = [{ ...start, low: start.balance, high: start.balance }, ...days];
  const withRef = ({ date, balance }: (typeof all)[number]): Series["figures"][number] => {
    const point = [start, lowest, end].find((known) => known?.date === date);
    return point ? { value: point.balance, ref: point.ref } : balance;
  };
  const band: Series[] = [
    { name: "Low", shape: "edge", colour: "series-0", figures: all.map(({ low }) => low) },
    { name: "High", shape: "band", colour: "series-0", figures: all.map(({ high }) => high) },
  ];
  const series: Series[] = [
    { name: "Balance", shape: "line", colour: "series-0", figures: all.map(withRef) },
    ...(days[0].low === null ? [] : band),
  ];
  // Only three days have refs. The last one's terms list, day by day, all that leads to the others.
  const openAll = (): void => {
    if (end) choose({ title: `At the end, ${formatPeriod(end.date)}`, subject: { value: end.balance, ref: end.ref } });
  };
  return <PeriodChart title="Balance ahead" periods={all.map(({ date }) => date)} series={series} onPeriod={openAll} />;
}

function Coming({ account, events }: { readonly account: Account; readonly events: Result["events"] }): VNode {
  const [shown, more] = useFirst(events, 6, 100);
  const line = (name: string, value: string, ref: string, note: string): VNode => (
    <li>
      <RowsButton class="line" title="Expected" name={name} subject={{ value, ref }}>
        <bdi>{name}</bdi>
        <span class="number">{formatAmount(value)}</span>
        <span class="muted">{note}</span>
      </RowsButton>
    </li>
  );
  return (
    <div>
      <ul aria-label="Coming up">
        {shown.map(({ description, amount, ref, date, basis }) =>
          line(description ?? "No description", amount, ref, `${formatPeriod(date)}, ${BASES[basis]}`),
        )}
        {/[1-9]/.test(account.ordinary) &&
          line("Everything else", account.ordinary, account.ordinary_ref, "spread over these days")}
      </ul>
      {more}
    </div>
  );
}

/** Of the accounts in one currency, one at a time. */
export function Forecast({ accounts, days, events, children }: Props): VNode | null {
  const [asked, setAsked] = useState("");
  const account =
    accounts.find((one) => one.account === asked) ?? accounts.find(({ start }) => start) ?? accounts.at(0);
  if (!account) return null;
  const isOwn = (line: { readonly account: string }): boolean => line.account === account.account;
  return (
    <Card title="Forecast" note="An estimate from your past rows">
      <div class="forecast">
        {accounts.length === 1 ? (
          <bdi class="name">{account.account}</bdi>
        ) : (
          <select
            aria-label="Account"
            value={account.account}
            onChange={({ currentTarget }) => setAsked(currentTarget.value)}
          >
            {accounts.map((one) => (
              <option value={one.account}>{one.account}</option>
            ))}
          </select>
        )}
        <Outlook account={account} />
        <div class={account.start ? "beside" : undefined}>
          <Path account={account} days={days.filter(isOwn)} />
          <Coming account={account} events={events.filter(isOwn)} />
        </div>
        {children}
      </div>
    </Card>
  );
}
