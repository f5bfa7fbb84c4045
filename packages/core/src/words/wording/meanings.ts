import { lazy } from "../../values/lazy.js";
import { PhraseMatcher } from "../phrase-matcher.js";
import { patternsOf } from "../word-list.js";
import { type Meaning, MEANINGS } from "./phrase-group.js";
import { SPENDING_PHRASES } from "./spending-phrases.js";
import { TRANSFER_PHRASES } from "./transfer-phrases.js";

/** Rows are many, so a set of meanings is one number. */
export function bitsOf(...meanings: readonly Meaning[]): number {
  return meanings.reduce((bits, meaning) => bits | (1 << MEANINGS.indexOf(meaning)), 0);
}

export const phrasebook = lazy(() => {
  const patterns = [...TRANSFER_PHRASES, ...SPENDING_PHRASES].flatMap(({ means = [], rulesOut = [], phrases }) =>
    patternsOf(phrases, { means: bitsOf(...means), rulesOut: bitsOf(...rulesOut) }),
  );
  return new PhraseMatcher(patterns);
});

const [PAYMENT, CARD_PAYMENT, NAMES_CARD] = [bitsOf("payment"), bitsOf("cardPayment"), bitsOf("card", "issuer")];
const PAYS_NO_CARD = bitsOf("purchase", "fee", "loan", "refund");
const PAID_BY_CARD = /^(?:card|visa|mastercard)[ _-](?:payment|zahlung)$/i;

/** What a description, a type cell or a file name says. */
export function meaningsOf(text: string): number {
  let said = 0;
  let ruledOut = 0;
  for (const { value } of phrasebook().inWords(text)) {
    said |= value.means;
    ruledOut |= value.rulesOut;
  }
  said &= ~ruledOut;
  // "OSPREY CARD EPAY" pays a card although no phrase lists it; "PRAIRIE ELECTRIC AUTOPAY" does not.
  return said & PAYMENT && said & NAMES_CARD && !(said & PAYS_NO_CARD) ? said | CARD_PAYMENT : said;
}

/** As a description, a bare "Card payment" pays a card off. As the bank's type for a row, it was paid with one. */
export function meaningsOfType(type: string): number {
  const meanings = meaningsOf(type);
  return PAID_BY_CARD.test(type) ? (meanings & ~CARD_PAYMENT) | bitsOf("purchase") : meanings;
}

/** A category such as "Fees" or "Shopping" is a guess by the bank or the user; only "Transfer" says what a row is. */
export function meaningsOfCategory(category: string): number {
  return meaningsOfType(category) & bitsOf("transfer", "ownTransfer", "cardPayment");
}
