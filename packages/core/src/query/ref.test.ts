import fc from "fast-check";
import { expect, test } from "vitest";
import { pack, unpack } from "./packing.js";
import { isOfInputs, makeFirstFormRef, makeRef, readRef } from "./ref.js";

const books = { inputs: { hash: "589ce3aaaaaaaaaa", filesHash: "589ce3828175347c" } };
const figure = {
  tool: "totals",
  query: { from: "2026-Q1", to: "2026-03-31", purpose: ["benefits", null], text: "Café", depth: 1, reconciled: false },
  group: ["2026-03", "Café"],
  field: "total",
  currency: "ZAR",
  value: "-4163.22",
};

test("any JSON comes back as it was packed", () => {
  const lookalike = fc.stringMatching(/^(\d{4}(-[QqW]?\d\d?(-\d\d)?)?|[\d.-]{1,40}|total|USD)$/);
  const values = fc.array(fc.oneof(fc.jsonValue({ stringUnit: "binary" }), lookalike), { maxLength: 40, size: "max" });
  const comesBack = (some) => {
    const twice = [...some, "\ud800", ...some];
    expect(JSON.stringify(unpack(pack(twice)))).toBe(JSON.stringify(twice));
  };
  fc.assert(fc.property(values, comesBack), { seed: 1 });
});

test("refs of both forms that callers have kept still read", () => {
  expect(readRef("r2.QAJMCx-oTQhQP1IBwQQAVQMiQ2Fmw6ki_20DMf9aBgABCl76EgB-piekFjsiWJzjKbXW")).toEqual({
    figure,
    inputHashStart: "589ce3",
  });
  const first =
    "r1.WyJjYXNoZmxvdyIseyJmcm9tIjoiMjAyNSIsInRvIjoiMjAyNSJ9LG51bGwsIm5ldCIsIkVVUiIsIjg2ODcuODUiLCI1ODljZTM4MjgxNzUiXQ.6fa993";
  expect(readRef(first).figure).toMatchObject({ query: { from: "2025", to: "2025" }, field: "net", value: "8687.85" });
  expect(makeFirstFormRef(books, readRef(first).figure)).toBe(first);
  expect(isOfInputs(books, readRef(first).inputHashStart)).toBe(true);
});

test("a ref with any one character changed, or cut anywhere, is refused", () => {
  const ref = makeRef(books, figure);
  expect(readRef(` ${ref}\n`).figure).toEqual(figure);
  for (let at = 0; at < ref.length; at++) {
    expect(() => readRef(ref.slice(0, at))).toThrow("cannot be read");
    expect(() => readRef(ref.slice(0, at) + (ref[at] === "A" ? "B" : "A") + ref.slice(at + 1))).toThrow(
      "cannot be read",
    );
  }
});
