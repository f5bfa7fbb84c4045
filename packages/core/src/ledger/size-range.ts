import { parseDecimal, unitsAt } from "../values/decimal.js";
import type { Entries, Entry } from "./entries.js";

export interface SizeRange {
  readonly min_amount?: string;
  readonly max_amount?: string;
}

/** Tests an entry's amount by size, ignoring its sign. */
export function sizeTest(entries: Entries, { min_amount, max_amount }: SizeRange): (entry: Entry) => boolean {
  const inUnits = (text: string, roundUp: boolean): bigint => {
    const limit = parseDecimal(text);
    if (limit.scale <= entries.scale) return unitsAt(limit, entries.scale);
    const step = 10n ** BigInt(limit.scale - entries.scale);
    return (limit.units + (roundUp ? step - 1n : 0n)) / step;
  };
  const least = min_amount === undefined ? 0n : inUnits(min_amount, true);
  const most = max_amount === undefined ? undefined : inUnits(max_amount, false);
  return (entry) => {
    const size = entries.sign[entry] < 0 ? -entries.amount[entry] : entries.amount[entry];
    return size >= least && (most === undefined || size <= most);
  };
}
