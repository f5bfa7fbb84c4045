import { invariant } from "./errors.js";

/** The exact number `units / 10^scale`. */
export interface Decimal {
  readonly units: bigint;
  readonly scale: number;
}

export const ZERO: Decimal = { units: 0n, scale: 0 };
export const ONE: Decimal = { units: 1n, scale: 0 };

/** The plain form, as arguments, saved files and results spell a number. */
export const DECIMAL_PATTERN = /^([+-]?\d{1,100})(?:\.(\d{1,100}))?$/;

export function parseDecimal(text: string): Decimal {
  const match = DECIMAL_PATTERN.exec(text);
  invariant(match !== null, "a decimal string is validated before it is parsed");
  const [, whole, fraction = ""] = match;
  return { units: BigInt(whole + fraction), scale: fraction.length };
}

/** Prints every significant digit, and at least `minPlaces` after the point. */
export function formatDecimal({ units, scale }: Decimal, minPlaces: number = 2): string {
  const digits = abs(units)
    .toString()
    .padStart(scale + 1, "0");
  const point = digits.length - scale;
  let end = digits.length;
  while (end > point + minPlaces && digits[end - 1] === "0") end--;
  const fraction = digits.slice(point, end).padEnd(minPlaces, "0");
  return `${units < 0n ? "-" : ""}${digits.slice(0, point)}${fraction === "" ? "" : "."}${fraction}`;
}

export function abs(units: bigint): bigint {
  return units < 0n ? -units : units;
}

export function compareUnits(a: bigint, b: bigint): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** The same number in units of a scale at least as fine. */
export function unitsAt({ units, scale }: Decimal, finerScale: number): bigint {
  return finerScale === scale ? units : units * 10n ** BigInt(finerScale - scale);
}

export function add(a: Decimal, b: Decimal): Decimal {
  const scale = Math.max(a.scale, b.scale);
  return { units: unitsAt(a, scale) + unitsAt(b, scale), scale };
}

export function negate({ units, scale }: Decimal): Decimal {
  return { units: -units, scale };
}

export function subtract(a: Decimal, b: Decimal): Decimal {
  return add(a, negate(b));
}

export function multiply(a: Decimal, b: Decimal): Decimal {
  return { units: a.units * b.units, scale: a.scale + b.scale };
}

export function compareDecimals(a: Decimal, b: Decimal): number {
  return compareUnits(subtract(a, b).units, 0n);
}

export function isSameSize(a: Decimal, b: Decimal): boolean {
  return compareDecimals(a, b) === 0 || compareDecimals(a, negate(b)) === 0;
}

export function whole(count: number): Decimal {
  return { units: BigInt(count), scale: 0 };
}

/** `dividend / divisor`, rounded once, half to even, to `places`. */
export function divide(dividend: Decimal, divisor: Decimal, places: number): Decimal {
  const above = unitsAt(dividend, dividend.scale + divisor.scale + places);
  const below = unitsAt(divisor, divisor.scale + dividend.scale);
  return { units: roundedQuotient(below < 0n ? -above : above, abs(below)), scale: places };
}

/** Half to even, for a positive divisor. */
export function roundedQuotient(dividend: bigint, divisor: bigint): bigint {
  const size = abs(dividend);
  const quotient = size / divisor;
  const twiceLeft = (size - quotient * divisor) * 2n;
  const rounded = twiceLeft > divisor || (twiceLeft === divisor && quotient % 2n === 1n) ? quotient + 1n : quotient;
  return dividend < 0n ? -rounded : rounded;
}

/** `part` as a percentage of `total`, to two places; null where the total is zero. */
export function percentOf(part: Decimal, total: Decimal): string | null {
  return total.units === 0n ? null : formatDecimal(divide(multiply(part, whole(100)), total, 2));
}
