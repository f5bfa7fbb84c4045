import { smallInteger } from "./small-integer.js";

/** A calendar day, counted from 1970-01-01. It has no time and no zone. */
export type Day = number;

/** Stands for "no day" in a column of days, and sorts before every real one. */
export const NO_DAY: Day = -2_000_000;

export interface CivilDate {
  readonly year: number;
  readonly month: number;
  readonly dayOfMonth: number;
}

const DAYS_BEFORE_MONTH = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365];
const LEAP_DAYS_BEFORE_1970 = 477;

function daysBeforeMonth(year: number, month: number): number {
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  return DAYS_BEFORE_MONTH[month - 1] + (isLeap && month > 2 ? 1 : 0);
}

function newYearsDay(year: number): Day {
  const past = year - 1;
  const leapDays = Math.floor(past / 4) - Math.floor(past / 100) + Math.floor(past / 400);
  return (year - 1970) * 365 + leapDays - LEAP_DAYS_BEFORE_1970;
}

export function daysInMonth(year: number, month: number): number {
  return daysBeforeMonth(year, month + 1) - daysBeforeMonth(year, month);
}

/** The day of a date that is known to exist. */
export function dayOf(year: number, month: number, dayOfMonth: number): Day {
  return newYearsDay(year) + daysBeforeMonth(year, month) + dayOfMonth - 1;
}

/** The day, or undefined where the calendar has none, such as 30 February. */
export function checkedDay(year: number, month: number, dayOfMonth: number): Day | undefined {
  const exists = month >= 1 && month <= 12 && dayOfMonth >= 1 && dayOfMonth <= daysInMonth(year, month);
  return exists ? dayOf(year, month, dayOfMonth) : undefined;
}

export function civilDate(day: Day): CivilDate {
  let year = 1970 + Math.floor((day * 400) / 146_097) + 1;
  while (newYearsDay(year) > day) year--;
  const dayOfYear = day - newYearsDay(year);
  let month = 12;
  while (daysBeforeMonth(year, month) > dayOfYear) month--;
  return { year, month, dayOfMonth: dayOfYear - daysBeforeMonth(year, month) + 1 };
}

/** 0 for Monday to 6 for Sunday. */
export function weekday(day: Day): number {
  return (((day + 3) % 7) + 7) % 7;
}

/** The same day of a later or earlier month, or that month's last day. */
export function addMonths(day: Day, months: number): Day {
  const { year, month, dayOfMonth } = civilDate(day);
  const index = year * 12 + month - 1 + months;
  const [newYear, newMonth] = [Math.floor(index / 12), (index % 12) + 1];
  return dayOf(newYear, newMonth, Math.min(dayOfMonth, daysInMonth(newYear, newMonth)));
}

export function padded(value: number, width: number): string {
  return String(value).padStart(width, "0");
}

/** As `YYYY-MM-DD`. */
export function formatDay(day: Day): string {
  const { year, month, dayOfMonth } = civilDate(day);
  return `${padded(year, 4)}-${padded(month, 2)}-${padded(dayOfMonth, 2)}`;
}

/** From `YYYY-MM-DD`. */
export function parseIsoDay(text: string): Day | undefined {
  const match = /^(\d{4})-(\d\d)-(\d\d)$/.exec(text);
  return match ? checkedDay(smallInteger(match[1]), smallInteger(match[2]), smallInteger(match[3])) : undefined;
}
