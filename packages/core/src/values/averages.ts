import { compareUnits, roundedQuotient } from "./decimal.js";

export function sumUnits(values: readonly bigint[]): bigint {
  return values.reduce((sum, value) => sum + value, 0n);
}

/** Rounded half to even. Of no values it is zero, as are the others here. */
export function meanUnits(values: readonly bigint[]): bigint {
  return values.length === 0 ? 0n : roundedQuotient(sumUnits(values), BigInt(values.length));
}

export function medianUnits(values: readonly bigint[]): bigint {
  return meanWithout(values, (values.length - 1) >> 1);
}

/** The mean of the middle half: one odd value does not move it, and it wavers less than the median. */
export function midMean(values: readonly bigint[]): bigint {
  return meanWithout(values, (values.length + 1) >> 2);
}

function meanWithout(values: readonly bigint[], atEachEnd: number): bigint {
  return meanUnits(values.toSorted(compareUnits).slice(atEachEnd, values.length - atEachEnd));
}
