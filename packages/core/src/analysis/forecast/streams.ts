import { medianUnits, midMean } from "../../values/averages.js";
import type { Day } from "../../values/calendar.js";
import { groupBy } from "../../values/collections.js";
import { daysIn } from "../../values/spans.js";
import { type Cadence, CADENCES, MONTHLY } from "../recurring/cadences.js";
import { findSeries } from "../recurring/find-series.js";
import { priceSteps } from "../recurring/prices.js";
import { areWithin, bestRhythm, follow, type Strand } from "../recurring/rhythm.js";
import { hasEnded } from "../recurring/schedule.js";
import { without } from "../recurring/strands.js";
import { openDay } from "./bank-days.js";
import type { History, Movement } from "./history.js";
import { comingDays } from "./timetable.js";

const AMOUNTS_AVERAGED = 6;
const MAX_DAYS_LATE = 4;

// Until a monthly payment can have come three times.
const SHORT_HISTORY_DAYS = 95;

/** A series that goes on. */
export interface Stream extends Strand<Movement> {
  /** What each coming payment is taken to be, and the rows that say so. */
  readonly amount: bigint;
  readonly basis: readonly Movement[];
  readonly varies: boolean;
}

/** A history taken apart. The rows of a series that has ended are in neither list. */
export interface Habits {
  readonly streams: readonly Stream[];
  readonly others: readonly Movement[];
}

export function habitsOf(history: History): Habits {
  const byPayee = [...groupBy(history.movements, ({ amount, payee }) => `${amount > 0n} ${payee}`).values()];
  const named = byPayee.flatMap((own) => seriesOfPayee(own, history));
  const strands = [...named, ...seriesOfOneAmount(without(history.movements, named), history)];
  return {
    streams: strands.filter((strand) => !hasEnded(strand, history.lastDay)).map(streamOf),
    others: without(history.movements, strands),
  };
}

function seriesOfPayee(own: readonly Movement[], history: History): Strand<Movement>[] {
  const isIncome = own[0].amount > 0n;
  const isScheduled = own.filter((movement) => movement.isScheduled).length * 2 > own.length;
  const found = own.length > 1 ? findSeries(own, { isIncome, isScheduled }) : [];
  if (found.length > 0 || own.length < 2) return found;
  if (own.length > 2) return isScheduled || own.every(({ isPayment }) => isPayment) ? looselyMonthly(own) : [];
  // A new job or a new rent cannot wait for its third payment, and nor can anything in a short history.
  const leeway = isShort(history) ? 100n : isScheduled ? 25n : 0n;
  const cadences = CADENCES.filter(
    ({ perYear }) => perYear === 12 || (isScheduled && (isIncome ? perYear > 12 : perYear === 4)),
  );
  return areWithin(own[0].size, own[1].size, leeway) ? pairOf(own, cadences) : [];
}

/** Pay on the last Friday, or a card's payments with an extra one among them, are too uneven to be listed as a series. */
function looselyMonthly(own: readonly Movement[]): Strand<Movement>[] {
  return [0, 1]
    .map((start) => follow(own, start, MONTHLY))
    .filter(({ members, skips, breaks }) => skips + breaks === 0 && members.length * 5 >= own.length * 3)
    .slice(0, 1);
}

const isShort = (history: History): boolean => daysIn(history) < SHORT_HISTORY_DAYS;

function pairOf(members: readonly Movement[], cadences: readonly Cadence[]): Strand<Movement>[] {
  const cadence = cadences.find(
    ({ days, slipDays }) => Math.abs(members[1].day - members[0].day - days) <= slipDays * 0.6,
  );
  return cadence ? [{ cadence, members }] : [];
}

/** Rent paid by cheque, or with a new note each month, has no one payee. */
function seriesOfOneAmount(rest: readonly Movement[], history: History): Strand<Movement>[] {
  return [...groupBy(rest, ({ amount }) => amount).values()].flatMap((own) =>
    own.length === 2 && isShort(history) ? pairOf(own, [MONTHLY]) : (bestRhythm(own) ?? []),
  );
}

function streamOf({ cadence, members }: Strand<Movement>): Stream {
  const [before, last] = members.slice(-2);
  const varies = priceSteps(members, cadence) === null;
  // A raise stays, and a bonus does not.
  const isSettled = before.size === last.size || (!varies && areWithin(before.size, last.size, 25n));
  const basis = members.slice(isSettled ? -1 : varies ? -AMOUNTS_AVERAGED : -3);
  const amounts = basis.map(({ amount }) => amount);
  return { cadence, members, basis, varies, amount: varies ? midMean(amounts) : medianUnits(amounts) };
}

/** The days after `known` on which it is expected. One that is a little late is expected at once, and a later one not at all. */
export function dueDays({ members, cadence, amount }: Stream, known: Day, lastDay: Day): Day[] {
  return comingDays(
    members.map(({ day }) => day),
    cadence,
    amount > 0n,
    lastDay,
  )
    .filter((day) => day > known - Math.min(MAX_DAYS_LATE, cadence.slipDays))
    .map((day) => (day > known ? day : openDay(known + 1, 1)))
    .filter((day) => day <= lastDay);
}
