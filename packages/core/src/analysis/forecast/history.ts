import { coverageOf } from "../../ledger/balances/coverage.js";
import { bookedThrough, type Pocket } from "../../ledger/balances/pocket.js";
import type { Books } from "../../ledger/books.js";
import type { Entry } from "../../ledger/entries.js";
import type { Day } from "../../values/calendar.js";
import { placesOf } from "../../values/currencies.js";
import { abs, type Decimal, divide, ONE } from "../../values/decimal.js";
import type { Span } from "../../values/spans.js";
import type { Charge } from "../recurring/rhythm.js";

/** An account whose last row is this far behind the others' is most likely closed. */
export const DORMANT_DAYS = 100;
// Two years and a little: enough to see a yearly bill twice.
const HISTORY_DAYS = 800;

/** A row as a forecast sees it: on its booking day, and in its currency's minor unit. */
export interface Movement extends Charge {
  readonly entry: Entry;
  readonly amount: bigint;
  readonly payee: string | null;
  readonly isScheduled: boolean;
  /** Money from the user's own accounts, or worded as paying a card off. */
  readonly isPayment: boolean;
}

/** What a pocket's future is judged from. Its span is the days that are known, with or without a row. */
export interface History extends Span {
  readonly pocket: Pocket;
  /** In order of day. */
  readonly movements: readonly Movement[];
  readonly gaps: readonly Span[];
}

export function minorUnits(amount: Decimal, currency: string): bigint {
  return amount.scale === placesOf(currency) ? amount.units : divide(amount, ONE, placesOf(currency)).units;
}

export function fromMinorUnits(units: bigint, currency: string): Decimal {
  return { units, scale: placesOf(currency) };
}

const MIN_QUIET_DAYS = 3;

/** One for each pocket. An account that is no quieter before `asOf` than it often is counts as known up to then. */
export function historiesAsOf(books: Books, purpose: "balance" | "spending", asOf: Day = Infinity): History[] {
  const { entries } = books;
  return books.pockets.map((pocket) => {
    const { usualQuiet, gaps } = coverageOf(books)[pocket.account];
    const lastDay = asOf - pocket.lastDay <= Math.max(usualQuiet, MIN_QUIET_DAYS) ? asOf : pocket.lastDay;
    const firstDay = Math.max(pocket.firstDay, lastDay - HISTORY_DAYS);
    // A wallet's purchase that a bank paid for is spending, and in no balance of the wallet.
    const rows = [pocket.entries, ...(purpose === "spending" ? [pocket.funded] : [])]
      .flatMap((own) => [...own.subarray(bookedThrough(entries, own, firstDay - 1).length)])
      .filter((entry) => Math.min(entries.date[entry], entries.booked[entry]) <= lastDay)
      .sort((a, b) => entries.booked[a] - entries.booked[b]);
    const movements = rows.map((entry) => movementOf(books, entry, pocket.currency)).filter(({ size }) => size > 0n);
    return { pocket, firstDay, lastDay, movements, gaps: [...gaps, ...pocket.breaks] };
  });
}

function movementOf(
  { entries, labels, kinds }: Pick<Books, "entries" | "labels" | "kinds">,
  entry: Entry,
  currency: string,
): Movement {
  const amount = minorUnits(entries.decimal(entries.amount[entry]), currency);
  const { isScheduled, nature, payment } = entries.wording(entry);
  return {
    entry,
    day: entries.booked[entry],
    amount,
    size: abs(amount),
    payee: labels.payee(entry),
    isScheduled: isScheduled || nature === "earnings" || nature === "fee",
    isPayment: kinds.of(entry) === "transfer" || (payment !== null && nature === null),
  };
}

export function historyThrough(history: History, day: Day): History {
  if (day >= history.lastDay) return history;
  return { ...history, lastDay: day, movements: history.movements.filter((movement) => movement.day <= day) };
}
