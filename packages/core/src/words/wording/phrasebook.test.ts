import fc from "fast-check";
import { expect, test } from "vitest";
import * as meanings from "./meanings.js";
import { allPatterns, spacedWords } from "./patterns.js";
import { withCombinations, meaningsOf, meaningsOfType } from "./phrasebook.js";

const namesOf = (text: string) =>
  Object.entries(meanings).flatMap(([name, bit]) => (meaningsOf(text) & bit ? [name] : []));

test.each([
  ["Online Transfer to SAV ...8820", "OWN_TRANSFER TRANSFER SAVINGS", ""],
  ["ONLINE-UEBERWEISUNG", "TRANSFER", "OWN_TRANSFER"],
  ["Echtzeitüberweisung", "TRANSFER", "OWN_TRANSFER"],
  ["Overføring til Sparekonto", "OWN_TRANSFER", ""],
  ["Перевод между счетами", "OWN_TRANSFER", ""],
  ["POT BELLY SANDWICHES", "", "OWN_TRANSFER"],
  ["VODAFONE MOBILE TOP-UP", "", "OWN_TRANSFER"],
  ["Payment Thank You-Mobile", "CARD_PAYMENT PAYMENT_THANKS", ""],
  ["AUTOMATIC PAYMENT - THANK", "PAYMENT_THANKS", ""],
  ["PAYMENT RECEIVED", "PAYMENT", "PAYMENT_THANKS"],
  ["AMEX EPAYMENT ACH PMT", "CARD_PAYMENT", "PAYMENT_THANKS"],
  ["OSPREY CARD EPAY 3307", "CARD_PAYMENT", ""],
  ["CAPITAL ONE AUTOPAY PYMT", "CARD_PAYMENT", ""],
  ["CAPITAL ONE AUTO FINANCE PYMT", "PAYMENT", "CARD_PAYMENT"],
  ["PRAIRIE ELECTRIC AUTOPAY", "PAYMENT SCHEDULED", "CARD_PAYMENT"],
  ["CARD PAYMENT TO FERNHILL GROCER", "PURCHASE", "CARD_PAYMENT"],
  ["Card payment - FERNHILL GROCER", "PURCHASE", "CARD_PAYMENT"],
  ["CARD PAYMENT TO BARCLAYCARD", "CARD_PAYMENT", "PURCHASE"],
  ["RECURRING PAYMENT AUTHORIZED ON 03/14 STREAMLET CARD 1234", "PURCHASE", "CARD_PAYMENT"],
  ["CARD PAYMENT", "CARD_PAYMENT", "PURCHASE"],
  ["CREDIT CARD PAYMENT 9042", "CARD_PAYMENT", "PURCHASE"],
  ["CARD LATE PAYMENT FEE", "FEE", "CARD_PAYMENT"],
  ["Ihre Kreditkartenabrechnung 03/25", "CARD_PAYMENT", ""],
  ["招商银行信用卡还款", "CARD_PAYMENT", ""],
  ["Rückerstattung Bestellung 12", "REFUND", ""],
  ["IRS TREAS 310 TAX REFUND", "EARNINGS", "REFUND"],
  ["Steuererstattung 2024", "EARNINGS", "REFUND"],
  ["COFFEE ROASTERS WHOLESALE", "", "FEE PURCHASE"],
  ["Transfer to High Interest Savings", "TRANSFER SAVINGS", "EARNINGS"],
  ["AMAZON PAYMENTS EUROPE S.C.A.", "", "PAYMENT"],
  ["PINTEREST ADS", "", "EARNINGS"],
  ["Zelle payment from R OKAFOR", "PERSON_TO_PERSON PAYMENT", "CARD_PAYMENT"],
  ["my_visa_2025", "CARD", ""],
  ["Checking4417_Activity", "CHECKING", "CARD"],
  ["VISA DEBIT 1234", "PURCHASE", "CARD"],
  ["ｷｬｯｼｭﾊﾞｯｸ", "EARNINGS", ""],
  ["Stock Split 4:1", "SPLIT", ""],
])("%s means [%s] and not [%s]", (text, has, lacks) => {
  const names = namesOf(text);
  expect(names).toEqual(expect.arrayContaining(has.split(" ").filter(Boolean)));
  expect(names.filter((name) => lacks.split(" ").includes(name))).toEqual([]);
});

test.each(["CARD_PAYMENT", "Card payment", "MasterCard Zahlung"])("the type %s is a purchase", (type) => {
  expect(meaningsOfType(type) & (meanings.PURCHASE | meanings.CARD_PAYMENT)).toBe(meanings.PURCHASE);
});

test("the scanner finds what a plain search for every phrase finds", () => {
  const patterns = allPatterns();
  const plainWordingOf = (text: string) => {
    const words = spacedWords(text);
    const found = patterns.filter((pattern) => words.includes(pattern.text));
    const union = (field: "means" | "rulesOut") => found.reduce((bits, pattern) => bits | pattern[field], 0);
    return withCombinations(union("means") & ~union("rulesOut"));
  };
  const phrase = fc.constantFrom(...patterns.map(({ text }) => text.replace(/^\^? | \$?$/g, "")));
  const piece = fc.oneof(
    phrase,
    phrase.map((text) => text.toUpperCase()),
    fc.constantFrom(" ", " ", " - ", "_", "12", "é", "€", "店", "ж", "x", "^", "$"),
    fc.string({ unit: "grapheme", maxLength: 2 }),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 6 }), (pieces) => {
      expect(meaningsOf(pieces.join(""))).toBe(plainWordingOf(pieces.join("")));
    }),
    { numRuns: 2000 },
  );
});
