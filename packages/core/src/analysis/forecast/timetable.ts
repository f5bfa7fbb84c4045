import { addMonths, civilDate, type Day, weekday } from "../../values/calendar.js";
import { periodOf, periodStart } from "../../values/periods.js";
import { type Cadence, MONTHLY } from "../recurring/cadences.js";
import { shiftsFor } from "./bank-days.js";

const RECENT_DAYS_FITTED = 12;
// One payment made a week late says no more against a rule than one made three days late.
const MAX_COST_OF_MISS = 3;
const MAX_SHIFT_DAYS = 4;

/** Numbers every day on which a payment could fall: one for each month, or for each so many days. */
interface Rule {
  readonly dayAt: (beat: number) => Day;
  readonly roughBeat: (day: Day) => number;
  /** Beats from one payment to the next. */
  readonly stride: number;
}

/** The day of a month, counted as `periodOf` does. The 31st stands for the last day of any month. */
export function dayInMonth(month: number, dayOfMonth: number): Day {
  return Math.min(periodStart("month", month) + dayOfMonth, periodStart("month", month + 1)) - 1;
}

/** The days after the last of `days` and up to `lastDay` on which the series falls, by the rule that fits it best. */
export function comingDays(days: readonly Day[], cadence: Cadence, isIncome: boolean, lastDay: Day): Day[] {
  const last = days[days.length - 1];
  if (cadence.name === "semimonthly") {
    const half = (parity: number): Day[] =>
      days.filter((day) => Math.round((last - day) / cadence.days) % 2 === parity);
    return [half(0), half(1)]
      .flatMap((own) => (own.length > 0 ? comingDays(own, MONTHLY, isIncome, lastDay) : []))
      .filter((day) => day > last)
      .sort((a, b) => a - b);
  }
  const recent = days.slice(-RECENT_DAYS_FITTED);
  const rule = bestRule(recent, rulesFor(recent, cadence, isIncome));
  const coming: Day[] = [];
  for (let beat = nearestBeat(rule, last) + rule.stride; rule.dayAt(beat) <= lastDay; beat += rule.stride)
    coming.push(rule.dayAt(beat));
  return cadence === MONTHLY ? coming.filter((day) => !isInYearlyPause(days, day)) : coming;
}

/** Some taxes and fees are paid in ten months of twelve. */
function isInYearlyPause(days: readonly Day[], day: Day): boolean {
  const then = addMonths(day, -12 * Math.ceil((day - days[days.length - 1]) / 366));
  const after = days.findIndex((own) => own > then - MONTHLY.slipDays);
  if (after < 1 || days[after] < then + MONTHLY.slipDays) return false;
  return Math.round((days[after] - days[after - 1]) / MONTHLY.days) === 3;
}

function nearestBeat({ dayAt, roughBeat }: Rule, day: Day): number {
  const beat = roughBeat(day);
  const off = day - dayAt(beat);
  const other = beat + Math.sign(off);
  return Math.abs(day - dayAt(other)) < Math.abs(off) ? other : beat;
}

/** Later payments weigh more, since a billing day can move. Of rules that fit alike, the first wins. */
function bestRule(days: readonly Day[], rules: readonly Rule[]): Rule {
  let [best, least] = [rules[0], Infinity];
  for (const rule of rules) {
    let cost = 0;
    for (let place = days.length - 1; place >= 0 && cost < least; place--) {
      const miss = Math.abs(days[place] - rule.dayAt(nearestBeat(rule, days[place])));
      cost += Math.min(miss, MAX_COST_OF_MISS) * (place + 2) ** 2;
    }
    if (cost < least) [best, least] = [rule, cost];
  }
  return best;
}

function rulesFor(days: readonly Day[], cadence: Cadence, isIncome: boolean): Rule[] {
  const shifts = shiftsFor(isIncome);
  const latest = days.slice(-3).reverse();
  const nearby = [...latest];
  for (let away = 1; away <= MAX_SHIFT_DAYS; away++) nearby.push(latest[0] - away, latest[0] + away);
  const every = (interval: number): Rule[] =>
    nearby.flatMap((anchor) =>
      shifts.map((shift) => ({
        dayAt: (beat: number) => shift(anchor + beat * interval),
        roughBeat: (day: Day) => Math.round((day - anchor) / interval),
        stride: 1,
      })),
    );
  if (cadence.byWeekday) return every(cadence.days);

  const monthly = (dayAt: Rule["dayAt"]): Rule => ({
    dayAt,
    roughBeat: (day) => periodOf("month", day),
    stride: 12 / cadence.perYear,
  });
  const daysOfMonth = new Set([...nearby.map((day) => civilDate(day).dayOfMonth), 31]);
  const onDate = [...daysOfMonth].flatMap((dayOfMonth) =>
    shifts.map((shift) => monthly((month) => shift(dayInMonth(month, dayOfMonth)))),
  );
  // The second Wednesday, or the last Friday: the last such weekday up to the 14th, or up to the month's end.
  const onWeekday = [7, 14, 21, 28, 31].map((limit) =>
    monthly((month) => {
      const end = dayInMonth(month, limit);
      return shifts[0](end - ((weekday(end) - weekday(latest[0]) + 7) % 7));
    }),
  );
  return [...onDate, ...onWeekday, ...(cadence === MONTHLY ? every(30) : [])];
}
