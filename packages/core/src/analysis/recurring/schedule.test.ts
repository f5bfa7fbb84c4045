import { expect, test } from "vitest";
import { dayOf, formatDay } from "../../values/calendar.js";
import { CADENCES } from "./cadences.js";
import { hasEnded, nextDay } from "./schedule.js";

/** Days are `month/day` in 2025, or `month/day/year`. */
function strand(name: string, days: string) {
  const members = days.split(" ").map((text) => {
    const [month, dayOfMonth, year = 2025] = text.split("/").map(Number);
    return { day: dayOf(year, month, dayOfMonth), size: 999n };
  });
  return { cadence: CADENCES.filter((cadence) => cadence.name === name)[0], members };
}

test.each([
  ["keeps the billing day after a slip", "monthly", "1/1 2/3 3/3 4/1 5/1 6/2", "2025-07-01"],
  ["keeps the month's end", "monthly", "1/31 2/28 3/31 4/30", "2025-05-31"],
  ["keeps the 30th", "monthly", "1/30 2/28 3/30 4/30 5/30 6/30", "2025-07-30"],
  ["is the other of two days", "semimonthly", "3/14 3/31 4/15 4/30 5/15 5/30 6/13", "2025-06-30"],
  ["keeps the weekday after a holiday", "weekly", "2/14 2/21 2/28 3/6", "2025-03-14"],
  ["waits out a yearly pause", "monthly", "1/5 4/5 5/5 6/5 7/5 8/5 9/5 10/5 11/5 12/5 1/5/2026", "2026-04-05"],
  ["is a year on", "yearly", "1/9 1/9/2026", "2027-01-09"],
])("the next charge %s", (_, cadence, days, next) => {
  expect(formatDay(nextDay(strand(cadence, days)))).toBe(next);
});

test("a charge may be some days late before the series has ended", () => {
  const series = strand("monthly", "4/5 5/5 6/5");
  expect([hasEnded(series, dayOf(2025, 7, 15)), hasEnded(series, dayOf(2025, 7, 31))]).toEqual([false, true]);
});
