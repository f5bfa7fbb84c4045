import { formatDecimal } from "../../values/decimal.js";
import type { Entries, Entry, Part } from "../entries.js";

// A file's first and last rows in the bank's order lie among its first and last by date.
const ROWS_AT_EACH_END = 500;

/** The balances that an export starts and ends on, as text that is equal when they are. */
export interface BalanceEnds {
  readonly opening: string | null;
  readonly closing: string | null;
}

export function balanceEnds(entries: Entries, part: Part): BalanceEnds {
  const { rows, statedBalances } = part.file;
  if (!rows.balance) {
    const opening = statedBalances.find(({ day }) => day < part.firstDay);
    const closing = statedBalances.findLast(({ day }) => day >= part.lastDay);
    return {
      opening: opening ? formatDecimal(opening.amount) : null,
      closing: closing ? formatDecimal(closing.amount) : null,
    };
  }
  const inBankOrder = (some: Uint32Array): Entry[] =>
    [...some]
      .filter((entry) => entries.isPosted(entry) && entries.balance(entry) !== undefined)
      .sort((a, b) => entries.sequence(a) - entries.sequence(b));
  const first = inBankOrder(part.entries.subarray(0, ROWS_AT_EACH_END)).at(0);
  const last = inBankOrder(part.entries.subarray(-ROWS_AT_EACH_END)).at(-1);
  const after = (entry: Entry, less: bigint): string =>
    formatDecimal(entries.decimal((entries.balance(entry) ?? 0n) - less));
  return {
    opening: first === undefined ? null : after(first, entries.amount[first]),
    closing: last === undefined ? null : after(last, 0n),
  };
}
