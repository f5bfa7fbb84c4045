import fc from "fast-check";
import { expect, test } from "vitest";
import { unifyPayees } from "./unify-payees.js";

const ONE_MERCHANT: [string, string[]][] = [
  ["Streamlet", ["STREAMLET.COM", "Streamlet", "STREAMLET INC"]],
  ["BLUEJAY MARKET", ["BLUEJAY MARKET OAKDALE", "BLUEJAY MARKET MILL LANE"]],
  ["QUILLS", ["QUILLS", "QUILLS LEEDS", "QUILLS NEW YORK"]],
  ["LARKSPUR OUTFITTERS", ["LARKSPUR OUTFITT", "LARKSPUR OUTFITTERS"]],
  ["BEAN THERE", ["BEAN THERE LEEDS", "BEAN THERE YORK", "BEAN THERE OTLEY"]],
  ["Miete", ["Miete Januar", "Miete Februar", "Miete März"]],
  ["TUNEBOX", ["TUNEBOX", "TUNEBOX KXWPAZ"]],
  ["Amazon", ["AMZN Mktp US", "Amazon.com", "AMAZON MKTPL"]],
  ["Uber", ["UBER TRIP", "Uber BV"]],
];
const APART = [
  ["Uber", "Uber Eats"],
  ["Tesco", "TESCO MOBILE"],
  ["JOHN SMITH", "JOHN BROWN", "MARY SMITH", "MARY BROWN", "ANN SMITH", "ANN BROWN"],
  ["CEDAR ROW DENTAL", "CEDAR ROW PROPERTIES", "CEDAR ROW"],
  ["CITY OF PORTLAND", "CITY OF SALEM"],
  ["HERNANDEZ DANIEL", "HERNANDEZ DANIELA"],
  ["MARIA", "MARIA SCHWARZ", "MARIA MAY"],
  ["SAV 8820", "SAV 1177"],
];

test.each(ONE_MERCHANT)("%s is one payee", (display, names) => {
  expect(unifyPayees(names)).toEqual(names.map(() => display));
});

test.each(APART.map((names) => [names]))("%j stay apart", (names) => {
  expect(unifyPayees(names)).toEqual(names);
});

test("a town is learnt from the shops that have a branch there", () => {
  const shops = ["RED FERN", "BLUE HERON", "OLD ANCHOR"];
  const names = shops.flatMap((shop) => [`${shop} OAKDALE`, `${shop} RIVERTON`]);
  expect(unifyPayees(names)).toEqual(shops.flatMap((shop) => [shop, shop]));
});

test("the order of names changes nothing", () => {
  const names = [...new Set([...ONE_MERCHANT.flatMap(([, spellings]) => spellings), ...APART.flat(), ""])];
  const displayOf = (order: string[]) => Object.fromEntries(unifyPayees(order).map((name, at) => [order[at], name]));
  fc.assert(
    fc.property(fc.shuffledSubarray(names, { minLength: names.length }), (order) => {
      expect(displayOf(order)).toEqual(displayOf(names));
    }),
  );
});
