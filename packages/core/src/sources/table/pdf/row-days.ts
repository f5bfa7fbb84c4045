import { type DateOrder, orderOf } from "../../../saved/mapping.js";
import { civilDate, type Day, formatDay } from "../../../values/calendar.js";
import { UnreadableFile } from "../../limits.js";
import type { Draft } from "../../sections/draft.js";
import { settleOrder } from "../../sections/settle-formats.js";
import { parseDay } from "../dates/parse-date.js";
import type { Inference } from "../structure/decisions.js";
import { type PrintedDate, type ScannedLine, textOn, withYear } from "./scan-line.js";

/** How long before a statement's period a purchase in it may have happened, and how long one with no period may be. */
const DAYS_BEFORE_PERIOD = 45;
const DAYS_BEFORE_DATE = 100;
const DAYS_AFTER = 35;
const MAX_HEADING_DATES = 12;

interface Window {
  readonly first: Day;
  readonly last: Day;
  readonly isPeriod: boolean;
}

/** The periods and single days that the lines outside the table name. */
function windowsIn(headings: readonly ScannedLine[], order: DateOrder): Window[] {
  const windows = headings.flatMap((line): Window[] => {
    const month = /(?<![\p{L}\d])\p{L}{3,12} 20\d\d\b/u.exec(textOn(line))?.[0];
    const texts = line.dates.filter(({ hasYear }) => hasYear).map(({ text }) => text);
    const days = (texts.length === 0 && month ? [`28 ${month}`] : texts).flatMap(
      (text) => parseDay(text, order, false) ?? [],
    );
    if (days.length === 2 && days[0] < days[1])
      return [
        {
          first: days[0] - Math.min(DAYS_BEFORE_PERIOD, Math.max(0, 364 - days[1] + days[0])),
          last: days[1],
          isPeriod: true,
        },
      ];
    return days.map((day) => ({ first: day - DAYS_BEFORE_DATE, last: day + DAYS_AFTER, isPeriod: false }));
  });
  return windows.toSorted((a, b) => (a.isPeriod === b.isPeriod ? 0 : a.isPeriod ? -1 : 1)).slice(0, MAX_HEADING_DATES);
}

/** Each date as the one day within the window that it can be; undefined where one is none, or could be two. */
function daysWithin(texts: readonly string[], order: DateOrder, { first, last }: Window): Day[] | undefined {
  const years = [...new Set([first, first + 365, last].map((day) => civilDate(Math.min(day, last)).year))];
  const days: Day[] = [];
  for (const text of texts) {
    const fitting = years
      .flatMap((year) => parseDay(withYear(text, year), order, false) ?? [])
      .filter((day) => day >= first && day <= last);
    if (fitting.length !== 1) return undefined;
    days.push(fitting[0]);
  }
  return days;
}

/** The day of each of the rows' dates, taking a missing year from the headings. */
export function rowDays(
  dates: readonly PrintedDate[],
  headings: readonly ScannedLine[],
  draft: Draft,
): (Day | undefined)[] {
  const mentioned = headings.flatMap((line) => line.dates.filter(({ hasYear }) => hasYear).map(({ text }) => text));
  if (dates.every(({ hasYear }) => hasYear)) {
    const texts = dates.map(({ text }) => text);
    const order = settleOrder(draft, texts, mentioned.slice(0, 100));
    return texts.map((text) => parseDay(text, order, false));
  }
  // Among dates without one, what looks like a year is the start of a description.
  const texts = dates.map(({ text, hasYear }) => (hasYear ? text.replace(/,?\W?'?(?:\d{4}|\d\d)$/, "") : text));
  const distinct = [...new Set(texts)];
  const readings = (["DMY", "MDY"] as const).flatMap((order) => {
    const isHeadingRead = mentioned.slice(0, 100).every((text) => parseDay(text, order, false) !== undefined);
    const fits = (isHeadingRead || /\p{L}/u.test(texts[0]) ? windowsIn(headings, order) : []).flatMap((window) => {
      const days = daysWithin(distinct, order, window);
      return days ? [{ order, days, isPeriod: window.isPeriod }] : [];
    });
    return fits.slice(0, 1);
  });
  const byPeriod = readings.filter(({ isPeriod }) => isPeriod);
  const [one, other] = byPeriod.length > 0 ? byPeriod : readings;
  if (!one)
    throw new UnreadableFile(
      "Its rows' dates have no year, and no heading gives a period that fits them. Download it in another format.",
    );
  const formatOf = ({ order }: typeof one): string => (order === "DMY" ? "DD/MM/YYYY" : "MM/DD/YYYY");
  const choiceOf = (reading: typeof one): { value: string; reading: string } => ({
    value: formatOf(reading),
    reading: `${distinct[0]} is ${formatDay(reading.days[0])}`,
  });
  const found: Inference<string> =
    !other || other.days.join() === one.days.join() || texts[0].includes(".")
      ? {
          status: other ? "moot" : "likely",
          value: formatOf(one),
          evidence: "Read so, the rows fall in the period of its heading.",
        }
      : {
          status: "open",
          question: "Its dates can be read in more than one way. Does the day or the month come first?",
          choices: [choiceOf(one), choiceOf(other)],
        };
  const decisions = draft.decide();
  const { mapping, lessons } = decisions.instructions;
  const format = (draft.mapping.date_format = decisions.settle(
    "date_format",
    found,
    mapping.date_format,
    lessons.date_format,
  ));
  const { days } = readings.find(({ order }) => order === orderOf(format)) ?? one;
  const dayOfText = new Map(distinct.map((text, place) => [text, days[place]]));
  return texts.map((text) => dayOfText.get(text));
}
