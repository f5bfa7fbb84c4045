import fc from "fast-check";
import { expect, test } from "vitest";
import { blockByBlock, markLasting } from "./blocks.js";

const numbers = () => Uint32Array.from({ length: 20_000 }, (_, place) => place * 3);

test("the pieces of any stretch make up that stretch, whatever was asked before", () => {
  const [list, piecesOf] = [numbers(), blockByBlock((piece) => [...piece])];
  markLasting(list);
  fc.assert(
    fc.property(fc.nat(20_000), fc.nat(20_000), (start, end) => {
      expect(piecesOf(list.subarray(start, end)).flat()).toEqual([...list.subarray(start, end)]);
    }),
    { numRuns: 15 },
  );
});

test("only a lasting list's blocks are worked on once", () => {
  let visited = 0;
  const visit = blockByBlock((piece) => (visited += piece.length));
  const visitsOf = (list) => ((visited = 0), visit(list), visited);
  const [lasting, passing] = [numbers(), numbers()];
  markLasting(lasting);
  expect([lasting, lasting.subarray(4000), passing, passing].map(visitsOf)).toEqual([
    20_000,
    96 + 1568,
    20_000,
    20_000,
  ]);
});
