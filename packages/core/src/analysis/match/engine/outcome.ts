import type { MatchOutcome } from "../../../saved/decisions.js";
import { abs } from "../../../values/decimal.js";
import { explainsShortfall } from "../../../words/invoice-words.js";
import { invariant } from "../../../values/errors.js";
import { isNear } from "./amounts.js";
import { paidOn, settles } from "./settlement.js";
import type { Item, Line } from "./types.js";

const DAYS_OF_GRACE = 14;

/** How long after the earliest due date the last payment came; null without both. */
export function daysPaidLate(items: readonly Item[], lines: readonly Line[]): number | null {
  const due = items.reduce((first, item) => Math.min(first, item.due ?? Infinity), Infinity);
  const paid = lines.reduce((last, line) => Math.max(last, line.date), -Infinity);
  return due === Infinity || paid === -Infinity ? null : Math.max(0, paid - due);
}

/** The first outcome that fits entries and the lines that pay them. */
export function outcomeOf(items: readonly Item[], lines: readonly Line[], isQuoted: boolean): MatchOutcome {
  if (items.length > 1) return "combined_payment";
  const [item] = items;
  const sizeOf = (own: readonly Line[]): bigint => {
    const worth = paidOn(items, own);
    invariant(worth !== null, "a line with no price is never placed");
    return abs(worth);
  };
  const [owed, paid] = [abs(item.amount), sizeOf(lines)];
  if (lines.length > 1) {
    if (paid <= owed || settles(items, lines)) return "instalments";
    if (lines.every((line) => isNear(sizeOf([line]), owed) || settles(items, [line]))) return "duplicate";
    const sizes = lines.map((line) => sizeOf([line]));
    // One instalment of several was sent twice.
    if (sizes.filter((size) => size === paid - owed).length > 1) return "duplicate";
    return sizes.every((size) => size < owed) ? "instalments" : "overpayment";
  }
  if (paid !== owed && settles(items, lines)) return "fx_rounding";
  if (paid < owed) return explainsShortfall(item.note) ? "dispute" : "partial_payment";
  if (paid > owed) return "overpayment";
  if ((daysPaidLate(items, lines) ?? 0) > DAYS_OF_GRACE) return "timing";
  return isQuoted ? "exact" : "missing_reference";
}
