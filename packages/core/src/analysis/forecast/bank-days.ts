import { civilDate, type Day, weekday } from "../../values/calendar.js";

/** Other holidays differ by country, and move a payment by a day at most. */
function isClosed(day: Day): boolean {
  if (weekday(day) >= 5) return true;
  const { month, dayOfMonth } = civilDate(day);
  return (month === 12 && dayOfMonth === 25) || (month === 1 && dayOfMonth === 1);
}

/** The day itself where banks are open on it, and else the nearest such day in that direction. */
export function openDay(day: Day, direction: 1 | -1): Day {
  return isClosed(day) ? openDay(day + direction, direction) : day;
}

/** How the day on which a payment is due becomes the day on which it is booked. */
export type Shift = (due: Day) => Day;

const earlier: Shift = (due) => openDay(due, -1);
const later: Shift = (due) => openDay(due, 1);
const never: Shift = (due) => due;
const dayAfter: Shift = (due) => later(later(due) + 1);

/** Likeliest first: pay tends to come before a weekend, and a bill after it. */
export function shiftsFor(isIncome: boolean): Shift[] {
  return isIncome ? [earlier, later, never, dayAfter] : [later, earlier, never, dayAfter];
}
