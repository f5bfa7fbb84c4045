import { civilDate, type Day, dayOf, formatDay, padded, parseIsoDay, weekday } from "./calendar.js";
import { smallInteger } from "./small-integer.js";
import type { Span } from "./spans.js";

export const PERIOD_UNITS = ["day", "week", "month", "quarter", "year"] as const;
export type PeriodUnit = (typeof PERIOD_UNITS)[number];

const MONTHS_IN = { month: 1, quarter: 3, year: 12 };

/** Periods of one unit are numbered in a row, so that the next is one more. Weeks start on Monday. */
export function periodOf(unit: PeriodUnit, day: Day): number {
  if (unit === "day") return day;
  if (unit === "week") return (day - weekday(day) + 3) / 7;
  const { year, month } = civilDate(day);
  return Math.floor((year * 12 + month - 1) / MONTHS_IN[unit]);
}

export function periodStart(unit: PeriodUnit, period: number): Day {
  if (unit === "day") return period;
  if (unit === "week") return period * 7 - 3;
  const months = period * MONTHS_IN[unit];
  return dayOf(Math.floor(months / 12), (months % 12) + 1, 1);
}

export function periodDays(unit: PeriodUnit, period: number): { firstDay: Day; lastDay: Day } {
  return { firstDay: periodStart(unit, period), lastDay: periodStart(unit, period + 1) - 1 };
}

/** `2026-02-14`, `2026-W07`, `2026-02`, `2026-Q1` or `2026`. */
export function periodKey(unit: PeriodUnit, period: number): string {
  const start = periodStart(unit, period);
  if (unit === "day") return formatDay(start);
  if (unit === "week") {
    // An ISO week belongs to the year of its Thursday.
    const { year } = civilDate(start + 3);
    return `${padded(year, 4)}-W${padded(Math.floor((start + 3 - dayOf(year, 1, 1)) / 7) + 1, 2)}`;
  }
  const { year, month } = civilDate(start);
  return padded(year, 4) + (unit === "year" ? "" : unit === "month" ? `-${padded(month, 2)}` : `-Q${(month + 2) / 3}`);
}

/** The days of any key that `periodKey` prints. */
export function parsePeriod(text: string): { firstDay: Day; lastDay: Day } | undefined {
  const day = parseIsoDay(text);
  if (day !== undefined) return { firstDay: day, lastDay: day };
  const match = /^(\d{4})(?:-(?:(0[1-9]|1[0-2])|Q([1-4])|W(\d\d)))?$/i.exec(text);
  if (!match) return undefined;
  const [, yearDigits, month, quarter, week] = match;
  const year = smallInteger(yearDigits);
  if (month) return periodDays("month", year * 12 + smallInteger(month) - 1);
  if (quarter) return periodDays("quarter", year * 4 + smallInteger(quarter) - 1);
  if (!week) return periodDays("year", year);
  const period = periodOf("week", dayOf(year, 1, 4)) + smallInteger(week) - 1;
  return periodKey("week", period) === text.toUpperCase() ? periodDays("week", period) : undefined;
}

/** The `count` stretches of the same length before a span, the latest first. Whole months go back by months. */
export function spansBefore({ firstDay, lastDay }: Span, count: number): Span[] {
  const isMonths = civilDate(firstDay).dayOfMonth === 1 && civilDate(lastDay + 1).dayOfMonth === 1;
  const unit = isMonths ? "month" : "day";
  const [first, end] = [periodOf(unit, firstDay), periodOf(unit, lastDay + 1)];
  const startOf = (back: number): Day => periodStart(unit, first - back * (end - first));
  return Array.from({ length: count }, (_, back) => ({ firstDay: startOf(back + 1), lastDay: startOf(back) - 1 }));
}
