import { describe, expect, test } from "vitest";
import { openLedger } from "../../open-ledger.js";
import { schemas } from "../methods.js";

const INVOICES = [
  "Invoice Number,Customer,Invoice Date,Due Date,Total,Currency,Notes",
  "A-101,Heron Works Ltd,2025-01-05,2025-02-04,700.10,EUR,",
  "A-102,Heron Works Ltd,2025-01-20,2025-02-19,320.55,EUR,",
  "A-103,Tern Software,2025-03-01,2025-03-31,900.00,EUR,Disputed: hours",
  "A-104,Tern Software,2025-04-20,2025-05-20,150.00,EUR,",
  "A-105,Quarry Labs,2025-03-10,2025-04-09,410.00,EUR,",
];
const BANK = [
  "Date,Description,Amount,Balance,Currency",
  "2025-01-02,STUDIO RENT,-500.00,500.00,EUR",
  "2025-01-25,HERON WORKS A-101,700.10,1200.10,EUR",
  "2025-02-10,R OKAFOR,320.55,1520.65,EUR",
  "2025-03-20,TERN SOFTWARE A103,600.00,2120.65,EUR",
  "2025-03-21,QUARRY LABS A-105,410.00,2530.65,EUR",
  "2025-03-24,QUARRY LABS A-105,410.00,2940.65,EUR",
  "2025-04-30,STUDIO RENT,-500.00,2440.65,EUR",
];

const open = (files = {}, saved = [], options = {}) =>
  openLedger({
    files: Object.entries({ "invoices.csv": INVOICES, "bank.csv": BANK, ...files })
      .filter(([, lines]) => lines)
      .map(([name, lines]) => ({ name, bytes: Buffer.from(lines.join("\n")) })),
    saved,
    ...options,
  });
const labels = (ledger, args) =>
  ledger
    .match(args)
    .result.matches.map(({ outcome, entries, transactions }) =>
      [outcome, ...entries.map(({ reference }) => reference), ...transactions.map(({ date }) => date.slice(5))].join(
        " ",
      ),
    );
const idOf = (text) => open().listTransactions({ text }).transactions[0].id;
const codes = (ledger, args) => ledger.match(args).result.warnings.map(({ code }) => code);
const save = (decisions, saved = []) => [open({}, saved).match({ decisions, save: true }).write];
const ownerPaid = () => ({
  entries: ["A-102"],
  transactions: [idOf("okafor")],
  outcome: "exact",
  reason: "The owner paid.",
});

test("says who owes what and how late", () => {
  const { result, write } = open().match();
  expect(write).toBeNull();
  expect(schemas.match.output.parse(result)).toEqual(result);
  expect(labels(open())).toEqual([
    "exact A-101 01-25",
    "unpaid A-102",
    "dispute A-103 03-20",
    "duplicate A-105 03-21 03-24",
    "unpaid A-104",
    "unknown 02-10",
  ]);
  expect(result.matches.map(({ difference }) => difference)).toEqual([
    "0.00",
    "-320.55",
    "-300.00",
    "410.00",
    "-150.00",
    "320.55",
  ]);
  expect(result.matches[5].candidates).toMatchObject([{ entries: [{ reference: "A-102" }] }]);
  expect(result).toMatchObject({ complete: true, books: "receivables", as_of: "2025-04-30" });
  expect(result.summary).toMatchObject([
    {
      open: { total: "770.55", count: 3 },
      overdue: { total: "620.55", count: 2 },
      overpaid: { total: "410.00" },
      unknown: { total: "320.55" },
      ageing: [
        { days_late: "not due", total: "150.00" },
        { days_late: "1-30", total: "300.00" },
        { days_late: "61-90", total: "320.55" },
      ],
      parties: [
        { party: "Tern Software", total: "450.00", days_late: 30 },
        { party: "Heron Works Ltd", total: "320.55", days_late: 70 },
      ],
    },
  ]);
});

test.each([{}, { party: "tern", from: "2025-03" }, { as_of: "2025-02" }])(
  "explain works every figure of %j out again",
  (args) => {
    const { summary, matches } = open().match(args).result;
    const { currency: _, ageing, parties, ...sums } = summary[0];
    const figures = [
      ...Object.values(sums),
      ...ageing,
      ...parties,
      ...matches.map(({ ref, difference }) => ({ ref, total: difference })),
    ];
    const cents = (rows) => rows.reduce((sum, { amount }) => sum + Math.round(Number(amount) * 100), 0);
    for (const { ref, total } of figures) {
      const { value_now, sum_matches_figure, rows, terms = [] } = open().explain({ ref });
      expect([value_now, sum_matches_figure]).toEqual([total, true]);
      expect(Math.abs(cents(terms) - cents(rows))).toBe(Math.abs(cents([{ amount: total }])));
    }
  },
);

test("filters choose among matches, and as_of turns the clock back", () => {
  expect(labels(open(), { from: "2025-01", to: "2025-01" })).toEqual(["exact A-101 01-25", "unpaid A-102"]);
  expect(labels(open(), { open: true, party: "TERN" })).toEqual(["dispute A-103 03-20", "unpaid A-104"]);
  expect(labels(open(), { outcome: ["duplicate"] })).toEqual(["duplicate A-105 03-21 03-24"]);
  expect(labels(open(), { as_of: "2025-01-22" })).toEqual(["unpaid A-101", "unpaid A-102"]);
  expect(() => open().match({ party: "Osprey" })).toThrow(/No entry's party holds "Osprey"/);
});

test("bills are matched with money out, whichever sign they are printed with", () => {
  for (const sign of ["", "-"]) {
    const bills = [
      "Bill No,Supplier,Date,Due Date,Total,Currency",
      `R-1,Studio Rent,2025-01-01,2025-01-15,${sign}500.00,EUR`,
    ];
    const ledger = open({ "bills.csv": bills });
    expect(labels(ledger, { file: "bills.csv" })).toEqual(["missing_reference R-1 01-02", "unknown 04-30"]);
    expect(() => ledger.match()).toThrow(/There are receivables \("invoices.csv"\) and payables/);
  }
});

test("a reference in a column of its own counts", () => {
  const bank = [
    "Date,Counterparty,Reference,Amount,Balance,Currency",
    "2025-01-25,Heron Works,A-101,200.00,200.00,EUR",
  ];
  expect(labels(open({ "bank.csv": bank }))).toContain("partial_payment A-101 01-25");
});

test("so does the payment reference that an invoice asks for", () => {
  const invoices = [
    "Invoice Number,Customer,Invoice Date,Total,Currency,OCR",
    "7,Heron Works,2025-01-05,700.10,EUR,7354",
  ];
  const bank = [BANK[0], "2025-01-25,GIRO 7354,700.10,700.10,EUR"];
  expect(labels(open({ "invoices.csv": invoices, "bank.csv": bank }))).toEqual(["exact 7 01-25"]);
});

test("nothing is owed on a draft or a void invoice, and a credit note is one whatever its sign", () => {
  const standings = [
    "Type,Status",
    "Invoice,Paid",
    "Invoice,Voided",
    "Invoice,Draft",
    "Credit note,Open",
    "Invoice,Pending",
  ];
  const ledger = open({ "invoices.csv": INVOICES.map((row, at) => `${row},${standings[at]}`) });
  expect(ledger.match().result.summary[0].open).toMatchObject({ total: "-150.00", count: 1 });
  expect(codes(ledger)).toEqual(["void_entries"]);
});

test("money that went back is not taken for paid", () => {
  const back = ["2025-05-02,QUARRY LABS A-105 RETURNED,-410.00,2030.65,EUR"];
  const [duplicate] = open({ "bank.csv": [...BANK, ...back] }).match({ outcome: "duplicate" }).result.matches;
  expect(duplicate.difference).toBe("0.00");
  const bounced = [...BANK.slice(0, 3), "2025-01-28,UNPAID HERON WORKS A-101,-700.10,500.00,EUR"];
  expect(labels(open({ "bank.csv": bounced }))).toContain("ambiguous A-101");
});

test("books that overlap or repeat a row count each invoice once", () => {
  const ledger = open({ "invoices-2.csv": [INVOICES[0], INVOICES[2], INVOICES[2]] });
  expect(labels(ledger)).toEqual(labels(open()));
  expect(codes(ledger)).toEqual(["repeated_entry"]);
});

test("an answer that the files cannot vouch for is incomplete", () => {
  const late = open({ "bank.csv": [BANK[0], ...BANK.slice(4)] }).match().result;
  expect(late).toMatchObject({ complete: false, warnings: [{ code: "before_exports" }] });
  const torn = open({ "invoices.csv": [...INVOICES, "A-106,Quarry Labs,2025-03-11,2025-04-10,tbc,EUR,"] }).match()
    .result;
  expect(torn).toMatchObject({ complete: false, warnings: [{ code: "row_error" }] });
});

test("a match of hundreds of rows stays within the size of a result", () => {
  const many = Array.from({ length: 300 }, (_, at) => `2025-01-25,HERON WORKS A-101 PART ${at},1.00,${at + 1}.00,EUR`);
  const { result } = open({ "bank.csv": [BANK[0], ...many] }).match();
  expect(JSON.stringify(result).length).toBeLessThan(24_000);
  const [{ transactions, transactions_omitted, difference }] = result.matches;
  expect([transactions.length + transactions_omitted, difference]).toEqual([300, "-400.10"]);
});

describe("decisions", () => {
  test("are previewed, and stored only on save", () => {
    const preview = open().match({ decisions: [ownerPaid()] });
    expect(preview).toMatchObject({ write: null, result: { saved: false, summary: [{ open: { total: "450.00" } }] } });
    const { result, write } = open().match({ decisions: [ownerPaid()], save: true });
    const later = open({}, [write]);
    expect(later.match().result.matches[1]).toMatchObject({
      outcome: "exact",
      decision: { reason: "The owner paid." },
    });
    expect(later.explain({ ref: result.summary[0].open.ref })).toMatchObject({
      sum_matches_figure: true,
      input_hash_matches: true,
    });
  });

  test("survive a fresh download of the bank and another export of the books", () => {
    const books = [
      "Customer;Total;Currency;Invoice Date;Invoice No",
      "TERN SOFTWARE;900,00;EUR;01.03.2025;A-103",
      "HERON WORKS LIMITED;320,55;EUR;20.01.2025;a-102",
    ];
    const files = {
      "invoices.csv": null,
      "sales.csv": books,
      "bank.csv": null,
      "bank (1).csv": [BANK[0], ...BANK.slice(2).toReversed()],
    };
    const ledger = open(files, save([ownerPaid()]));
    expect(labels(ledger)).toContain("exact a-102 02-10");
    expect(codes(ledger)).toEqual([]);
  });

  test.each([
    [
      "an amount changes",
      { "invoices.csv": INVOICES.map((row) => row.replace("320.55", "330.55")) },
      /no longer hold "A-102"/,
    ],
    ["a transaction goes", { "bank.csv": BANK.slice(0, 3) }, /no longer in the bank's exports/],
  ])("are reported and not applied once %s", (_, files, why) => {
    const ledger = open(files, save([ownerPaid()]));
    const [stale] = ledger.match().result.stale_decisions;
    expect(stale.why).toMatch(why);
    expect(labels(ledger)).toContain("unpaid A-102");
    expect(codes(ledger)).toContain("stale_decision");
    expect(codes(ledger, { remove: [stale.id] })).toEqual([]);
  });

  test("reject a pairing, flag one, and replace what was decided before", () => {
    const rejection = {
      entries: ["A-101"],
      transactions: [idOf("heron")],
      outcome: "rejected",
      reason: "Last year's.",
    };
    expect(labels(open({}, save([rejection])))).toEqual(expect.arrayContaining(["unpaid A-101", "unknown 01-25"]));
    const flagged = save([{ ...ownerPaid(), outcome: "ambiguous" }], save([ownerPaid()]));
    expect(JSON.parse(flagged[0].text).decisions).toHaveLength(1);
    expect(open({}, flagged).match({ outcome: "ambiguous" }).result).toMatchObject({
      summary: [{ undecided: { total: "320.55" } }],
      matches: [{ transactions: [], candidates: [{ transactions: [{ description: "R OKAFOR" }] }] }],
    });
  });

  test("teach who pays for whom", () => {
    const files = {
      "invoices.csv": [...INVOICES, "A-106,Heron Works Ltd,2025-04-25,2025-05-25,88.80,EUR,"],
      "bank.csv": [...BANK, "2025-05-05,R OKAFOR,88.80,2529.45,EUR"],
    };
    expect(labels(open(files))).toContain("unpaid A-106");
    expect(labels(open(files, save([ownerPaid()])))).toContain("missing_reference A-106 05-05");
  });

  test("hold when the money comes after all, and say that it has", () => {
    const saved = save([{ entries: ["A-104"], outcome: "unpaid", reason: "Chased." }]);
    expect(codes(open({}, saved))).toEqual([]);
    const ledger = open({ "bank.csv": [...BANK, "2025-05-05,TERN SOFTWARE A-104,150.00,2590.65,EUR"] }, saved);
    expect(labels(ledger)).toContain("unpaid A-104");
    expect(ledger.match().result).toMatchObject({ complete: false, warnings: [{ code: "decision_overtaken" }] });
  });

  test.each([
    [() => [{ ...ownerPaid(), entries: ["A-120"] }], /No entry has the reference or id "A-120"/],
    [() => [{ ...ownerPaid(), transactions: [] }], /needs at least one transaction/],
    [() => [{ ...ownerPaid(), outcome: "unpaid" }], /give the outcome rejected/],
    [() => [{ ...ownerPaid(), transactions: [idOf("rent")] }], /goes the wrong way/],
    [() => [{ ...ownerPaid(), reason: " " }], /reason/],
    [() => [ownerPaid(), { ...ownerPaid(), entries: ["A-104"] }], /an earlier decision of this call/],
    [() => [], /nothing to save/],
  ])("that make no sense are refused (%#)", (decisions, message) => {
    expect(() => open().match({ decisions: decisions(), save: true })).toThrow(message);
  });

  test("in a damaged file are an error, never ignored or overwritten", () => {
    const ledger = open({}, [{ name: "decisions.json", text: '{"version":1,"decisions":[{}]}' }]);
    expect(() => ledger.match({ decisions: [ownerPaid()], save: true })).toThrow(/decisions.json is damaged/);
  });
});
