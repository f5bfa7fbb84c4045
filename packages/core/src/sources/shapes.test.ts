import fc from "fast-check";
import { expect, test } from "vitest";
import { withoutNumbers } from "../words/purposes/name-words.js";
import { TextBuilder } from "./columns.js";
import { findShapes } from "./shapes.js";

function columnOf(texts) {
  const builder = new TextBuilder();
  for (const text of texts) builder.push(text);
  return builder.finish();
}

test("rows differ in shape by their letters and short numbers, and not by their long ones", () => {
  const texts = ["SHOP 1234", "SHOP 9876", "SHOP 98765", "PIER 39", "PIER 17", "SHOP 0000", "", "PIER 39"];
  const { ofRow, firstRows } = findShapes(columnOf(texts));
  expect([...ofRow]).toEqual([0, 0, 1, 2, 3, 0, 4, 2]);
  expect([...firstRows]).toEqual([0, 2, 3, 4, 6]);
});

test("every row reads as the first row of its shape, long numbers aside, in every column", () => {
  const text = fc.string({ unit: fc.constantFrom("a", "é", " ", "0", "1", "7"), maxLength: 5 });
  fc.assert(
    fc.property(fc.array(fc.tuple(text, text), { maxLength: 2500, size: "max" }), (rows) => {
      const { ofRow, firstRows } = findShapes(columnOf(rows.map(([a]) => a)), columnOf(rows.map(([, b]) => b)));
      const blind = rows.map((cells) => cells.map(withoutNumbers).join("|"));
      expect(Array.from(ofRow, (shape) => blind[firstRows[shape]])).toEqual(blind);
    }),
    { numRuns: 30 },
  );
});
