import { Day } from "../../values/day.js";
import { excerpt } from "../../values/text.js";
import { QueryError } from "../query-error.js";
import { toDate } from "../values/casts.js";
import { ANY, DATE, INT, Interval, INTERVAL, STR } from "../values/value.js";
import { binary, type Overloads, ternary, unary } from "./overload.js";
import { parseDate } from "./parse-date.js";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

const quarter = ({ month }: Day): number => Math.ceil(month / 3);
const firstOfMonth = ({ year, month }: Day): Day | null => Day.of(year, month, 1);
/** An ISO week belongs to the year of its Thursday. */
const thursday = (date: Day): Day => date.plusDays(3 - date.weekday) ?? date;

export function checkedDate(date: Day | null): Day {
  if (!date) throw new QueryError("A date falls outside the years 1 to 9999.");
  return date;
}

function byUnit<Result>(units: Readonly<Record<string, (date: Day) => Result>>): (unit: string, date: Day) => Result {
  return (unit, date) => {
    const name = unit.toLowerCase();
    if (Object.hasOwn(units, name)) return units[name](date);
    throw new QueryError(`There is no unit "${excerpt(unit)}". There are ${Object.keys(units).join(", ")}.`);
  };
}

const truncated = byUnit({
  day: (date) => date,
  week: (date) => date.plusDays(-date.weekday),
  month: firstOfMonth,
  quarter: (date) => Day.of(date.year, quarter(date) * 3 - 2, 1),
  year: ({ year }) => Day.of(year, 1, 1),
  decade: ({ year }) => Day.of(year - (year % 10), 1, 1),
  century: ({ year }) => Day.of(year - ((year - 1) % 100), 1, 1),
  millennium: ({ year }) => Day.of(year - ((year - 1) % 1000), 1, 1),
});

const part = byUnit({
  day: ({ day }) => day,
  weekday: ({ weekday }) => weekday,
  dow: ({ weekday }) => weekday,
  isoweekday: ({ weekday }) => weekday + 1,
  isodow: ({ weekday }) => weekday + 1,
  week: (date) => Math.ceil(thursday(date).dayOfYear / 7),
  month: ({ month }) => month,
  quarter,
  year: ({ year }) => year,
  isoyear: (date) => thursday(date).year,
  decade: ({ year }) => Math.floor(year / 10),
  century: ({ year }) => Math.ceil(year / 100),
  millennium: ({ year }) => Math.ceil(year / 1000),
  epoch: ({ serial }) => serial * 86_400,
});

function interval(text: string): Interval {
  const [, count, unit] = /^([+-]?\d{1,7})\s+(day|week|month|year)s?$/.exec(text) ?? [];
  if (!unit)
    throw new QueryError(`"${excerpt(text)}" is no interval. Write it as '3 days', '2 weeks', '1 month' or '1 year'.`);
  const size = Number(count) * (unit === "year" ? 12 : unit === "week" ? 7 : 1);
  return unit === "day" || unit === "week" ? new Interval(0, size) : new Interval(size, 0);
}

/** The start of the stride that holds `date`. As in beanquery, a date on which a later stride of months starts ends the one before. */
function bin(stride: Interval, date: Day, origin: Day): Day | null {
  if (checkedDate(stride.after(origin)).serial <= origin.serial) return null;
  if (stride.months === 0)
    return origin.plusDays(Math.floor((date.serial - origin.serial) / stride.days) * stride.days);
  const isLater = date.serial >= origin.serial;
  for (let start = origin; ;) {
    const next = checkedDate(stride.after(start, isLater ? 1 : -1));
    if (isLater ? next.serial >= date.serial : next.serial <= date.serial) return isLater ? start : next;
    if (isLater ? next.serial <= start.serial : next.serial >= start.serial) return null;
    start = next;
  }
}

export const DATE_FUNCTIONS: Overloads = {
  today: [
    {
      parameters: [],
      result: "date",
      bind:
        (_, { today }) =>
        () =>
          today,
    },
  ],
  date: [unary(ANY, "date", toDate), ternary([INT, INT, INT], "date", (year, month, day) => Day.of(year, month, day))],
  year: [unary(DATE, "int", ({ year }) => year)],
  month: [unary(DATE, "int", ({ month }) => month)],
  day: [unary(DATE, "int", ({ day }) => day)],
  yearmonth: [unary(DATE, "date", firstOfMonth)],
  quarter: [unary(DATE, "str", (date) => `${date.toString().slice(0, 4)}-Q${quarter(date)}`)],
  weekday: [unary(DATE, "str", ({ weekday }) => WEEKDAYS[weekday])],
  date_add: [binary([DATE, INT], "date", (date, days) => checkedDate(date.plusDays(days)))],
  date_diff: [binary([DATE, DATE], "int", (a, b) => a.serial - b.serial)],
  date_trunc: [binary([STR, DATE], "date", truncated)],
  date_part: [binary([STR, DATE], "int", part)],
  date_bin: [
    ternary([INTERVAL, DATE, DATE], "date", bin),
    ternary([STR, DATE, DATE], "date", (stride, date, origin) => bin(interval(stride), date, origin)),
  ],
  interval: [unary(STR, "interval", interval)],
  parse_date: [unary(STR, "date", (text) => parseDate(text)), binary([STR, STR], "date", parseDate)],
};
