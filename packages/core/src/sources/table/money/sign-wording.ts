import type { Decimal } from "../../../values/decimal.js";
import { type Flow, flowWorded, type SignWord, signWordsOf, wordsOf } from "../../../words/tables/vocabulary.js";
import { countOf, shareOf } from "../csv/sample.js";

export interface WordedRow {
  readonly amount: Decimal;
  /** The first text that the row has. */
  readonly text: string;
  readonly texts: readonly string[];
  readonly wording: ReadonlySet<SignWord>;
  readonly flow: Flow | undefined;
}

/** Some rows of each printed sign, with what their words say. */
export interface WordedRows {
  readonly positive: readonly WordedRow[];
  readonly negative: readonly WordedRow[];
}

const MAX_WORDED_ROWS = 60;
const MAX_PLAIN_LABELS = 5;

/** `texts` holds each row's description, payee, type and category. */
export function wordedRows(amounts: readonly Decimal[], texts: readonly (readonly string[])[]): WordedRows {
  const worded = (row: number): WordedRow => {
    const wording = new Set(texts[row].flatMap((text) => [...signWordsOf(text)]));
    const text = texts[row].find((cell) => cell !== "") ?? "";
    return { amount: amounts[row], text, texts: texts[row], wording, flow: flowWorded(wording) };
  };
  const side = (isOnSide: (units: bigint) => boolean): WordedRow[] =>
    [...amounts.keys()]
      .filter((row) => isOnSide(amounts[row].units))
      .slice(0, MAX_WORDED_ROWS)
      .map(worded);
  return { positive: side((units) => units > 0n), negative: side((units) => units < 0n) };
}

export function saying(rows: readonly WordedRow[], ...words: SignWord[]): WordedRow[] {
  return rows.filter(({ wording }) => words.some((word) => wording.has(word)));
}

/** Where every row is positive, a word in one row may be a shop's name, and speaks for none of the others. */
export function isOneAmongMany(count: number, { positive, negative }: WordedRows): boolean {
  return count === 1 && positive.length > 1 && negative.length === 0;
}

/** Whether the words of half the rows of one sign agree with it, and hardly any disagree. */
export function wordsAgree({ positive, negative }: WordedRows): boolean {
  const count = (rows: readonly WordedRow[], flow: Flow): number => countOf(rows, (row) => row.flow === flow);
  const [ins, outs] = [count(positive, 1), count(negative, -1)];
  const against = count(positive, -1) + count(negative, 1);
  if (isOneAmongMany(ins, { positive, negative })) return false;
  return (
    against * 4 < ins + outs && ((ins > 0 && ins * 2 >= positive.length) || (outs > 0 && outs * 2 >= negative.length))
  );
}

export function looksLikeSpending(rows: readonly WordedRow[]): boolean {
  return (
    shareOf(rows, (row) => row.flow === -1) > 0.5 ||
    shareOf(rows, (row) => row.wording.has("shop") && row.flow !== 1) >= 0.25
  );
}

/** "Payment received from Acme" is a customer's; a card's issuer names no payer, or says thanks. */
export function thanksForPayment({ wording, text }: WordedRow): boolean {
  return wording.has("repayment") && /thank|dank|merci|gracias|received$/i.test(text);
}

/** A few short labels, as a person types them, and nothing like the merchants' names on a card's statement. */
export function arePlainLabels(rows: readonly WordedRow[]): boolean {
  const labels = new Set(rows.map(({ text }) => wordsOf(text)));
  const isPlain = ({ texts, wording }: WordedRow): boolean =>
    !wording.has("shop") && !texts.some((text) => /[A-Z]{3}|[*#&]|\d{4}| \p{Lu}\p{Ll}/u.test(text));
  return labels.size <= MAX_PLAIN_LABELS && rows.every(isPlain);
}
