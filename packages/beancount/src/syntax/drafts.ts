import type { Meta, OtherEntry, Posting, Transaction } from "../entries.js";
import type { Day } from "../values/day.js";
import type { Decimal } from "../values/decimal.js";

// In a draft, `undefined` is a blank that booking has to fill, and `null` is something that is not there.

export interface AmountDraft {
  readonly number: Decimal | undefined;
  readonly currency: string | undefined;
}

/** What stands between the braces. */
export interface CostDraft {
  readonly each: Decimal | undefined;
  readonly total: Decimal | undefined | null;
  readonly currency: string | undefined;
  readonly date: Day | null;
  readonly label: string | null;
}

export interface PostingDraft extends AmountDraft {
  readonly account: string;
  readonly cost: CostDraft | null;
  readonly price: AmountDraft | null;
  readonly flag: string | null;
  meta: Meta | null;
  readonly line: number;
  readonly isInterpolated: false;
}

export type TransactionDraft = Transaction<PostingDraft>;
export type Draft = TransactionDraft | OtherEntry;

/** A draft with only an account takes whatever is left over, in every currency. */
export function isBare({ number, currency, cost, price }: PostingDraft): boolean {
  return number === undefined && currency === undefined && cost === null && price === null;
}

/** Most drafts are postings as they stand, and are not copied. */
export function isPlain(draft: PostingDraft): draft is PostingDraft & Posting {
  return draft.number !== undefined && draft.currency !== undefined && draft.cost === null && draft.price === null;
}
