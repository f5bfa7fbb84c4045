import { accountsNamed } from "../../ledger/accounts/named-accounts.js";
import { booksAsOf } from "../../ledger/as-of.js";
import { type Balance, balanceOn } from "../../ledger/balances/balance-on.js";
import type { Pocket } from "../../ledger/balances/pocket.js";
import type { Books } from "../../ledger/books.js";
import type { Entry } from "../../ledger/entries.js";
import type { Expected } from "../../saved/settings.js";
import type { Day } from "../../values/calendar.js";
import { lazy } from "../../values/lazy.js";
import { type Band, bandsOf } from "./band.js";
import { occurrencesOf } from "./expected.js";
import { historiesAsOf } from "./history.js";
import { type GivenEvents, Outlook, type Projection } from "./outlook.js";

export const MAX_FORECAST_DAYS = 730;

export interface ForecastRequest {
  readonly pockets: readonly Pocket[];
  readonly days: number;
  readonly asOf: Day | undefined;
  readonly whatIf: readonly Omit<Expected, "id">[];
}

export interface PocketForecast extends Projection {
  readonly pocket: Pocket;
  /** The last day that the exports speak for. `changes` start on the next. */
  readonly known: Day;
  /** The forecast is of the days after this one. It is `known`, unless a later day was asked for. */
  readonly start: Day;
  readonly balance: Balance | null;
  readonly band: () => Band | null;
  /** The projection's rows are those of the books as they were. This gives today's. */
  readonly entriesNow: (entries: readonly Entry[]) => Entry[];
}

/** The pocket that an event of this account falls in: the account's own before a child's, and then the busiest. */
export function pocketCalled(
  { accounts, pockets }: Pick<Books, "accounts" | "pockets">,
  name: string,
): Pocket | undefined {
  const [first] = accountsNamed(accounts.list, name);
  return pockets.filter(({ account }) => account === first).sort((a, b) => b.entries.length - a.entries.length)[0];
}

/** One for each pocket that has a row by then, and not too long before. */
export function forecastPockets(now: Books, { pockets, days, asOf, whatIf }: ForecastRequest): PocketForecast[] {
  const { books, pocketThen, entriesNow } = booksAsOf(now, asOf ?? Infinity);
  const histories = historiesAsOf(books, "balance", asOf);
  const lists = [
    ["saved", now.inputs.settings.expected ?? []],
    ["what_if", whatIf],
  ] as const;
  const events = lists.flatMap(([basis, list]) =>
    list.map((event) => {
      const pocket = pocketCalled(now, event.account);
      return { event, basis, pocket: pocket && pocketThen(pocket) };
    }),
  );
  const given: GivenEvents = (history, lastDay) =>
    events
      .filter(({ pocket }) => pocket === history.pocket)
      .flatMap(({ event, basis }) => occurrencesOf(event, basis, history, lastDay));
  const [outlook, bandOf] = [new Outlook(histories, given), bandsOf(histories)];
  return pockets.flatMap((pocket) => {
    const then = pocketThen(pocket);
    const history = histories.find((own) => own.pocket === then);
    if (!history) return [];
    const [known, start] = [history.lastDay, asOf ?? history.lastDay];
    if (start - known > MAX_FORECAST_DAYS) return [];
    // A statement may state only its closing balance, from which the day's own follows.
    const balance = balanceOn(books.entries, history.pocket, known) ?? balanceOn(now.entries, pocket, known);
    return {
      ...outlook.project(history, start + days),
      pocket,
      known,
      start,
      balance,
      band: lazy(() => bandOf(history)),
      entriesNow,
    };
  });
}
