import { coverageOf } from "../../ledger/balances/coverage.js";
import type { Pocket } from "../../ledger/balances/pocket.js";
import type { Books } from "../../ledger/books.js";
import type { Entry } from "../../ledger/entries.js";
import { KIND } from "../../ledger/kinds/kinds.js";
import type { Day } from "../../values/calendar.js";
import { getOrAdd } from "../../values/collections.js";
import { placesOf } from "../../values/currencies.js";
import { abs, compareDecimals, type Decimal, divide, whole } from "../../values/decimal.js";
import { perObject } from "../../values/lazy.js";
import type { Cadence } from "./cadences.js";
import { findSeries } from "./find-series.js";
import { priceSteps } from "./prices.js";
import type { Charge, Strand } from "./rhythm.js";
import { hasEnded, nextDay } from "./schedule.js";

interface BookedCharge extends Charge {
  readonly entry: Entry;
}

export interface Series {
  readonly pocket: Pocket;
  readonly cadence: Cadence;
  /** Buying a fund every month is saving, and no cost. */
  readonly isTrade: boolean;
  /** Oldest first. */
  readonly entries: readonly Entry[];
  /** The charges on either side of each price change; null where the amount varies. */
  readonly steps: readonly (readonly [Entry, Entry])[] | null;
  /** Null once it has ended. */
  readonly next: Day | null;
  /** The charges whose average `yearly` multiplies: the latest, or the latest year's where the amount varies. */
  readonly basis: readonly Entry[];
  readonly yearly: Decimal;
}

/** Every series in the ledger: those that go on before those that ended, and the largest first. */
export const allSeries = perObject(
  (books: Pick<Books, "entries" | "accounts" | "kinds" | "labels" | "pockets">): readonly Series[] => {
    const size = ({ yearly }: Series): Decimal => ({ units: abs(yearly.units), scale: yearly.scale });
    const rank = ({ next }: Series): number => (next === null ? 1 : 0);
    return books.pockets
      .flatMap((pocket) => byPayee(books, pocket).flatMap((entries) => seriesAmong(books, pocket, entries)))
      .sort((a, b) => rank(a) - rank(b) || compareDecimals(size(b), size(a)) || a.entries[0] - b.entries[0]);
  },
);

/** The pocket's rows in lists of one payee, kind and direction. Refunds recur only because purchases do. */
function byPayee(
  { entries: { sign }, kinds: { kind }, labels }: Pick<Books, "entries" | "kinds" | "labels">,
  pocket: Pocket,
): Entry[][] {
  const byKind = new Map<number, Map<string | null, Entry[]>>();
  for (const entry of pocket.funded.length > 0 ? [...pocket.entries, ...pocket.funded] : pocket.entries) {
    if (sign[entry] === 0 || kind[entry] === KIND.refund) continue;
    const payees = getOrAdd(byKind, (kind[entry] + 1) * sign[entry], () => new Map<string | null, Entry[]>());
    getOrAdd(payees, labels.payee(entry), () => []).push(entry);
  }
  return [...byKind.values()].flatMap((payees) => [...payees.values()].filter((list) => list.length > 1));
}

function seriesAmong(
  books: Pick<Books, "entries" | "accounts" | "kinds" | "pockets">,
  pocket: Pocket,
  list: readonly Entry[],
): Series[] {
  const { entries } = books;
  const scheduled = list
    .map((entry) => entries.wording(entry))
    .filter(({ isScheduled, nature }) => isScheduled || nature);
  const charges = list
    .toSorted((a, b) => a - b)
    .map((entry) => ({ entry, day: entries.date[entry], size: abs(entries.amount[entry]) }));
  const nature = { isIncome: entries.sign[list[0]] > 0, isScheduled: scheduled.length * 2 > list.length };
  return findSeries(charges, nature).map((strand) => describe(books, pocket, strand));
}

function describe(
  books: Pick<Books, "entries" | "accounts" | "kinds" | "pockets">,
  pocket: Pocket,
  strand: Strand<BookedCharge>,
): Series {
  const { cadence, members } = strand;
  const entries = members.map(({ entry }) => entry);
  const steps = priceSteps(members, cadence)?.map(({ before, after }) => [before.entry, after.entry] as const) ?? null;
  const basis = entries.slice(steps === null ? -cadence.perYear : -1);
  const sumTimesPerYear = books.entries.decimal(books.entries.sum(basis) * BigInt(cadence.perYear));
  return {
    pocket,
    cadence,
    isTrade: books.kinds.of(entries[0]) === "trade",
    entries,
    steps,
    next: hasEnded(strand, coverageOf(books)[pocket.account].lastDay) ? null : nextDay(strand),
    basis,
    yearly:
      basis.length === 1 ? sumTimesPerYear : divide(sumTimesPerYear, whole(basis.length), placesOf(pocket.currency)),
  };
}
