import { detached } from "../csv/records.js";
import { getOrAdd } from "../../../values/collections.js";
import { fold } from "../../../values/text.js";
import {
  BALANCE_FILLERS,
  CLOSING_WORDS,
  IN_WORDS,
  NOT_POSTED_WORDS,
  OPENING_WORDS,
  OUT_WORDS,
  PAYMENT_LIKE_WORDS,
  SUMMARY_WORDS,
  TURNOVER_WORDS,
  WORDING,
} from "../../../words/tables/cells.js";
import { MONEY_HEADERS } from "../../../words/tables/money-headers.js";
import { TEXT_HEADERS } from "../../../words/tables/text-headers.js";

export type Idea = keyof typeof MONEY_HEADERS | keyof typeof TEXT_HEADERS;
export type SignWord = keyof typeof WORDING;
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

function entries(list: string): string[] {
  return list.split(",").map((entry) => entry.trim());
}

/**
 * A list is parted by commas. An entry of five letters or more, or of a script without spaces, matches anywhere,
 * as in "Buchungsbetrag"; a shorter one only as a word, as does `.count`. `*date` also ends a word, and `=value` is the
 * whole text.
 */
function matcher(list: string): (words: string) => boolean {
  const source = (entry: string): string => {
    const words = wordsOf(entry);
    const spaced = words.replaceAll(" ", " ?");
    if (entry.startsWith("=")) return `^${spaced}$`;
    if (entry.startsWith("*")) return `${spaced}(?![^ ])`;
    const isLong = words.replaceAll(" ", "").length >= 5 || UNSPACED_SCRIPT.test(words);
    return isLong && !entry.startsWith(".") ? spaced : `(?<![^ ])${words}(?![^ ])`;
  };
  let pattern: RegExp | undefined;
  return (words) => (pattern ??= new RegExp(entries(list).map(source).join("|"))).test(words);
}

function matchers<Key extends string>(lists: Readonly<Record<Key, string>>): (words: string) => Set<Key> {
  const tests: [Key, (words: string) => boolean][] = [];
  for (const key in lists) tests.push([key, matcher(lists[key])]);
  return (words) => new Set(tests.filter(([, test]) => test(words)).map(([key]) => key));
}

const headerIdeas = matchers<Idea>({ ...MONEY_HEADERS, ...TEXT_HEADERS });
const rowWording = matchers<SignWord>(WORDING);

/** A folder's files repeat a few headers. */
const ideasSeen = new Map<string, ReadonlySet<Idea>>();
const MAX_HEADERS_REMEMBERED = 5000;

/** What a header says of its column. */
export function ideasOf(cell: string): ReadonlySet<Idea> {
  if (ideasSeen.size >= MAX_HEADERS_REMEMBERED) ideasSeen.clear();
  const header = detached(cell.slice(0, MAX_PHRASE_LENGTH));
  return getOrAdd(ideasSeen, header, () => findIdeas(header));
}

function findIdeas(header: string): Set<Idea> {
  const plain = wordsOf(header);
  // "AccountBalance" is two words, but "dAtE" is one.
  const parted = wordsOf(header.replace(/(\p{Ll}{2}|^D)(\p{Lu})/gu, "$1 $2"));
  const bare = wordsOf(header.replace(/\(.*\)|\[.*\]|(?<=.) (in )?[A-Z]{3}$/, ""));
  return new Set([...new Set([plain, parted, bare])].flatMap((words) => [...headerIdeas(words)]));
}

export function signWordsOf(text: string): Set<SignWord> {
  return rowWording(wordsOf(text));
}

const FLOWS = new Map<string, Flow>([
  ...entries(OUT_WORDS).map((word): [string, Flow] => [wordsOf(word), -1]),
  ...entries(IN_WORDS).map((word): [string, Flow] => [wordsOf(word), 1]),
]);

export function flowOf(cell: string): Flow | undefined {
  if (cell === "+") return 1;
  return cell === "-" ? -1 : FLOWS.get(wordsOf(cell));
}

/** Buying takes money out. Called for every row of a broker's export, so it looks at the bare cell. */
export function tradeFlowOf(cell: string): Flow | undefined {
  return /\b(buy|bought|kauf|achat|compra)\b/i.test(cell)
    ? -1
    : /\b(sell|sold|verkauf|vente|venta)\b/i.test(cell)
      ? 1
      : undefined;
}

const notPosted = matcher(NOT_POSTED_WORDS);
const paymentLike = matcher(PAYMENT_LIKE_WORDS);
const summary = matcher(SUMMARY_WORDS);

export function saysNotPosted(cell: string): boolean {
  return notPosted(wordsOf(cell));
}

export function mayNamePayment(cell: string): boolean {
  return paymentLike(wordsOf(cell));
}

export function saysSummary(cell: string): boolean {
  return summary(wordsOf(cell));
}

export type BalanceLabel = "opening" | "closing" | "turnover";

function labels(list: string, label: BalanceLabel): [string, BalanceLabel][] {
  return entries(list).map((entry) => [wordsOf(entry).replaceAll(" ", ""), label]);
}

const BALANCE_LABELS = new Map([
  ...labels(OPENING_WORDS, "opening"),
  ...labels(CLOSING_WORDS, "closing"),
  ...labels(TURNOVER_WORDS, "turnover"),
]);
const FILLER = new RegExp(` (${entries(BALANCE_FILLERS).join("|")})$`);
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
