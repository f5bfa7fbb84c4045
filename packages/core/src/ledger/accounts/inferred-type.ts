import type { AccountType } from "../../saved/settings.js";
import type { Entries, Part } from "../entries.js";
import { rowWording } from "../row-wording.js";
import { CARD, CHECKING, PAYMENT_THANKS, SAVINGS, wordingOf } from "../wording/wording.js";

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
  return parts.some(thanksForPayment) ? "card" : null;
}

function holdsMoney(entries: Entries, { entries: own }: Part): boolean {
  return [0, own.length >>> 1, own.length - 1].every((place) => (entries.balance(own[place]) ?? 0n) > 0n);
}
