import { orderOf } from "../../../saved/mapping.js";
import { type Day, formatDay } from "../../../values/calendar.js";
import { UnreadableFile } from "../../limits.js";
import type { Draft } from "../../sections/draft.js";
import { settleOrder } from "../../sections/settle-formats.js";
import { parseDay } from "../dates/parse-date.js";
import { daysWithin, windowsIn } from "../dates/years.js";
import type { Inference } from "../structure/decisions.js";
import { type PrintedDate, type ScannedLine, textOn } from "./scan-line.js";

/** The day of each of the rows' dates, taking a missing year from the headings. */
export function rowDays(
  dates: readonly PrintedDate[],
  headings: readonly ScannedLine[],
  draft: Draft,
): (Day | undefined)[] {
  const dated = headings.map((line) => ({
    text: textOn(line),
    dates: line.dates.filter(({ hasYear }) => hasYear).map(({ text }) => text),
  }));
  const mentioned = dated.flatMap((heading) => heading.dates);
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
    const fits = (isHeadingRead || /\p{L}/u.test(texts[0]) ? windowsIn(dated, order) : []).flatMap((window) => {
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
