import { wordsOf } from "../../../words/tables/vocabulary.js";
import { best } from "../csv/sample.js";
import { withYear } from "./years.js";

/** The columns of a date that is spread over three, or over two where `day` holds the month as well. */
export interface DateParts {
  readonly year: number;
  readonly month: number | undefined;
  readonly day: number;
}

const YEAR = /(?:^| )(?:year|yyyy|jahr|annee|ano|anno|jaar|ar|vuosi|rok|ev|yil|год|рік|年|년)$/;
const MONTH = /(?:^| )(?:month|mm|monat|mois|mes|mese|maand|manad|maned|kuukausi|miesiac|mesic|honap|ay|месяц|月|월)$/;
const DAY = /(?:^| )(?:day|dd|tag|jour|dia|giorno|dag|paiva|dzien|den|nap|gun|день|число|日|일)$/;
const DAY_AND_MONTH = /^(?:date|datum|fecha|data|月日|日付)$/;

export function datePartsIn(header: readonly string[]): DateParts | undefined {
  const names = header.slice(0, 100).map(wordsOf);
  // A file may also give the day of its download, in columns with barer names.
  const find = (pattern: RegExp): number =>
    best(
      [...names.keys()].filter((index) => pattern.test(names[index])),
      (index) => (names[index].includes(" ") ? 1 : 0),
    ) ?? -1;
  const year = find(YEAR);
  if (year < 0) return undefined;
  const [month, day, both] = [MONTH, DAY, DAY_AND_MONTH].map(find);
  if (month >= 0 && (day >= 0 || both >= 0)) return { year, month, day: day >= 0 ? day : both };
  return both >= 0 ? { year, month: undefined, day: both } : undefined;
}

/** The row's date as one text; "" where it has none of its parts. */
export function joinedDate(cells: readonly string[], parts: DateParts): string {
  const [year, month, day] = [parts.year, parts.month, parts.day].map((index) => cells[index ?? -1] ?? "");
  const whole = /^[1-9]\d$/.test(year) ? `20${year}` : year;
  if (year + month + day === "") return "";
  return parts.month === undefined ? withYear(day, whole) : `${whole}-${month}-${day}`;
}
