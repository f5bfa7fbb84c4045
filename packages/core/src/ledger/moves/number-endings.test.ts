import fc from "fast-check";
import { expect, test } from "vitest";
import { TextBuilder } from "../../sources/columns.js";
import { findShapes } from "../../sources/shapes.js";
import { NumberEndings } from "./number-endings.js";

test("finds what a pattern for each ending finds, with shapes and without", () => {
  const fours = ["0101", "1100", "1111"];
  const pattern = new RegExp(fours.map((four) => `${four.split("").join("[ .-]?")}(?!\\d)`).join("|"));
  const text = fc.string({ unit: fc.constantFrom("0", "1", "0", "1", "1", " ", "-", ".", "x"), maxLength: 12 });
  fc.assert(
    fc.property(fc.array(text, { minLength: 50, maxLength: 200 }), fc.boolean(), (texts, hasShapes) => {
      const builder = new TextBuilder();
      for (const own of texts) builder.push(own);
      const [column, hits] = [builder.finish(), new Uint8Array(texts.length)];
      new NumberEndings(fours).mark(hits, column, hasShapes ? findShapes(column) : undefined);
      expect([...hits]).toEqual(texts.map((own) => (pattern.test(own) ? 1 : 0)));
    }),
  );
});
