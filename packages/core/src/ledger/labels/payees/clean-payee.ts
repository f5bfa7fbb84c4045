import { ACCOUNT_WORDS, LEAD_INS } from "../../../words/payees/bank-words.js";
import { CITIES } from "../../../words/payees/places.js";
import { paysCard, wordingOf } from "../../../words/wording/wording.js";
import { nameEnd } from "./name-end.js";
import { nameStart } from "./name-start.js";
import { type Word, payeeWordsOf } from "./words.js";

export { payeeKey } from "./payee-key.js";

const BEYOND_ASCII = /[\u0080-\uffff]/;

/** Descriptions that label the name. The first group is the text from the name on. */
const LABELLED_NAME =
  /(?:\/NAME\/|(?:Auftraggeber|Empf(?:ä|ae)nger|Naam|ORIG CO NAME|Merchant|Payee|Beneficiary|Beneficiario|Beneficiar|Ordonator|Odbiorca|Nadawca|Terminal|\bOrd|\bBen) ?: ?| issued by | presso | a \([A-Z]{3}\) | om \d\d\.\d\d uur )(.+)/i;
const NEXT_LABEL = /\/[A-Z]{3,4}\/|Kto\/IBAN| (?:ORIG ID|Machtiging|In contul|Din contul)\b| (?:Ben|Ins):/;
/** Ends an American bank transfer. Where only wording stands before it, it would be taken for the name. */
const ORIGINATOR_ID = /\b(?:PPD|CCD|WEB|TEL|ARC) ID\b.*/i;
const BOUGHT_THROUGH_PAYPAL =
  /(?:Ihr Einkauf bei|Your purchase at|Votre achat chez|INST XFER (?:ID:)?(?!WEB ID)|\.PP[ ./]+(?=[a-z])) ?([^,]+)/i;
const CASH = /\batm\b|cash|bargeld|automat|retrait|cajero|uttag|bankomat/i;
/** Twenty characters each for the name and the town, so that a long name runs into its town. */
const FIXED_COLUMNS = /^(.{20})\S.{17}  [A-Z]{2}$/;
const WALLET_PREFIX = /^(?:支付宝|财付通|微信支付|京东支付|美团支付|云闪付)-+(?=.)/;
const CODE_IN_BRACKETS = /^\[[A-Z]{2}\](?=.)/;
const BRANCH_IN_BRACKETS = /(?<=.)\([^()]{1,30}店\)$/;
const LEADING_LETTERS = /^\D{4,}(?=\d{3})/;
const LOOSE_ENDS = /^[.)\]"]+|[.(["&+@ ]+$/g;
const ACCOUNT_DIGITS = /\d{2,}/;

/**
 * The name in a row's payee cell or, failing that, its description: as printed, but without the bank's wording,
 * processors, store numbers, references, dates and places. It is "" where there is no name.
 */
export function cleanPayee(description: string, printedPayee: string): string {
  const printed = printedPayee === "" ? "" : nameIn(printedPayee);
  const name = printed || nameIn(description) || (/\p{L}/u.test(printedPayee) ? printedPayee.trim() : "");
  if (!/^paypal\b/i.test(name)) return name;
  const merchant = BOUGHT_THROUGH_PAYPAL.exec(description)?.[1] ?? "";
  return (/^[\d ]*[a-z]/i.test(merchant) && nameIn(merchant)) || name;
}

function nameIn(printed: string): string {
  let text = printed.length === 42 ? printed.replace(FIXED_COLUMNS, "$1") : printed;
  if (text.startsWith("[")) text = text.replace(CODE_IN_BRACKETS, "");
  if (BEYOND_ASCII.test(text)) text = text.normalize("NFKC").replace(WALLET_PREFIX, "").replace(BRANCH_IN_BRACKETS, "");
  if (text.length > 20) text = LABELLED_NAME.exec(text)?.[1].split(NEXT_LABEL)[0] ?? text;
  const words = payeeWordsOf(text.replace(ORIGINATOR_ID, ""));
  const start = nameStart(words, 0);
  if (start === words.length) return "";
  const end = nameEnd(words, start);
  const name = spell(text, words, start, end);
  if (end < words.length && (isOnlyWording(name) || isBankCode(name, words, end))) {
    const later = nameStart(words, end);
    if (later < words.length && !CITIES.has(words[later].key)) return spell(text, words, later, nameEnd(words, later));
  }
  if (end - start > 2 || !ACCOUNT_WORDS.has(name.toLowerCase())) return name;
  const digits = ACCOUNT_DIGITS.exec(text.slice(words[end - 1].end));
  return digits ? `${name} ${digits[0].slice(-4)}` : name;
}

/** A lead-in that no list holds, such as "Kartenzahlung/-abrechnung", would make one payee of every shop after it. */
function isOnlyWording(name: string): boolean {
  const wording = wordingOf(name);
  return (
    (wording.isPurchase || wording.transfer !== null || wording.payment !== null) &&
    !(paysCard(wording) || wording.transfer === "own" || wording.nature === "fee") &&
    !CASH.test(name)
  );
}

/** As the C of "C#1234 BLUEJAY" and the MC of "MC PURCHASE BLUEJAY". */
function isBankCode(name: string, words: readonly Word[], end: number): boolean {
  return /^[a-z]$/i.test(name) || (/^[a-z]{2}$/i.test(name) && LEAD_INS.longestAt(words, end) !== undefined);
}

function spell(text: string, words: readonly Word[], start: number, end: number): string {
  const last = words[end - 1];
  // A store number may be printed hard against the name, as in BLUEJAY0412.
  const kept = last.digits >= 3 ? LEADING_LETTERS.exec(text.slice(last.start, last.end))?.[0].length : undefined;
  const name = text.slice(words[start].start, kept === undefined ? last.end : last.start + kept);
  return (name.includes("*") ? name.replace(/ *\*+ */g, " ") : name).replace(LOOSE_ENDS, "");
}
