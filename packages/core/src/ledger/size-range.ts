import { parseDecimal, unitsAt } from "../values/decimal.js";
import type { Entries } from "./entries.js";

export interface SizeRange {
  readonly min_amount?: string;
  readonly max_amount?: string;
}

/** Tests an entry's or a posting's amount by size, ignoring its sign. */
export function sizeTest(
  { amount, sign }: Pick<Entries, "amount" | "sign">,
  scale: number,
  { min_amount, max_amount }: SizeRange,
): (index: number) => boolean {
  const inUnits = (text: string, roundUp: boolean): bigint => {
    const limit = parseDecimal(text);
    if (limit.scale <= scale) return unitsAt(limit, scale);
    const step = 10n ** BigInt(limit.scale - scale);
    return (limit.units + (roundUp ? step - 1n : 0n)) / step;
  };
  const least = min_amount === undefined ? 0n : inUnits(min_amount, true);
  const most = max_amount === undefined ? undefined : inUnits(max_amount, false);
  return (index) => {
    const size = sign[index] < 0 ? -amount[index] : amount[index];
    return size >= least && (most === undefined || size <= most);
  };
}
