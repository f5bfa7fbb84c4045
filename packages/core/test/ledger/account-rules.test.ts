import { expect, test } from "vitest";
import { csv, folder, PLAIN, WITH_BALANCE } from "./folder.js";
import { card, dateOf, layouts, onBalance, purchases, statementOf } from "./statements.js";

const { old } = layouts;
const row = (day, payee, amount) => ({ day, payee, amount });
const later = (rows, days) => rows.map((own) => ({ ...own, day: own.day + days }));
/** Of twenty days' purchases, the first so many are the first account's and the rest another's. */
const sharing = (count) => old([...purchases(1, count), ...purchases(count + 1, 20, 2)]);
const inCurrency = (code, rows) => old(rows).replace(/\n/g, `,${code}\n`).replace(`Amount,${code}`, "Amount,Currency");
const withIds = (rows, words, prefix = "T") =>
  csv(
    `${PLAIN},Transaction ID`,
    ...rows.map(({ day, amount }) => `${dateOf(day)},${words},${amount},${prefix}77${day}4X`),
  );
const closingOn = (rows, balance) =>
  onBalance(rows, balance - rows.reduce((sum, { amount }) => sum + Number(amount), 0));

/** How many accounts there are, and what is doubted about them. */
function verdict(files) {
  const { accounts, warnings } = folder(files).ledger.overview();
  const doubts = warnings.filter(
    ({ code, message }) => code === "uncertain_account" || message.includes("the same money"),
  );
  return [accounts.length, ...doubts.map(({ code }) => code)].join(" ");
}

const [ONE, TWO, ONE_IN_DOUBT, TWO_IN_DOUBT] = ["1", "2", "1 uncertain_account", "2 possible_repeat"];

test.each([
  ["nine in ten rows", old(purchases(1, 20)), sharing(18), ONE],
  ["six in ten rows", old(purchases(1, 20)), sharing(12), TWO_IN_DOUBT],
  ["three in ten rows", old(purchases(1, 20)), sharing(6), TWO],
  ["two rows, which are all of their shared days", old(purchases(1, 10)), old(purchases(9, 20)), TWO_IN_DOUBT],
  ["two rows of four", old(purchases(1, 4)), old([...purchases(1, 2), ...purchases(3, 4, 2)]), TWO],
  [
    "every row of one, among many more",
    old([1, 2, 3, 4, 5, 6].flatMap((n) => purchases(1, 4, n))),
    old(purchases(1, 4)),
    TWO_IN_DOUBT,
  ],
  [
    "three amounts in other words",
    old(purchases(1, 3)),
    old(purchases(1, 3).map((own) => ({ ...own, payee: "Shop" }))),
    TWO_IN_DOUBT,
  ],
  [
    "two amounts in other words",
    old(purchases(1, 2)),
    old(purchases(1, 2).map((own) => ({ ...own, payee: "Shop" }))),
    TWO,
  ],
  [
    "half their amounts in other words",
    old(purchases(1, 8)),
    old([...purchases(1, 4), ...purchases(5, 8, 2)].map((own) => ({ ...own, payee: "Shop" }))),
    TWO,
  ],
  ["the bank's ids", withIds(purchases(1, 4), "Sale"), withIds(purchases(1, 4), "Shop"), ONE],
  ["amounts, with other ids", withIds(purchases(1, 4), "Sale"), withIds(purchases(1, 4), "Shop", "U"), TWO_IN_DOUBT],
  ["rows in two currencies", inCurrency("EUR", purchases(1, 5)), inCurrency("CHF", purchases(1, 5)), TWO],
  ["rows in one currency", inCurrency("EUR", purchases(1, 5)), inCurrency("EUR", purchases(2, 6)), ONE],
  ["rows whose currency only one names", old(purchases(1, 5)), inCurrency("EUR", purchases(2, 6)), ONE],
  [
    "a fare that one of them has four times",
    old([row(1, "Bus", "-2.00")]),
    old(Array(4).fill(row(1, "Bus", "-2.00"))),
    TWO,
  ],
  [
    "a fare that both have three times",
    old([...Array(3).fill(row(2, "Bus", "-2.00")), row(1, "Inn", "-9.00")]),
    old(Array(3).fill(row(2, "Bus", "-2.00"))),
    ONE,
  ],
  [
    "a first deposit",
    onBalance([row(1, "Gift", "50.00"), row(3, "Inn", "-1.00")], 0),
    onBalance([row(1, "Gift", "50.00")], 0),
    TWO_IN_DOUBT,
  ],
  [
    "a row that empties them",
    onBalance([row(1, "Inn", "-1.00"), row(3, "Sweep", "-50.00")], 51),
    onBalance([row(3, "Sweep", "-50.00"), row(5, "Gift", "7.00")], 50),
    TWO_IN_DOUBT,
  ],
  [
    "half their rows, on other balances",
    onBalance(purchases(1, 8), 500),
    onBalance([...purchases(1, 4), ...purchases(5, 8, 2)], 900),
    TWO,
  ],
])("two names that share %s", (_, first, second, expected) => {
  expect(verdict({ "first.csv": first, "second.csv": second })).toBe(expected);
  expect(verdict({ "second.csv": first, "first.csv": second })).toBe(expected);
});

test.each([
  ["nine in ten rows", old(purchases(1, 20)), sharing(18), ONE],
  ["six in ten rows", old(purchases(1, 20)), sharing(12), ONE_IN_DOUBT],
  ["three in ten rows", old(purchases(1, 20)), sharing(6), TWO],
  ["three rows, on other balances", onBalance(purchases(1, 3), 500), onBalance(purchases(1, 3), 900), ONE_IN_DOUBT],
  ["two rows, on other balances", onBalance(purchases(1, 5), 500), onBalance(purchases(4, 9), 900), ONE],
  ["four days at a seam", old(purchases(1, 20)), old(purchases(17, 40, 2)), ONE],
  [
    "four days at a seam, and half their rows",
    old(purchases(1, 20)),
    old([...purchases(17, 18), ...purchases(19, 40, 2)]),
    ONE,
  ],
  ["eight days", old(purchases(1, 20)), old(purchases(13, 40, 2)), TWO],
  ["three days of their four", old(purchases(1, 4)), old(purchases(2, 5, 2)), TWO],
  ["three days of their eight", old(purchases(1, 8)), old(purchases(6, 13, 2)), ONE],
  ["two late rows of twelve", old(purchases(1, 20)), old([...purchases(5, 6, 2), ...purchases(21, 30)]), ONE],
  ["two late rows of seven", old(purchases(1, 20)), old([...purchases(5, 6, 2), ...purchases(21, 25)]), TWO],
  ["four late rows of twenty-four", old(purchases(1, 20)), old([...purchases(5, 8, 2), ...purchases(21, 40)]), TWO],
  ["a seam, on balances that meet", closingOn(purchases(1, 10), 301), onBalance(purchases(10, 20, 2), 301), ONE],
  [
    "a seam, where one row of it is in both",
    onBalance([...purchases(1, 10), row(10, "Inn", "-1.00")], 700),
    onBalance([...purchases(10, 10), ...purchases(10, 20, 2)], 301),
    ONE,
  ],
  [
    "three rows a day apart",
    old([...purchases(1, 3), row(4, "Inn", "-1.00")]),
    old(later(purchases(1, 3), 1)),
    ONE_IN_DOUBT,
  ],
  [
    "half their rows a day apart",
    old(purchases(1, 9)),
    old(later([...purchases(1, 4), ...purchases(5, 8, 2)], 1)),
    TWO,
  ],
  ["two rows a day apart", old([...purchases(1, 2), row(3, "Inn", "-1.00")]), old(later(purchases(1, 2), 1)), TWO],
  [
    "a coffee on other days",
    old([1, 3, 5, 7, 9].map((day) => row(day, "Cafe", "-3.00"))),
    old([2, 4, 6, 8].map((day) => row(day, "Cafe", "-3.00"))),
    TWO,
  ],
])("namesakes that share %s", (_, first, second, expected) => {
  expect(verdict({ "export.csv": first, "export (1).csv": second })).toBe(expected);
});

test.each([
  ["an odd balance, months later", 301.07, 200, {}, ONE],
  ["a round balance, a month later", 5000, 40, {}, ONE],
  ["a round balance, two months later", 5000, 60, {}, TWO],
  ["an odd balance, before the other ends", 301.07, 5, {}, TWO],
  ["a balance that two accounts end on", 301.07, 20, { "third.csv": closingOn(purchases(1, 10, 3), 301.07) }, "3"],
  [
    "a balance that the other has since left",
    301.07,
    20,
    { "first (1).csv": onBalance(purchases(15, 40), 301.07) },
    TWO,
  ],
  ["a balance, long after it began", 301.07, 20, { "second (1).csv": onBalance(purchases(1, 10, 2), 900) }, TWO],
])("an export that starts on %s", (_, balance, day, more, expected) => {
  const files = {
    "first.csv": closingOn(purchases(1, 10), balance),
    "second.csv": onBalance(purchases(day, day + 9, 2), balance),
  };
  expect(verdict({ ...files, ...more })).toBe(expected);
});

test("a balance joins no two currencies, and a round one no two layouts", () => {
  const both = (balance, change) => ({
    "first.csv": closingOn(purchases(1, 10), balance)
      .replace("Balance", "Balance (EUR)")
      .replace("Amount", "Amount (EUR)"),
    "second.csv": change(onBalance(purchases(11, 20, 2), balance)),
  });
  expect(verdict(both(301.07, (text) => text))).toBe(ONE);
  expect(verdict(both(5000, (text) => text))).toBe(TWO);
  expect(
    verdict(both(301.07, (text) => text.replace("Balance", "Balance (CHF)").replace("Amount", "Amount (CHF)"))),
  ).toBe(TWO);
});

test("a row that is pending, or prints no balance, is not where an export's balance ends", () => {
  const withStatus = (text) => text.replace(/\n/g, ",Posted\n").replace("Balance,Posted", "Balance,Status");
  const [first, second] = [
    withStatus(closingOn(purchases(1, 10), 301.07)),
    withStatus(onBalance(purchases(11, 20, 2), 301.07)),
  ];
  for (const last of ["-5.00,296.07,Pending", "0.00,,Posted"])
    expect(verdict({ "first.csv": `${first}${dateOf(10)},Inn,${last}\n`, "second.csv": second })).toBe(ONE);
});

test("pending rows are no evidence for or against", () => {
  const withPending = (posted, pending) =>
    csv(
      `${PLAIN},Status`,
      ...[
        [posted, "Posted"],
        [pending, "Pending"],
      ].flatMap(([rows, status]) =>
        rows.map(({ day, payee, amount }) => `${dateOf(day)},${payee},${amount},${status}`),
      ),
    );
  expect(
    verdict({
      "first.csv": withPending(purchases(1, 5), purchases(1, 5, 2)),
      "second.csv": withPending(purchases(1, 5), purchases(1, 5, 3)),
    }),
  ).toBe(ONE);
  expect(
    verdict({
      "first.csv": withPending(purchases(1, 1, 2), purchases(1, 5)),
      "second.csv": withPending(purchases(1, 1, 3), purchases(1, 5)),
    }),
  ).toBe(TWO);
});

test("a row that several exports hold counts once in the comparison with the next", () => {
  const copies = Object.fromEntries([20, 21, 22, 23].map((last) => [`first (${last}).csv`, old(purchases(1, last))]));
  expect(verdict({ ...copies, "second.csv": old(purchases(5, 15)) })).toBe(ONE);
});

test("an export that shares no days with its namesakes goes by its payees", () => {
  const at = (payee, first) =>
    old(
      purchases(first, first + 9).map((own) => ({
        ...own,
        payee,
        amount: `${own.amount}`.replace("-", `-${payee.length}`),
      })),
    );
  const books = folder({
    "export.csv": at("Inn", 1),
    "export (1).csv": at("Zoo Shop", 1),
    "export (2).csv": at("Zoo Shop", 11),
  });
  expect(books.accounts()).toEqual([
    ["export", 10],
    ["export (2)", 20],
  ]);
  expect(books.ledger.overview().accounts.map(({ evidence }) => evidence.join())).toEqual([
    expect.stringContaining("but not its rows"),
    expect.stringMatching(/payees alone/),
  ]);
});

test("a copy of a file is its account's, however short", () => {
  expect(verdict({ "first.csv": old(purchases(1, 1)), "second.csv": old(purchases(1, 1)) })).toBe(ONE);
});

test("stated accounts that agree only in part raise no doubt, and an unnamed export joins the one that states it", () => {
  const mixed = [...purchases(1, 12), ...purchases(13, 20, 2)];
  expect(verdict({ "a.csv": statementOf("11112222", purchases(1, 20)), "b.csv": statementOf("33334444", mixed) })).toBe(
    TWO,
  );
  expect(verdict({ "a.csv": statementOf("11112222", purchases(1, 20)), "b.csv": old(mixed) })).toBe(TWO_IN_DOUBT);
  const books = folder({
    "a.csv": statementOf("11112222", purchases(1, 20)),
    "b.csv": old(purchases(5, 25)),
    "b (1).csv": old(purchases(6, 26)),
  });
  expect(books.ledger.overview().accounts).toMatchObject([
    { account: "11112222", evidence: expect.arrayContaining(['"11112222" is stated in 1 file']) },
  ]);
});

const payments = (payee, amount = "200.00", days = [10, 20]) => days.map((day) => row(day, payee, amount));

test.each([
  ["savings", "savings.csv", old(purchases(1, 3))],
  ["checking", "checking.csv", old(purchases(1, 3))],
  ["card", "visa.csv", old(purchases(1, 3))],
  [null, "visa.csv", onBalance(purchases(1, 3), 500)],
  ["card", "x.csv", old([...purchases(1, 3), row(4, "PAYMENT THANK YOU", "9.00")])],
  [null, "x.csv", onBalance([...purchases(1, 3), row(4, "PAYMENT THANK YOU", "-9.00")], 1)],
  ["card", "x.csv", old([...purchases(1, 8), ...payments("Payment")])],
  [null, "x.csv", onBalance([...purchases(1, 4), ...payments("Payment")], -900)],
  [null, "x.csv", old([...purchases(1, 8), ...payments("Payment", "200.00", [10])])],
  [null, "x.csv", old([...purchases(1, 8), ...payments("Payment from Harrow")])],
  [null, "x.csv", old([...purchases(1, 8), ...payments("Interest payment")])],
  [null, "x.csv", old([...purchases(1, 12), ...payments("Payment"), row(5, "Harrow", "900.00")])],
  ["card", "x.csv", old([...purchases(1, 12), ...payments("Payment"), row(5, "Harrow", "90.00")])],
])("the type is %s for %s, case %#", (type, name, text) => {
  expect(
    folder({ [name]: text })
      .ledger.overview()
      .accounts.map((account) => account.type),
  ).toEqual([type]);
});

test("a setting that names no account is refused, and goes stale when its account goes", () => {
  const books = folder({
    "visa.csv": old(purchases(1, 9)),
    "amex.csv": old(purchases(1, 9, 2)),
    "giro.csv": old(purchases(1, 9, 3)),
  });
  books.configure({
    accounts: [
      { name: "Cards", accounts: ["visa", "amex"] },
      { name: "GIRO", type: "checking" },
    ],
  });
  expect(books.findings()).toEqual([]);
  delete books.files["amex.csv"];
  expect(books.findings()).toHaveLength(1);
  delete books.files["giro.csv"];
  expect(books.findings()).toHaveLength(2);
});

test.each([
  ["all", purchases(1, 30), "Mine"],
  ["the later half", purchases(15, 40), "Mine"],
  ["only the last", purchases(28, 40), "new"],
  ["three in five", [...purchases(1, 16), ...purchases(17, 30, 2)], "new"],
])("a saved account is found in a file that holds %s of its rows", (_, rows, name) => {
  const books = folder({ "visa.csv": old(purchases(1, 30)) });
  books.configure({ accounts: [{ name: "Mine", accounts: ["visa"] }] });
  delete books.files["visa.csv"];
  books.files["new.csv"] = layouts.new(rows);
  expect(books.accounts().map(([account]) => account)).toEqual([name]);
});

test("a saved name goes to neither of two accounts that hold its rows alike", () => {
  const books = folder({ "visa.csv": old(purchases(1, 30)) });
  books.configure({ accounts: [{ name: "Mine", accounts: ["visa"] }] });
  delete books.files["visa.csv"];
  Object.assign(books.files, {
    "a.csv": statementOf("11112222", purchases(1, 30)),
    "b.csv": statementOf("33334444", purchases(1, 30)),
  });
  expect(books.accounts().map(([account]) => account)).toEqual(["11112222", "33334444"]);
});

test("a name passes to the next download, but not to one of several namesakes", () => {
  const books = folder({ "export.csv": old(purchases(1, 9)) });
  books.configure({ accounts: [{ name: "Mine", accounts: ["export"] }] });
  books.files["export.csv"] = old(purchases(20, 29));
  expect(books.accounts()).toEqual([["Mine", 10]]);
  books.files["export (1).csv"] = old(purchases(20, 29, 2));
  expect(books.accounts().map(([account]) => account)).toEqual(["export (2)", "export (3)"]);
});

test("a doubt is settled by merging the accounts, and a glob needs no other evidence", () => {
  const books = folder({ "first.csv": old(purchases(1, 20)), "second.csv": sharing(12) });
  books.configure({ accounts: [{ id: "both", name: "Both", accounts: ["first", "second"] }] });
  expect(JSON.stringify(books.findings())).not.toContain("the same money");
  books.configure({ accounts: [{ id: "both", name: "Both", files: "*.csv" }] });
  expect(books.ledger.overview().accounts[0].evidence).toEqual([expect.stringContaining("Named by the setting")]);
});

test("two cards with no payment yet are one account only in a card's export", () => {
  const rows = { "-41002": purchases(1, 5), "-41010": purchases(1, 5, 2) };
  expect(verdict({ "a.csv": card(rows) })).toBe(TWO);
  const lines = Object.entries(rows).flatMap(([number, own]) =>
    own.map(({ day, payee, amount }) => `01/1${day}/2025,${payee},A HOLDER,${number},${amount.slice(1)}`),
  );
  expect(verdict({ "a.csv": csv("Date,Description,Card Member,Account #,Amount", ...lines) })).toBe(ONE);
});

test("an account that a file states on some rows only is not joined by a balance that is printed for one", () => {
  const rows = ["1111,2025-01-02,Baker,-4.00,96.00", "1111,2025-01-03,Inn,-6.00,90.00", "2222,2025-01-04,Vet,-5.00,"];
  expect(verdict({ "both.csv": csv(`Account Number,${WITH_BALANCE}`, ...rows) })).toBe(TWO);
});
