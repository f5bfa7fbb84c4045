import { abs } from "../../../values/decimal.js";

export function total(parts: readonly { readonly amount: bigint }[]): bigint {
  return parts.reduce((sum, { amount }) => sum + amount, 0n);
}

/** Off by under 1%, or not at all. */
export function isNear(paid: bigint, owed: bigint): boolean {
  return abs(paid - owed) * 100n < abs(owed);
}

export function sameCurrency(
  a: { readonly currency: string | null },
  b: { readonly currency: string | null },
): boolean {
  return a.currency === b.currency || a.currency === null || b.currency === null;
}

/** Among many subsets one adds up by chance, so a wider search would find more wrong answers than right ones. */
const MAX_SUBSET_POOL = 12;
const MAX_SUBSET_SIZE = 4;
export const MAX_RUN = 40;
const MAX_SOLUTIONS = 6;

/**
 * Sets of `minSize` or more parts that add up to `target`: any few of the first parts, or an unbroken run of them, as
 * when a statement is paid in full. The likeliest parts come first in `parts`.
 */
export function subsetsAddingTo<Part>(
  target: bigint,
  parts: readonly Part[],
  amountOf: (part: Part) => bigint,
  minSize: number,
): Part[][] {
  const amounts = parts.slice(0, MAX_RUN).map(amountOf);
  const pool = Math.min(amounts.length, MAX_SUBSET_POOL);
  const canFall = amounts.some((amount) => amount < 0n);
  const found: Part[][] = [];
  const chosen: number[] = [];
  const extend = (from: number, rest: bigint): void => {
    for (let at = from; at < pool && found.length < MAX_SOLUTIONS; at++) {
      const left = rest - amounts[at];
      chosen.push(at);
      if (left === 0n && chosen.length >= minSize) found.push(chosen.map((index) => parts[index]));
      else if (chosen.length < MAX_SUBSET_SIZE && (left > 0n || canFall)) extend(at + 1, left);
      chosen.pop();
    }
  };
  extend(0, target);
  for (let first = 0; first < amounts.length; first++) {
    let rest = target;
    for (let last = first; last < amounts.length && (rest > 0n || canFall); last++) {
      rest -= amounts[last];
      const size = last - first + 1;
      const isNew = last >= pool || size > MAX_SUBSET_SIZE;
      if (rest === 0n && isNew && size >= minSize && found.length < MAX_SOLUTIONS)
        found.push(parts.slice(first, last + 1));
    }
  }
  return found;
}
