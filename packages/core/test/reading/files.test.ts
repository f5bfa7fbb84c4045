import { describe, expect, test } from "vitest";
import { textIn } from "../../src/sources/columns.js";
import { createFolderReader } from "../../src/sources/folder-reader.js";
import { formatDay } from "../../src/values/calendar.js";
import { fileOf, movements, read, rowsOf } from "./read.js";

const HEAD = "Date,Description,Amount\n2025-03-13,Rent,-9.00\n2025-03-14,Shop,-1.50\n";

describe("what is no bank export", () => {
  test.each([
    ["PK\x03\x04rest", "error", "workbook"],
    ["%PDF-1.7", "error", "PDF"],
    ["\x01\x02\x03\x00\x04\x05\x00\x07", "error", "binary data"],
    ["<!DOCTYPE html><p>Please log in", "error", "web page"],
    ["OFXHEADER:100", "error", "OFX"],
    ["", "error", "empty"],
    ["Dear Ida\nSee you soon\n", "error", "no table"],
    ["Name,Email\nIda,ida@example.com\n", "not_counted", "no bank export"],
    ["Date,Weight\n2025-03-14,71.25\n", "needs_mapping", "nothing shows that it is a bank export"],
    [`${HEAD}${",".repeat(1000)}x\n`, "error", "Line 4 has more than the limit of 1,000 columns"],
    [`${HEAD}2025-03-15,${"x".repeat(65_537)},-1.00\n`, "error", "Line 4 has a cell over the limit of 64 KiB"],
    [HEAD + "junk\n".repeat(300_001), "error", "no transactions"],
  ])("case %# says what it is", (content, status, words) => {
    expect(read(content)).toMatchObject({ status, message: expect.stringContaining(words), statements: [] });
  });

  test("over 50 MiB", () => {
    expect(read(new Uint8Array(50 * 1024 * 1024 + 1)).message).toContain("50 MiB");
  });
});

describe("rows", () => {
  test("a header alone is a month without transactions", () => {
    expect(read("Date,Description,Amount\n")).toMatchObject({ status: "ok", statements: [{ rows: { length: 0 } }] });
  });

  test.each([
    ["2025-02-30,Shop,-1.00", "Date"],
    ["soon,Shop,-1.00", "Date"],
    [",Shop,-1.00", "Date"],
    ["soon,Shop,abc", "Date"],
    ["2025-03-15,Shop,", "Amount"],
    ["2025-03-15,Shop,N/A", "Amount"],
    ["2025-03-15,Shop,1.2.3", "Amount"],
    ["2025-03-15,Shop,--5", "Amount"],
    ['2025-03-15,Shop,"-1,50"', "Amount"],
    [`2025-03-15,Shop,${"9".repeat(101)}`, "Amount"],
  ])("%s is a row error, and spoils no other row", (row, column) => {
    const reading = read(`${HEAD}\n${row}\n2025-03-16,Shop,-2.00\n`);
    expect([reading.rowErrors, rowsOf(reading).length]).toMatchObject([[{ row: 4, line: 5, column }], 3]);
  });

  test("an amount of 100 digits is exact", () => {
    expect(movements(read(`${HEAD}2025-03-15,Shop,-${"9".repeat(100)}.125\n`))[2]).toBe(
      `2025-03-15 -${"9".repeat(100)}.125`,
    );
  });

  test("a cell with line breaks is one row, and its cells can be had again", () => {
    const file = fileOf("a.csv", `${HEAD}2025-03-15,"Shop\r\n""Pier 2""",-3.00\n2025-03-16,Shop,-4.00\n`);
    const [{ reading, cellsAt }] = createFolderReader().outcomes([file], new Map());
    const { offset } = reading.statements[0].rows;
    expect(structuredClone(reading)).toEqual(reading);
    expect([[...reading.statements[0].rows.row], [...reading.statements[0].rows.line]]).toEqual([
      [1, 2, 3, 4],
      [2, 3, 4, 6],
    ]);
    expect(cellsAt([offset[2], offset[0]])).toEqual([
      ["2025-03-15", 'Shop\n"Pier 2"', "-3.00"],
      ["2025-03-13", "Rent", "-9.00"],
    ]);
  });

  test("an unclosed quote swallows no other row", () => {
    expect(movements(read(`${HEAD}2025-03-15,"Shop,-3.00\n2025-03-16,Monitor 27",-4.00\n`)).slice(2)).toEqual([
      "2025-03-15 -3.00",
      "2025-03-16 -4.00",
    ]);
  });

  test("a shop called New Balance is no balance", () => {
    expect(movements(read(`${HEAD}2025-03-15,NEW BALANCE #12,-80.00\n`))[2]).toBe("2025-03-15 -80.00");
  });

  test("rows with different signs of currency are never taken for one currency", () => {
    const reading = read(
      "Date,Description,Amount\n2025-03-13,Rent,-$9.00\n2025-03-14,Tea,-€2.00\n2025-03-15,Tea,-¥200\n",
    );
    expect([rowsOf(reading).map(({ currency }) => currency), reading.rowErrors]).toMatchObject([
      [null, "EUR"],
      [{ line: 4 }],
    ]);
  });

  test("a debt printed as positive is negative", () => {
    const [{ rows }] = read(
      "Date,Description,Debit,Credit,Balance\n2025-03-13,Shop,9.00,,109.00\n2025-03-14,Shop,1.50,,110.50\n",
    ).statements;
    expect([...(rows.balance?.units ?? [])]).toEqual([-10900n, -11050n]);
  });
});

describe("a large file is decided by all its rows, not by its sample", () => {
  const around = (header: string, usual: string, odd: string) =>
    read(`${header}\n${`${usual}\n`.repeat(2345)}${odd}\n${`${usual}\n`.repeat(3000)}`);

  test("one date settles the order", () => {
    expect(
      movements(around("Date,Description,Amount", "03/04/2025,Corner shop,-1.00", "03/25/2025,Rent,-2.00"))[0],
    ).toBe("2025-03-04 -1.00");
  });

  test("one amount settles the mark", () => {
    expect(
      movements(around("Date;Description;Amount", "2025-03-04;Corner shop;-1.000", "2025-03-04;Rent;-2,50"))[0],
    ).toBe("2025-03-04 -1000.00");
  });

  test("one fee raises the question", () => {
    expect(
      around("Date,Description,Amount,Fee", "2025-03-04,Corner shop,-1.00,0.00", "2025-03-04,Cash,-20.00,1.50").message,
    ).toContain("columns.fee");
  });

  test("texts keep their rows across the packed chunks", () => {
    const texts = Array.from({ length: 3000 }, (_, index) => `Shop ${index}`);
    const reading = read(`Date,Description,Amount\n${texts.map((text) => `2025-03-04,${text},-1.00\n`).join("")}`);
    expect(rowsOf(reading).map(({ description }) => description)).toEqual(texts);
  });
});

describe("books and prices", () => {
  test.each([
    [
      "Invoice Number,Customer,Invoice Date,Due Date,Total,Notes\nINV-1,Heron Works,2025-03-01,2025-03-31,119.00,Late",
      "receivables",
    ],
    [
      "Rechnungsnummer;Rechnungsdatum;Kunde;Netto;MwSt;Brutto;Fällig am;Bemerkung\nINV-1;01.03.2025;Heron Works;100,00;19,00;119,00;31.03.2025;Late",
      "receivables",
    ],
    [
      "N° facture;Date;Fournisseur;Total HT;TVA;Total TTC;Échéance;Remarque\nINV-1;01/03/2025;Heron Works;100,00;19,00;119,00;31/03/2025;Late",
      "payables",
    ],
    [
      "Date,No.,Vendor,Due date,Balance,Amount,Status,Memo\n03/01/2025,INV-1,Heron Works,03/31/2025,19.00,119.00,Pending,Late",
      "payables",
    ],
  ])("%s", (content, role) => {
    const reading = read(`${content}\n`);
    const { payee, reference, note, due } = reading.statements[0].rows;
    expect([reading.status, reading.role, movements(reading)]).toEqual(["not_counted", role, ["2025-03-01 119.00"]]);
    expect([textIn(payee, 0), textIn(reference, 0), textIn(note, 0), formatDay(due?.[0] ?? 0)]).toEqual([
      "Heron Works",
      "INV-1",
      "Late",
      "2025-03-31",
    ]);
  });

  test("invoices that name no side are asked about", () => {
    expect(read("Invoice,Contact,Date,Due,Total\nINV-1,Heron Works,2025-03-01,2025-03-31,119.00\n").message).toContain(
      "role:",
    );
  });

  test.each([
    "Date,Vendor,Description,Amount\n2025-03-01,Heron Works,Rent,-119.00",
    "Date,Customer,Invoice,Amount,Balance\n2025-03-01,Heron Works,INV-1,119.00,119.00",
  ])("%s is a bank's", (content) => {
    expect(read(`${content}\n`).role).toBe("bank");
  });

  test("prices", () => {
    const reading = read("date,symbol,price,currency\n2025-03-01,ACME,150.505,USD\n");
    expect([reading.role, reading.statements[0].rows.symbol?.values, rowsOf(reading)]).toMatchObject([
      "prices",
      ["ACME"],
      [{ amount: "150.505", currency: "USD" }],
    ]);
  });

  test("the European Central Bank's rates", () => {
    const reading = read("Date,USD,JPY,CYP,\n2025-03-04,1.0557,156.5,N/A,\n2025-03-03,1.046,158.33,N/A,\n");
    expect([reading.role, reading.statements[0].rows.symbol?.values, reading.rowErrorCount]).toEqual([
      "prices",
      ["EUR"],
      0,
    ]);
    expect(rowsOf(reading).map(({ amount, currency }) => `${amount} ${currency}`)).toEqual([
      "1.0557 USD",
      "156.50 JPY",
      "1.046 USD",
      "158.33 JPY",
    ]);
  });

  test("trades", () => {
    const [{ rows }] = read(
      "Date,Action,Symbol,Quantity,Price,Amount\n2025-03-04,Buy,ACME,1.5,100.00,150.00\n2025-03-05,Sell,ACME,1,110.00,110.00\n",
    ).statements;
    expect([rows.symbol?.values, rows.quantity, [...rows.amount.units]]).toMatchObject([
      ["ACME"],
      { scale: 1, units: BigInt64Array.of(15n, 10n) },
      [-15000n, 11000n],
    ]);
  });
});
