import { fold } from "../../values/text.js";
import {
  CARD,
  CARD_PAYMENT,
  FEE,
  ISSUER,
  LOAN,
  OWN_TRANSFER,
  PAYMENT,
  PURCHASE,
  REFUND,
  TRANSFER,
} from "./meanings.js";
import { allPatterns, type Pattern, spacedWords } from "./patterns.js";
import { buildScanner, NOT_ASCII, scanAscii, type Scanner } from "./scanner.js";

const BEYOND_ASCII = /[\u0080-\uffff]/;
const OTHER_SCRIPT_WORDS = /[^\P{L}a-z]+/gu;
const OTHER_MARKS = /[\u0080-\uffff]/g;
const PAID_BY_CARD = /^(?:card|visa|mastercard)[ _-](?:payment|zahlung)$/i;

interface Phrasebook {
  readonly latin: Scanner;
  readonly otherScripts: readonly Pattern[];
}

let phrasebook: Phrasebook | undefined;

function buildPhrasebook(): Phrasebook {
  const patterns = allPatterns();
  return {
    latin: buildScanner(patterns.filter(({ text }) => !BEYOND_ASCII.test(text))),
    otherScripts: patterns.filter(({ text }) => BEYOND_ASCII.test(text)),
  };
}

function scanAnyScript({ latin, otherScripts }: Phrasebook, text: string): number {
  const folded = fold(text);
  if (!BEYOND_ASCII.test(folded)) return scanAscii(latin, folded);
  const words = spacedWords(text);
  const others = { means: 0, rulesOut: 0 };
  for (const pattern of otherScripts) {
    if (!words.includes(pattern.text)) continue;
    others.means |= pattern.means;
    others.rulesOut |= pattern.rulesOut;
  }
  // A word in another script still parts its neighbours, so it is replaced by one that means nothing.
  return scanAscii(latin, folded.replace(OTHER_SCRIPT_WORDS, " q ").replace(OTHER_MARKS, " "), others);
}

/** "OSPREY CARD EPAY" pays a card although no phrase lists it; "PRAIRIE ELECTRIC AUTOPAY" does not. */
export function withCombinations(meanings: number): number {
  const paysCard = meanings & PAYMENT && meanings & (CARD | ISSUER) && !(meanings & (PURCHASE | FEE | LOAN | REFUND));
  return paysCard ? meanings | CARD_PAYMENT : meanings;
}

/** What a description, a type cell or a file name says, as a set of the bits in `meanings.ts`. */
export function meaningsOf(text: string): number {
  phrasebook ??= buildPhrasebook();
  const meanings = scanAscii(phrasebook.latin, text);
  return withCombinations(meanings === NOT_ASCII ? scanAnyScript(phrasebook, text) : meanings);
}

/** As a description, a bare "Card payment" pays a card off. As the bank's type for a row, it was paid with one. */
export function meaningsOfType(type: string): number {
  const meanings = meaningsOf(type);
  return PAID_BY_CARD.test(type) ? (meanings & ~CARD_PAYMENT) | PURCHASE : meanings;
}

/** A category such as "Fees" or "Shopping" is a guess by the bank or the user; only "Transfer" says what a row is. */
export function meaningsOfCategory(category: string): number {
  return meaningsOfType(category) & (TRANSFER | OWN_TRANSFER | CARD_PAYMENT);
}
