import { CURRENCY_CODES } from "../../../values/currencies.js";
import type { Decimal } from "../../../values/decimal.js";
import type { Flow } from "../../../words/tables/vocabulary.js";
import type { PrintedLine, TextRun } from "../../unpacked.js";
import { isDate } from "../dates/parse-date.js";
import { ANY_YEAR, withYear } from "../dates/years.js";
import { parseAmount } from "../money/parse-amount.js";
import { MAX_RUN_LENGTH, type NumberStyle } from "./number-styles.js";

/** An amount as it is printed. A `CR` or `DR` beside it is in `flow`, and not in its sign. */
export interface PrintedFigure extends TextRun {
  readonly amount: Decimal;
  readonly flow: Flow | undefined;
  readonly hasPlus: boolean;
  readonly unit: string;
}

export interface PrintedDate extends TextRun {
  readonly hasYear: boolean;
}

/** A line parted into its dates, its amounts and the rest. */
export interface ScannedLine extends PrintedLine {
  /** Its place among all of the file's lines. */
  readonly index: number;
  readonly dates: readonly PrintedDate[];
  readonly figures: readonly PrintedFigure[];
  readonly words: readonly TextRun[];
}

const NAME = String.raw`\p{L}{3,12}\.?`;
const YEAR = String.raw`(?:(?:19|20)\d\d|'?\d\d)(?![\d:]|[.,]\d|\p{L})`;
const DATE = new RegExp(
  String.raw`(?<![\p{L}\d.,/:-])(?:` +
    [
      String.raw`\d{1,4}([./-]) ?\d\d?\1 ?\d{2,4}|20\d\d \d\d \d\d|\d\d \d\d 20\d\d|\d{4}年\d\d?月\d\d?日`,
      String.raw`\d\d?(?:st|nd|rd|th|\.)?[ /-]?(?:de )?${NAME}(?:,?[ /-]?(?:de )?${YEAR})?`,
      String.raw`${NAME}[ -]?\d\d?(?:st|nd|rd|th)?(?:, ?${YEAR}| 20\d\d)?`,
      String.raw`\d\d?[/-]\d\d?|\d\d\.\d\d\.?`,
    ].join("|") +
    String.raw`)(?![\d/%]|[.,:]\d|(?<=\p{L})\p{L})`,
  "gu",
);
const TIME = /^,? ?\d\d?:\d\d(?::\d\d)?(?: ?[AP]M)?/i;
const MARKER = /^(?:CR|DR|DB|OD|[CDSH])\.?$/i;

/** A stretch of a run. Where it stands is judged by its share of the letters. */
function stretch({ text, left, right }: TextRun, start: number, end: number): TextRun {
  const at = (place: number): number => left + ((right - left) * place) / text.length;
  return { text: text.slice(start, end).trim(), left: at(start), right: at(end) };
}

/** Takes each match that `take` accepts out of the runs, and gives what is left. */
function without(
  runs: readonly TextRun[],
  pattern: RegExp,
  take: (found: TextRun, match: RegExpExecArray) => number,
): TextRun[] {
  return runs.flatMap((run) => {
    const left: TextRun[] = [];
    let done = 0;
    pattern.lastIndex = 0;
    for (let match; run.text.length <= MAX_RUN_LENGTH && (match = pattern.exec(run.text));) {
      const taken = take(stretch(run, match.index, pattern.lastIndex), match);
      pattern.lastIndex = match.index + Math.max(taken, 1);
      if (taken === 0) continue;
      left.push(stretch(run, done, match.index));
      done = pattern.lastIndex;
    }
    return [...left, stretch(run, done, run.text.length)].filter(({ text }) => text !== "");
  });
}

/** A CR or DR may stand in a narrow column of its own. */
function withMarkers({ runs, size }: PrintedLine): TextRun[] {
  const joined: TextRun[] = [];
  for (const run of runs) {
    const last = joined.at(-1);
    if (last && MARKER.test(run.text) && /\d$/.test(last.text) && run.left - last.right < size * 6)
      joined[joined.length - 1] = { ...last, text: `${last.text} ${run.text}` };
    else joined.push(run);
  }
  return joined;
}

export function scanLine(line: PrintedLine, index: number, { mark, pattern }: NumberStyle): ScannedLine {
  const dates: PrintedDate[] = [];
  const figures: PrintedFigure[] = [];
  const undated = without(withMarkers(line), DATE, (found, { 0: text, index: at, input }) => {
    const hasYear = /\d\D+\d+\D+\d|\d\D*\p{L}{3}\D*\d|^\p{L}+\D*\d+\D+\d/u.test(text);
    const isAmount = mark === "." && /^\d\d\.\d\d$/.test(text);
    if (isAmount || !isDate(hasYear ? text : withYear(text, ANY_YEAR))) return 0;
    dates.push({ ...found, hasYear });
    return text.length + (TIME.exec(input.slice(at + text.length))?.[0].length ?? 0);
  });
  const rest = without(undated, pattern, (found, { 0: text, groups = {} }) => {
    const { open, close, minus, inner, trailing, unit, code, marker = "", number }: Partial<typeof groups> = groups;
    const printed = parseAmount(`${number} ${marker}`.trim(), mark);
    if (!printed) return 0;
    const sign = minus ?? inner ?? trailing ?? (open && close ? "-" : "");
    const amount = { units: /[-−–]/.test(sign) ? -printed.units : printed.units, scale: printed.scale };
    const isWord = code !== undefined && /^ [A-Z]{3}$/.test(code) && !CURRENCY_CODES.has(code.trim());
    const named = unit ?? (isWord ? "" : code) ?? "";
    figures.push({ ...found, amount, flow: printed.flow, hasPlus: sign.includes("+"), unit: named.trim() });
    return isWord ? text.lastIndexOf(code) : text.length;
  });
  // A month and day with only a space between them are a date where they stand alone beside an amount.
  const isBareDate = ({ text }: TextRun): boolean =>
    figures.length > 0 && /^\d\d \d\d$/.test(text) && isDate(withYear(text, ANY_YEAR));
  dates.push(...rest.filter(isBareDate).map((run) => ({ ...run, hasYear: false })));
  const words = rest.filter((run) => !isBareDate(run) && /[\p{L}\d]/u.test(run.text));
  return { ...line, index, dates: dates.toSorted((a, b) => a.left - b.left), figures, words };
}

export function wordsOn({ words }: Pick<ScannedLine, "words">): string {
  return words.map(({ text }) => text).join(" ");
}

export function textOn({ runs }: PrintedLine): string {
  return runs.map(({ text }) => text).join(" ");
}
