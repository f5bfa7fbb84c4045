import { firstIndex, getOrAdd } from "../values/collections.js";
import { abs, compareUnits, parseDecimal, unitsAt } from "../values/decimal.js";
import type { Entries, Entry } from "./entries.js";

export interface SizeRange {
  readonly min_amount?: string;
  readonly max_amount?: string;
}

function boundsOf({ min_amount, max_amount }: SizeRange, scale: number): { least: bigint; most: bigint | undefined } {
  const inUnits = (text: string, roundUp: boolean): bigint => {
    const limit = parseDecimal(text);
    if (limit.scale <= scale) return unitsAt(limit, scale);
    const step = 10n ** BigInt(limit.scale - scale);
    return (limit.units + (roundUp ? step - 1n : 0n)) / step;
  };
  return {
    least: min_amount === undefined ? 0n : inUnits(min_amount, true),
    most: max_amount === undefined ? undefined : inUnits(max_amount, false),
  };
}

/** Finds which of many ranges hold an entry's size. Their ends cut the sizes into bands, each worked out once. */
export function rangesHolding<Range extends SizeRange>(
  { amount, scale }: Pick<Entries, "amount" | "scale">,
  ranges: readonly Range[],
): (entry: Entry) => readonly Range[] {
  const bounds = ranges.map((range) => boundsOf(range, scale));
  const starts = bounds.flatMap(({ least, most }) => (most === undefined ? [least] : [least, most + 1n]));
  const edges = [...new Set(starts)].sort(compareUnits);
  const bandOf = (size: bigint): number => firstIndex(edges.length, (place) => edges[place] > size);
  const firstBands = bounds.map(({ least }) => bandOf(least));
  const lastBands = bounds.map(({ most }) => (most === undefined ? edges.length : bandOf(most)));
  const byBand = new Map<number, Range[]>();
  return (entry) => {
    const band = bandOf(abs(amount[entry]));
    return getOrAdd(byBand, band, () => ranges.filter((_, at) => firstBands[at] <= band && band <= lastBands[at]));
  };
}

/** Tests an entry's or a posting's amount by size, ignoring its sign. */
export function sizeTest(
  { amount, sign }: Pick<Entries, "amount" | "sign">,
  scale: number,
  range: SizeRange,
): (index: number) => boolean {
  const { least, most } = boundsOf(range, scale);
  return (index) => {
    const size = sign[index] < 0 ? -amount[index] : amount[index];
    return size >= least && (most === undefined || size <= most);
  };
}
