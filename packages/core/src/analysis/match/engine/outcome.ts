import type { MatchOutcome } from "../../../saved/decisions.js";
import { abs } from "../../../values/decimal.js";
import { explainsShortfall } from "../../../words/invoice-words.js";
import { isNear, sameCurrency, total } from "./amounts.js";
import type { Item, Line } from "./types.js";

const DAYS_OF_GRACE = 14;

export function isComparable(items: readonly Item[], lines: readonly Line[]): boolean {
  return new Set([...items, ...lines].flatMap(({ currency }) => currency ?? [])).size <= 1;
}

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
  if (!lines.every((line) => sameCurrency(item, line))) return lines.length > 1 ? "instalments" : "fx_rounding";
  const [owed, paid] = [abs(item.amount), abs(total(lines))];
  if (lines.length > 1) {
    if (paid <= owed || isNear(paid, owed)) return "instalments";
    if (lines.every(({ amount }) => isNear(abs(amount), owed))) return "duplicate";
    // One instalment of several was sent twice.
    if (lines.filter(({ amount }) => abs(amount) === paid - owed).length > 1) return "duplicate";
    return lines.every(({ amount }) => abs(amount) < owed) ? "instalments" : "overpayment";
  }
  if (paid !== owed && isNear(paid, owed)) return "fx_rounding";
  if (paid < owed) return explainsShortfall(item.note) ? "dispute" : "partial_payment";
  if (paid > owed) return "overpayment";
  if ((daysPaidLate(items, lines) ?? 0) > DAYS_OF_GRACE) return "timing";
  return isQuoted ? "exact" : "missing_reference";
}
