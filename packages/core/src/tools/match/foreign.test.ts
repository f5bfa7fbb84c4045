import { describe, expect, test } from "vitest";
import { DOLLAR_AT_80, firm } from "../../../test/firm.js";

const priced = (invoices, bank) => firm(invoices, bank, { "prices.csv": DOLLAR_AT_80 });
const brief = (ledger, args) =>
  ledger
    .match(args)
    .result.matches.filter(({ entries }) => entries.length > 0)
    .map(({ outcome, difference, currency }) => `${outcome} ${difference} ${currency}`);
const paid = (amounts, text = "HERON WORKS A-101") => amounts.map((amount, at) => `2025-01-2${at},${text},${amount}`);

describe("a payment in another currency, at 0.80", () => {
  test.each([
    ["1200.00", ["750.00,USD"], "partial_payment -600.00"],
    ["900.00", ["1120.00,USD"], "fx_rounding -4.00"],
    ["900", ["1121,USD"], "fx_rounding -3.20"],
    ["900.00", ["1125.00,USD"], "exact 0.00"],
    ["1000.00", ["1212.50,USD"], "fx_rounding -30.00"],
    ["1000.00", ["1212.48,USD"], "partial_payment -30.02"],
    ["1000.00", ["1287.50,USD"], "fx_rounding 30.00"],
    ["1000.00", ["1287.52,USD"], "overpayment 30.02"],
    ["1200.00", ["750.00,USD", "740.00,USD"], "instalments -8.00"],
    ["1200.00", ["600.00,EUR", "740.00,USD"], "instalments -8.00"],
    ["900.00", ["1120.00,USD", "1118.00,USD"], "duplicate 890.40"],
  ])("%s EUR paid with %j is %s", (owed, amounts, expected) =>
    expect(brief(priced([`A-101,Heron Works,${owed}`], paid(amounts)))).toEqual([`${expected} EUR`]),
  );

  test("leaves the rest open, and shows the value and its price", () => {
    const ledger = priced(
      ["A-101,Heron Works,1200.00"],
      paid(["750.00,USD"], "HERON WORKS A-101 EUR 1200.00 FIRST HALF"),
    );
    const { complete, summary, matches } = ledger.match().result;
    expect([complete, summary[0].open.total, summary[0].rounding.total]).toEqual([true, "600.00", "0.00"]);
    expect(ledger.explain({ ref: matches[0].ref })).toMatchObject({
      value_now: "-600.00",
      rows: [{ amount: "750.00", currency: "USD" }],
      terms: [{ amount: "1200.00" }, { what: "Value of 750.00 USD on 2025-01-20", amount: "600.00", currency: "EUR" }],
      rates: [{ date: "2025-01-01", symbol: "USD" }],
    });
  });

  test("widens the bound only on the part that it was to pay", () => {
    const [summary] = priced(["A-101,Heron Works,10000.00"], paid(["9700.00,EUR", "10.00,USD"])).match().result.summary;
    expect([summary.open.total, summary.rounding.total]).toEqual(["292.00", "0.00"]);
  });

  test("pays an invoice in dollars with euros, by the inverse price", () =>
    expect(brief(priced(["A-101,Heron Works,1000.00,USD"], paid(["790.00,EUR"])))).toEqual(["fx_rounding -12.50 USD"]));

  test("with no reference, pays the one entry that it is worth, and neither of two", () => {
    const bank = paid(["1120.00,USD"], "HERON WORKS");
    const beside = (other) => brief(priced(["A-101,Heron Works,900.00", `A-102,Heron Works,${other}`], bank));
    expect(beside("400.00")).toEqual(["fx_rounding -4.00 EUR", "unpaid -400.00 EUR"]);
    expect(beside("910.00")).toEqual(["ambiguous null EUR"]);
  });

  test.each([
    ["it could be a part of a larger one", ["A-102,Heron Works,2000.00"], "01-20"],
    ["it could be two others together", ["A-102,Heron Works,500.00", "A-103,Heron Works,410.00"], "01-20"],
    ["it comes over 90 days late", [], "05-11"],
  ])("with no reference, is only a candidate where %s", (_, others, day) =>
    expect(brief(priced(["A-101,Heron Works,900.00", ...others], [`2025-${day},HERON WORKS,1120.00,USD`]))).toEqual([
      "ambiguous null EUR",
    ]),
  );

  test("with no reference, repeats a payment of a few days before", () => {
    const bank = ["2025-01-20,HERON WORKS A-101,1120.00,USD", "2025-01-23,HERON WORKS,1118.00,USD"];
    expect(brief(priced(["A-101,Heron Works,900.00"], bank))).toEqual(["duplicate 890.40 EUR"]);
  });

  test("is not a part payment of an entry that an earlier line is worth in full", () => {
    const bank = ["2025-01-20,HERON WORKS,1120.00,USD", "2025-01-23,HERON WORKS A-101,300.00,USD"];
    expect(brief(priced(["A-101,Heron Works,900.00"], bank))).toEqual(["ambiguous null EUR"]);
  });

  test("is a candidate where it quotes one entry and is worth another", () =>
    expect(brief(priced(["A-101,Heron Works,2000.00", "A-102,Heron Works,900.00"], paid(["1120.00,USD"])))).toEqual([
      "ambiguous null EUR",
    ]));

  test("takes a credit note off", () =>
    expect(brief(priced(["A-101,Heron Works,1000.00", "C-7,Heron Works,-100.00"], paid(["1120.00,USD"])))).toEqual([
      "combined_payment -4.00 EUR",
    ]));

  test("settles nothing if it bounces, and leaves nothing over if a second one goes back", () => {
    const ledger = (amounts) => priced(["A-101,Heron Works,900.00"], paid(amounts));
    expect(brief(ledger(["1120.00,USD", "-1120.00,USD"]))).toEqual(["ambiguous null EUR"]);
    const [summary] = ledger(["1120.00,USD", "1118.00,USD", "-1118.00,USD"]).match().result.summary;
    expect([summary.open, summary.overpaid, summary.rounding].map(({ total }) => total)).toEqual([
      "0.00",
      "0.00",
      "-4.00",
    ]);
  });
});

describe("with no price", () => {
  test.each(["HERON WORKS A-101", "HERON WORKS", "HERON WORKS A-101 EUR 1200.00"])(
    "%s settles nothing, and the answer says why",
    (text) => {
      const { complete, warnings, matches, summary } = firm(
        ["A-101,Heron Works,1200.00"],
        paid(["750.00,USD"], text),
      ).match().result;
      expect(matches).toMatchObject([
        { outcome: "ambiguous", difference: null, candidates: [{ transactions: [{ amount: "750.00" }] }] },
      ]);
      expect([complete, summary[0].undecided.total]).toEqual([false, "1200.00"]);
      expect(warnings[0]).toMatchObject({ code: "missing_rate", message: expect.stringContaining('"USD" in EUR') });
    },
  );

  test("the user may still call it settled", () => {
    const ledger = firm(["A-101,Heron Works,900.00"], paid(["1120.00,USD"]));
    const transactions = [...ledger.transactions()].map(({ id }) => id);
    const { result } = ledger.match({
      decisions: [{ entries: ["A-101"], transactions, outcome: "fx_rounding", reason: "Agreed." }],
    });
    expect([result.complete, result.matches[0].difference, result.summary[0].undecided.total]).toEqual([
      true,
      null,
      "0.00",
    ]);
  });
});

test.each([
  ["11900.00,EUR", "11800.00", "partial_payment", "100.00"],
  ["11900.00,EUR", "11849.99", "partial_payment", "50.01"],
  ["11900.00,EUR", "11850.00", "fx_rounding", "0.00"],
  ["11900.00,EUR", "12000.00", "overpayment", "0.00"],
  ["1190000,JPY", "1185000", "fx_rounding", "0.00"],
  ["1190000,JPY", "1180000", "partial_payment", "10000.00"],
])("in one currency, %s paid with %s is %s and leaves %s open", (owed, amount, outcome, open) => {
  const { matches, summary } = firm([`A-101,Heron Works,${owed}`], paid([amount + owed.slice(-4)])).match().result;
  expect([matches[0].outcome, summary[0].open.total]).toEqual([outcome, open]);
});

test("instalments that stop 100 short of 11,900 leave it open, for a later line to pay", () => {
  const bank = paid(["6000.00,EUR", "5800.00,EUR"]);
  const openOf = (rows) => firm(["A-101,Heron Works,11900.00"], rows).match().result.summary[0].open.total;
  expect([openOf(bank), openOf([...bank, "2025-02-01,HERON WORKS,100.00,EUR"])]).toEqual(["100.00", "0.00"]);
});
