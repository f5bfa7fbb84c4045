import type { AccountType } from "../../saved/settings.js";
import type { Entries, Part } from "../entries.js";
import { partyWords } from "../kinds/plain-words.js";
import { rowWording } from "../row-wording.js";
import { CARD, CHECKING, EARNINGS, PAYMENT, PAYMENT_THANKS, REFUND, SAVINGS, wordingOf } from "../wording/wording.js";

const SAMPLE_FILES = 12;
const SAMPLE_ROWS = 200;

export function inferredType(entries: Entries, name: string, parts: readonly Part[]): AccountType | null {
  if (parts.some(({ file }) => file.isCard)) return "card";
  if (parts.some(({ file }) => file.rows.symbol && file.rows.quantity)) return "investment";
  const named = parts.reduce((bits, { file }) => bits | wordingOf(file.accountStem), wordingOf(name));
  if (named & SAVINGS) return "savings";
  if (named & CHECKING) return "checking";
  // A debit or prepaid card holds money, and a credit card owes it.
  if (parts.some((part) => holdsMoney(entries, part))) return null;
  if (named & CARD) return "card";
  const wording = rowWording(entries);
  const thanksForPayment = (part: Part): boolean =>
    part.entries.some((entry) => entries.sign[entry] > 0 && (wording(entry) & PAYMENT_THANKS) !== 0);
  return parts.some(thanksForPayment) || livesOnPayments(entries, parts) ? "card" : null;
}

function holdsMoney(entries: Entries, { entries: own }: Part): boolean {
  return [0, own.length >>> 1, own.length - 1].every((place) => (entries.balance(own[place]) ?? 0n) > 0n);
}

/** Nearly every row is a purchase, and most of the money comes in as a "payment" from nobody. */
function livesOnPayments(entries: Entries, parts: readonly Part[]): boolean {
  const rows = parts.slice(0, SAMPLE_FILES).flatMap((part) => [...part.entries.subarray(0, SAMPLE_ROWS)]);
  const credits = rows.filter((entry) => entries.sign[entry] > 0);
  if (credits.length * 4 > rows.length) return false;
  const wording = rowWording(entries);
  const payments = credits.filter(
    (entry) =>
      (wording(entry) & (PAYMENT | EARNINGS | REFUND)) === PAYMENT &&
      partyWords(entries.description(entry)).length === 0,
  );
  return (
    new Set(payments.map((entry) => entries.date[entry])).size >= 2 && entries.sum(payments) * 2n > entries.sum(credits)
  );
}
