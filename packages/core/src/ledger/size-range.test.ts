import fc from "fast-check";
import { expect, test } from "vitest";
import { rangesHolding, sizeTest } from "./size-range.js";

test("the ranges that hold a size are those whose own tests pass", () => {
  const limit = fc.option(
    fc.nat(100).map((thousandths) => (thousandths / 1000).toFixed(3)),
    { nil: undefined },
  );
  const amount = BigInt64Array.from({ length: 25 }, (_, index) => BigInt(index - 12));
  const entries = { amount, sign: Int8Array.from(amount, (units) => Math.sign(Number(units))), scale: 2 };
  fc.assert(
    fc.property(fc.array(fc.record({ min_amount: limit, max_amount: limit })), (ranges) => {
      const expected = [...amount.keys()].map((entry) => ranges.filter((range) => sizeTest(entries, 2, range)(entry)));
      expect([...amount.keys()].map(rangesHolding(entries, ranges))).toEqual(expected);
    }),
  );
});
