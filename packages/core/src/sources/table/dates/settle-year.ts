import type { DateOrder } from "../../../saved/mapping.js";
import { civilDate, type Day, formatDay } from "../../../values/calendar.js";
import { quote } from "../../../values/text.js";
import { best } from "../csv/sample.js";
import type { Column } from "../structure/columns.js";
import type { Survey } from "../structure/survey.js";
import type { Table } from "../structure/find-table.js";
import { isDate, parseDay } from "./parse-date.js";
import { ANY_YEAR, daysWithin, type DatedHeading, isYearless, type Window, windowsIn, withYear } from "./years.js";

const WHOLE_DATE =
  /\d{1,4}([./-])\d\d?\1\d{2,4}|\d{4}[年년] ?\d\d?[月월] ?\d\d?|\d\d?\.?[ -](?:de )?\p{L}{3,12}\.?,?[ -](?:de )?\d{4}|\p{L}{3,12}\.? \d\d?, ?\d{4}/gu;
/** Rows that are a little out of order step back by days. Rows of several years step by most of one. */
const MAX_STEP_DAYS = 180;

function headingsOf({ titles, others }: Table): DatedHeading[] {
  return [...titles.slice(0, 60).map(({ cells }) => cells), ...others.slice(-10)].map((cells) => {
    const text = cells.join("  ").slice(0, 300);
    return { text, dates: (text.match(WHOLE_DATE) ?? []).filter((date) => isDate(date)) };
  });
}

function stepsOf(days: readonly Day[]): number[] {
  return days.slice(1).map((day, row) => Math.abs(day - days[row]));
}

/** The year that ends with the newest row, which is the one that leaves the rows most nearly in order. */
function yearEndingIn(year: number, texts: readonly string[], order: DateOrder): Window | undefined {
  const distinct = [...new Set(texts)];
  const ends = distinct.flatMap((text) => parseDay(withYear(text, year), order, false) ?? []);
  const inAnyYear = new Map(distinct.map((text) => [text, parseDay(withYear(text, ANY_YEAR), order, false) ?? 0]));
  const stepsUpTo = (last: Day): number[] => {
    const end = parseDay(`${ANY_YEAR}${formatDay(last).slice(4)}`, "YMD", false) ?? 0;
    return stepsOf(texts.map((text) => inAnyYear.get(text) ?? 0).map((day) => (day > end ? day - 366 : day)));
  };
  const last = best(ends, (end) => -stepsUpTo(end).reduce((sum, step) => sum + step, 0));
  if (last === undefined || stepsUpTo(last).some((step) => step > MAX_STEP_DAYS)) return undefined;
  return { first: last - 364, last, isPeriod: true };
}

/** Where a column's dates print no year: the days in which they lie, by a heading or by the mapping's `year`. */
export function settleYear(column: Column, order: DateOrder, source: Table, { decisions }: Survey): Window | undefined {
  const texts = (column.yearless ?? []).filter(isYearless);
  if (texts.length === 0) return undefined;
  const { year } = decisions.instructions.mapping;
  const headings = headingsOf(source);
  const stated = windowsIn(headings, order).find((window) => daysWithin([...new Set(texts)], order, window));
  const window = year === undefined ? stated : yearEndingIn(year, texts, order);
  if (window) {
    decisions.evidence.year = year ? "Given in the mapping." : "A line outside the table dates the statement.";
    return window;
  }
  const question =
    year === undefined
      ? `The dates have no year, such as ${quote(texts[0])}, and no heading gives one. In which year is the newest row?`
      : "The dates have no year, and do not run in order through one year or less. Export shorter periods, or add the year to each date.";
  const named = windowsIn(headings, order).map(({ last }) => civilDate(last).year);
  const choices = [...new Set(named)].map((value) => ({ value, reading: `the newest row is in ${value}` }));
  decisions.ask("year", question, choices);
  return undefined;
}
