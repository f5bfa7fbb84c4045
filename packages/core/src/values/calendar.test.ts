import { expect, test } from "vitest";
import { addMonths, checkedDay, dayOf, formatDay, parseIsoDay, weekday } from "./calendar.js";

test("agrees with the platform's calendar on every day from 1896 to 2106", () => {
  const wrong = [];
  for (let day = -27_000; day < 50_000; day++) {
    const date = new Date(day * 86_400_000);
    const text = date.toISOString().slice(0, 10);
    if (formatDay(day) !== text || parseIsoDay(text) !== day || weekday(day) !== (date.getUTCDay() + 6) % 7)
      wrong.push(text);
  }
  expect(wrong).toEqual([]);
});

test("knows which days do not exist", () => {
  expect([checkedDay(2025, 2, 29), checkedDay(1900, 2, 29), checkedDay(2025, 13, 1)]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  expect(checkedDay(2000, 2, 29)).toBe(11_016);
});

test("a month after the 31st is the next month's last day", () => {
  expect(formatDay(addMonths(dayOf(2024, 1, 31), 1))).toBe("2024-02-29");
  expect(formatDay(addMonths(dayOf(2024, 1, 31), -2))).toBe("2023-11-30");
});
