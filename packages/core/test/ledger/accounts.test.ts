import { expect, test } from "vitest";
import { codes, csv, daily, failure, folder, PLAIN, WITH_BALANCE } from "./folder.js";

const march = [
  "2025-03-03,Baker,-4.10",
  "2025-03-09,Grocer,-61.30",
  "2025-03-14,Cinema,-24.00",
  "2025-03-20,Fuel,-48.75",
];
const other = [
  "2025-03-02,Florist,-30.00",
  "2025-03-11,Tailor,-75.00",
  "2025-03-15,Vet,-92.40",
  "2025-03-21,Books,-18.99",
];

test("files that differ only by date or counter are one account", () => {
  const books = folder({
    "visa-2025-03.csv": csv(PLAIN, ...march),
    "visa-2025-04 (1).csv": csv(PLAIN, "2025-04-02,Baker,-4.10"),
  });
  expect(books.accounts()).toEqual([["visa", 5]]);
});

test("different names with the same rows are one account, and the evidence says why", () => {
  const books = folder({
    "spring.csv": csv(PLAIN, ...march),
    "taxes.csv": csv(PLAIN, ...march.slice(1), "2025-04-02,Baker,-4.10"),
  });
  expect(books.accounts()).toEqual([["taxes", 5]]);
  expect(books.ledger.overview().accounts[0].evidence.join()).toContain("3 of 3 rows");
});

test("one name with different rows is two accounts", () => {
  const books = folder({ "export.csv": csv(PLAIN, ...march), "export (1).csv": csv(PLAIN, ...other) });
  expect(books.accounts()).toEqual([
    ["export", 4],
    ["export (2)", 4],
  ]);
  expect(books.ledger.cashflow().complete).toBe(true);
});

test("next month's exports of two namesakes follow their balances", () => {
  const books = folder({
    "export.csv": csv(WITH_BALANCE, "2025-03-03,Baker,-4.00,96.00", "2025-03-20,Fuel,-46.00,50.00"),
    "export (1).csv": csv(WITH_BALANCE, "2025-03-04,Vet,-92.00,908.00", "2025-03-21,Books,-8.00,900.00"),
    "export (2).csv": csv(WITH_BALANCE, "2025-04-04,Tailor,-75.00,825.00", "2025-04-14,Shoes,-25.00,800.00"),
    "export (3).csv": csv(WITH_BALANCE, "2025-04-05,Kiosk,-2.00,48.00", "2025-04-15,Ferry,-8.00,40.00"),
  });
  expect(books.ledger.balances().accounts.map(({ balance }) => balance)).toEqual(["40.00", "800.00"]);
  expect(books.ledger.check().ok).toBe(true);
});

test("monthly exports that share only a seam stay one account", () => {
  const books = folder({
    "card-2025-03.csv": csv(PLAIN, ...march, "2025-03-31,Kiosk,-2.00"),
    "card-2025-04.csv": csv(PLAIN, "2025-03-30,Hotel,-150.00", "2025-04-12,Baker,-4.10", "2025-04-25,Vet,-9.00"),
  });
  expect(books.accounts()).toEqual([["card", 8]]);
});

test("a balance that continues joins two names, but zero joins nothing", () => {
  const first = csv(WITH_BALANCE, "2025-03-03,Baker,-4.10,95.90", "2025-03-09,Fuel,-5.00,90.90");
  expect(
    folder({
      "old.csv": first,
      "new.csv": csv(WITH_BALANCE, "2025-04-02,Vet,-0.90,90.00", "2025-04-03,Inn,-9.00,81.00"),
    }).accounts(),
  ).toHaveLength(1);
  const emptied = csv(WITH_BALANCE, "2025-03-03,Baker,-4.00,5.00", "2025-03-09,Fuel,-5.00,0.00");
  expect(
    folder({
      "old.csv": emptied,
      "new.csv": csv(WITH_BALANCE, "2025-04-02,Gift,9.00,9.00", "2025-04-03,Inn,-2.00,7.00"),
    }).accounts(),
  ).toHaveLength(2);
});

test("equal rows in two currencies, or on two balances, are two accounts", () => {
  const inCurrency = (code) => csv(`${PLAIN},Currency`, ...march.map((row) => `${row},${code}`));
  expect(folder({ "home.csv": inCurrency("USD"), "abroad.csv": inCurrency("EUR") }).accounts()).toHaveLength(2);
  const from = (start) =>
    csv(WITH_BALANCE, ...[1, 2, 3].map((month) => `2025-0${month}-01,Pocket money,10.00,${start + month * 10}.00`));
  const children = folder({ "elder.csv": from(500), "younger.csv": from(200) });
  expect([children.accounts().length, children.ledger.check().ok]).toEqual([2, true]);
});

test("stated accounts are never merged; the same money in two is reported until the user speaks", () => {
  const stated = (number) => csv(`Account Number,${PLAIN}`, ...march.map((row) => `${number},${row}`));
  const books = folder({ "a.csv": stated("11112222"), "b.csv": stated("33334444") });
  expect(books.accounts()).toEqual([
    ["11112222", 4],
    ["33334444", 4],
  ]);
  expect([books.ledger.totals().complete, codes(books.ledger.totals())]).toEqual([false, ["possible_repeat"]]);
  books.configure({ accounts: [{ name: "Joint", accounts: ["11112222", "33334444"] }] });
  expect([books.accounts(), books.ledger.totals().complete]).toEqual([[["Joint", 4]], true]);
});

test("partial agreement warns, under one name or two", () => {
  const mixed = csv(PLAIN, ...march.slice(0, 3), "2025-03-16,Tailor,-75.00", "2025-03-20,Vet,-92.40");
  const all = csv(PLAIN, ...march, "2025-03-18,Inn,-12.00");
  expect(codes(folder({ "export.csv": all, "export (1).csv": mixed }).ledger.totals())).toEqual(["uncertain_account"]);
  const two = folder({ "his.csv": all, "hers.csv": mixed });
  expect(codes(two.ledger.totals())).toEqual(["possible_repeat"]);
  two.configure({ accounts: [{ name: "his" }, { name: "hers" }] });
  expect(codes(two.ledger.totals())).toEqual([]);
});

test("settings rename and nest accounts, and ids survive that", () => {
  const books = folder({ "visa.csv": csv(PLAIN, ...march), "amex.csv": csv(PLAIN, ...other) });
  const { id } = books.row("Baker");
  books.configure({
    accounts: [
      { name: "Cards:Visa", accounts: ["visa"] },
      { name: "Cards:Amex", files: "AMEX*" },
    ],
  });
  expect(books.accounts()).toEqual([
    ["Cards:Amex", 4],
    ["Cards:Visa", 4],
  ]);
  expect([books.rows({ account: "cards" }).length, books.row("Baker").id]).toEqual([8, id]);
  expect(failure(() => books.rows({ account: "Crads" }))).toMatchObject({
    code: "NOT_FOUND",
    message: expect.stringContaining("Cards:Visa"),
  });
});

test("rows of no currency are kept apart, and a filter that skips them is incomplete", () => {
  const books = folder(
    { "visa.csv": csv(PLAIN, ...march), "giro.csv": csv(`${PLAIN},Currency`, "2025-03-04,Miete,-400.00,EUR") },
    { currency: undefined },
  );
  const all = books.ledger.totals();
  expect([all.groups.map(({ currency }) => currency), all.complete, codes(all)]).toEqual([
    ["EUR", "unknown:visa"],
    true,
    ["unknown_currency"],
  ]);
  expect(books.ledger.totals({ currency: "EUR" }).complete).toBe(false);
  books.configure({ currency: "gbp" });
  expect(books.ledger.overview().accounts.map((account) => [account.currency, account.currency_assumed])).toEqual([
    ["EUR", false],
    ["GBP", true],
  ]);
});

test("one shared row joins two names, where it has one balance", () => {
  const shared = "2025-03-09,Fuel,-5.00,90.90";
  const books = folder({
    "old.csv": csv(WITH_BALANCE, "2025-03-03,Baker,-4.10,95.90", shared),
    "new.csv": csv(WITH_BALANCE, shared, "2025-04-03,Inn,-9.00,81.90"),
  });
  expect(books.accounts()).toEqual([["new", 3]]);
});

test("the same rows a day later count once", () => {
  const first = csv(PLAIN, ...daily("01", 1, 20));

  const later = daily("01", 10, 27).map((row) => row.replace(/-(\d\d),/, (_, day) => `-${Number(day) + 1},`));
  const shifted = folder({ "export.csv": first, "export (1).csv": csv(PLAIN, ...later) });
  expect(shifted.accounts()).toEqual([["export", 27]]);
});

test("a round balance joins nothing across years", () => {
  const old = csv(WITH_BALANCE, "2023-02-01,Fee,-10.00,5010.00", "2023-02-03,Fee,-10.00,5000.00");
  const recent = csv(WITH_BALANCE, "2025-06-03,Toys,-20.00,4980.00", "2025-06-09,Zoo,-30.00,4950.00");
  expect(folder({ "rainy.csv": old, "kids.csv": recent }).accounts()).toHaveLength(2);
});

test("one row that was booked late splits no account", () => {
  const next = csv(PLAIN, "2025-01-12,Hotel,-300.00", ...daily("01", 21, 31));
  expect(folder({ "export.csv": csv(PLAIN, ...daily("01", 1, 20)), "export (1).csv": next }).accounts()).toHaveLength(
    1,
  );
});

test("namesakes that touch on one day, on balances that do not meet, are two accounts", () => {
  const books = folder({
    "export.csv": csv(WITH_BALANCE, "2025-01-02,Baker,-4.00,1050.00", "2025-01-30,Transfer to savings,-100.00,950.00"),
    "export (1).csv": csv(
      WITH_BALANCE,
      "2025-01-30,Transfer from checking,100.00,8100.00",
      "2025-02-28,Interest,5.00,8105.00",
    ),
  });
  expect(books.ledger.balances().net_worth[0].total).toBe("9055.00");
});

test("settings stay with a namesake's rows as files come and go, and go stale with them", () => {
  const [hers, his] = [
    (from, to) => csv(PLAIN, ...daily("01", from, to, 1)),
    (from, to) => csv(PLAIN, ...daily("01", from, to, 2)),
  ];
  const books = folder({ "export (1).csv": hers(5, 20), "export (2).csv": his(6, 20) });
  books.configure({
    accounts: [
      { name: "Hers", accounts: ["export"] },
      { name: "His", accounts: ["export (2)"] },
    ],
  });
  books.files["export.csv"] = his(2, 25);
  expect(books.accounts()).toEqual([
    ["Hers", 16],
    ["His", 24],
  ]);
  delete books.files["export (1).csv"];
  expect([books.accounts(), books.findings()]).toMatchObject([[["His", 24]], [{ kind: "stale_setting" }]]);
});
