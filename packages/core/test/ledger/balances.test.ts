import { describe, expect, test } from "vitest";
import { codes, csv, expectRefsToHold, folder, PLAIN, WITH_BALANCE } from "./folder.js";

const bank = csv(
  WITH_BALANCE,
  "2025-01-05,Wages,1000.00,1500.00",
  "2025-02-26,Rent,-750.00,750.00",
  "2025-03-20,Inn,-50.00,700.00",
);

test("a balance that nothing states is null, until the user gives an opening one", () => {
  const books = folder({ "bank.csv": bank, "shop.csv": csv(PLAIN, "2025-01-09,Vet,-90.00", "2025-02-09,Vet,-10.00") });
  const unknown = books.ledger.balances();
  expect([unknown.accounts[1].balance, unknown.net_worth[0], codes(unknown)]).toMatchObject([
    null,
    { total: "700.00", complete: false },
    expect.arrayContaining(["unknown_balance"]),
  ]);
  books.configure({ accounts: [{ name: "shop", opening_balance: { date: "2025-02-09", amount: "-190.00" } }] });
  expect(books.ledger.balances().net_worth).toMatchObject([{ total: "500.00", complete: true }]);
  expect(books.ledger.balances({ account: "shop", as_of: "2025-01-08" }).accounts[0].balance).toBe("-100.00");
  expect(books.ledger.balances({ account: "shop", as_of: "2024" }).accounts[0].balance).toBeNull();
});

test("a series gives each period's end, and explain shows the opening balance with the rows", () => {
  const { ledger } = folder({ "bank.csv": bank });
  const series = ledger.balances({ period: "month" });
  expect(series.accounts.map(({ key, as_of, balance }) => [key, as_of, balance])).toEqual([
    ["2025-01", "2025-01-31", "1500.00"],
    ["2025-02", "2025-02-28", "750.00"],
    ["2025-03", "2025-03-20", "700.00"],
  ]);
  expect(ledger.explain({ ref: series.accounts[1].ref })).toMatchObject({
    terms: [{ amount: "500.00", file: "bank.csv", line: 2 }],
    sums: [{ total: "250.00" }],
  });
  expectRefsToHold(ledger, series);
});

test("an opening balance that the bank's figures contradict is reported", () => {
  const books = folder({ "bank.csv": bank });
  const opening = (date) =>
    books.configure({ accounts: [{ id: "start", name: "bank", opening_balance: { date, amount: "400.00" } }] });
  opening("2025-01-01");
  expect(books.findings()).toMatchObject([{ kind: "balance_break", amount: "100.00" }]);
  opening("2025-02-01");
  expect([books.findings(), books.ledger.balances().accounts[0].balance]).toMatchObject([
    [{ kind: "stale_setting" }],
    "700.00",
  ]);
});

describe("conversion", () => {
  const euros = csv(
    "Date,Description,Amount,Balance,Currency",
    "2025-01-10,A,-0.10,99.90,EUR",
    "2025-01-10,B,-0.30,99.60,EUR",
    "2025-01-20,C,-10.00,89.60,EUR",
  );
  const price = (date, symbol, value, currency) => ({ date, symbol, price: value, currency });

  test("each row converts on its own day and rounds half to even; a balance converts on as_of", () => {
    const books = folder({ "giro.csv": euros });
    books.configure({
      prices: [
        price("2025-01-01", "EUR", "1.25", "USD"),
        price("2025-01-15", "EUR", "1.10", "USD"),
        price("2025-01-21", "EUR", "9", "USD"),
      ],
    });
    const { ledger } = books;
    const result = ledger.totals({ convert_to: "USD" });
    const { rows } = ledger.explain({ ref: result.groups[0].ref });
    expect([result.groups[0].total, ...rows.map(({ converted }) => converted.amount)]).toEqual([
      "-11.50",
      "-0.12",
      "-0.38",
      "-11.00",
    ]);
    expect(rows[2].converted.rates).toMatchObject([{ date: "2025-01-15", price: "1.10" }]);
    expect(ledger.balances({ convert_to: "USD" }).accounts[0]).toMatchObject({
      balance: "98.56",
      currency: "USD",
      converted_from: { balance: "89.60" },
    });
    expectRefsToHold(ledger, [result, ledger.cashflow({ convert_to: "USD" }), ledger.balances({ convert_to: "USD" })]);
  });

  test("the central bank's file gives inverted and crossed rates", () => {
    const { ledger } = folder({
      "bank.csv": csv(`${PLAIN},Currency`, "2025-01-12,Hotel,-125.00,USD"),
      "eurofxref-hist.csv": csv("Date,USD,JPY,CYP,GBP,", "2025-01-13,2,170,N/A,0.9,", "2025-01-10,1.25,160,N/A,0.8,"),
    });
    expect(["EUR", "GBP"].map((convert_to) => ledger.totals({ convert_to }).groups[0].total)).toEqual([
      "-100.00",
      "-80.00",
    ]);
  });

  test("an old rate warns; with none the amount stays in its currency and the answer is incomplete", () => {
    const books = folder({
      "giro.csv": euros,
      "rates.csv": csv("date,symbol,price,currency", "2025-01-15,EUR,1.10,USD", "2024-06-01,EUR,0.85,GBP"),
    });
    const partly = books.ledger.totals({ convert_to: "CHF" });
    expect([partly.groups.map(({ currency, total }) => [currency, total]), partly.complete, codes(partly)]).toEqual([
      [["EUR", "-10.40"]],
      false,
      ["missing_rate"],
    ]);
    const old = books.ledger.totals({ convert_to: "GBP" });
    expect([old.complete, codes(old)]).toEqual([true, ["old_rate"]]);
  });
});

describe("holdings", () => {
  const header = "Date,Description,Symbol,Quantity,Amount,Balance";
  const trades = [
    "2025-01-05,Buy,ACME,10,-1000.00,4000.00",
    "2025-02-05,Buy,ACME,3,-400.00,3600.00",
    "2025-03-05,Sell,ACME,-11,1540.00,5140.00",
    "2025-03-09,Dividend,ACME,,6.00,5146.00",
  ];
  const prices = csv("date,symbol,price,currency", "2025-03-01,ACME,150.5025,USD");

  test("cost is first in, first out, and value counts in net worth", () => {
    const { ledger } = folder({ "broker.csv": csv(header, ...trades), "prices.csv": prices });
    const result = ledger.balances();
    expect(result.holdings).toMatchObject([
      { symbol: "ACME", units: "2", cost: "266.67", value: "301.00", gain: "34.33" },
    ]);
    expect(result.net_worth).toMatchObject([{ total: "5447.00", complete: true }]);
    expect(ledger.cashflow().summary[0]).toMatchObject({ spending: "0.00", income: "6.00", other: "140.00" });
    expectRefsToHold(ledger, result);
  });

  test("a missing export leaves the units in doubt, though the cash is known", () => {
    const { ledger } = folder({ "broker.csv": csv(header, trades[0], trades[3]), "prices.csv": prices });
    expect(ledger.balances()).toMatchObject({ complete: false, net_worth: [{ complete: false }] });
  });

  test("with no price there is no value", () => {
    const result = folder({ "broker.csv": csv(header, ...trades) }).ledger.balances();
    expect([result.holdings[0].value, result.net_worth[0].complete, codes(result)]).toEqual([
      null,
      false,
      ["missing_rate"],
    ]);
  });

  test.each(["2025-03-10,Stock split,ACME,2,0.00,5146.00", "2025-03-10,Sell,ACME,5,700.00,5846.00"])(
    "%s cannot be followed",
    (row) => {
      const books = folder({ "broker.csv": csv(header, ...trades, row), "prices.csv": prices });
      expect(books.findings()).toMatchObject([{ kind: "holding", severity: "error" }]);
      expect(books.ledger.balances()).toMatchObject({ holdings: [{ value: null }], net_worth: [{ complete: false }] });
    },
  );
});
