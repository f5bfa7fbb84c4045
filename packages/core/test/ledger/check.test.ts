import { describe, expect, test } from "vitest";
import { codes, csv, daily, expectRefsToHold, folder, PLAIN, WITH_BALANCE } from "./folder.js";

const months = {
  "bank-2025-01.csv": csv(WITH_BALANCE, "2025-01-05,Wages,1000.00,1500.00", "2025-01-28,Rent,-700.00,800.00"),
  "bank-2025-02.csv": csv(WITH_BALANCE, "2025-02-05,Wages,1000.00,1800.00", "2025-02-26,Rent,-750.00,1050.00"),
  "bank-2025-03.csv": csv(WITH_BALANCE, "2025-03-05,Wages,1000.00,2050.00", "2025-03-28,Rent,-700.00,1350.00"),
};

describe("running balances", () => {
  test("a missing export is located, and only answers that it could change are incomplete", () => {
    const books = folder({ ...months, "other.csv": csv(PLAIN, "2025-02-10,Inn,-9.00") });
    expect(books.ledger.check().ok).toBe(true);
    delete books.files["bank-2025-02.csv"];
    const { ledger } = books;
    expect(books.findings()).toMatchObject([
      {
        kind: "balance_break",
        severity: "error",
        amount: "250.00",
        from: "2025-01-28",
        to: "2025-03-05",
        rows: [{ description: "Rent" }, { description: "Wages" }],
      },
    ]);
    expect(
      [{}, { from: "2025-02", to: "2025-02" }, { from: "2025-03-06" }, { account: "other" }].map(
        (args) => ledger.cashflow(args).complete,
      ),
    ).toEqual([false, false, true, true]);
    const on = (as_of) => ledger.balances({ account: "bank", as_of });
    expect([on("2025-02-15").accounts[0].known_to, on("2025-02-15").complete]).toEqual(["2025-01-28", false]);
    expect([on("2025-03-31").accounts[0].balance, on("2025-03-31").complete]).toEqual(["1350.00", true]);
    expectRefsToHold(ledger, [ledger.check(), on("2025-03-31")]);
  });

  const rows = [
    "2025-01-05,Wages,1000.00,1500.00",
    "2025-01-05,Baker,-5.00,1495.00",
    "2025-01-05,Fuel,-45.00,1450.00",
    "2025-01-09,Inn,-50.00,1400.00",
    "2025-01-28,Rent,-700.00,700.00",
  ];
  test.each([
    ["re-sorted", [rows[2], rows[4], rows[0], rows[3], rows[1]]],
    [
      "with the day's closing balance on each row",
      ["2025-01-05,Wages,1000.00,1450.00", "2025-01-05,Baker,-5.00,1450.00", ...rows.slice(2)],
    ],
    [
      "with a balance only at the day's end",
      ["2025-01-05,Wages,1000.00,", "2025-01-05,Baker,-5.00,", ...rows.slice(2)],
    ],
    ["in booking order, with an earlier purchase day", [...rows.slice(0, 4), "2025-01-02,Rent,-700.00,700.00"]],
  ])("a file %s is no break", (_, lines) => {
    const books = folder({ "bank.csv": csv(WITH_BALANCE, ...lines) });
    expect([books.findings(), books.ledger.balances().accounts[0].balance]).toEqual([[], "700.00"]);
  });

  test("a deleted row shows even where the account starts and ends on zero", () => {
    const books = folder({
      "wallet.csv": csv(
        WITH_BALANCE,
        "2025-01-05,Gift,30.00,30.00",
        "2025-01-06,Baker,-4.00,26.00",
        "2025-01-08,Inn,-16.00,5.00",
        "2025-01-09,Bus,-5.00,0.00",
      ),
    });
    expect(books.findings("balance_break").map(({ amount }) => amount)).toEqual(["-5.00"]);
  });
});

describe("gaps", () => {
  const month = (number, days) =>
    csv(PLAIN, ...days.map((day) => `2025-0${number}-${String(day).padStart(2, "0")},Shop ${day},-${day}.${number}0`));
  const exportsOf = (numbers, days) =>
    folder(Object.fromEntries(numbers.map((number) => [`card-2025-0${number}.csv`, month(number, days)])));

  test("a missing month of a busy account is one", () => {
    const busy = [2, 6, 11, 14, 19, 23, 28];
    expect(exportsOf([1, 2, 3], busy).findings()).toEqual([]);
    const books = exportsOf([1, 3], busy);
    expect(books.findings()).toMatchObject([{ kind: "gap", from: "2025-01-29", to: "2025-03-01" }]);
    expect(codes(books.ledger.cashflow())).toEqual(["gap"]);
  });

  test("a range in a file's name vouches for its quiet days", () => {
    const busy = [2, 6, 11, 14, 19, 23, 28];
    const books = folder({
      "card_2025-01-01_2025-02-28.csv": month(1, busy),
      "card_2025-03-01_2025-03-31.csv": month(3, busy),
    });
    expect([books.accounts().length, books.findings()]).toEqual([1, []]);
  });

  test("holes do not excuse each other", () => {
    expect(exportsOf([1, 3, 5, 7], [2, 6, 11, 14, 19, 23, 28]).findings("gap")).toHaveLength(3);
  });

  test("a balance of zero on both sides vouches for nothing", () => {
    const paidOff = (number) =>
      csv(
        WITH_BALANCE,
        ...[2, 6, 11, 14, 19, 23, 28].flatMap((day) =>
          ["Top-up,9.00,9.00", "Lunch,-9.00,0.00"].map(
            (row) => `2025-0${number}-${String(day).padStart(2, "0")},${row}`,
          ),
        ),
      );
    expect(folder({ "wallet-2025-01.csv": paidOff(1), "wallet-2025-03.csv": paidOff(3) }).findings("gap")).toHaveLength(
      1,
    );
  });

  test("a balance is incomplete where it is carried across one, forwards or backwards", () => {
    const books = folder({
      "shop-2025-01.csv": csv(PLAIN, ...daily("01", 1, 31)),
      "shop-2025-03.csv": csv(PLAIN, ...daily("03", 1, 31)),
    });
    const completeWith = (date) => {
      books.configure({ accounts: [{ id: "start", name: "shop", opening_balance: { date, amount: "-50.00" } }] });
      return ["2025-01", "2025-03"].map((as_of) => books.ledger.balances({ as_of }).complete);
    };
    expect(["2025-01-01", "2025-04-01", "2024-12-01", "2025-06-01"].map(completeWith)).toEqual([
      [true, false],
      [false, true],
      [false, false],
      [false, false],
    ]);
  });

  test("an account with two rows a month is judged by its own quiet", () => {
    expect(exportsOf([1, 2, 3, 4, 5, 6, 7, 8, 9], [3, 5]).findings()).toEqual([]);
    expect(exportsOf([1, 2, 3, 4, 5, 7, 8, 9], [3, 5]).findings()).toMatchObject([{ kind: "gap" }]);
  });
});

describe("double charges", () => {
  const charges = (payee, days) =>
    folder({ "bank.csv": csv(PLAIN, ...days.map((day) => `2025-${day},${payee},-4.50`)) });

  test("a habit is none, and a subscription taken twice is one", () => {
    expect(charges("Kettle", ["05-02", "05-03", "05-07", "05-07", "05-12"]).findings()).toEqual([]);
    expect(charges("Streamlet", ["03-07", "04-07", "05-07", "05-07", "06-07"]).findings()).toMatchObject([
      { kind: "double_charge", amount: "-4.50" },
    ]);
  });

  test("an edit says that both were meant", () => {
    const books = charges("Lantern Inn", ["05-07", "05-07"]);
    books.configure({ edits: [{ transaction: books.findings()[0].rows[1].id, counted: true }] });
    expect([books.findings(), books.rows().length]).toEqual([[], 2]);
  });
});

test("unread files and rows are errors, and the other files still count", () => {
  const books = folder({
    ...months,
    "odd.csv": csv(PLAIN, "03/04/2025,Inn,-9.00"),
    "torn.csv": csv(PLAIN, "2025-03-04,Inn,-9.00", "2025-03-05,Bus,-2.00", "2025-03-06,Vet,n/a?"),
  });
  expect(books.findings().map(({ kind, file }) => [kind, file])).toEqual([
    ["unread_file", "odd.csv"],
    ["row_error", "torn.csv"],
  ]);
  expect([
    books.ledger.check().ok,
    books.ledger.totals().complete,
    books.ledger.totals({ file: "bank-2025-01.csv" }).complete,
  ]).toEqual([false, false, true]);
  expect(books.ledger.overview().needs_attention).toHaveLength(2);
});
