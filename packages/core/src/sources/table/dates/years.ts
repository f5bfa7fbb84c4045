import type { DateOrder } from "../../../saved/mapping.js";
import { civilDate, type Day } from "../../../values/calendar.js";
import { isDate, parseDay } from "./parse-date.js";

/** How long before a statement's period a purchase in it may have happened, and how long one with no period may be. */
const DAYS_BEFORE_PERIOD = 45;
const DAYS_BEFORE_DATE = 100;
const DAYS_AFTER = 35;
const MAX_HEADING_DATES = 12;

/** The days in which dates that print no year are looked for. */
export interface Window {
  readonly first: Day;
  readonly last: Day;
  readonly isPeriod: boolean;
}

/** A line outside the table, and the whole dates that stand in it. */
export interface DatedHeading {
  readonly text: string;
  readonly dates: readonly string[];
}

export function withYear(text: string, year: number | string): string {
  const bare = text.replace(/,? \d\d?:\d\d.*$/, "").replace(/\.$/, "");
  if (/[月월]/.test(bare)) return `${year}年${bare}`;
  return `${bare}${/\p{L}/u.test(bare) ? " " : (/\D/.exec(bare)?.[0] ?? " ")}${year}`;
}

/** A leap year, in which every day and month is a date. */
export const ANY_YEAR = 2000;

export function isYearless(cell: string): boolean {
  return cell.length < 30 && !isDate(cell) && isDate(withYear(cell, ANY_YEAR));
}

/** The periods, and then the single days, that the headings name. */
export function windowsIn(headings: readonly DatedHeading[], order: DateOrder): Window[] {
  const windows = headings.flatMap(({ text, dates }): Window[] => {
    const month = /(?<![\p{L}\d])\p{L}{3,12} 20\d\d\b/u.exec(text)?.[0];
    const days = (dates.length === 0 && month ? [`28 ${month}`] : dates).flatMap(
      (date) => parseDay(date, order, false) ?? [],
    );
    const singles = days.map((day) => ({ first: day - DAYS_BEFORE_DATE, last: day + DAYS_AFTER, isPeriod: false }));
    if (days.length !== 2 || days[0] >= days[1]) return singles;
    const early = Math.min(DAYS_BEFORE_PERIOD, Math.max(0, 364 - days[1] + days[0]));
    const period = { first: days[0] - early, last: days[1], isPeriod: true };
    // Two days that are close may also be a card statement's own, and the one on which payment is due.
    return days[1] - days[0] <= DAYS_AFTER ? [period, singles[0]] : [period];
  });
  return windows.toSorted((a, b) => (a.isPeriod === b.isPeriod ? 0 : a.isPeriod ? -1 : 1)).slice(0, MAX_HEADING_DATES);
}

/** The one day within the window that a date with no year can be; undefined where it is none, or could be two. */
export function dayWithin(text: string, order: DateOrder, { first, last }: Window): Day | undefined {
  const years = new Set([first, first + 365, last].map((day) => civilDate(Math.min(day, last)).year));
  const fitting = [...years]
    .flatMap((year) => parseDay(withYear(text, year), order, false) ?? [])
    .filter((day) => day >= first && day <= last);
  return fitting.length === 1 ? fitting[0] : undefined;
}

export function daysWithin(texts: readonly string[], order: DateOrder, window: Window): Day[] | undefined {
  const days = texts.map((text) => dayWithin(text, order, window));
  return days.every((day) => day !== undefined) ? days : undefined;
}
