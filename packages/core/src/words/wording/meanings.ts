import { lazy } from "../../values/lazy.js";
import { PhraseMatcher } from "../phrase-matcher.js";
import { PROVIDERS } from "../providers.js";
import { patternsOf } from "../word-list.js";
import { MOVE_PHRASES } from "./move-phrases.js";
import { SPENDING_PHRASES } from "./spending-phrases.js";
import { TRANSFER_PHRASES } from "./transfer-phrases.js";

const broker = PROVIDERS.flatMap(({ sort, called }) => (sort === "broker" ? called : [])).join();
const PHRASES = { ...TRANSFER_PHRASES, ...MOVE_PHRASES, ...SPENDING_PHRASES, broker };
type Group = keyof typeof PHRASES;

export type Meaning = Exclude<Group, "taxRefund" | `not${string}`>;

/** A group of phrases means its own name, unless it is listed here or its name starts with "not". */
const MEANS: Partial<Record<Group, readonly Meaning[]>> = {
  taxRefund: ["earnings"],
  ownTransfer: ["ownTransfer", "transfer"],
  exchange: ["exchange", "ownTransfer", "transfer"],
  pot: ["pot", "ownTransfer", "transfer"],
  topUp: ["topUp", "ownTransfer", "transfer"],
  paymentThanks: ["paymentThanks", "cardPayment", "payment"],
  cardPayment: ["cardPayment", "payment"],
};

/** What a group takes away, wherever in the text that came from. */
const RULES_OUT: Partial<Record<Group, readonly Meaning[]>> = {
  taxRefund: ["refund"],
  fee: ["ownTransfer", "cardPayment", "paymentThanks"],
  paymentThanks: ["purchase"],
  cardPayment: ["purchase"],
  notEarnings: ["earnings"],
  notTransfer: ["ownTransfer", "transfer", "topUp"],
  notScheduled: ["scheduled"],
  notPayment: ["payment"],
  notCard: ["card"],
};

const GROUPS = Object.keys(PHRASES).filter((key): key is Group => key in PHRASES);

/** Rows are many, so a set of meanings is one number, with a bit for each of at most 31 groups. */
export function bitsOf(...meanings: readonly Group[]): number {
  return meanings.reduce((bits, meaning) => bits | (1 << GROUPS.indexOf(meaning)), 0);
}

export const phrasebook = lazy(() => {
  const effectOf = (group: Group): { means: number; rulesOut: number } => ({
    means: group.startsWith("not") ? 0 : bitsOf(...(MEANS[group] ?? [group])),
    rulesOut: bitsOf(...(RULES_OUT[group] ?? [])),
  });
  return new PhraseMatcher(GROUPS.flatMap((group) => patternsOf(PHRASES[group], effectOf(group))));
});

const [PAYMENT, CARD_PAYMENT, NAMES_CARD] = [bitsOf("payment"), bitsOf("cardPayment"), bitsOf("card", "issuer")];
const PAYS_NO_CARD = bitsOf("purchase", "fee", "loan", "refund", "personToPerson");
const PAID_BY_CARD =
  /^(?:(?:card|visa|mastercard)[ _-](?:payment|zahlung)|(?:pagamento|pago|paiement) (?:visa|mastercard))$/i;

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
