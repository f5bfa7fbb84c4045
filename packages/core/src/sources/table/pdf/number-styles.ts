import type { PrintedLine } from "../../unpacked.js";
import { isDate } from "../dates/parse-date.js";
import type { DecimalMark } from "../money/parse-amount.js";

/** A longer run is prose, and is not searched. */
export const MAX_RUN_LENGTH = 400;
const MAX_LINES_SAMPLED = 2000;

export interface NumberStyle {
  readonly mark: DecimalMark;
  /** Finds an amount, with its sign, currency and marker in named groups. */
  readonly pattern: RegExp;
}

const SIGN = "[-+−–]";
const BEFORE = String.raw`(?<open>\()?(?<minus>${SIGN} ?)?(?<unit>[A-Z]{0,3}\p{Sc} ?|[A-Z]{3}|R[sMp]?\.?|N)?(?<inner>${SIGN} ?)?`;
const CODE = String.raw`(?<code> ?\p{Sc}| (?:[A-Z]{3}|zł|Kč|kr|Ft)(?= |$))?`;
const MARKER = String.raw`(?: ?\(?(?<marker>CR|DR|DB|OD|Cr|Dr|cr|dr|[CDSH](?=$| \d))\)?\.?)?`;
const AFTER = String.raw`${CODE}(?<close>\))?(?<trailing>${SIGN}| ${SIGN}$)?${MARKER}\*?`;

/**
 * The ways to find a file's amounts, in the order to try them. Most currencies print two places, and little else on a
 * statement does; in the others, an amount stands alone. `12 345.00` may be one number or two.
 */
export function numberStylesOf(lines: readonly PrintedLine[]): NumberStyle[] {
  const texts = lines
    .slice(0, MAX_LINES_SAMPLED)
    .flatMap(({ runs }) => runs.map(({ text }) => text.slice(0, MAX_RUN_LENGTH)));
  const numbers = texts.flatMap((text) => text.match(/(?<![\d.,/:-])-?\d[\d.,]*[.,]\d\d(?![\d.,/:%])/g) ?? []);
  const count = (end: RegExp): number => numbers.filter((number) => end.test(number) && !isDate(number)).length;
  // A day such as 02.03 looks like an amount, and a row may print two.
  const [commas, points] = [count(/,\d\d$/), count(/(?<!^[0-3]\d)\.\d\d$|\.(?!0[1-9]|1[0-2])\d\d$/)];
  const hasCents = commas + count(/\.\d\d$/) > 1;
  const isPointGrouped = texts.some((text) => /^\D{0,3}\d{1,3}(\.\d{3})+$/.test(text));
  const mark = (hasCents ? commas > points : isPointGrouped) ? "," : ".";
  const styleWith = (space: string): NumberStyle => {
    const grouped = String.raw`\d{1,3}(?:[${mark === "." ? "," : "."}'’]\d{2,3}|${space}\d{3})+`;
    const number = hasCents
      ? String.raw`(?:${grouped}|\d{1,12})?[${mark}]\d\d`
      : String.raw`(?<=^\D{0,4})(?:${grouped}|0|[1-9]\d{0,2})(?=\D{0,4}$)`;
    return { mark, pattern: new RegExp(String.raw`(?<![^ :])${BEFORE}(?<number>${number})${AFTER}(?![^ ])`, "gu") };
  };
  const isMarkGrouped = count(/[.,]\d{3}[.,]\d\d$/) > 0;
  const isSpaced = texts.some((text) => /\d \d{3}(?!\d)/.test(text));
  return [...(isSpaced && !isMarkGrouped ? [styleWith(" ")] : []), styleWith("'")];
}
