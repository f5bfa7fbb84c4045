import fc from "fast-check";
import { expect, test } from "vitest";
import { dayOf } from "./calendar.js";
import { parsePeriod, PERIOD_UNITS, periodDays, periodKey, periodOf } from "./periods.js";

test.each([
  [2020, 12, 31, "2020-W53"],
  [2021, 1, 3, "2020-W53"],
  [2024, 12, 30, "2025-W01"],
  [2026, 2, 14, "2026-W07"],
])("%i-%i-%i is in %s", (year, month, day, week) => {
  expect(periodKey("week", periodOf("week", dayOf(year, month, day)))).toBe(week);
});

test("a day lies in its period, whose key reads back as the same days", () => {
  fc.assert(
    fc.property(fc.integer({ min: -40_000, max: 60_000 }), fc.constantFrom(...PERIOD_UNITS), (day, unit) => {
      const period = periodOf(unit, day);
      const days = periodDays(unit, period);
      expect([days.firstDay <= day && day <= days.lastDay, parsePeriod(periodKey(unit, period))]).toEqual([true, days]);
    }),
    { seed: 7 },
  );
});

test.each(["2025-13", "2025-Q5", "2025-W53", "2025-W00", "25", "2025-2"])("%s is no period", (text) => {
  expect(parsePeriod(text)).toBeUndefined();
});
