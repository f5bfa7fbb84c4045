import { addMonths, civilDate, type Day, dayOf, daysInMonth, weekday } from "../../values/calendar.js";
import { MONTHLY } from "./cadences.js";
import type { Charge, Strand } from "./rhythm.js";

/** The billing day is read from this many of the latest charges. */
const RECENT_CHARGES = 6;
const BEATS_OVER_YEARLY_PAUSE = 3;
const [MIN_GRACE_DAYS, MAX_GRACE_DAYS] = [10, 45];

/** The day on which the next charge is due: the usual weekday or day of the month, not the last one that slipped. */
export function nextDay(strand: Strand<Charge>): Day {
  const { cadence, members } = strand;
  const last = members[members.length - 1].day;
  const about = Math.round(last + beatsToNext(strand) * cadence.days);
  // Twice a month there are two billing days, and the next is the one that the last charge did not use.
  const isOnNextBeat = ({ day }: Charge): boolean =>
    cadence.name === "semimonthly" ? Math.round((about - day) / cadence.days) % 2 === 0 : true;
  const recent = members
    .slice(-2 * RECENT_CHARGES)
    .filter(isOnNextBeat)
    .slice(-RECENT_CHARGES)
    .map(({ day }) => day)
    .reverse();
  const candidates = cadence.byWeekday
    ? recent.map((day) => nearestOnWeekday(about, day, recent))
    : billingDays(about, recent);
  const near = candidates.filter(({ day }) => Math.abs(day - about) <= cadence.slipDays);
  return near.reduce((best, candidate) => (candidate.votes > best.votes ? candidate : best), { day: about, votes: 0 })
    .day;
}

/** Some taxes and fees are paid in ten months of twelve, so a pause of a year ago is expected again. */
function beatsToNext({ cadence, members }: Strand<Charge>): number {
  const aYearAgo = addMonths(members[members.length - 1].day, -12);
  const at = members.findLastIndex(({ day }) => Math.abs(day - aYearAgo) <= cadence.slipDays);
  if (cadence !== MONTHLY || at === -1) return 1;
  const beats = Math.round((members[at + 1].day - members[at].day) / cadence.days);
  return beats === BEATS_OVER_YEARLY_PAUSE ? beats : 1;
}

interface Candidate {
  readonly day: Day;
  readonly votes: number;
}

function nearestOnWeekday(about: Day, like: Day, recent: readonly Day[]): Candidate {
  const day = like + Math.round((about - like) / 7) * 7;
  return { day, votes: recent.filter((other) => weekday(other) === weekday(like)).length };
}

function billingDays(about: Day, recent: readonly Day[]): Candidate[] {
  // The 31st stands for the last day of any month.
  return [...recent.map((day) => civilDate(day).dayOfMonth), 31].flatMap((dayOfMonth) => {
    const votes = recent.filter((day) => day === inMonthOf(day, dayOfMonth)).length;
    return [-1, 0, 1].map((months) => ({ day: inMonthOf(addMonths(about, months), dayOfMonth), votes }));
  });
}

function inMonthOf(day: Day, dayOfMonth: number): Day {
  const { year, month } = civilDate(day);
  return dayOf(year, month, Math.min(dayOfMonth, daysInMonth(year, month)));
}

/** A series has ended when the account's exports go on for half a period past a charge that never came. */
export function hasEnded(strand: Strand<Charge>, lastExportedDay: Day): boolean {
  const graceDays = Math.min(Math.max(strand.cadence.days / 2, MIN_GRACE_DAYS), MAX_GRACE_DAYS);
  return lastExportedDay > nextDay(strand) + graceDays;
}
