import type { Options } from "../syntax/options.js";
import type { PostingDraft } from "../syntax/drafts.js";
import type { Posting } from "../entries.js";
import { Decimal, HALF, larger, smaller, TWO, ZERO } from "../values/decimal.js";

/** A tolerance with more digits than this was worked out, not meant as a precision, and nothing is rounded to it. */
const MAX_ROUNDING_DIGITS = 9999n;

type Written = Posting | PostingDraft;

/** Half of the last decimal place written, by default. A whole number is exact. */
export function toleranceOfNumber({ exponent }: Decimal, { toleranceMultiplier }: Options): Decimal | null {
  return exponent < 0 ? new Decimal(toleranceMultiplier.digits, toleranceMultiplier.exponent + exponent) : null;
}

/** How far the doubt in a posting's units carries into `currency` through its cost and price. */
function carriedTolerances({ cost, price }: Written, tolerance: Decimal, currency: string): Decimal[] {
  const capped = (rates: readonly (Decimal | null | undefined)[]): Decimal =>
    rates.reduce<Decimal>((least, rate) => (rate ? smaller(tolerance.times(rate), least) : least), HALF);
  return [
    ...(cost?.currency === currency ? [capped("each" in cost ? [cost.total, cost.each] : [cost.number])] : []),
    ...(price?.currency === currency && price.number ? [capped([price.number])] : []),
  ];
}

/** By how much a transaction may miss in one currency: the coarsest precision written in it decides. */
export function toleranceOf(postings: readonly Written[], currency: string, options: Options): Decimal {
  let widest = options.defaultTolerances.get(currency);
  let carried: Decimal | undefined;
  for (const posting of postings) {
    const own = posting.number && !posting.isInterpolated && toleranceOfNumber(posting.number, options);
    if (!own) continue;
    if (posting.currency === currency) widest = widest ? larger(own, widest) : own;
    if (options.infersToleranceFromCost)
      for (const each of carriedTolerances(posting, own, currency)) carried = each.plus(carried ?? ZERO);
  }
  if (carried) return widest ? larger(carried, widest) : carried;
  return widest ?? options.defaultTolerances.get("*") ?? ZERO;
}

/** A number that was worked out, rounded to the precision that a tolerance stands for. */
export function roundedFor(number: Decimal, tolerance: Decimal): Decimal {
  if (tolerance.isZero) return number;
  const step = tolerance.times(TWO).withoutTrailingZeros();
  return step.digits > MAX_ROUNDING_DIGITS ? number : number.roundedTo(step.exponent);
}
