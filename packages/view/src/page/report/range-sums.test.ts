import { expect, test } from "vitest";
import { addAmounts } from "./range-sums.js";

test.each([
  [["0.10", "0.20"], "0.30"],
  [["-9.125", "-2.50", "0.625"], "-11.00"],
  [["-0.05", "0.001"], "-0.049"],
  [["1200", "-200"], "1000"],
  [["-5.00", "5.00"], "0.00"],
  [["12345678901234567890.01", "0.01"], "12345678901234567890.02"],
])("%j add up to exactly %s", (amounts, sum) => {
  expect(addAmounts(amounts)).toBe(sum);
});
