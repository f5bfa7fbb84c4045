import type { ToolResult } from "@ledger-mcp/core";
import type { VNode } from "preact";
import { type Account, Balances, Holdings } from "../../parts/balances.js";
import { figureOf } from "../../parts/choice.js";
import { formatCount, formatPeriod } from "../../parts/format.js";
import { inCurrency, type Picture, type PictureProps } from "../picture.js";

function View({ result, currency }: PictureProps<ToolResult<"balances">>): VNode {
  const [lines, worth] = [inCurrency(result.accounts, currency), inCurrency(result.net_worth, currency)];
  const periods = [...new Set(lines.flatMap(({ key }) => key ?? []))];
  // Converted, one account may have a line for each currency that it holds.
  const nameOf = ({ account, converted_from }: (typeof lines)[number]): string =>
    converted_from ? `${account} (${converted_from.currency})` : account;
  const accounts = [...new Set(lines.map(nameOf))].map((account): Account => {
    const own = lines.filter((line) => nameOf(line) === account);
    const latest = own[own.length - 1];
    const byPeriod = new Map(own.map(({ key, balance, ref }) => [key, figureOf(balance, ref)]));
    return {
      account,
      balance: figureOf(latest.balance, latest.ref),
      known_to: latest.known_to,
      cash_only: result.holdings.some((holding) => holding.account === latest.account),
      history: periods.map((key) => byPeriod.get(key) ?? null),
    };
  });
  const worthIn = new Map(worth.map(({ key, total, ref }) => [key, figureOf(total, ref)]));
  const day = lines.at(-1)?.as_of;
  return (
    <>
      <Balances
        note={day && `On ${formatPeriod(day)}`}
        accounts={accounts}
        netWorth={worth.at(-1)}
        periods={periods}
        netWorthHistory={periods.map((key) => worthIn.get(key) ?? null)}
      />
      <Holdings holdings={inCurrency(result.holdings, currency)} />
      {result.holdings_omitted && (
        <p class="muted">Ask in the chat for {formatCount(result.holdings_omitted, "more holding")}.</p>
      )}
    </>
  );
}

export const balances: Picture<ToolResult<"balances">> = {
  tool: "balances",
  lines: ({ accounts, holdings }) => [...accounts, ...holdings],
  join: (result, next) => ({
    ...result,
    accounts: [...result.accounts, ...next.accounts],
    net_worth: [...result.net_worth, ...next.net_worth],
  }),
  View,
};
