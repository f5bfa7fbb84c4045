import type { Books } from "../../ledger/books.js";
import type { Entry } from "../../ledger/entries.js";
import { moneyText } from "../../ledger/faults/finding.js";
import type { IndexList } from "../../values/collections.js";
import { abs } from "../../values/decimal.js";
import type { Span } from "../../values/spans.js";
import { quote } from "../../values/text.js";

export const HIGHLIGHT_KINDS = [
  "unusual_purpose",
  "unusual_payee",
  "new_subscription",
  "price_rise",
  "missing_income",
  "fee",
  "double_charge",
] as const;

/** Something in a period that its reader would not expect. Amounts are in the units of `Entries`. */
export interface Highlight {
  readonly kind: (typeof HIGHLIGHT_KINDS)[number];
  /** Tells it from the others of its kind and currency. */
  readonly key: string;
  readonly currency: string;
  readonly message: string;
  /** What happened is their sum. */
  readonly postings: IndexList;
  readonly usual: Usual | null;
}

export interface Usual {
  readonly amount: bigint;
  readonly postings: IndexList;
  /** Where it is a median: each earlier period's total. */
  readonly periods?: readonly (Span & { readonly total: bigint })[];
}

export function sizeText({ entries }: Pick<Books, "entries">, units: bigint, currency: string): string {
  return moneyText({ amount: entries.decimal(abs(units)), currency });
}

export function usualRow({ entries, postings }: Pick<Books, "entries" | "postings">, entry: Entry): Usual {
  return { amount: entries.amount[entry], postings: postings.of(entry) };
}

export function payeeText({ labels, entries }: Pick<Books, "labels" | "entries">, entry: Entry): string {
  return quote(labels.payee(entry) ?? entries.description(entry));
}
