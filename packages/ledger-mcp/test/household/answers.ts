// The answers to docs/questions.md, worked out from the history in whole cents, without the engine.
import { type Event, HISTORY, money, MONTHS, OPENING_CENTS } from "./history.js";

const sum = (events: readonly Event[]): number => events.reduce((cents, event) => cents + event.cents, 0);
const total = (events: readonly Event[]): string => money(sum(events));
const during = (events: readonly Event[], ...periods: string[]): Event[] =>
  events.filter(({ date }) => periods.some((period) => date.startsWith(period)));
const paidTo = (payee: string): Event[] => HISTORY.filter((event) => event.payee === payee);
const under = (...categories: string[]): Event[] => HISTORY.filter(({ category }) => categories.includes(category));

/** To the nearest whole number, and a half to the even one. */
function quotient(dividend: number, divisor: number): number {
  const exact = dividend / divisor;
  return Math.abs(exact % 1) === 0.5 ? 2 * Math.round(exact / 2) : Math.round(exact);
}
const percent = (part: number, whole: number): string => money(quotient(part * 10_000, whole));

type Group = readonly [key: string, cents: number];
function grouped(events: readonly Event[], keyOf: (event: Event) => string): Group[] {
  const keys = [...new Set(events.map(keyOf))].toSorted((a, b) => (a < b ? -1 : 1));
  return keys.map((key) => [key, sum(events.filter((event) => keyOf(event) === key))]);
}
const largestFirst = (groups: readonly Group[]): Group[] =>
  groups.toSorted(([, a], [, b]) => Math.abs(b) - Math.abs(a));
const columns = (groups: readonly Group[]): string[][] => [
  groups.map(([key]) => key),
  groups.map(([, cents]) => money(cents)),
];
const datesAndAmounts = (events: readonly Event[]): string[][] => [
  events.map(({ date }) => date),
  events.map(({ cents }) => money(cents)),
];

const monthOf = ({ date }: Event): string => date.slice(0, 7);
const quarterOf = ({ date }: Event): string => `${date.slice(0, 4)}-Q${Math.ceil(Number(date.slice(5, 7)) / 3)}`;
const balance = (account: Event["account"], day: string): number =>
  OPENING_CENTS[account] + sum(HISTORY.filter((event) => event.account === account && event.date <= day));

const flows = HISTORY.filter(({ kind }) => kind !== "transfer");
const spending = flows.filter(({ kind }) => kind !== "income");
const income = flows.filter(({ kind }) => kind === "income");
const [firstQuarter, secondQuarter] = ["2026-Q1", "2026-Q2"].map((quarter) =>
  sum(spending.filter((event) => quarterOf(event) === quarter)),
);
const merchants = largestFirst(grouped(spending, ({ payee }) => payee));
const topCategories = grouped(spending, ({ category }) => category.split(":")[0]);
const [[dearestMonth, dearestCents]] = largestFirst(grouped(spending, monthOf));
const biggest = spending
  .filter(({ category }) => category !== "Home:Rent")
  .toSorted((a, b) => a.cents - b.cents)
  .slice(0, 3);
const meals = paidTo("JUNIPER DINER");
const yearOfBills = 12 * -158_000 + sum(paidTo("PRAIRIE ELECTRIC").slice(-12)) + 12 * -1399 - 8640;

/** For each question, the value of each field that the page names. */
export const ANSWERS: Readonly<Record<number, readonly unknown[]>> = {
  1: [total(during(spending, "2025"))],
  2: columns(largestFirst(grouped(during(spending, "2026-03"), ({ category }) => category))),
  3: [money(quotient(sum(under("Food:Groceries")), MONTHS.length))],
  4: [money(secondQuarter - firstQuarter), percent(secondQuarter - firstQuarter, firstQuarter)],
  5: [...columns(merchants.slice(0, 5)), money(merchants.slice(5).reduce((rest, [, cents]) => rest + cents, 0))],
  6: [meals.length, money(quotient(sum(meals), meals.length))],
  7: [topCategories.map(([key]) => key), topCategories.map(([, cents]) => percent(cents, sum(spending)))],
  8: [dearestMonth, money(dearestCents)],
  9: [biggest.map(({ payee }) => payee), biggest.map(({ cents }) => money(cents))],
  10: [paidTo("HILLTOP FUEL").at(-1)?.date],
  11: datesAndAmounts(HISTORY.filter(({ kind }) => kind === "refund")),
  12: [percent(sum(during(flows, "2025")), sum(during(income, "2025")))],
  13: columns(grouped(during(flows, "2026"), monthOf)),
  14: columns(grouped(during(under("Income:Clients"), "2025"), ({ payee }) => payee)),
  15: columns(grouped(during(under("Income:Clients", "Business"), "2025"), quarterOf)),
  16: [money(12 * 40_000)],
  17: [["CEDAR ROW PROPERTIES", "PRAIRIE ELECTRIC", "STREAMLET.COM", "NAMEWELL DOMAINS"], money(yearOfBills)],
  18: [["2025-11-26"], ["-2.00"]],
  19: ["ended", "2025-08-05"],
  20: ["2026-07-15", "1712.50"],
  21: [money(OPENING_CENTS.checking + OPENING_CENTS.savings + sum(HISTORY))],
  22: [money(balance("savings", "2025-12-31"))],
  23: [["double_charge"], ["-189.00"]],
  24: [false, money(900_000 - balance("checking", "2026-03-31"))],
  25: [...datesAndAmounts(during(under("Business"), "2025")), true],
};
