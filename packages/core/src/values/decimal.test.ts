import Big from "big.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import { compareDecimals, divide, formatDecimal, parseDecimal } from "./decimal.js";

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

test("division agrees with big.js", () => {
  const Judge = Big();
  Judge.RM = Big.roundHalfEven;
  const units = fc.oneof(fc.bigInt(-8n, 8n), fc.bigInt(-1000n, 1000n), fc.bigInt(-(10n ** 40n), 10n ** 40n));
  const decimal = fc.record({ units, scale: fc.nat(4) });
  fc.assert(
    fc.property(decimal, decimal, fc.nat(4), (dividend, divisor, places) => {
      fc.pre(divisor.units !== 0n);
      Judge.DP = places;
      const quotient = new Judge(formatDecimal(dividend)).div(formatDecimal(divisor));
      expect(quotient.eq(formatDecimal(divide(dividend, divisor, places)))).toBe(true);
    }),
    { seed: 7, numRuns: 1000 },
  );
});
