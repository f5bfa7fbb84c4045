import { Day } from "../../values/day.js";
import { excerpt } from "../../values/text.js";
import { QueryError } from "../query-error.js";

const MONTHS = "january february march april may june july august september october november december".split(" ");
const FIELDS: Readonly<Record<string, string>> = {
  Y: String.raw`(?<year>\d{4})`,
  y: String.raw`(?<shortYear>\d\d)`,
  m: "(?<month>1[0-2]|0?[1-9])",
  d: String.raw`(?<day>3[01]|[12]\d|0?[1-9])`,
  b: "(?<monthName>[a-z]{3})",
  B: "(?<monthName>[a-z]{3,9})",
  a: "[a-z]{3}",
  A: "[a-z]+",
  H: String.raw`\d\d?`,
  M: String.raw`\d\d?`,
  S: String.raw`\d\d?`,
  "%": "%",
};
/** Tried in turn on a date with no format, once its separators are spaces. As in beanquery, the month goes first. */
const USUAL_FORMATS = [
  "%Y %m %d",
  "%Y%m%d",
  "%m %d %Y",
  "%d %m %Y",
  "%d %B %Y",
  "%B %d %Y",
  "%Y %B %d",
  "%m %d %y",
  "%d %m %y",
];

function read(text: string, format: string): Day | null {
  const codes: string[] = format.match(/%[Yymd]|%[bB]/g) ?? [];
  if (new Set(codes.map((code) => code.replace("B", "b"))).size < codes.length) return null;
  const source = format.replace(/%(.)|\s+|\W/gs, (piece, code?: string) => {
    if (code === undefined) return piece.trim() ? `\\${piece}` : "\\s+";
    if (!(code in FIELDS))
      throw new QueryError(`parse_date() knows %${Object.keys(FIELDS).join(" %")}, but not %${code}.`);
    return FIELDS[code];
  });
  const found = new RegExp(`^${source}$`, "i").exec(text);
  if (!found) return null;
  const { year = "1900", shortYear, month = "1", monthName, day = "1" } = found.groups ?? {};
  return Day.of(
    shortYear ? Number(shortYear) + (Number(shortYear) < 69 ? 2000 : 1900) : Number(year),
    monthName ? MONTHS.findIndex((name) => name.startsWith(monthName.toLowerCase())) + 1 : Number(month),
    Number(day),
  );
}

export function parseDate(text: string, format?: string): Day {
  const spaced = text
    .replace(/[T ]\d\d?:\d\d.*$/, "")
    .replace(/(?<=\d)(st|nd|rd|th)\b|[-/.,]/g, " ")
    .trim();
  const date =
    format === undefined ? USUAL_FORMATS.map((each) => read(spaced, each)).find(Boolean) : read(text, format);
  if (!date) throw new QueryError(`parse_date() cannot read "${excerpt(text)}". Give its format, such as '%d.%m.%Y'.`);
  return date;
}
