import { describe, expect, test } from "vitest";
import { ledgerOf } from "../../../test/export-ledgers.js";
import { bankFile, DOLLAR_AT_80 } from "../../../test/firm.js";

const HEADER = "Invoice No,Customer,Invoice Date,Net,VAT,Total,Currency";
const INVOICES = [
  "A-101,Heron Works,2025-02-10,1000.00,190.00,1190.00,EUR",
  "A-102,Tern Software,2025-03-25,2000.00,380.00,2380.00,EUR",
  "C-7,Tern Software,2025-03-28,-200.00,-38.00,-238.00,EUR",
  "A-103,Quarry Labs,2025-05-02,300.00,21.00,321.00,EUR",
  "A-104,Osprey Capital,2025-06-01,500.00,95.00,595.00,EUR",
  // As some programs print a credit note: only its total is negative.
  "C-8,Lantern Bakery,2025-06-05,100.00,19.00,-119.00,EUR",
];
const BANK = [
  "2025-03-20,HERON WORKS A-101,595.00,EUR",
  "2025-04-10,HERON WORKS A-101,595.00,EUR",
  "2025-04-15,TERN SOFTWARE A-102,2142.00,EUR",
  "2025-05-20,QUARRY LABS A-103,100.00,EUR",
  "2025-06-10,LANTERN BAKERY C-8,-119.00,EUR",
];
const open = (invoices = [HEADER, ...INVOICES], bank = BANK, others = {}) =>
  ledgerOf({ "invoices.csv": invoices.join("\n"), "bank.csv": bankFile(bank), ...others });
const taxOf = (ledger, args) =>
  ledger.match(args).result.tax.map(({ key, currency, net, tax, gross }) => [key, currency, net, tax, gross].join(" "));
const [INVOICED, PAID] = [{ tax_by: "invoice_date" }, { tax_by: "payment_date" }];
const codes = (ledger, args) => ledger.match(args).result.warnings.map(({ code }) => code);

test("as invoiced, credit notes reduce it", () =>
  // 190 + 380 - 38, then 21 + 95 - 19.
  expect(taxOf(open(), INVOICED)).toEqual(["2025-Q1 EUR 2800.00 532.00 3332.00", "2025-Q2 EUR 700.00 97.00 797.00"]));

test("as paid, a part payment carries its share, and an unpaid entry nothing", () =>
  // Half of 190. Then the other half + (380 - 38) + 21 × 100/321 - 19 = 95 + 342 + 6.54 - 19.
  expect(taxOf(open(), PAID)).toEqual(["2025-Q1 EUR 500.00 95.00 595.00", "2025-Q2 EUR 2293.46 424.54 2718.00"]));

test("from and to choose the days on which tax counts, and party its entries", () => {
  const quarter = { from: "2025-Q2", to: "2025-Q2" };
  expect(taxOf(open(), { ...PAID, ...quarter })).toEqual(["2025-Q2 EUR 2293.46 424.54 2718.00"]);
  expect(taxOf(open(), { ...INVOICED, ...quarter })).toEqual(["2025-Q2 EUR 700.00 97.00 797.00"]);
  expect(taxOf(open(), { ...PAID, party: "heron", period: "month" })).toEqual([
    "2025-03 EUR 500.00 95.00 595.00",
    "2025-04 EUR 500.00 95.00 595.00",
  ]);
  expect(taxOf(open(), { ...PAID, as_of: "2025-04-12", period: "year" })).toEqual(["2025 EUR 1000.00 190.00 1190.00"]);
});

test("a ref gives each entry's share, and the payments that carry them", () => {
  const ledger = open();
  const { value_now, terms, rows } = ledger.explain({ ref: ledger.match(PAID).result.tax[1].ref });
  expect([value_now, rows.length]).toEqual(["424.54", 4]);
  expect(terms.map(({ amount, line }) => `${line}: ${amount}`)).toEqual([
    "2: 95.00",
    "3: 380.00",
    "4: -38.00",
    "5: 6.54",
    "7: -19.00",
  ]);
});

describe("an invoice of 100 and 19 tax", () => {
  const monthly = (amounts, others) => {
    const bank = amounts.map((amount, at) => `2025-0${at + 1}-20,HERON WORKS A-101,${amount}`);
    const ledger = open([HEADER, "A-101,Heron Works,2025-01-10,100.00,19.00,119.00,EUR"], bank, others);
    return ledger.match({ ...PAID, period: "month" }).result;
  };

  test.each([
    // 6.3339, 12.6677 and 19 in all so far.
    ["thirds add up to the cent", ["39.67,EUR", "39.67,EUR", "39.66,EUR"], ["6.33", "6.34", "6.33"]],
    ["what is paid too much carries none", ["119.00,EUR", "119.00,EUR"], ["19.00"]],
    ["a payment that settles it carries the whole", ["118.00,EUR"], ["19.00"]],
    ["dollars carry the share that they are worth", ["59.50,USD"], ["7.60"]],
  ])("%s", (_, amounts, expected) =>
    expect(monthly(amounts, { "prices.csv": DOLLAR_AT_80 }).tax.map(({ tax }) => tax)).toEqual(expected),
  );

  test("a payment that is in doubt is left out, and the answer says so", () =>
    expect(monthly(["59.50,USD"])).toMatchObject({
      tax: [],
      complete: false,
      warnings: [{ code: "tax_undecided" }, { code: "missing_rate" }],
    }));
});

test("bills give the tax that was paid, whichever sign they are printed with, and currencies stay apart", () => {
  const bills = [
    "Bill No,Supplier,Bill Date,Net,VAT,Total,Currency",
    "7701,Nimbus Hosting,2025-01-05,-50.00,-9.50,-59.50,EUR",
    "7702,Nimbus Hosting,2025-02-05,-50.00,-9.50,-59.50,EUR",
    "88,Marlin Media,2025-02-06,-80.00,0.00,-80.00,USD",
  ];
  const ledger = open(undefined, ["2025-01-09,NIMBUS HOSTING 7701,-59.50,EUR"], { "bills.csv": bills.join("\n") });
  expect(taxOf(ledger, { ...INVOICED, file: "bills.csv" })).toEqual([
    "2025-Q1 EUR 100.00 19.00 119.00",
    "2025-Q1 USD 80.00 0.00 80.00",
  ]);
  expect(taxOf(ledger, { ...PAID, file: "bills.csv" })).toEqual(["2025-Q1 EUR 50.00 9.50 59.50"]);
});

describe("the columns", () => {
  const books = (header, ...rows) =>
    open(
      [
        `Invoice No;Customer;Invoice Date;Currency;${header}`,
        ...rows.map((row, at) => `A-10${at};Heron Works;2025-01-1${at};EUR;${row}`),
      ],
      ["2025-01-02,RENT,-500.00,EUR", "2025-01-20,HERON WORKS A-100,1190.00,EUR"],
    );

  test.each([
    ["Net;VAT;Gross", "1000.00;190.00;1190.00"],
    ["Subtotal;Tax;Total;Amount Due", "1000.00;190.00;1190.00;0.00"],
    ["Amount;Sales Tax;Total", "1000.00;190.00;1190.00"],
    ["Net amount;VAT rate;VAT amount;Gross amount", "1000.00;19;190.00;1190.00"],
    ["Total excl. VAT;VAT %;Total VAT;Total incl. VAT", "1000.00;19;190.00;1190.00"],
    ["VAT No;Net;VAT;Total", "123456789;1000.00;190.00;1190.00"],
    ["Nettobetrag;USt-Satz;USt.;Bruttobetrag", "1.000,00;19%;190,00;1.190,00"],
    ["Netto;MwSt 7%;MwSt 19%;Brutto", "1.000,00;70,00;120,00;1.190,00"],
    ["Netto 19%;USt 19%;Netto 7%;USt 7%;Brutto", "800,00;176,00;200,00;14,00;1.190,00"],
    ["Netto 19%;Netto 7%;Brutto", "800,00;200,00;1.190,00"],
    ["Subtotal;GST;PST;Total", "1000.00;50.00;140.00;1190.00"],
    ["Totaal excl. btw;Totaal incl. btw", "1000,00;1190,00"],
    ["Total HT;TVA;Total TTC", "1 000,00;190,00;1 190,00"],
    ["Base imponible;IVA;Total", "1000,00;190,00;1190,00"],
    ["Bedrag excl. btw;Btw;Bedrag incl. btw", "1000,00;190,00;1190,00"],
    ["Net;VAT;Total", "1000.00;19;1190.00"],
    ["Net;Total", "1000.00;1190.00"],
    ["Total;Tax", "1190.00;190.00"],
    ["Net;VAT", "1000.00;190.00"],
    ["Amount excl. VAT;VAT amount", "1000.00;190.00"],
  ])("%s", (header, row) => {
    const ledger = books(header, row);
    expect(taxOf(ledger, INVOICED)).toEqual(["2025-Q1 EUR 1000.00 190.00 1190.00"]);
    expect(ledger.match().result.matches).toMatchObject([{ outcome: "exact" }]);
  });

  test.each([
    ["Total", "1190.00"],
    ["Total;VAT", "1190.00;19"],
    ["Net;VAT %", "1000.00;19"],
  ])("%s has no tax to sum", (header, row) =>
    expect(() => books(header, row).match(INVOICED)).toThrow(/No column of "invoices.csv"/),
  );

  test("a rate that few rows have is counted", () => {
    const usual = "1000,00;190,00;0,00;0,00;1190,00";
    const ledger = books("Netto 19%;USt 19%;Netto 7%;USt 7%;Brutto", usual, usual, "0,00;0,00;100,00;7,00;107,00");
    expect(taxOf(ledger, INVOICED)).toEqual(["2025-Q1 EUR 2100.00 387.00 2487.00"]);
  });

  test.each([
    ["Subtotal,Tax", "2000.00,285.00", "2000.00,95.00"],
    ["Subtotal,Tax", "2000.00,190.00", "2000.00,190.00"],
    ["Net,Tax", "1000.00,380.00", "1000.00,380.00"],
    ["Net,Tax", "2100.00,399.00", "-100.00,-19.00"],
    ["Subtotal,Tax", "2000.00,380.00", "2000.00,380.00"],
  ])("two items under one total, with %s of %s and %s", (header, ...items) => {
    const rows = items.map((item) => `A-102,Tern Software,2025-03-25,${item},2380.00,EUR`);
    const ledger = open([`Invoice No,Customer,Invoice Date,${header},Total,Currency`, ...rows]);
    expect(taxOf(ledger, INVOICED)).toEqual(["2025-Q1 EUR 2000.00 380.00 2380.00"]);
  });

  test("two equal items with a total each both count", () => {
    const item = "A-102,Tern Software,2025-03-25,1000.00,190.00,1190.00,EUR";
    const ledger = open(["Invoice No,Customer,Invoice Date,Line Subtotal,Tax,Line Total,Currency", item, item]);
    expect(taxOf(ledger, INVOICED)).toEqual(["2025-Q1 EUR 2000.00 380.00 2380.00"]);
  });

  test.each([
    ["Customer,Customer Name", "cus_Q1a,Heron Works"],
    ["Kunden-Nr.,Empfänger-Adresse", "1001,Heron Works"],
  ])("of %s, the party is the name", (header, cells) => {
    const ledger = open([`Invoice No,${header},Invoice Date,Total,Currency`, `A-101,${cells},2025-02-10,1190.00,EUR`]);
    expect(ledger.match().result.matches[0].entries[0].party).toBe("Heron Works");
  });

  test("more tax than any country charges makes the answer incomplete", () =>
    expect(books("Net;Total", "500.00;1190.00").match(INVOICED).result.complete).toBe(false));

  test("a mapping names those that no header gives away", () => {
    const files = {
      "invoices.csv":
        "Invoice No,Customer,Invoice Date,Total,Ours,Theirs\nA-1,Heron Works,2025-01-10,119.00,100.00,19.00",
      "bank.csv": bankFile(BANK),
    };
    const { write } = ledgerOf(files).importCsv({
      file: "invoices.csv",
      mapping: { columns: { net: "Ours", tax: "Theirs" } },
      save: true,
    });
    const ledger = ledgerOf(files, [write]);
    expect(taxOf(ledger, INVOICED)).toEqual(["2025-Q1 EUR 100.00 19.00 119.00"]);
  });

  test("an entry keeps its id where the tax is added to its amount", () => {
    const idOf = (ledger) => ledger.match().result.matches[0].entries[0].id;
    expect(idOf(books("Net;VAT", "1000.00;190.00"))).toBe(idOf(books("Net", "1000.00")));
  });

  test("what the rows leave in doubt is told", () => {
    expect(codes(books("Net;VAT;Total", "1000.00;190.00;1190.00", "500.00;;500.00"), INVOICED)).toEqual([]);
    expect(codes(books("Total;VAT amount", "1190.00;190.00", "500.00;see note"), INVOICED)).toEqual([
      "tax_not_stated",
      "assumed_gross",
    ]);
    expect(codes(books("Net;Total", "1000.00;1190.00"), INVOICED)).toEqual(["tax_derived"]);
    const withheld = books("Base;IVA;Retención;Total", "1000,00;210,00;150,00;1060,00");
    expect(taxOf(withheld, INVOICED)).toEqual(["2025-Q1 EUR 1000.00 210.00 1060.00"]);
    expect(codes(withheld, INVOICED)).toEqual(["tax_mismatch"]);
  });
});

test("a period without tax_by is refused", () =>
  expect(() => open().match({ period: "month" })).toThrow(/tax_by is missing/));

test("totals says that a list of invoices is none of its business, and points to match", () => {
  const { complete, warnings } = open().totals({ file: "invoices.csv" });
  expect(complete).toBe(false);
  expect(warnings[0]).toMatchObject({
    message: expect.stringContaining("is a list of invoices"),
    step: { tool: "match", arguments: { file: "invoices.csv" } },
  });
});
