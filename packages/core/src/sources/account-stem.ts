import { isMonthName } from "../words/tables/months.js";

const YEAR = String.raw`(?:19[89]\d|20[0-3]\d)`;
const MONTH = String.raw`(?:0[1-9]|1[0-2])`;
const DAY = String.raw`(?:0[1-9]|[12]\d|3[01])`;
const TIME = String.raw`(?:[ _T-]?(?:[01]\d|2[0-3])[._:-]?[0-5]\d(?:[._:-]?[0-5]\d\d{0,6})?Z?(?!\d))?`;
const DATES = [
  String.raw`${YEAR}(?:[._-]${MONTH}[._-]|${MONTH})${DAY}(?:(?![_-]${YEAR}[._-]\d\d[._-]\d\d(?!\d))${TIME})?`,
  String.raw`${YEAR}[._ -]\d\d?[._ -]\d\d?`,
  String.raw`[12]\d${MONTH}${DAY}[_-][12]\d${MONTH}${DAY}`,
  String.raw`\d\d?[._ -]\d\d?[._ -]${YEAR}(?:(?![_-]\d\d[._-]\d\d[._-]${YEAR})${TIME})?`,
  String.raw`(?:${DAY}${MONTH}|${MONTH}${DAY})${YEAR}`,
  String.raw`\d\d[.-]\d\d[.-]\d\d(?![.-]\d)`,
  String.raw`${YEAR}[._ -]?(?:${MONTH}|[QH][1-4]|W\d\d?)|${YEAR}[._-]\d`,
  String.raw`(?:${MONTH}[._-]|[QH][1-4][._ -]?)${YEAR}`,
  String.raw`1[5-9]\d{8}(?:\d{3})`,
];
const DATE = new RegExp(String.raw`(?<!\d)(?:${DATES.join("|")})(?!\d)`, "gi");
/** Some apps end each download's name in a few random hexadecimal digits, after its dates. */
const DOWNLOAD_TAG = /(?<=\d{4}-\d\d-\d\d_[a-z]{2}(?:-[a-z]{2})?)_[\da-f]{6}(?![\da-z])/i;
// Four digits that are part of a word, as in Card2019, or that follow a word such as "card", are an account's.
const LONE_YEAR = new RegExp(String.raw`(?<![\p{L}\d]|(?:card|acct|ending|x|\*|#)[ _-]?)${YEAR}(?![\p{L}\d])`, "giu");
const COUNTERS =
  /\(\d+\)|\b(?:copy of|copy|kopie|copie)(?: \d+)?\b|(?<![\p{L}\d])(?:[QH][1-4]|part ?\d+|page ?\d+|\d\d?(?=[\s._-]*$))(?![\p{L}\d])/giu;
/** Marks where something was taken out. */
const GAP = "\t";

function withoutDates(name: string): string {
  const undated = name.replace(DOWNLOAD_TAG, "").replace(DATE, GAP);
  const unnamed = undated.replace(
    /(?:(?<!\d)\d\d?[ _-]?)?(\p{Lu}?\p{Ll}+|\p{Lu}+)(?:[ _-]?(?:20\d\d|\d\d?)(?!\d))?/gu,
    (whole, word: string) => (isMonthName(word) ? GAP : whole),
  );
  // Beside a full date, four more digits are not another year.
  const yearless = undated === name ? unnamed.replace(LONE_YEAR, GAP) : unnamed;
  return yearless
    .replace(/\t[\s._-]*(?:to|bis|au)[\s._-]*\t/gi, "\t")
    .replace(/(?<![\p{L}\d])\d\d?(?:[._-]\d\d?)+(?![\p{L}\d])/gu, "\t")
    .replace(COUNTERS, "\t")
    .replace(/[._ -]*\t[\s._-]*/g, (gap) => /[._ -]/.exec(gap)?.[0] ?? "")
    .replace(/\(\s*\)|\[\s*\]/g, "")
    .replace(/^[\s._-]+|[\s._-]+$/g, "");
}

/** A file's subfolder and name without dates, month names and counters, which is the same for each of an account's exports. */
export function accountStemOf(fileName: string): string {
  const parts = fileName
    .replace(/\.[ct]sv$/i, "")
    .split("/")
    .map(withoutDates);
  return parts.filter((part) => part !== "").join("/") || "account";
}

/** The same for a file that is no CSV. A CSV keeps any other ending in its stem, since saved ids are made from that. */
export function documentStemOf(fileName: string): string {
  return accountStemOf(fileName.replace(/\.\w{3,5}$/, ""));
}
