import fc from "fast-check";
import { expect, test } from "vitest";
import { PhraseMatcher, spacedWords } from "./phrase-matcher.js";
import { patternsOf } from "./word-list.js";
import { phrasebook } from "./wording/meanings.js";

test("finds what a plain search for every pattern finds", () => {
  const letters = fc.string({ unit: fc.constantFrom("a", "b", "1", "-", "ж"), minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(fc.array(letters), fc.array(letters), (texts, pieces) => {
      const patterns = texts.map((text, value) => ({ text, value }));
      const text = pieces.join("");
      expect(new Set(new PhraseMatcher(patterns).inText(text))).toEqual(
        new Set(patterns.filter((pattern) => text.includes(pattern.text))),
      );
    }),
  );
});

test("the fast path over words finds what the plain one finds", () => {
  const matcher = phrasebook();
  const phrase = fc.constantFrom(...matcher.patterns.map(({ text }) => text.replace(/^\^? | \$?$/g, "")));
  const piece = fc.oneof(
    phrase,
    phrase.map((text) => text.toUpperCase()),
    fc.constantFrom(" ", " ", " - ", "_", "12", "é", "€", "店", "ж", "x", "^", "$"),
    fc.string({ unit: "grapheme", maxLength: 2 }),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 6 }), (pieces) => {
      expect(matcher.inWords(pieces.join(""))).toEqual(matcher.inText(spacedWords(pieces.join(""))));
    }),
    { numRuns: 2000 },
  );
});

test.each([
  ["uber eats london", 0, { value: "dining", length: 2 }],
  ["paid uber trip", 1, { value: "transport", length: 1 }],
  ["uber eat", 0, { value: "transport", length: 1 }],
  ["paid uber", 0, undefined],
  ["ubers", 0, undefined],
  ["the uber", 0, undefined],
])("the longest phrase of %s at word %i", (text, from, expected) => {
  const matcher = new PhraseMatcher([
    ...patternsOf("uber", "transport"),
    ...patternsOf("uber eats, the uber cafe", "dining"),
  ]);
  const words = text.split(" ").map((key) => ({ key }));
  expect(matcher.longestAt(words, from)).toEqual(expected);
});
