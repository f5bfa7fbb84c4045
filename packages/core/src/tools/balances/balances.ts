import { balanceOn } from "../../ledger/balances/balance-on.js";
import type { Books } from "../../ledger/books.js";
import { rangeOf } from "../../query/filters.js";
import { fitting, pagedResult } from "../../query/page.js";
import { RateLog } from "../../query/rate-log.js";
import { type Figure, makeRef } from "../../query/ref.js";
import { frameOf } from "../../query/result.js";
import { select } from "../../query/select.js";
import { invalidArgument } from "../../values/arguments.js";
import { type Day, formatDay } from "../../values/calendar.js";
import { getOrAdd } from "../../values/collections.js";
import { formatMoney, moneyOrNull } from "../../values/currencies.js";
import { formatDecimal } from "../../values/decimal.js";
import { LedgerError } from "../../values/errors.js";
import { periodDays, periodKey, periodOf } from "../../values/periods.js";
import { hull } from "../../values/spans.js";
import { defineQuery } from "../tool.js";
import { balanceCaveats } from "./balance-caveats.js";
import { explainBalances } from "./explain-balances.js";
import { type BalancesArgs, balancesInput, balancesOutput, type BalancesResult } from "./schema.js";
import { type Security, type Snapshot, snapshot } from "./snapshot.js";

const MAX_PERIODS = 10_000;
const SIDE_LIST_SHARE = 0.35;

interface Moment {
  readonly day: Day;
  readonly when: { readonly key?: string; readonly as_of: string };
}

export const balancesTool = defineQuery({
  name: "balances",
  title: "Balances, net worth and holdings",
  description: `Gives each account's balance, net worth and holdings, on one day (as_of) or at the end of each period. Use it for "how much do I have or owe?" and "how has my net worth changed?". A debt is negative.
A balance is null where neither the bank's file nor an opening balance states one. Do not work it out from transactions: ask the user for an opening balance and save it with configure.`,
  input: balancesInput,
  output: balancesOutput,
  run: (args, { books }) => balances(books, args),
  explain: explainBalances,
});

function balances(books: Books, args: BalancesArgs): BalancesResult {
  if (args.from !== undefined && args.period === undefined)
    throw invalidArgument("from starts a series, so it needs period. For one day, give as_of alone.");
  const asOf = args.as_of === undefined ? hull(books.pockets).lastDay : rangeOf({ to: args.as_of }).lastDay;
  const as_of = asOf === -Infinity ? null : formatDay(asOf);
  const selection = select(books, { account: args.account, to: as_of ?? undefined }, "list");
  const { pockets } = selection.scope;
  const moments = pockets.length > 0 ? momentsOf(args, hull(pockets).firstDay, asOf) : [];
  const rates = new RateLog(books.prices);
  const snapshots = new Map<Day, Snapshot>();
  const on = (day: Day): Snapshot =>
    getOrAdd(snapshots, day, () => snapshot(books, pockets, day, args.convert_to, rates));
  const momentAt = (index: number): number => Math.floor(index / pockets.length);
  const reachedBy = (count: number): Moment[] =>
    count > 0 ? moments.slice(momentAt(args.offset), momentAt(args.offset + count - 1) + 1) : [];
  // Only this page's periods are worked out, and the warnings must know of them before the page is filled.
  for (const { day } of reachedBy(args.limit)) on(day);
  const securities = moments.length > 0 ? on(asOf).securities : [];

  const ref = (account: BalancesArgs["account"], day: Day, figure: Omit<Figure, "tool" | "query">): string =>
    makeRef(books, {
      tool: "balances",
      query: { account, as_of: formatDay(day), convert_to: args.convert_to },
      ...figure,
    });
  const sideBytes = books.inputs.maxResultBytes * SIDE_LIST_SHARE;
  const holdings = fitting(
    securities.slice(args.holdings_offset).map((security) => {
      const account = books.accounts.list[security.pocket.account].name;
      return holdingEntry(account, security, (figure) => ref(account, asOf, figure));
    }),
    sideBytes,
  );
  const holdingsOmitted = securities.length - args.holdings_offset - holdings.length;
  const netWorthOf = ({ day, when }: Moment): BalancesResult["net_worth"] => {
    const lines = on(day).netWorth.map(({ currency, total, complete }) => {
      const value = moneyOrNull(total, currency);
      const figure = { group: null, field: "net_worth", currency, value };
      return { ...when, currency, total: value, complete, ref: ref(args.account, day, figure) };
    });
    return fitting(lines, sideBytes);
  };

  const unknown = pockets.filter((pocket) => moments.length > 0 && !balanceOn(books.entries, pocket, moments[0].day));
  const frame = frameOf(books, "balances", selection, {
    caveats: [...balanceCaveats(books, selection.scope, unknown), ...rates.caveats],
    faults: moments.length > 0 ? [...new Set([...snapshots.values()].flatMap(({ faults }) => faults))] : undefined,
  });
  return pagedResult(books, frame, args, {
    count: moments.length * pockets.length,
    itemAt(index) {
      const { day, when } = moments[momentAt(index)];
      const { pocket, currency, value: amount, balance } = on(day).cash[index % pockets.length];
      const account = books.accounts.list[pocket.account].name;
      const value = moneyOrNull(amount, currency);
      const own = balance && { balance: formatMoney(balance.amount, pocket.currency), currency: pocket.currency };
      return {
        ...when,
        account,
        currency,
        balance: value,
        known_to: balance && formatDay(balance.knownTo),
        ...(own && currency !== own.currency ? { converted_from: own } : {}),
        ref: ref(account, day, { group: pocket.currency, field: "balance", currency, value }),
      };
    },
    body(accounts) {
      const shown = reachedBy(accounts.length);
      const netWorth = shown.flatMap(netWorthOf);
      const omitted = shown.reduce((count, { day }) => count + on(day).netWorth.length, 0) - netWorth.length;
      return {
        as_of,
        net_worth: netWorth,
        ...(omitted > 0 ? { net_worth_omitted: omitted } : {}),
        holdings,
        ...(holdingsOmitted > 0 ? { holdings_omitted: holdingsOmitted } : {}),
        accounts,
      };
    },
  });
}

function momentsOf({ period: unit, from }: BalancesArgs, firstExported: Day, asOf: Day): Moment[] {
  if (!unit) return [{ day: asOf, when: { as_of: formatDay(asOf) } }];
  const start = from === undefined ? Math.min(firstExported, asOf) : rangeOf({ from }).firstDay;
  if (start > asOf) throw invalidArgument(`from (${from}) is after as_of (${formatDay(asOf)}).`);
  const [first, last] = [periodOf(unit, start), periodOf(unit, asOf)];
  if (last - first >= MAX_PERIODS)
    throw new LedgerError(
      "LIMIT",
      `A series has at most ${MAX_PERIODS} periods.`,
      "Give a later from, or a longer period.",
    );
  return Array.from({ length: last - first + 1 }, (_, step) => {
    const day = Math.min(periodDays(unit, first + step).lastDay, asOf);
    return { day, when: { key: periodKey(unit, first + step), as_of: formatDay(day) } };
  });
}

function holdingEntry(
  account: string,
  security: Security,
  ref: (figure: Omit<Figure, "tool" | "query">) => string,
): BalancesResult["holdings"][number] {
  const { pocket, currency, position, holding, price } = security;
  const shown = (field: "cost" | "value" | "gain"): string | null => moneyOrNull(security[field], currency);
  const refOf = (field: "cost" | "value" | "gain"): string =>
    ref({ group: [pocket.currency, position.symbol], field, currency, value: shown(field) });
  return {
    account,
    symbol: position.symbol,
    currency,
    units: holding.lost ? null : formatDecimal(holding.units, 0),
    cost: shown("cost"),
    value: shown("value"),
    gain: shown("gain"),
    price_date: price && price.quotes.length > 0 ? formatDay(price.day) : null,
    refs: { cost: refOf("cost"), value: refOf("value"), gain: refOf("gain") },
  };
}
