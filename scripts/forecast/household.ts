// Invented salaried households, each fixed by its seed, for trying the forecast on rows that it has not seen.
import { dayInMonth } from "../../packages/core/src/analysis/forecast/timetable.js";
import { type Day, dayOf, formatDay, weekday } from "../../packages/core/src/values/calendar.js";
import { periodOf } from "../../packages/core/src/values/periods.js";
import { Random } from "../../packages/lab/src/world/random.js";

export const PAY_RHYTHMS = ["weekly", "fortnightly", "twice a month", "monthly", "last Friday", "four-weekly"] as const;
const FIRST_DAY = dayOf(2024, 1, 1);
const SHOPS = [
  "GREENLEAF MARKET",
  "CORNER PANTRY",
  "BLUE DOOR CAFE",
  "FUEL STOP 12",
  "NOODLE HOUSE",
  "PAGE & SPINE",
  "HOME DEPOT",
  "PHARMACY PLUS",
];
const BILLS = [
  "CITY WATER",
  "NORTHLINE MOBILE",
  "SAFEHOLD INSURANCE",
  "FIBRENET",
  "IRONWORKS GYM",
  "LITTLE OAKS NURSERY",
  "AUTO LOAN CO",
];

interface Row {
  readonly day: Day;
  readonly text: string;
  readonly cents: number;
}

export interface Household {
  readonly pay: (typeof PAY_RHYTHMS)[number];
  /** The last day that is exported. */
  readonly today: Day;
  /** The exports as they would be on a day. */
  readonly files: (through: Day) => Record<string, string>;
  /** Of the checking account, in cents. */
  readonly balanceOn: (day: Day) => number;
}

const sum = (rows: readonly Row[]): number => rows.reduce((total, { cents }) => total + cents, 0);
const between = (rows: readonly Row[], after: Day, through: Day): Row[] =>
  rows.filter(({ day }) => day > after && day <= through);
const working = (day: Day, direction: number): Day => (weekday(day) < 5 ? day : working(day + direction, direction));

export function inventHousehold(seed: number, historyDays: number): Household {
  const random = new Random(`household ${seed}`);
  const firstDay = FIRST_DAY + random.between(0, 365);
  const today = firstDay + historyDays - 1;
  const [start, end] = [firstDay - 70, today + 100];
  const months = Array.from({ length: Math.ceil((end - start) / 30) }, (_, place) => periodOf("month", start) + place);
  const monthly = (dayOfMonth: number, direction: number): Day[] =>
    months
      .map((month) => dayInMonth(month, dayOfMonth))
      .map((day) => (direction === 0 ? day : working(day, direction)));
  const every = (days: number): Day[] => {
    const first = start + ((11 - weekday(start)) % 7) - random.between(0, 1) + 7 * random.between(0, 3);
    return Array.from({ length: Math.ceil((end - start) / days) }, (_, place) => first + place * days);
  };
  const about = (cents: number, percent: number): number =>
    Math.round((cents * random.between(1000 - percent * 10, 1000 + percent * 10)) / 1000);
  const [checking, card]: Row[][] = [[], []];

  const earn = (pay: Household["pay"], employer: string, perMonth: number): void => {
    const days = {
      weekly: () => every(7),
      fortnightly: () => every(14),
      "twice a month": () =>
        random
          .pick([
            [15, 31],
            [1, 15],
            [5, 20],
          ])
          .flatMap((day) => monthly(day, -1)),
      monthly: () => monthly(random.pick([1, 15, 25, 28, 31]), random.pick([-1, -1, 1])),
      "last Friday": () => monthly(31, 0).map((day) => day - ((weekday(day) + 3) % 7)),
      "four-weekly": () => every(28),
    }[pay]();
    const [each, raisedOn, swing] = [
      Math.round((perMonth * months.length) / days.length),
      random.between(start, end),
      random.pick([0, 0, 1, 12]),
    ];
    for (const day of days)
      checking.push({
        day,
        text: `${employer} PAYROLL`,
        cents: about(Math.round(each * (day > raisedOn ? 1.04 : 1)), swing),
      });
    if (random.percent(40))
      checking.push({ day: random.pick(days), text: `${employer} PAYROLL`, cents: about(perMonth, 50) });
  };
  const [pay, income] = [PAY_RHYTHMS[seed % PAY_RHYTHMS.length], random.between(300_000, 900_000)];
  const second = random.percent(40) ? Math.round(income * 0.4) : 0;
  earn(pay, "HARBOUR WORKS", income - second);
  if (second > 0) earn(random.pick(PAY_RHYTHMS), "ELM SCHOOL DISTRICT", second);

  const isByHand = random.percent(25);
  for (const [place, day] of monthly(random.pick([1, 1, 3, 28]), 1).entries())
    checking.push({
      day: isByHand ? working(day + random.between(-2, 3), 1) : day,
      text: isByHand ? `CHECK ${1001 + place}` : "OAKFIELD HOMES RENT",
      cents: -Math.round(income * 0.28),
    });
  const hasCard = random.percent(75);
  for (const text of random.shuffled(BILLS).slice(0, 5)) {
    const [cents, account] = [-about(income * 0.025, 80), hasCard && random.percent(30) ? card : checking];
    for (const day of monthly(random.between(1, 28), account === card ? 0 : 1)) account.push({ day, text, cents });
  }
  for (const day of monthly(random.between(1, 28), 1))
    checking.push({ day, text: "VALLEY POWER", cents: -about(income * 0.03, 45) });
  for (const day of monthly(random.between(1, 28), 1).filter((_, place) => place % 3 === 0))
    checking.push({ day, text: "COUNTY TAX", cents: -Math.round(income * 0.08) });
  for (const day of monthly(random.between(1, 28), 1))
    checking.push({ day, text: "TRANSFER TO SAVINGS", cents: -Math.round(income * 0.06) });

  const onCard = hasCard ? random.between(40, 90) : 0;
  for (let day = start; day <= end; day++) {
    const buy = (text: string, cents: number): number =>
      random.percent(onCard) ? card.push({ day, text, cents }) : checking.push({ day: working(day, 1), text, cents });
    for (let left = random.between(0, 4); left > 0; left--) buy(random.pick(SHOPS), -about(income * 0.0052, 95));
    if (random.percent(2))
      buy(random.pick(["SKYWAY AIR", "MAIN ST GARAGE", "OAK FURNITURE", "BAYSIDE DENTAL"]), -about(income * 0.11, 80));
  }
  if (hasCard) {
    const [closes, daysToPay, lag] = [monthly(random.between(1, 28), 0), random.between(18, 26), random.between(0, 2)];
    const [charges, inFull] = [[...card], random.percent(85)];
    const payCard = (day: Day, cents: number): void => {
      card.push({ day, text: "PAYMENT - THANK YOU", cents });
      checking.push({ day: working(day + lag, 1), text: "SUMMIT CARD PAYMENT", cents: -cents });
    };
    closes.slice(1).forEach((closed, before) => {
      const owed = -sum(between(charges, closes[before], closed));
      const early = inFull && random.percent(10) ? Math.round(owed / 30_000) * 10_000 : 0;
      if (early > 0) payCard(working(closed + 6, 1), early);
      payCard(
        working(closed + daysToPay, 1),
        inFull ? owed - early : Math.round((income * onCard) / 2_500_000) * 10_000,
      );
    });
  }

  const opening = income * 2;
  const balanceOn = (day: Day): number => opening + sum(between(checking, firstDay - 1, day));
  const printed = (rows: readonly Row[], through: Day, last: (balance: number) => string): string => {
    let balance = opening;
    return between(rows, firstDay - 1, through)
      .sort((a, b) => a.day - b.day)
      .map(
        ({ day, text, cents }) => `${formatDay(day)},${text},${(cents / 100).toFixed(2)},${last((balance += cents))}\n`,
      )
      .join("");
  };
  return {
    pay,
    today,
    balanceOn,
    files: (through) => ({
      "checking.csv": `Date,Description,Amount,Balance\n${printed(checking, through, (balance) => (balance / 100).toFixed(2))}`,
      ...(hasCard && {
        "card.csv": `Date,Description,Amount,Card Number\n${printed(card, through, () => "****3307")}`,
      }),
    }),
  };
}
