import { lazy, remembering } from "../../values/lazy.js";
import { fold } from "../../values/text.js";
import { PhraseMatcher } from "../phrase-matcher.js";
import { combinations, entriesOf } from "../word-list.js";
import { bitsOf, meaningsOf } from "../wording/meanings.js";
import { MONEY_HEADERS } from "./money-headers.js";
import { TAX_HEADERS } from "./tax-headers.js";
import { TEXT_HEADERS } from "./text-headers.js";
import * as CELLS from "./cells.js";

export type Idea = keyof typeof MONEY_HEADERS | keyof typeof TEXT_HEADERS;
export type SignWord = keyof typeof CELLS.SIGN_WORDS;
/** 1 for money in, -1 for money out. */
export type Flow = 1 | -1;

const MAX_PHRASE_LENGTH = 200;
const UNSPACED_SCRIPT = /[\u0e00-\u0e7f\u3040-\u9fff\uac00-\ud7af]/;

/** A text's words without case, accents, digits or punctuation, one space apart. */
export function wordsOf(text: string): string {
  return fold(text.slice(0, MAX_PHRASE_LENGTH))
    .replace(/[^\p{L}\p{M}]+|(?<=[\u3040-\u9fff])(?=[a-z])/gu, " ")
    .trim();
}

/**
 * An entry of five letters or more, or of a script without spaces, matches anywhere,
 * as in "Buchungsbetrag"; a shorter one only as a word, as does `.count`. `*date` also ends a word, and `=value` is the
 * whole text.
 */
function spellingsOf(entry: string): string[] {
  const words = wordsOf(entry);
  const runTogether = combinations(words.split(/( )/).map((part) => (part === " " ? [" ", ""] : [part])));
  if (entry.startsWith("=")) return runTogether.map((text) => `^ ${text} $`);
  if (entry.startsWith("*")) return runTogether.map((text) => `${text} `);
  const isLong = words.replaceAll(" ", "").length >= 5 || UNSPACED_SCRIPT.test(words);
  return isLong && !entry.startsWith(".") ? runTogether : [` ${words} `];
}

/** Tells which of the lists have an entry in a text. */
function listsIn<Key extends string>(lists: Readonly<Record<Key, string>>): (text: string) => Key[] {
  const matcher = lazy(() => {
    const patterns: { text: string; value: Key }[] = [];
    for (const value in lists)
      for (const text of entriesOf(lists[value]).flatMap(spellingsOf)) patterns.push({ text, value });
    return new PhraseMatcher(patterns);
  });
  return (text) =>
    matcher()
      .inText(`^ ${wordsOf(text)} $`)
      .map(({ value }) => value);
}

const headerIdeas = listsIn<Idea>({ ...MONEY_HEADERS, ...TEXT_HEADERS });
const signWords = listsIn<SignWord>(CELLS.SIGN_WORDS);
const cellWords = listsIn(CELLS.CELL_WORDS);

/** Letters that look alike, and that a typist takes from the wrong keyboard. */
const [LATIN, CYRILLIC] = ["ABCEHIKMOPTXaceiopxy", "АВСЕНІКМОРТХасеіорху"];
const LATIN_AMONG_CYRILLIC = new RegExp(`[${LATIN}](?=[а-я])|(?<=[А-я])[${LATIN}]`, "g");

/** "Total (inclusive of fees)" is what moved, and no fee. */
const AFTER_FEES = /\b(?:in[ck]l\w{0,6}\.?|after|net|nach)(?: of)? (?:fees?|commissions?|gebühren|frais|kosten)\b/i;

/** What a header says of its column. A folder's files repeat a few headers. */
export const ideasOf = remembering((cell): ReadonlySet<Idea> => {
  const header = cell
    .replace(AFTER_FEES, "net")
    .slice(0, MAX_PHRASE_LENGTH)
    .replace(LATIN_AMONG_CYRILLIC, (letter) => CYRILLIC[LATIN.indexOf(letter)]);
  // "AccountBalance" is two words, but "dAtE" is one.
  const parted = header.replace(/(\p{Ll}{2}|^D)(\p{Lu})/gu, "$1 $2");
  const bare = header.replace(/\(.*\)|\[.*\]|(?<=.) (in )?[A-Z]{3}$/, "");
  return new Set([header, parted, bare].flatMap(headerIdeas));
});

/** Apart from the ideas, since only a firm's books are searched for tax. */
export const taxWordsOf = listsIn(TAX_HEADERS);

const SIGNS_OF_MEANINGS: readonly (readonly [number, SignWord])[] = [
  [bitsOf("paymentThanks"), "repayment"],
  [bitsOf("earnings"), "earnings"],
  [bitsOf("refund"), "moneyIn"],
  [bitsOf("purchase", "fee"), "moneyOut"],
  [bitsOf("savings", "checking"), "bankAccount"],
  [bitsOf("transfer"), "bankCredit"],
];

export function signWordsOf(text: string): Set<SignWord> {
  const [meanings, own] = [meaningsOf(text.slice(0, MAX_PHRASE_LENGTH)), signWords(text)];
  // A card has its cashback and reimbursements, so they do not count as a bank account's earnings here.
  const told = own.includes("moneyIn") && !own.includes("earnings") && /cash ?back|reimburs/i.test(text) ? 0 : meanings;
  return new Set([...own, ...SIGNS_OF_MEANINGS.flatMap(([bits, word]) => (told & bits ? word : []))]);
}

/** "Fee refund" is money in. */
export function flowWorded(words: ReadonlySet<SignWord>): Flow | undefined {
  if (words.has("moneyIn") || (words.has("earnings") && !words.has("shop")) || words.has("repayment")) return 1;
  return words.has("moneyOut") ? -1 : undefined;
}

export function keyed<Value>(list: string, value: Value): [string, Value][] {
  return entriesOf(list).map((entry) => [wordsOf(entry), value]);
}

const FLOWS = new Map([...keyed<Flow>(CELLS.OUT_WORDS, -1), ...keyed<Flow>(CELLS.IN_WORDS, 1)]);

export function flowOf(cell: string): Flow | undefined {
  if (cell === "+") return 1;
  return cell === "-" ? -1 : FLOWS.get(wordsOf(cell));
}

/** Buying takes money out.  */
export function tradeFlowOf(cell: string): Flow | undefined {
  const words = cellWords(cell);
  return words.includes("buys") ? -1 : words.includes("sells") ? 1 : undefined;
}

/** Which way a broker's action moves cash; null where it says that cash moved, and not which way. */
export function actionFlowOf(cell: string): Flow | null | undefined {
  const words = cellWords(cell);
  const isOut = words.includes("paysOut") && !/refund|rebate|reclaim|reversal|erstattung/i.test(cell);
  return (
    tradeFlowOf(cell) ?? (isOut ? -1 : words.includes("paysIn") ? 1 : words.includes("transfers") ? null : undefined)
  );
}

/** Whether an action always has an amount. Units, too, are transferred in and out. */
export function namesCashAction(cell: string): boolean {
  return !cellWords(cell).includes("transfers") && !/stock|share|split|spin/i.test(cell)
    ? actionFlowOf(cell) !== undefined
    : tradeFlowOf(cell) !== undefined;
}

export function saysNotPosted(cell: string): boolean {
  return cellWords(cell).includes("notPosted");
}

export function mayNamePayment(cell: string): boolean {
  return cellWords(cell).includes("paymentLike");
}

export function saysSummary(cell: string): boolean {
  return cellWords(cell).includes("summary");
}

export type BalanceLabel = "opening" | "closing" | "turnover";

const BALANCE_LABELS = new Map(
  (["opening", "closing", "turnover"] as const)
    .flatMap((label) => keyed(CELLS.BALANCE_WORDS[label], label))
    .map(([words, label]) => [words.replaceAll(" ", ""), label]),
);
const FILLER = new RegExp(` (${entriesOf(CELLS.BALANCE_FILLERS).join("|")})$`);
const START_LETTERS = 5;

/** A text's first few letters as one number; undefined where one of them is outside ASCII. */
function startOf(text: string): number | undefined {
  let start = 0;
  for (let index = 0, letters = 0; index < text.length && letters < START_LETTERS; index++) {
    const code = text.charCodeAt(index) | 32;
    if (code > 127) return undefined;
    if (code < 97 || code > 122) continue;
    start = start * 32 + code - 96;
    letters++;
  }
  return start;
}

const LABEL_STARTS = new Set([...BALANCE_LABELS.keys()].map(startOf));

/** Whether the whole cell says that its row is a balance or a sum. Called for every row, so most leave at once. */
export function balanceLabelOf(cell: string): BalanceLabel | undefined {
  if (cell.length > 60 || !LABEL_STARTS.has(startOf(cell))) return undefined;
  return BALANCE_LABELS.get(wordsOf(cell).replace(FILLER, "").replaceAll(" ", ""));
}
