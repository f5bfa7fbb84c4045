import Papa from "papaparse";
import { expect, test } from "vitest";
import { exported } from "../../test/export-ledgers.js";
import { DOLLAR_AT_80, firm } from "../../test/firm.js";

const books = () =>
  firm(
    [
      "A-101,Heron Works,1200.00",
      "A-102,Tern Software,100.00",
      "=A-103,Tern Software,50.00",
      "A-104,Quarry Labs,70.00",
      "A-105,Quarry Labs,70.00",
    ],
    [
      "2025-01-20,HERON WORKS A-101,750.00,USD",
      "2025-01-21,TERN SOFTWARE,150.00,EUR",
      "2025-01-22,QUARRY LABS,70.00,EUR",
      "2025-01-23,NIMBUS HOSTING 7701,-10.01,USD",
      "2025-01-24,KIOSK,-3.00,CHF",
    ],
    {
      "prices.csv": DOLLAR_AT_80,
      "bills.csv": "Bill No,Supplier,Bill Date,Total,Currency\n7701,Nimbus Hosting,2025-01-05,10.01,USD",
    },
  );
const lastCells = (args) =>
  Papa.parse(exported(books(), { format: "csv", ...args }), { header: true, skipEmptyLines: true }).data.map(
    ({ converted, converted_currency, rate, matched_to }) => [converted, converted_currency, rate, matched_to],
  );

test("the csv has each row's home value, its rate and what it pays, and guesses none of them", () => {
  expect(lastCells({ convert_to: "EUR" })).toEqual([
    ["600.00", "EUR", "0.8", "A-101"],
    ["150.00", "EUR", "1", "'=A-103, A-102"],
    ["70.00", "EUR", "1", ""],
    ["-8.01", "EUR", "0.8", "7701"],
    ["", "", "", ""],
  ]);
  expect(books().export({ format: "csv", convert_to: "EUR" })).toMatchObject({
    complete: false,
    warnings: [{ code: "missing_rate" }],
  });
  expect(lastCells({ convert_to: "USD" })[1].slice(0, 3)).toEqual(["187.50", "USD", "1.25"]);
  expect(lastCells({})[0]).toEqual(["", "", "", "A-101"]);
});

test("a journal says that it converts nothing", () =>
  expect(
    books()
      .export({ format: "journal", convert_to: "EUR" })
      .warnings.map(({ code }) => code),
  ).toContain("not_converted"));

test("the report sums in one currency, as cashflow does, and keeps what has no price apart", () => {
  const ledger = books();
  const report = ledger.report({ convert_to: "EUR" });
  expect(report.currencies.map(({ currency, summary }) => [currency, summary.net.value, summary.net.count])).toEqual([
    ["EUR", "811.99", 4],
    ["CHF", "-3.00", 1],
    ["USD", "0.00", 0],
  ]);
  const [{ summary, spending }] = report.currencies;
  expect([summary.net, spending].map(({ ref }) => ledger.explain({ ref }).value_now)).toEqual(["811.99", "-8.01"]);
  expect(report.rows[0]).toMatchObject({
    amount: "750.00",
    converted: { amount: "600.00", currency: "EUR", rate: "0.8" },
  });
  expect(report.complete).toBe(false);
});
