import { describe, expect, test } from "vitest";
import { addMonths, dayOf, weekday } from "../../values/calendar.js";
import { findSeries, type Nature } from "./find-series.js";
import { priceSteps } from "./prices.js";
import type { Charge } from "./rhythm.js";

const SPENDING: Nature = { isIncome: false, isScheduled: false };
const BILL: Nature = { isIncome: false, isScheduled: true };
const INCOME: Nature = { isIncome: true, isScheduled: false };
const START = dayOf(2025, 1, 1);

/** Whole numbers from `low` to `high`, the same for each seed. */
function dice(seed: number) {
  let state = seed * 7919 + 1;
  return (low: number, high: number) => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return low + (((bits ^ (bits >>> 14)) >>> 0) % (high - low + 1));
  };
}
type Dice = ReturnType<typeof dice>;

const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));
const monthly = (dayOfMonth: number, count: number, step = 1) =>
  times(count, (index) => addMonths(START + dayOfMonth - 1, index * step));
const every = (days: number, count: number, offset = 0) => times(count, (index) => START + offset + index * days);
const toMonday = (day: number) => (weekday(day) > 4 ? day + 7 - weekday(day) : day);
const toFriday = (day: number) => (weekday(day) > 4 ? day + 4 - weekday(day) : day);
const at = (days: number[], cents: number | ((index: number) => number)): Charge[] =>
  days.map((day, index) => ({ day, size: BigInt(typeof cents === "number" ? cents : cents(index)) }));
const randomDays = (roll: Dice, count: number, span = 540) => times(count, () => START + roll(0, span));

/** Each series as its cadence, then its prices in order or "varies". */
function found(charges: Charge[], nature = SPENDING) {
  const inOrder = charges.toSorted((a, b) => a.day - b.day);
  const describeSeries = ({ cadence, members }: ReturnType<typeof findSeries>[number]) => {
    const prices = priceSteps(members, cadence)?.map(({ after }) => after.size);
    return `${cadence.name} ${prices ? [members[0].size, ...prices].join(">") : "varies"}`;
  };
  return findSeries(inOrder, nature).map(describeSeries).sort();
}

const SEEDS = 200;
const missesOf = (history: (roll: Dice) => Charge[], expected: string[], nature?: Nature) =>
  times(SEEDS, (seed) => ({ seed, found: found(history(dice(seed)), nature) })).filter(
    (outcome) => outcome.found.join() !== expected.join(),
  );

describe("a series is found on any billing day", () => {
  const cases: [string, (roll: Dice) => Charge[], string[], Nature?][] = [
    ["three charges", (roll) => at(monthly(roll(1, 31), 3), 999), ["monthly 999"]],
    ["slipping over weekends", (roll) => at(monthly(roll(1, 31), roll(4, 18)).map(toMonday), 999), ["monthly 999"]],
    [
      "posted up to three days late",
      (roll) =>
        at(
          monthly(roll(1, 28), 12).map((day) => day + roll(0, 3)),
          999,
        ),
      ["monthly 999"],
    ],
    ["every 30 days", (roll) => at(every(30, 40, roll(0, 30)), 999), ["monthly 999"]],
    ["a skipped month", (roll) => at(monthly(roll(1, 31), 7).toSpliced(roll(1, 5), 1), 999), ["monthly 999"]],
    [
      "a long pause",
      (roll) => at([...monthly(roll(1, 28), 5), ...monthly(roll(1, 28), 18).slice(12)], 999),
      ["monthly 999"],
    ],
    [
      "two rises",
      (roll) => at(monthly(roll(1, 31), 18), (index) => (index < 6 ? 999 : index < 17 ? 1199 : 1299)),
      ["monthly 999>1199>1299"],
    ],
    [
      "a joining fee and a double charge",
      (roll) => [
        ...at(monthly(20, 12), 3900),
        ...at([START + roll(0, 10)], 5000),
        ...at([monthly(20, 12)[roll(0, 11)]], 3900),
      ],
      ["monthly 3900"],
    ],
    [
      "a bill that varies",
      (roll) =>
        at(
          monthly(roll(1, 26), 12).map((day) => day + roll(0, 3)),
          () => roll(6000, 19000),
        ),
      ["monthly varies"],
    ],
    [
      "two subscriptions",
      (roll) => [...at(monthly(roll(1, 28), 12), 299), ...at(monthly(roll(1, 28), 12), 1099)],
      ["monthly 1099", "monthly 299"],
    ],
    [
      "two subscriptions, and one rises",
      (roll) => {
        const rise = roll(1, 11);
        return [
          ...at(monthly(roll(1, 28), 12).map(toMonday), 299),
          ...at(monthly(roll(1, 28), 12).map(toMonday), (index) => (index < rise ? 1099 : 1199)),
        ];
      },
      ["monthly 1099>1199", "monthly 299"],
    ],
    [
      "two at one price",
      (roll) => [...at(monthly(3, 12), 999), ...at(monthly(roll(3, 12), 12), 999)],
      ["monthly 999", "monthly 999"],
    ],
    [
      "a monthly and a yearly one",
      (roll) => [...at(monthly(roll(1, 28), 18), 299), ...at(monthly(roll(1, 28), 2, 12), 9900)],
      ["monthly 299", "yearly 9900"],
    ],
    [
      "a fixed and a varying bill",
      (roll) => [...at(monthly(roll(1, 28), 12), 1500), ...at(monthly(roll(1, 28), 12), () => roll(6000, 19000))],
      ["monthly 1500", "monthly varies"],
      BILL,
    ],
    [
      "a membership among purchases",
      (roll) => [...at(monthly(roll(1, 28), 18), 1499), ...at(randomDays(roll, 60, 500), () => roll(1500, 9000))],
      ["monthly 1499"],
    ],
    [
      "a weekly box with holidays",
      (roll) => at(every(7, 40, roll(0, 6)).toSpliced(roll(2, 15), 2).toSpliced(roll(20, 30), 4), 2450),
      ["weekly 2450"],
    ],
    ["pay every other Friday", (roll) => at(every(14, roll(3, 30), 2), 180000), ["biweekly 180000"], INCOME],
    ["hourly pay", (roll) => at(every(14, 20, 2), () => roll(90000, 180000)), ["biweekly varies"], INCOME],
    [
      "pay twice a month, with a bonus",
      (roll) => [
        ...at([...monthly(15, 12), ...monthly(31, 12)].map(toFriday), 298450),
        ...at(randomDays(roll, 1, 360), 700000),
      ],
      ["semimonthly 298450"],
      INCOME,
    ],
    ["a pension every four weeks", (roll) => at(every(28, 12, roll(0, 27)), 88000), ["fourweekly 88000"], INCOME],
    [
      "quarterly water",
      (roll) =>
        at(
          monthly(roll(1, 25), 6, 3).map((day) => day + roll(0, 5)),
          () => roll(8000, 14000),
        ),
      ["quarterly varies"],
    ],
    ["insurance twice a year", (roll) => at(monthly(roll(1, 28), 3, 6).map(toMonday), 61200), ["semiannual 61200"]],
    ["a renewal", (roll) => at(monthly(roll(1, 31), 2, 12).map(toMonday), 8640), ["yearly 8640"]],
    [
      "a renewal that rose",
      (roll) => at(monthly(roll(1, 31), 2, 12).map(toMonday), (index) => 8640 + index * 900),
      ["yearly 8640>9540"],
    ],
    [
      "a rise after a skipped month, beside another subscription",
      (roll) => [
        ...at(monthly(roll(1, 28), 14), 299),
        ...at(monthly(roll(1, 28), 14), (index) => (index < 7 ? 1099 : 1299)).toSpliced(7, 1),
      ],
      ["monthly 1099>1299", "monthly 299"],
    ],
    [
      "one of two stopped",
      (roll) => [
        ...at(monthly(roll(1, 28), 18).map(toMonday), 299),
        ...at(monthly(roll(1, 28), roll(3, 12)).map(toMonday), 499),
      ],
      ["monthly 299", "monthly 499"],
    ],
    [
      "four subscriptions",
      (roll) => [199, 499, 699, 1099].flatMap((cents) => at(monthly(roll(1, 28), 12).map(toMonday), cents)),
      ["monthly 1099", "monthly 199", "monthly 499", "monthly 699"],
    ],
    [
      "a weekly price rise, a day late at times",
      (roll) =>
        at(
          every(7, 50, roll(0, 6)).map((day) => day + roll(0, 1)),
          (index) => (index < 30 ? 2450 : 2600),
        ),
      ["weekly 2450>2600"],
    ],
    [
      "a weekly charge up to two days late",
      (roll) =>
        at(
          every(7, 70).map((day) => day + roll(0, 2)),
          2450,
        ),
      ["weekly 2450"],
    ],
    [
      "pay on the 1st and 15th, with a raise",
      (roll) =>
        at(
          [...monthly(1, 15), ...monthly(15, 15)].map(roll(0, 1) ? toFriday : toMonday).sort((a, b) => a - b),
          (index) => (index < 17 ? 200000 : 210000),
        ),
      ["semimonthly 200000>210000"],
      INCOME,
    ],
    [
      "a monthly day three days either way",
      (roll) =>
        at(
          monthly(roll(4, 25), 18).map((day) => day + roll(-3, 3)),
          () => roll(6000, 19000),
        ),
      ["monthly varies"],
    ],
    ["a quarterly fee", (roll) => at(monthly(roll(1, 31), roll(3, 6), 3).map(toMonday), 5508), ["quarterly 5508"]],
    [
      "three monthly charges over weekends",
      (roll) => at(monthly(roll(1, 31), 18).map(toMonday).slice(roll(0, 15)).slice(0, 3), 999),
      ["monthly 999"],
    ],
  ];
  test.each(cases)("%s", (_, history, expected, nature) => {
    expect(missesOf(history, expected, nature).slice(0, 3)).toEqual([]);
  });
});

describe("a habit is no series", () => {
  const stroll = (roll: Dice, count: number, low: number, high: number) => {
    let day = START;
    return times(count, () => (day += roll(low, high)));
  };
  // Chance now and then lines a few visits up as well as any bill, so each habit has a share that may be mistaken.
  const cases: [string, (roll: Dice) => Charge[], number][] = [
    [
      "a coffee most days",
      (roll) =>
        at(
          every(1, 400).filter(() => roll(0, 2) > 0),
          450,
        ),
      0,
    ],
    ["a coffee about once a week", (roll) => at(randomDays(roll, 70), 450), 0],
    ["the Saturday shop", (roll) => at(every(7, 60, 3), () => roll(4000, 16000)), 0],
    ["fuel every ten to twenty days", (roll) => at(stroll(roll, 30, 10, 20), () => roll(3, 6) * 1000), 0],
    ["a supermarket", (roll) => at(randomDays(roll, 400), () => roll(500, 9500)), 0],
    ["a cafe with a short menu", (roll) => at(randomDays(roll, 80), () => roll(6, 25) * 50), 1],
    ["a haircut every four to seven weeks", (roll) => at(stroll(roll, 12, 28, 49), 2800), 1],
    [
      "a restaurant about once a month",
      (roll) =>
        at(
          monthly(1, 14).map((day) => day + roll(0, 27)),
          () => roll(4000, 9000),
        ),
      1,
    ],
    ["a few stays at an inn", (roll) => at(randomDays(roll, roll(2, 6)), () => roll(12000, 40000)), 1],
    ["a few cinema tickets", (roll) => at(randomDays(roll, roll(3, 10)), 1200), 2],
  ];
  test.each(cases)("%s", (_, history, percentAllowed) => {
    expect(missesOf(history, []).slice((SEEDS * percentAllowed) / 100)).toEqual([]);
  });
});
