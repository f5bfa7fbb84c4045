import fc from "fast-check";
import { expect, test } from "vitest";
import { compareDecimals, divide, formatDecimal, parseDecimal, roundedQuotient } from "./decimal.js";

test("printing then parsing an amount is lossless", () => {
  const decimals = fc.record({ units: fc.bigInt(-(10n ** 60n), 10n ** 60n), scale: fc.nat(40) });
  fc.assert(
    fc.property(decimals, (amount) => {
      expect(compareDecimals(parseDecimal(formatDecimal(amount)), amount)).toBe(0);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test.each([
  ["-0.5", "-0.50"],
  ["12", "12.00"],
  ["1.2300", "1.23"],
  ["0.000001", "0.000001"],
  ["-0.00", "0.00"],
])("%s prints as %s", (text, printed) => {
  expect(formatDecimal(parseDecimal(text))).toBe(printed);
});

test.each([
  ["0.125", "1", "0.12"],
  ["0.135", "1", "0.14"],
  ["-0.125", "1", "-0.12"],
  ["0.12500000000000000000000001", "1", "0.13"],
  ["-0.001", "1", "0.00"],
  ["100", "0.3", "333.33"],
])("%s / %s rounds half to even, to %s", (dividend, divisor, quotient) => {
  expect(formatDecimal(divide(parseDecimal(dividend), parseDecimal(divisor), 2))).toBe(quotient);
});

test("the fast rounded quotient equals the plain one", () => {
  const dividends = fc.oneof(fc.bigInt(-1000n, 1000n), fc.bigInt(-(10n ** 40n), 10n ** 40n));
  fc.assert(
    fc.property(dividends, fc.oneof(fc.bigInt(1n, 8n), fc.bigInt(1n, 10n ** 20n)), (dividend, divisor) => {
      const plain = divide({ units: dividend, scale: 0 }, { units: divisor, scale: 0 }, 0);
      expect(roundedQuotient(dividend, divisor)).toBe(plain.units);
    }),
    { seed: 7, numRuns: 1000 },
  );
});
