import { describe, expect, test } from "vitest";
import { codes, csv, folder, PLAIN, WITH_BALANCE } from "./folder.js";
import { card, dateOf, layouts, purchases, statementOf } from "./statements.js";

const state = (books) => ({ accounts: books.accounts(), complete: books.ledger.totals().complete });
const one = (name, count) => ({ accounts: [[name, count]], complete: true });
const expectTwo = (files) => expect(folder(files).accounts()).toHaveLength(2);

describe("across a change of layout", () => {
  test("three rows in other words join two names, and count once", () => {
    const books = folder({ "visa.csv": layouts.old(purchases(1, 10)), "card.csv": layouts.new(purchases(8, 20)) });
    expect(state(books)).toEqual(one("visa", 20));
    expect(books.ledger.overview().accounts[0].evidence.join()).toContain("3 of 3 rows");
    const [left] = books.ledger.explain({ ref: books.ledger.totals().left_out.repeats.ref }).rows;
    expect(JSON.stringify(left)).toContain("other words");
    expect(books.rows({ account: "card" })).toHaveLength(20);
  });

  test("two rows are too few under other names, and one is enough under one name", () => {
    expectTwo({ "visa.csv": layouts.old(purchases(1, 10)), "card.csv": layouts.new(purchases(9, 20)) });
    const books = folder({
      "export.csv": layouts.old(purchases(1, 10)),
      "export (1).csv": layouts.new(purchases(10, 20)),
    });
    expect(state(books)).toEqual(one("export", 20));
  });

  test("with no payee in common, it takes eight rows", () => {
    const files = (from) => ({
      "visa.csv": layouts.old(purchases(1, 10)),
      "card.csv": layouts.bare(purchases(from, 20)),
    });
    expect(state(folder(files(3)))).toEqual(one("visa", 20));
    expect(codes(folder(files(4)).ledger.totals())).toContain("possible_repeat");
  });

  test("booking days in place of purchase days count a daily coffee once a day", () => {
    const rows = (from, to) =>
      purchases(from, to).flatMap((row) => [row, { ...row, payee: "Coffee Cart", amount: "-3.50" }]);
    const booked = rows(15, 50).map((row) => ({ ...row, day: row.day + 2 }));
    const later = csv("Posted,Details,Value", ...layouts.old(booked).split("\n").slice(1, -1));
    expect(state(folder({ "visa.csv": layouts.old(rows(1, 35)), "card.csv": later }))).toEqual(one("visa", 100));
  });

  test("a weekend's delay in booking leaves no row twice", () => {
    const booked = purchases(15, 60).map((row) => ({ ...row, day: row.day + [1, 1, 1, 1, 3, 3, 2][row.day % 7] }));
    expect(state(folder({ "visa.csv": layouts.old(purchases(1, 40)), "card.csv": layouts.new(booked) }))).toEqual(
      one("visa", 60),
    );
  });

  test("a number's last digits in a file's name tie it to the export that states the number", () => {
    const stated = statementOf("DE44 5001 0517 5407 3249 31", purchases(60, 80));
    expect(folder({ "Giro4931.csv": layouts.old(purchases(1, 20)), "x.csv": stated }).accounts()).toEqual([
      ["Giro4931", 41],
    ]);
    expect(folder({ "5407324931.csv": layouts.old(purchases(1, 20)), "x.csv": stated }).accounts()).toHaveLength(1);
    expect(folder({ "50010517.csv": layouts.old(purchases(1, 20)), "x.csv": stated }).accounts()).toHaveLength(1);
    expectTwo({ "Giro5407.csv": layouts.old(purchases(1, 20)), "x.csv": stated });
    expectTwo({ "Giro4931.csv": layouts.old(purchases(60, 80, 2)), "x.csv": stated });
  });

  test("a name that goes on in a new layout is one account, unless anything says otherwise", () => {
    const next = layouts.bare(purchases(31, 50));
    const first = layouts.old(purchases(1, 30));
    expect(state(folder({ "visa-01.csv": first, "visa-02.csv": next }))).toEqual(one("visa", 50));
    expectTwo({ "visa-01.csv": first, "amex-02.csv": next });
    expectTwo({ "export.csv": first, "export (1).csv": next });
    expectTwo({ "visa-01.csv": first, "visa-04.csv": layouts.bare(purchases(70, 90)) });
    expect(folder({ "export.csv": first, "export (1).csv": layouts.new(purchases(31, 50)) }).accounts()).toHaveLength(
      1,
    );
    const inEuros = csv(`${PLAIN},Currency`, "2025-02-02,Baker,-4.00,EUR");
    expectTwo({ "visa-01.csv": csv("Day,Text,Amount,Currency", "2025-01-20,Baker,-4.00,USD"), "visa-02.csv": inEuros });
    expectTwo({
      "giro-01.csv": csv(WITH_BALANCE, "2025-01-03,Baker,-4.00,96.00", "2025-01-20,Fuel,-46.00,50.00"),
      "giro-02.csv": csv("Date,Details,Value,Balance", "2025-02-04,Vet,-92.00,908.00", "2025-02-21,Books,-8.00,900.00"),
    });
  });

  test("a name that leads on to two accounts joins neither", () => {
    const books = folder({
      "maple-01.csv": layouts.old(purchases(1, 30)),
      "maple-02.csv": layouts.new(purchases(31, 50)),
      "maple-2025-02 (1).csv": layouts.new(purchases(31, 50, 2)),
    });
    expect(books.accounts()).toHaveLength(3);
  });

  test("naming both keeps them apart, and naming either names the whole", () => {
    const files = { "visa.csv": layouts.old(purchases(1, 10)), "card.csv": layouts.new(purchases(5, 20)) };
    const books = folder(files);
    books.configure({ accounts: [{ name: "Mine", accounts: ["card"] }] });
    expect(state(books)).toEqual(one("Mine", 20));
    books.configure({ accounts: [{ name: "visa" }] });
    expect(books.accounts()).toEqual([
      ["Mine", 16],
      ["visa", 10],
    ]);
  });

  test("files that a glob sets apart are not joined again by their name", () => {
    const books = folder({ "visa.csv": layouts.old(purchases(1, 20)), "visa (1).csv": layouts.old(purchases(21, 40)) });
    books.configure({ accounts: [{ name: "Hers", files: "visa (1).csv" }] });
    expect(books.accounts()).toHaveLength(2);
  });

  test("a bank that holds a wallet's purchases among its own is not that wallet", () => {
    const wallet = purchases(1, 20);
    expectTwo({ "wallet.csv": layouts.old(wallet), "bank.csv": layouts.new([...wallet, ...purchases(1, 20, 2)]) });
    expectTwo({ "bank.csv": layouts.old([...wallet, ...purchases(1, 20, 2)]), "wallet.csv": layouts.new(wallet) });
  });

  test("two accounts that money passes through, or that sell from one price list, are two", () => {
    const through = purchases(1, 20).flatMap((row) => [{ ...row, amount: row.amount.slice(1) }, row]);
    const expectTwoLayouts = (first, second) => {
      const inColumns = (header, rows) =>
        csv(
          header,
          ...rows.map(
            ({ day, payee, amount }) =>
              `${dateOf(day)},${payee},${amount.startsWith("-") ? `${amount.slice(1)},` : `,${amount}`}`,
          ),
        );
      expectTwo({
        "first.csv": inColumns("Date,Description,Debit,Credit", first),
        "second.csv": inColumns("Date,Details,Paid out,Paid in", second),
      });
    };
    expectTwoLayouts(
      through,
      through.map((row) => ({ ...row, payee: `From ${row.payee}` })),
    );
    const sales = (step) =>
      purchases(1, 30).flatMap(({ day }) =>
        [0, 1, 2, 3].map((n) => ({ day, payee: "Shop", amount: `${10 + ((day * step + n * 3) % 10)}.00` })),
      );
    expectTwoLayouts(sales(1), sales(3));
  });

  test("equal rows on other balances are two accounts", () => {
    const rows = (start) => [1, 2, 3, 4].map((n) => `2025-01-0${n * 2},Granny,${n}.00,${start + (n * (n + 1)) / 2}.00`);
    expectTwo({
      "elder.csv": csv(WITH_BALANCE, ...rows(500)),
      "younger.csv": csv("Date,Details,Value,Balance", ...rows(200)),
    });
  });

  test("the same layout in other words is one account, under its name or another", () => {
    const reworded = (from) =>
      layouts.old(purchases(from, 30).map((row) => ({ ...row, payee: `POS ${row.payee} 0042` })));
    const first = layouts.old(purchases(1, 20));
    expect(state(folder({ "visa.csv": first, "all.csv": reworded(10) }))).toEqual(one("visa", 30));
    expect(codes(folder({ "visa.csv": first, "all.csv": reworded(15) }).ledger.totals())).toContain("possible_repeat");
    const again = folder({ "visa.csv": first, "visa (1).csv": reworded(15) });
    expect([state(again), codes(again.ledger.totals())]).toEqual([one("visa", 30), []]);
  });
});

describe("an export that is put in a subfolder, with nothing saved", () => {
  const months = (moved, overlap) =>
    Object.fromEntries(
      [0, 1, 2].map((month) => [
        `${month === moved ? "old/" : ""}Card3307 (${month}).csv`,
        layouts.old(purchases(Math.max(1, month * 30 + 1 - overlap), month * 30 + 30)),
      ]),
    );

  test.each([0, 1, 2].flatMap((moved) => [0, 1].map((overlap) => [moved, overlap])))(
    "stays in its account: month %i, %i shared",
    (moved, overlap) => {
      const books = folder(months(moved, overlap));
      expect([books.accounts().map(([, count]) => count), codes(books.ledger.totals())]).toEqual([[90], []]);
    },
  );

  test("is not another person's of the same name and days", () => {
    const allowance = layouts.old([
      { day: 5, payee: "Club", amount: "-9.00" },
      { day: 35, payee: "Club", amount: "-9.00" },
    ]);
    expectTwo({ "his/export.csv": allowance, "hers/export.csv": `${allowance}\n` });
    expectTwo({ "his/export.csv": layouts.old(purchases(1, 30)), "hers/export.csv": layouts.old(purchases(5, 25, 2)) });
  });
});

describe("across the cards of one account", () => {
  const payment = { day: 12, payee: "PAYMENT - THANK YOU", amount: "500.00" };
  const fare = { day: 5, payee: "Metro", amount: "-2.90" };

  test("a card with no payments of its own belongs to the one that is paid", () => {
    const cards = (last) =>
      card({ "-41002": [...purchases(1, last), payment, fare], "-41010": [...purchases(1, last, 2), fare] });
    const books = folder({ "activity.csv": cards(15), "activity (1).csv": cards(20) });
    expect(state(books)).toEqual(one("41002", 43));
    expect(books.rows({ text: "Metro" })).toHaveLength(2);
    books.configure({ accounts: [{ name: "41002" }, { name: "41010" }] });
    expect(books.accounts()).toHaveLength(2);
  });

  test("a refund is no payment, and a large credit is one whatever its words", () => {
    const withCredit = (payee, amount) => ({
      "a.csv": card({ 1111: [...purchases(1, 9), payment], 2222: [...purchases(1, 9, 2), { day: 7, payee, amount }] }),
    });
    expect(folder(withCredit("Refund Tailor", "900.00")).accounts()).toHaveLength(1);
    expect(folder(withCredit("Tailor", "9.00")).accounts()).toHaveLength(1);
    expectTwo(withCredit("Maksu", "900.00"));
    expectTwo(withCredit("PAYMENT - THANK YOU", "9.00"));
  });

  test("accounts that a file names in words, or by whole numbers, are not cards", () => {
    expectTwo({ "all.csv": card({ Everyday: [...purchases(1, 9), payment], Cash: purchases(1, 9, 2) }) });
    expectTwo({ "all.csv": card({ 11112222: [...purchases(1, 9), payment], 33334444: purchases(1, 9, 2) }) });
  });

  test("a card that replaces another goes on with its account", () => {
    const text = card({ 1111: [...purchases(1, 20), payment], 2222: [...purchases(21, 50), { ...payment, day: 42 }] });
    expect(folder({ "a.csv": text }).accounts()).toEqual([["1111", 52]]);
  });

  test("one balance that runs through two numbers makes them one account, and two balances do not", () => {
    const header = `Account Number,${WITH_BALANCE}`;
    const rows = (balances) =>
      [
        "1111,2025-01-02,Baker,-4.00",
        "2222,2025-01-03,Vet,-6.00",
        "1111,2025-01-04,Inn,-10.00",
        "2222,2025-01-05,Zoo,-5.00",
      ].map((row, place) => `${row},${balances[place]}.00`);
    const joint = folder({ "joint.csv": csv(header, ...rows([96, 90, 80, 75])) });
    expect([joint.ledger.check().ok, joint.ledger.balances().accounts.map(({ balance }) => balance)]).toEqual([
      true,
      ["75.00"],
    ]);
    expectTwo({ "both.csv": csv(header, ...rows([96, 294, 86, 289])) });
  });
});

describe("files with no header", () => {
  const bare = (start, ...rows) => {
    let balance = start;
    return rows
      .map(([date, amount, text]) => `${date},"${amount.toFixed(2)}","${text}","${(balance += amount).toFixed(2)}"\n`)
      .join("");
  };
  const month = (number, start, scale = 1) =>
    bare(
      start,
      ...[13, 17, 21, 25].map((day) => [
        `${day}/0${number}/2025`,
        -(day + number) * scale,
        `Shop ${"abcde"[day % 5]}${scale}`,
      ]),
    );
  const closing = (books) =>
    books.ledger
      .balances()
      .accounts.map(({ balance }) => balance)
      .sort();

  test("each follows the balance that it starts on", () => {
    const books = folder({
      "CSVData.csv": month(1, 1001),
      "CSVData (1).csv": month(1, 7003, 3),
      "CSVData (2).csv": month(2, 6763, 3),
      "CSVData (3).csv": month(2, 921),
    });
    expect([closing(books), books.ledger.check().ok]).toEqual([["6511.00", "837.00"], true]);
  });

  test("one that shares no day with the others is still another account, where their balance passes it by", () => {
    const savings = bare(7003, ["27/01/2025", 50, "Gift"], ["28/01/2025", 20, "Prize"], ["31/01/2025", 4, "Interest"]);
    const more = bare(7077, ["26/02/2025", 51, "Gift"], ["27/02/2025", 21, "Prize"], ["28/02/2025", 5, "Interest"]);
    const books = folder({
      "CSVData.csv": month(1, 1001),
      "CSVData (1).csv": savings,
      "CSVData (2).csv": month(2, 921),
      "CSVData (3).csv": more,
    });
    expect([closing(books), books.ledger.check().ok]).toEqual([["7154.00", "837.00"], true]);
  });

  test("a month that is missing is a break, and no new account", () => {
    const books = folder({ "CSVData.csv": month(1, 1001), "CSVData (2).csv": month(3, 837) });
    expect([books.accounts().length, codes(books.ledger.totals())]).toEqual([1, ["balance_break"]]);
  });
});

describe("a pot that is listed in its account's export", () => {
  const main = [
    "2025-01-02,Baker,-4.00,996.00",
    "2025-01-10,To Holidays,-100.00,896.00",
    "2025-02-03,Inn,-6.00,890.00",
    "2025-02-10,To Holidays,-100.00,790.00",
    "2025-03-01,Zoo,-9.00,781.00",
  ];
  const total = (files) => {
    const { ledger } = folder(files);
    return [ledger.check().ok, ledger.balances().net_worth[0].total];
  };

  test("has a balance of its own, which is no break and is part of the account's", () => {
    const pot = ["2025-01-10,To Holidays,100.00,350.00", "2025-02-10,To Holidays,100.00,450.00"];
    expect(total({ "app.csv": csv(WITH_BALANCE, ...pot, ...main) })).toEqual([true, "1231.00"]);
    expect(total({ "app.csv": csv(WITH_BALANCE, pot[0], ...main) })).toEqual([true, "1131.00"]);
    const interest = ["2025-01-20,Interest,1.00,251.00", "2025-02-20,Interest,1.00,252.00"];
    expect(total({ "app.csv": csv(WITH_BALANCE, ...interest, ...main) })).toEqual([true, "1033.00"]);
  });

  test("hides no missing export", () => {
    const first = csv(
      WITH_BALANCE,
      "2025-01-10,To Holidays,100.00,350.00",
      "2025-02-10,To Holidays,100.00,450.00",
      ...main,
    );
    const later = csv(
      WITH_BALANCE,
      "2025-05-10,To Holidays,100.00,750.00",
      "2025-05-02,Baker,-4.00,496.00",
      "2025-05-10,To Holidays,-100.00,396.00",
      "2025-05-12,Zoo,-6.00,390.00",
    );
    expect(total({ "app-03.csv": first, "app-05.csv": later })).toEqual([false, "1140.00"]);
  });
});
