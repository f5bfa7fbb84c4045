import type { Day } from "../values/day.js";
import type { Decimal } from "../values/decimal.js";

/** How far a ledger's date may lie from the bank's. */
export const WINDOW_DAYS = 5;
/** The metadata under which a posting names the bank's transaction. */
export const ID_KEY = "id";

export interface BankRow {
  readonly id: string;
  /** The bank account's name, which need not be the ledger's. */
  readonly account: string;
  readonly date: Day;
  readonly posted: Day | null;
  /** Money in is positive. */
  readonly number: Decimal;
  readonly currency: string;
  readonly description: string;
  readonly payee: string | null;
  readonly category: string | null;
  readonly kind: "payment" | "transfer" | "trade";
  /** The id of a transfer's other row, where the exports have it. */
  readonly otherLeg: string | null;
}

export const amountKey = ({ number, currency }: Pick<BankRow, "number" | "currency">): string =>
  `${number.key} ${currency}`;

/** The first and last day that a row may be dated by. */
export function daysOf({ date, posted }: BankRow): [number, number] {
  const other = (posted ?? date).serial;
  return [Math.min(date.serial, other), Math.max(date.serial, other)];
}

export function wordsOf(...texts: readonly (string | null)[]): string[] {
  return (
    texts
      .join(" ")
      .toLowerCase()
      .match(/[\p{L}\p{M}]{2,}/gu) ?? []
  );
}
