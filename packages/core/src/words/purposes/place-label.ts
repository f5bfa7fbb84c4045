import { lazy } from "../../values/lazy.js";
import { smallInteger } from "../../values/small-integer.js";
import { fold } from "../../values/text.js";
import { MERCHANT_CODES } from "./merchant-codes.js";
import type { TableHit } from "./table-hit.js";
import { TABLES } from "./tables.js";
import { listsOf, type Purpose, PURPOSES } from "./vocabulary.js";

/** Spreadsheets drop the zero of 0742 and add a fraction, and some banks print the code's name beside it. */
const MERCHANT_CODE = /(?<![\d.])0*(\d{3,4})(?:\.0+)?(?![\d.])/;
const LEVELS = /\s*[:>]\s*| [-/] |(?<=\p{Ll})-(?=\p{Lu})/u;

const codeRanges = lazy(() =>
  listsOf(MERCHANT_CODES).flatMap(([purpose, list]) =>
    list.split(/,\s*/).map((range) => {
      const [first, last = first] = range.split("-").map(smallInteger);
      return { purpose, first, last };
    }),
  ),
);

export function placeCode(cell: string): TableHit | null {
  const digits = MERCHANT_CODE.exec(cell)?.[1];
  if (digits === undefined) return null;
  const code = smallInteger(digits);
  const purpose = codeRanges().find(({ first, last }) => first <= code && code <= last)?.purpose;
  return purpose ? { purpose, basis: "code", evidence: digits.padStart(4, "0") } : null;
}

/** The bank's word for a sort of row, such as ATM or Dividend. "POS/ATM" is a card's, and says nothing. */
export function placeType(type: string, isIncome: boolean): TableHit | null {
  if (/\bpos\b|card|purchase|karte/i.test(type)) return null;
  const hits = isIncome ? TABLES.income(type) : [...TABLES.bankRows(type), ...TABLES.charges(type)];
  // "Direct deposit" is how the money came, and "Transfer, no fee" is no fee.
  const hit = hits.find(({ purpose }) => purpose === "fees") ?? hits.at(0);
  return hit && !type.includes(",") && !hit.evidence.startsWith("dir") ? hit : null;
}

/** The purpose that a name spells, as `Personal care` does. */
export function purposeSpelt(name: string): Purpose | undefined {
  const key = fold(name)
    .trim()
    .replace(/[\s-]+/g, "_");
  return PURPOSES.find((purpose) => purpose === key);
}

/** The purpose that a category fits, by its most particular level that fits one. "Health & Fitness" fits two, so none. */
export function placeCategory(category: string, isIncome: boolean): TableHit | null {
  for (const level of category.split(LEVELS).reverse()) {
    const hits = (isIncome ? TABLES.incomeCategories : TABLES.categories)(level);
    const purposes = new Set(hits.map(({ purpose }) => purpose));
    // Insurance of a car or a home is insurance.
    const purpose = purposes.has("insurance") ? "insurance" : purposes.size === 1 ? hits[0].purpose : undefined;
    if (purpose) return { purpose, basis: "category", evidence: category };
  }
  return null;
}

/** Wallets whose payments are between people, but for those that they type as a shop's or a card's. */
const PEER_WALLETS: readonly TableHit[] = [
  { purpose: "people", basis: "brand", evidence: "Venmo" },
  { purpose: "people", basis: "brand", evidence: "Cash App" },
];

export function placePeerPayment(wallet: string, type: string): TableHit | null {
  const isPeers = /payment|charge|p2p/i.test(type) && !/merchant|card/i.test(type);
  return (isPeers && PEER_WALLETS.find(({ evidence }) => evidence === wallet)) || null;
}
