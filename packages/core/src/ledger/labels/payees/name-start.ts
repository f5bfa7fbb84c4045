import { MONTHS } from "../../../words/tables/months.js";
import {
  AFTER_CREDIT,
  BARE_PROCESSORS,
  COMMON_CURRENCIES,
  JOINERS,
  LEAD_INS,
  PROCESSORS,
} from "../../../words/payees/bank-words.js";
import { BREAK, HYPHEN, SPACE, STAR, type Word } from "./words.js";

const MASKED_DIGITS = /^(?:x{3,}\d*|\d\dxx)$/;
const NAME_BEFORE_NUMBER = /^(?!x{3})\D{4,}\d{3,}$/;
const SHORT_DATE = /^(?:pos)?\d\d?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)/;
const MAX_PROCESSOR_LETTERS = 3;

export function isMasked({ key }: Word): boolean {
  return key.includes("xx") && MASKED_DIGITS.test(key);
}

export function isNameBeforeNumber({ key, letters }: Word): boolean {
  return letters >= 4 && NAME_BEFORE_NUMBER.test(key);
}

/** A date, time, amount, card number or reference, as against O2, 1&1, 1PASSWORD or the 7 of 7-ELEVEN. */
function isCode(words: readonly Word[], index: number): boolean {
  const word = words[index];
  if (isMasked(word)) return true;
  if (word.digits === 0) return word.letters === 0;
  if (word.letters > 0) return (word.digits > 2 && !isNameBeforeNumber(word)) || SHORT_DATE.test(word.key);
  if (word.key.includes("&")) return false;
  const next = words.at(index + 1);
  const opensName = word.key.length <= 2 && next !== undefined && next.digits === 0 && !MONTHS.has(next.key);
  if (!opensName || LEAD_INS.longestAt(words, index + 1)) return true;
  const followsNumber = index > 0 && (words[index - 1].digits > 0 || MONTHS.has(words[index - 1].key));
  return next.gap === HYPHEN ? followsNumber && word.gap !== SPACE : index > 0 || next.gap !== SPACE;
}

function isProcessor(words: readonly Word[], index: number): boolean {
  const { key } = words[index];
  const next = words.at(index + 1);
  if (next === undefined) return false;
  if (key === "stripe" && next.gap === BREAK) return true;
  if (next.gap !== STAR)
    return BARE_PROCESSORS.has(key) && next.digits === 0 && !namesProcessorItself(words, index + 1);
  // In KFC*0412 nothing but a number follows, so the short word is the name.
  return (PROCESSORS.has(key) || key.length <= MAX_PROCESSOR_LETTERS) && next.letters > next.digits;
}

function namesProcessorItself(words: readonly Word[], index: number): boolean {
  return /^(?:europe|inst|des|transfer|payment|payments|pte|inc|ltd|limited|uk|credit)$/.test(words[index].key);
}

function leadInLength(words: readonly Word[], index: number): number {
  const isCredit = words[index].key === "credit" && !AFTER_CREDIT.has(words[index + 1]?.key);
  return LEAD_INS.longestAt(words, index)?.length || cardNumberLength(words, index) || (isCredit ? 1 : 0);
}

/** The index of the first word from `from` on that can open a name, or the number of words where there is none. */
export function nameStart(words: readonly Word[], from: number): number {
  let index = from;
  let afterLeadIn = from > 0 || words[0]?.key === "to" || words[0]?.key === "from";
  while (index < words.length) {
    const { key } = words[index];
    const leadIn = leadInLength(words, index);
    if (leadIn > 0) {
      index += leadIn;
      afterLeadIn = true;
      continue;
    }
    const isBesideNumber = index > 0 && (words[index - 1].digits > 0 || (words.at(index + 1)?.digits ?? 0) > 0);
    const isFiller =
      (afterLeadIn && JOINERS.has(key)) || (isBesideNumber && (MONTHS.has(key) || COMMON_CURRENCIES.has(key)));
    if (!isFiller && !isCode(words, index) && !isProcessor(words, index)) break;
    index++;
  }
  // What is left of "PAYMENT - THANK YOU" is nobody's name.
  return afterLeadIn && words[index]?.key.startsWith("thank") ? words.length : index;
}

/** "Card 1234 BLUEJAY MARKET" names a shop; "to card 1234" names the card. */
function cardNumberLength(words: readonly Word[], index: number): number {
  if ((words[index].key !== "card" && words[index].key !== "karte") || words[index - 1]?.key === "to") return 0;
  let number = index + 1;
  while (words[number]?.key === "ending" || words[number]?.key === "in") number++;
  return number + 1 < words.length && words[number].digits >= 4 ? number + 1 - index : 0;
}
