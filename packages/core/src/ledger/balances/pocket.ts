import type { Day } from "../../values/calendar.js";
import { firstIndex } from "../../values/collections.js";
import type { Decimal } from "../../values/decimal.js";
import type { Span } from "../../values/spans.js";
import type { Download, Entries, Entry } from "../entries.js";

/** Where a balance is stated. */
export type Basis =
  | { readonly by: "running_balance" | "stated_balance"; readonly file: string; readonly line: number }
  | { readonly by: "opening_balance"; readonly setting: string };

/** From `day` on, the balance as a day ends is `offset` plus all rows booked up to then. */
export interface Checkpoint {
  readonly day: Day;
  readonly offset: Decimal;
  readonly basis: Basis;
}

/** Two stated balances that the rows between them do not explain. Its span holds the days that rows may be missing on. */
export interface Break extends Span {
  /** The sum of what is missing. */
  readonly amount: Decimal;
  /** The rows on either side, where there are any. */
  readonly rows: readonly Entry[];
}

/** One account's money in one currency. Its span is that of its exports. */
export interface Pocket extends Span {
  readonly account: number;
  readonly currency: string;
  /** Counted rows, by booking day and then in the bank's order. */
  readonly entries: Uint32Array;
  /** Counted rows that another account paid for, and that are in no balance of this one. */
  readonly funded: Uint32Array;
  readonly downloads: readonly Download[];
  /** The first also holds for the days before it. Empty where nothing states a balance. */
  readonly checkpoints: readonly Checkpoint[];
  readonly breaks: readonly Break[];
  /** Where reconciling starts: the user's opening balance, unless the bank contradicts it, and else the first checkpoint. */
  readonly start: Checkpoint | undefined;
}

/** The pocket's rows that are booked on or before a day. */
export function bookedThrough(entries: Entries, own: Uint32Array, day: Day): Uint32Array {
  return own.subarray(
    0,
    firstIndex(own.length, (place) => entries.booked[own[place]] > day),
  );
}
