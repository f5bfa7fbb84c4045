import type { Decimal } from "../../../values/decimal.js";
import { countOf, shareOf } from "../csv/sample.js";
import { type Flow, type SignWord, signWordsOf, wordsOf } from "../../../words/tables/vocabulary.js";

export interface WordedRow {
  readonly amount: Decimal;
  /** The first text that the row has. */
  readonly text: string;
  readonly texts: readonly string[];
  readonly wording: ReadonlySet<SignWord>;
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
  const side = (isOnSide: (units: bigint) => boolean): WordedRow[] =>
    amounts
      .flatMap(({ units }, row) => (isOnSide(units) ? [row] : []))
      .slice(0, MAX_WORDED_ROWS)
      .map((row) => ({
        amount: amounts[row],
        text: texts[row].find((text) => text !== "") ?? "",
        texts: texts[row],
        wording: new Set(texts[row].flatMap((text) => [...signWordsOf(text)])),
      }));
  return { positive: side((units) => units > 0n), negative: side((units) => units < 0n) };
}

export function saying(rows: readonly WordedRow[], ...words: SignWord[]): WordedRow[] {
  return rows.filter(({ wording }) => words.some((word) => wording.has(word)));
}

/** "Fee refund" is money in. */
export function flowWorded({ wording }: WordedRow): Flow | undefined {
  if (wording.has("moneyIn") || (wording.has("earnings") && !wording.has("shop")) || wording.has("repayment")) return 1;
  return wording.has("moneyOut") ? -1 : undefined;
}

/** Whether the words of half the rows of one sign agree with it, and hardly any disagree. */
export function wordsAgree({ positive, negative }: WordedRows): boolean {
  const count = (rows: readonly WordedRow[], flow: Flow): number => countOf(rows, (row) => flowWorded(row) === flow);
  const [ins, outs] = [count(positive, 1), count(negative, -1)];
  const against = count(positive, -1) + count(negative, 1);
  return (
    against * 4 < ins + outs && ((ins > 0 && ins * 2 >= positive.length) || (outs > 0 && outs * 2 >= negative.length))
  );
}

export function looksLikeSpending(rows: readonly WordedRow[]): boolean {
  return (
    shareOf(rows, (row) => flowWorded(row) === -1) > 0.5 ||
    shareOf(rows, (row) => row.wording.has("shop") && flowWorded(row) !== 1) >= 0.25
  );
}

/** Savings and takings come in large round sums, which purchases seldom are. */
export function areRoundSums(rows: readonly WordedRow[]): boolean {
  return (
    shareOf(
      rows,
      ({ amount: { units, scale } }) =>
        units % (50n * 10n ** BigInt(scale)) === 0n && units >= 100n * 10n ** BigInt(scale),
    ) > 0.6
  );
}

/** A few short labels, as a person types them, and nothing like the merchants' names on a card's statement. */
export function arePlainLabels(rows: readonly WordedRow[]): boolean {
  const labels = new Set(rows.map(({ text }) => wordsOf(text)));
  const isPlain = ({ texts, wording }: WordedRow): boolean =>
    !wording.has("shop") && !texts.some((text) => /[A-Z]{3}|[*#&]|\d{4}| \p{Lu}\p{Ll}/u.test(text));
  return labels.size <= MAX_PLAIN_LABELS && rows.every(isPlain);
}
