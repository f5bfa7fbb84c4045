import fc from "fast-check";
import { expect, test } from "vitest";
import { lineTextReader } from "./line-text.js";
import { tokensOf } from "./tokens.js";

test("a line has its own tokens, whatever was read before it", () => {
  const pieces = ["INV", "a.b", " ", "-", "'", "7", "00", "0000", "2025", "481516", "００", "²", "\u0301", "é", "株"];
  const text = fc.array(fc.constantFrom(...pieces, "x".repeat(295)), { maxLength: 8 }).map((own) => own.join(""));
  const read = lineTextReader();
  fc.assert(
    fc.property(text, (own) => {
      expect(read(own).tokens).toEqual(tokensOf(own));
    }),
    { numRuns: 5000 },
  );
});

test("long numbers are no part of the wording, and short ones are", () => {
  const read = lineTextReader();
  expect(read("HERON 1'234").wording).toBe(read("Heron 567890").wording);
  expect(read("STUDIO 54").wording).not.toBe(read("STUDIO 55").wording);
});
