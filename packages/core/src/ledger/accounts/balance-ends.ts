import { formatDecimal } from "../../values/decimal.js";
import { perObject } from "../../values/lazy.js";
import type { Download, Entries, Entry } from "../entries.js";

// A file's first and last rows in the bank's order lie among its first and last by date.
const ROWS_AT_EACH_END = 500;

/** The balances that an export starts and ends on, as text that is equal when they are. */
export interface BalanceEnds {
  readonly opening: string | null;
  readonly closing: string | null;
}

const endsIn = perObject((entries: Entries) => perObject((download: Download) => findEnds(entries, download)));
export const balanceEnds = (entries: Entries, download: Download): BalanceEnds => endsIn(entries)(download);

/** Whether the later export starts on the balance that the earlier ends on. */
export function continues(entries: Entries, earlier: Download, later: Download): boolean {
  const { closing } = balanceEnds(entries, earlier);
  return closing !== null && closing === balanceEnds(entries, later).opening;
}

function findEnds(entries: Entries, download: Download): BalanceEnds {
  const { rows, balances } = download;
  if (!rows.balance) {
    const opening = balances.find(({ day }) => day < download.firstDay);
    const closing = balances.findLast(({ day }) => day >= download.lastDay);
    return {
      opening: opening ? formatDecimal(opening.amount) : null,
      closing: closing ? formatDecimal(closing.amount) : null,
    };
  }
  const isProved = (index: number): boolean => rows.notPosted?.[index] !== 1 && rows.balance?.present?.[index] !== 0;
  const outermost = (some: Uint32Array, direction: 1 | -1): Entry | undefined => {
    const step = rows.newestFirst ? -direction : direction;
    let found: Entry | undefined;
    for (const entry of some)
      if (
        (found === undefined || (entries.index[entry] - entries.index[found]) * step > 0) &&
        isProved(entries.index[entry])
      )
        found = entry;
    return found;
  };
  const first = outermost(download.entries.subarray(0, ROWS_AT_EACH_END), -1);
  const last = outermost(download.entries.subarray(-ROWS_AT_EACH_END), 1);
  const after = (entry: Entry, less: bigint): string =>
    formatDecimal(entries.decimal((entries.balance(entry) ?? 0n) - less));
  return {
    opening: first === undefined ? null : after(first, entries.amount[first]),
    closing: last === undefined ? null : after(last, 0n),
  };
}
