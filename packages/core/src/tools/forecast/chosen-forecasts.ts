import { forecastPockets, type PocketForecast } from "../../analysis/forecast/forecast-accounts.js";
import { DORMANT_DAYS } from "../../analysis/forecast/history.js";
import type { Pocket } from "../../ledger/balances/pocket.js";
import type { Books } from "../../ledger/books.js";
import { rangeOf } from "../../query/filters.js";
import { accountsCalled } from "../../query/scope.js";
import { select, type Selection } from "../../query/select.js";
import type { Expected } from "../../saved/settings.js";
import { invalidArgument } from "../../values/arguments.js";
import type { ForecastArgs } from "./schema.js";

export interface ChosenForecasts {
  /** Accounts that bills are paid from come first, the busiest before the others. */
  readonly forecasts: readonly PocketForecast[];
  /** In the scope, but with no recent row. */
  readonly dormant: readonly Pocket[];
  readonly whatIf: readonly Omit<Expected, "id">[];
  readonly selection: Selection;
}

export function isDebt({ accounts }: Pick<Books, "accounts">, { account }: Pocket): boolean {
  return accounts.list[account].type === "card" || accounts.list[account].type === "loan";
}

export function chosenForecasts(
  books: Books,
  args: Pick<ForecastArgs, "account" | "days" | "as_of" | "expected">,
): ChosenForecasts {
  const selection = select(books, { account: args.account, to: args.as_of }, "list");
  const isNamed = args.account !== undefined;
  const pockets = selection.scope.pockets.filter(
    ({ account }) => isNamed || books.accounts.list[account].type !== "investment",
  );
  const whatIf = (args.expected ?? []).map((event) => ({
    ...event,
    account: accountOfEvent(books, event.account, pockets),
  }));
  const asOf = args.as_of === undefined ? undefined : rangeOf({ to: args.as_of }).lastDay;
  const all = forecastPockets(books, { pockets, days: args.days, asOf, whatIf });
  const latest = all.reduce((day, { known }) => Math.max(day, known), -Infinity);
  const rank = ({ pocket }: PocketForecast): number => (isDebt(books, pocket) ? 1 : 0);
  const activity = ({ events, ordinary }: PocketForecast): number => events.length + ordinary.basis.length;
  const forecasts = all
    .filter(({ known }) => isNamed || latest - known <= DORMANT_DAYS)
    .sort((a, b) => rank(a) - rank(b) || activity(b) - activity(a));
  const shown = new Set(forecasts.map(({ pocket }) => pocket));
  const dormant = pockets.filter((pocket) => !shown.has(pocket) && (isNamed || pocket.firstDay <= (asOf ?? Infinity)));
  return { forecasts, dormant, whatIf, selection };
}

function accountOfEvent(books: Pick<Books, "accounts">, name: string | undefined, pockets: readonly Pocket[]): string {
  const accounts =
    name === undefined ? [...new Set(pockets.map(({ account }) => account))] : accountsCalled(books, name).slice(0, 1);
  if (accounts.length !== 1) throw invalidArgument("An expected event needs its account, unless only one is forecast.");
  return books.accounts.list[accounts[0]].name;
}
