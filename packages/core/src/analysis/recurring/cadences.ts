import type { CADENCE_NAMES } from "../../values/cadence-names.js";

export interface Cadence {
  readonly name: (typeof CADENCE_NAMES)[number];
  readonly perYear: number;
  /** The average time between charges. */
  readonly days: number;
  /** Whether it keeps to a weekday; the others keep to a day of the month. */
  readonly byWeekday: boolean;
  /** How far one gap may be from `days`, allowing for short months, weekends and holidays. */
  readonly slipDays: number;
  /** How far the gaps may be from `days` on average. People are less punctual than billing systems. */
  readonly meanSlipDays: number;
}

const DAYS_IN_YEAR = 365.25;

function everyWeeks(name: Cadence["name"], weeks: number, slipDays: number, meanSlipDays: number): Cadence {
  return { name, perYear: 52 / weeks, days: weeks * 7, byWeekday: true, slipDays, meanSlipDays };
}

function timesAYear(name: Cadence["name"], perYear: number, slipDays: number, meanSlipDays: number): Cadence {
  return { name, perYear, days: DAYS_IN_YEAR / perYear, byWeekday: false, slipDays, meanSlipDays };
}

export const MONTHLY = timesAYear("monthly", 12, 7.5, 3);
export const YEARLY = timesAYear("yearly", 1, 15, 10);

/** Where two fit equally well, the earlier wins. */
export const CADENCES: readonly Cadence[] = [
  MONTHLY,
  everyWeeks("weekly", 1, 2, 1.1),
  everyWeeks("biweekly", 2, 3, 1.4),
  timesAYear("semimonthly", 24, 5, 2.6),
  everyWeeks("fourweekly", 4, 3, 0.7),
  timesAYear("quarterly", 4, 9, 5),
  timesAYear("bimonthly", 6, 5, 2.5),
  timesAYear("semiannual", 2, 6, 3.5),
  YEARLY,
];
