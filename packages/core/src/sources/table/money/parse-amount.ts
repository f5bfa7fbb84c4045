import type { Decimal } from "../../../values/decimal.js";
import { smallInteger } from "../../../values/small-integer.js";
import { IN_MARKERS, OUT_MARKERS } from "../../../words/tables/cells.js";
import { type Flow, keyed } from "../../../words/tables/vocabulary.js";
import { isDigit } from "../../code-units.js";
import { currenciesSharing, currencyNamed } from "./currency-names.js";

export type DecimalMark = "." | ",";

/** A number as a cell prints it. A `CR` or `DR` beside it is in `flow`, and not in its sign. */
export interface Printed extends Decimal {
  readonly flow: Flow | undefined;
  readonly plus: boolean;
  /** The currency code or sign beside it, or "". */
  readonly unit: string;
}

const MAX_DIGITS = 100;
const MAX_AMOUNT_LENGTH = 300;
/** A whole number of so many digits is held exactly on its way to a bigint. */
const MAX_FAST_LENGTH = 15;
const PARTS = /^(\D*?)([.,]?\d(?:[\d.,' ]*\d)?)(?:[eE]([+-]?\d{1,3}))?(\D*)$/;
const BODIES = {
  ".": /^(\d*|[1-9]\d{0,2}(?:([,' ])\d{3})(?:\2\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.(\d+))?$/,
  ",": /^(\d*|[1-9]\d{0,2}(?:([.' ])\d{3})(?:\2\d{3})*)(?:,(\d+))?$/,
};
const MARKERS = new Map([...keyed<Flow>(IN_MARKERS, 1), ...keyed<Flow>(OUT_MARKERS, -1)]);

/** Whether a cell says "nothing here". */
export function isPlaceholder(cell: string): boolean {
  if (cell === "") return true;
  // Asked several times for each row, so a digit, or a letter that starts none of the words, leaves at once.
  const first = cell.charCodeAt(0) | 32;
  if (isDigit(first) || (first >= 97 && first <= 122 && first !== 110)) return false;
  return cell.length <= 4 && /^(?:[-–—−/.*]+|n\/?a|null|none|nan|\p{Sc} ?-)$/iu.test(cell);
}

function normalised(cell: string): string {
  const text = /[^ -~]/.test(cell)
    ? cell
        .replace(/[’‘´ʼ]/g, "'")
        .normalize("NFKC")
        .replace(/[\u200b-\u200f\u202a-\u202e\ufeff]/g, "")
        .replace(/[−–—‐‑‒▲△]/g, "-")
    : cell;
  // An apostrophe keeps a spreadsheet's hands off a cell; "12,-" is a whole amount; the point of "kr." is no decimal mark.
  return text
    .replace(/^'|'$/g, "")
    .replace(/(\d)[.,]--?(?=$| )/, "$1")
    .replace(/(\p{L}|\/)\./gu, "$1 ");
}

/** What stands around the digits, or undefined where some of it is no sign, marker or currency. */
function surroundings(
  before: string,
  after: string,
): (Omit<Printed, keyof Decimal> & { negative: boolean }) | undefined {
  const around = `${before} ${after}`;
  const signs = around.replace(/[^-+()]/g, "");
  const isBracketed = before.includes("(") && after.includes(")") && /^-?\(-?\)$/.test(signs);
  if (signs.length > 1 ? !isBracketed : signs === "(" || signs === ")") return undefined;
  let flow: Flow | undefined;
  let unit = "";
  for (const word of around.replace(/\((cr|dr)\)/i, "$1").split(/[-+()\s]+/)) {
    if (word === "") continue;
    const marker = MARKERS.get(word.toLowerCase());
    if (marker && !flow) flow = marker;
    else if (currencyNamed(word)) unit = word;
    else if (currenciesSharing(word)) unit ||= word;
    else return undefined;
  }
  // No bank marks a negative amount "H" for Haben: it is what a cut left of "HUF" or "HKD".
  if (signs === "-" && after.trim() === "H") return undefined;
  return { negative: signs === "-" || isBracketed, plus: signs === "+", flow, unit };
}

/** Any spelling of an amount. */
export function parseSpelled(cell: string, mark: DecimalMark): Printed | undefined {
  if (cell.length > MAX_AMOUNT_LENGTH) return undefined;
  const parts = PARTS.exec(normalised(cell).replace(/\((cr|dr)\)/i, " $1"));
  const body = parts && BODIES[mark].exec(parts[2]);
  const around = body && surroundings(parts[1], parts[4]);
  if (!around) return undefined;
  const fraction = body.at(3) ?? "";
  const digits = body[1].replace(/\D/g, "") + fraction;
  const power = parts.at(3) ?? "0";
  const scale = fraction.length - smallInteger(power.replace(/[+-]/, "")) * (power.startsWith("-") ? -1 : 1);
  if (digits.length - scale > MAX_DIGITS || scale > MAX_DIGITS) return undefined;
  const size = BigInt(digits + "0".repeat(Math.max(0, -scale)));
  const { negative, plus, flow, unit } = around;
  return { units: negative ? -size : size, scale: Math.max(0, scale), flow, plus, unit };
}

/** `parseSpelled`, with a fast path for a few digits around at most one mark. */
export function parseAmount(cell: string, mark: DecimalMark): Printed | undefined {
  const { length } = cell;
  const first = cell.charCodeAt(0) === 45 ? 1 : 0;
  if (length > MAX_FAST_LENGTH || length === first) return parseSpelled(cell, mark);
  const markCode = mark === "." ? 46 : 44;
  let digits = 0;
  let scale = 0;
  for (let index = first; index < length; index++) {
    const code = cell.charCodeAt(index);
    if (code >= 48 && code <= 57) digits = digits * 10 + code - 48;
    else if (code === markCode && scale === 0 && index > first && index < length - 1) scale = length - 1 - index;
    else return parseSpelled(cell, mark);
  }
  return { units: BigInt(first === 1 ? -digits : digits), scale, flow: undefined, plus: false, unit: "" };
}

/** Under either decimal mark. */
export function parseAnyAmount(cell: string): Printed | undefined {
  const isText = !/[\d０-９]/.test(cell) || /[a-z]{7}|[a-z]{4} [a-z]{4}|\d[-/:]\d/i.test(cell);
  return isText ? undefined : (parseAmount(cell, ".") ?? parseAmount(cell, ","));
}
