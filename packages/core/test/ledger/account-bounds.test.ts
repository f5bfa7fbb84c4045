// Each rule that joins accounts, on either side of its bound.
import { describe, expect, test } from "vitest";
import { csv, folder, PLAIN } from "./folder.js";
import { card, dateOf, layouts, onBalance, purchases, statementOf } from "./statements.js";

const { old, bare } = layouts;
const count = (files) => new Map(folder(files).accounts()).size;
const renamed = (rows, payee) => rows.map((row, place) => ({ ...row, payee: payee(row, place) }));
const withColumn = (text, name, value) => text.replace(/^.+$/gm, (line, at) => `${line},${at === 0 ? name : value}`);

describe("a name that goes on in a new layout", () => {
  const after = (next, first = old(purchases(1, 30))) => count({ "maple-01.csv": first, "maple-02.csv": next });

  test.each([
    [65, 1],
    [66, 2],
  ])("from day %i makes %i", (day, accounts) => expect(after(bare(purchases(day, 90)))).toBe(accounts));

  test.each([
    [26, 1],
    [25, 2],
  ])("with other rows from day %i makes %i", (day, accounts) =>
    expect(after(bare(purchases(day, 60, 2)))).toBe(accounts),
  );

  test.each([
    ["USD", 1],
    ["EUR", 2],
  ])("in %s after dollars makes %i", (currency, accounts) => {
    const first = withColumn(old(purchases(1, 30)), "Currency", "USD");
    expect(after(withColumn(layouts.new(purchases(31, 50)), "Currency", currency), first)).toBe(accounts);
  });

  test("is one where the balance carries on, or only one layout has a number or is a card's", () => {
    const first = onBalance(
      [
        { day: 3, payee: "Baker", amount: "-4.00" },
        { day: 20, payee: "Fuel", amount: "-46.00" },
      ],
      100,
    );
    expect(
      after(csv("Date,Details,Value,Balance", "2025-02-04,Vet,-2.00,48.00", "2025-02-21,Inn,-8.00,40.00"), first),
    ).toBe(1);
    expect(after(statementOf("5407324931", purchases(31, 50)))).toBe(1);
    expect(after(bare(purchases(31, 50)), statementOf("5407324931", purchases(1, 30)))).toBe(1);
    expect(after(withColumn(old(purchases(31, 50)), "Card Number", "****3307"))).toBe(1);
  });

  test.each([
    [3, 1],
    [2, 2],
  ])("that any bank might use, with %i of 7 payees again, makes %i", (known, accounts) => {
    const others = ["Kiosk", "Pool", "Vet", "Zoo", "Inn", "Ferry", "Museum"];
    const rows = renamed(purchases(31, 50), ({ day, payee }) => (day % 7 < known ? payee : others[day % 7]));
    const next = old(rows).replace("Description", "Details");
    expect(count({ "export.csv": old(purchases(1, 30)), "export (1).csv": next })).toBe(accounts);
  });

  test("is not rivalled by its own later layouts, which overlap", () => {
    const first = old(purchases(1, 30));
    const files = { "maple-01.csv": first, "maple-02.csv": layouts.new(purchases(31, 50)) };
    expect(count({ ...files, "maple-2025-02.csv": bare(purchases(31, 50)) })).toBe(1);
    expect(count({ ...files, "maple-03.csv": bare(purchases(47, 80, 2)) })).toBe(1);
    expect(count({ ...files, "maple-03.csv": bare(purchases(43, 80, 2)) })).toBe(3);
  });
});

describe("a whole number in the files' names", () => {
  const named = (number, second) => ({
    [`NU_${number}_01FEV2025.csv`]: old(purchases(32, 59)),
    [`NU_${number}_01ABR2025.csv`]: old(second),
    [`NU_${number}_01JAN2025.csv`]: old(purchases(1, 31)),
  });

  test("joins exports of other days, under the oldest name", () => {
    expect(folder(named(482193770, purchases(91, 120))).accounts()).toEqual([["NU_482193770", 89]]);
  });

  test("joins none that run side by side, and a short number joins nothing", () => {
    expect(count(named(482193770, purchases(1, 59, 2)))).toBe(2);
    expect(count(named(48219, purchases(91, 120)))).toBe(3);
  });
});

describe("the same amounts on the same days", () => {
  const first = old(purchases(1, 16));
  const sharing = (shared, from = 1) =>
    renamed(purchases(from, 16), ({ payee }, place) => (place < shared ? `POS ${payee}` : `Till ${place}`));

  test.each([
    [4, 1],
    [3, 2],
  ])("in one layout, with %i of 16 payees in common, make %i", (shared, accounts) => {
    expect(count({ "visa.csv": first, "all.csv": old(sharing(shared)) })).toBe(accounts);
  });

  test.each([
    [3, 1],
    [2, 2],
  ])("in two layouts, with %i of 5 payees in common, make %i", (shared, accounts) => {
    const second = old(sharing(shared, 12)).replace("Description", "Details");
    expect(count({ "visa.csv": first, "all.csv": second })).toBe(accounts);
  });

  test("in two currencies, or under two stated numbers, are two accounts", () => {
    const [dollars, euros] = [
      withColumn(first, "Currency", "USD"),
      withColumn(bare(purchases(1, 16)), "Currency", "EUR"),
    ];
    expect(count({ "visa.csv": dollars, "all.csv": euros })).toBe(2);
    expect(count({ "visa.csv": dollars, "all.csv": euros.replaceAll("EUR", "USD") })).toBe(1);
    expect(count({ "visa.csv": dollars, "all.csv": bare(purchases(1, 16)) })).toBe(1);
    const reworded = statementOf("33334444", sharing(16));
    expect(count({ "a.csv": statementOf("11112222", purchases(1, 16)), "b.csv": reworded })).toBe(2);
    expect(count({ "a.csv": statementOf("", purchases(1, 16)), "b.csv": reworded })).toBe(1);
    expect(
      count({ "b.csv": statementOf("11112222", purchases(1, 16)), "a.csv": statementOf("", sharing(16).slice(1)) }),
    ).toBe(1);
  });

  test("are no evidence where they recur, are nothing, or are still pending", () => {
    const second = (rows) => layouts.new([...rows, ...purchases(40, 50, 2)]);
    const daily = purchases(1, 16).map((row) => ({ ...row, payee: "Metro", amount: "-2.90" }));
    expect(count({ "visa.csv": old(daily), "all.csv": second(daily) })).toBe(2);
    const weekly = [1, 8, 15, 22, 29].map((day) => ({ day, payee: "Club", amount: "-9.00" }));
    expect(count({ "visa.csv": old(weekly), "all.csv": second(weekly) })).toBe(2);
    const two = purchases(14, 15);
    const nothing = { day: 16, payee: "Card check", amount: "0.00" };
    expect(count({ "visa.csv": old([...purchases(1, 15), nothing]), "all.csv": second([...two, nothing]) })).toBe(2);
    const pending = withColumn(first, "Status", "Posted").replace(/Posted\n$/, "Pending\n");
    expect(count({ "visa.csv": pending, "all.csv": second(purchases(14, 16)) })).toBe(2);
    expect(count({ "visa.csv": pending, "all.csv": second(purchases(13, 16)) })).toBe(1);
  });

  test("are not outweighed by a fare that both buy daily, or by money that passes through", () => {
    const fares = (amount) => purchases(1, 16).map((row) => ({ ...row, payee: "Metro", amount }));
    const rows = [...purchases(1, 4), ...fares("-2.90")];
    expect(count({ "visa.csv": old(rows), "all.csv": layouts.new(rows) })).toBe(1);
    const through = purchases(1, 9).flatMap((row) => [row, { ...row, payee: "Top-up", amount: row.amount.slice(1) }]);
    const again = old([...purchases(10, 11), ...through]).replace("Description", "Details");
    expect(count({ "visa.csv": old([...through, ...purchases(10, 11)]), "all.csv": again })).toBe(1);
    const later = old([...through.map((row) => ({ ...row, day: row.day + 1 })), ...purchases(10, 11)]);
    expect(count({ "visa.csv": again, "all.csv": later })).toBe(2);
  });
});

describe("one name in two subfolders", () => {
  const inTwo = (first, second) => count({ "old/maple.csv": old(first), "maple.csv": old(second) });

  test("is one account by a single shared row, while they share at most half of the shorter's days", () => {
    const rent = (day) => ({ day, payee: "Rent", amount: `-90${day % 10}.00` });
    expect(inTwo([rent(1), rent(42)], [rent(42), rent(73)])).toBe(1);
    expect(inTwo([rent(1), rent(27), rent(42)], [rent(27), rent(42), rent(73)])).toBe(1);
    expect(inTwo([rent(1), rent(7), rent(42)], [rent(7), rent(42), rent(73)])).toBe(2);
  });

  test("follows on only within 35 days, unless it fills a hole", () => {
    expect(inTwo(purchases(1, 30), purchases(70, 90))).toBe(2);
    const around = { "maple-01.csv": old(purchases(1, 30)), "maple-06.csv": old(purchases(150, 180)) };
    expect(count({ ...around, "old/maple.csv": old(purchases(80, 100)) })).toBe(1);
  });
});

describe("cards in one export", () => {
  const payment = (day) => ({ day, payee: "PAYMENT - THANK YOU", amount: "500.00" });

  test.each([
    [20, 1],
    [21, 21],
  ])("%i, of which one is paid, make %i", (cards, accounts) => {
    const rows = Array.from({ length: cards }, (_, n) => [
      1101 + n,
      [...purchases(1, 3, n + 1), ...(n ? [] : [payment(2)])],
    ]);
    expect(count({ "a.csv": card(Object.fromEntries(rows)) })).toBe(accounts);
  });

  test("two accounts that follow one another are no card and its replacement", () => {
    const wages = (day) => ({ day, payee: "Quarry Labs", amount: "900.00" });
    expect(
      count({ "a.csv": card({ 1111: [...purchases(1, 20), wages(9)], 2222: [...purchases(21, 50), wages(39)] }) }),
    ).toBe(2);
    expect(count({ "a.csv": card({ 1111: [...purchases(1, 20), wages(9)], 2222: purchases(1, 20, 2) }) })).toBe(1);
  });

  test("a balance that meets by chance, or at zero, does not run through two", () => {
    const file = (...rows) => ({
      "a.csv": csv(
        `Account Number,${PLAIN},Balance`,
        ...rows.map((row, n) => row.replace(",", `,${dateOf(n + 13)},Shop ${n},`)),
      ),
    });
    expect(count(file("1111,-4.00,96.00", "2222,-6.00,90.00", "1111,-10.00,86.00", "2222,-5.00,85.00"))).toBe(2);
    expect(count(file("1111,-4.00,20.00", "1111,-20.00,0.00", "2222,50.00,50.00", "2222,-5.00,45.00"))).toBe(2);
    expect(count(file("1111,-4.00,96.00", "1111,-6.00,90.00", "1111,-1.00,89.00", "2222,-5.00,45.00"))).toBe(2);
  });
});

describe("exports of one name", () => {
  const inCurrency = (rows, currency) => withColumn(old(rows), "Currency", currency);

  test("are two accounts in two currencies, and one where the currency is the same, mixed or unnamed", () => {
    const after = (second) => count({ "app.csv": inCurrency(purchases(1, 20), "EUR"), "app (1).csv": second });
    expect(after(inCurrency(purchases(21, 40), "GBP"))).toBe(2);
    expect(after(inCurrency(purchases(21, 40), "EUR"))).toBe(1);
    expect(after(inCurrency(purchases(21, 40), "GBP").replace(/GBP\n$/, "EUR\n"))).toBe(1);
    expect(after(inCurrency(purchases(21, 40), ""))).toBe(1);
  });

  test("that share a day and no row are one where the balance carries on, and two where it does not", () => {
    const first = purchases(1, 10).map((row) => ({ ...row, amount: "-10.00" }));
    const after = (opening) =>
      count({ "giro.csv": onBalance(first, 500), "giro (1).csv": onBalance(purchases(10, 20, 2), opening) });
    expect([after(400), after(7000)]).toEqual([1, 2]);
  });

  test.each([
    [20, 1],
    [16, 1],
    [15, 2],
  ])("that differ from day %i to day 20 make %i", (day, accounts) => {
    expect(count({ "giro.csv": old(purchases(1, 20)), "giro (1).csv": old(purchases(day, day + 9, 2)) })).toBe(
      accounts,
    );
  });
});

test("an account is asked for by its exact name, with its children, before any that differs in case", () => {
  const books = folder({
    "a.csv": old(purchases(1, 3)),
    "b.csv": old(purchases(1, 5, 2)),
    "c.csv": old(purchases(1, 9, 3)),
  });
  const names = { a: "Visa", b: "Visa:Hers", c: "VISA" };
  books.configure({ accounts: Object.entries(names).map(([own, name]) => ({ name, accounts: [own] })) });
  expect(["Visa", "VISA", "visa"].map((account) => books.rows({ account }).length)).toEqual([8, 9, 17]);
});

test("an account that is thanked for a payment is a card", () => {
  const typeOf = (payee) =>
    folder({ "a.csv": old([...purchases(1, 9), { day: 5, payee, amount: "90.00" }]) }).ledger.overview().accounts[0]
      .type;
  expect([typeOf("PAYMENT - THANK YOU"), typeOf("PAYMENT")]).toEqual(["card", null]);
});

test("a whole number in a file's name is tied to the export that states its last digits", () => {
  const stated = statementOf("****4931", purchases(60, 80));
  expect(count({ "5407324931.csv": old(purchases(1, 20)), "x.csv": stated })).toBe(1);
});

test("two whole numbers in one layout are two accounts", () => {
  expect(count({ "NU_482193770.csv": old(purchases(1, 20)), "NU_482193771.csv": old(purchases(21, 40)) })).toBe(2);
});

test("a card's name goes on in a card's statement, and not in a cash account's", () => {
  const qif = (type, day) =>
    `!Type:${type}\nD${dateOf(day)}\nT-4.00\nPBaker\n^\nD${dateOf(day + 9)}\nT-5.00\nPInn\n^\n`;
  const cards = withColumn(old(purchases(1, 30)), "Card Number", "****3307");
  expect([
    count({ "maple-01.csv": cards, "maple-02.qif": qif("CCard", 33) }),
    count({ "maple-01.csv": cards, "maple-02.qif": qif("Cash", 33) }),
  ]).toEqual([1, 2]);
});

test.each([
  ["USD", 1],
  ["EUR", 2],
])("a balance in dollars that goes on in %s under another name makes %i", (currency, accounts) => {
  const first = withColumn(
    onBalance(
      [
        { day: 3, payee: "Inn", amount: "-4.13" },
        { day: 14, payee: "Zoo", amount: "-1.00" },
      ],
      100,
    ),
    "Currency",
    "USD",
  );
  const next = withColumn(onBalance(purchases(15, 20), 94.87), "Currency", currency);
  expect(count({ "elm.csv": first, "oak.csv": next })).toBe(accounts);
});

test("the name that a file's own export had comes before a numbered one", () => {
  const books = folder({
    "export.csv": old(purchases(1, 30, 2)),
    "export (1).csv": old(purchases(1, 30)),
    "visa.csv": layouts.new(purchases(10, 40)),
  });
  expect(books.accounts().map(([name]) => name)).toEqual(["export", "visa"]);
});

test("the weekday of the download is no part of an account's name", () => {
  const files = {
    "Finch Export (Thursday, January 30, 2025).csv": old(purchases(1, 30)),
    "Finch Export (Friday, February 28, 2025).csv": old(purchases(31, 59)),
  };
  expect(count(files)).toBe(1);
});

test("an account with a foreign IBAN is assumed to be in its country's currency, beside accounts at home", () => {
  const abroad = { "a.csv": statementOf("ES21 0049 1500 0427 1033 8852", purchases(1, 3)) };
  const currencies = (files) =>
    folder(files)
      .ledger.overview()
      .accounts.map(({ currency }) => currency);
  expect(currencies({ ...abroad, "b.csv": old(purchases(1, 3, 2)) })).toEqual(["EUR", "USD"]);
  expect(currencies(abroad)).toEqual(["USD"]);
});
