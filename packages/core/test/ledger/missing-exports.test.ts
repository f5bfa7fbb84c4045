import { expect, test } from "vitest";
import { codes, csv, folder, PLAIN, WITH_BALANCE } from "./folder.js";
import { card, dateOf, layouts, onBalance, purchases } from "./statements.js";

const MONTHS = [0, 1, 2, 3, 4, 5];
const everyFourth = (rows) => rows.filter(({ day }) => day % 4 === 0);

/** Six statements of thirty days for a current account and a card. The card's reach `overlap` days into the one before. */
function household({ overlap = 0, paid = true } = {}) {
  const payment = (month, payee, sign) =>
    paid ? [{ day: month * 30 + 15, payee, amount: `${sign}${201 + month}.17` }] : [];
  return Object.fromEntries(
    MONTHS.flatMap((month) => {
      const [first, last] = [month * 30 + 1, month * 30 + 30];
      const bought = everyFourth(purchases(Math.max(1, first - overlap), last, 2));
      return [
        [
          `giro (${month}).csv`,
          layouts.old([...purchases(first, last), ...payment(month, "CREDIT CARD PAYMENT", "-")]),
        ],
        [`visa (${month}).csv`, layouts.old([...bought, ...payment(month, "PAYMENT THANK YOU", "")])],
      ];
    }),
  );
}

function without(files, name, args) {
  const { [name]: _, ...rest } = files;
  const { complete, warnings } = folder(rest).ledger.cashflow(args);
  return {
    complete,
    said: warnings
      .filter(({ code }) => code === "gap" || code === "partial_coverage")
      .map(({ message }) => message)
      .join(),
  };
}

test.each([{}, { overlap: 12 }, { paid: false }])("a sound folder is complete, with no warning: %j", (options) => {
  const result = folder(household(options)).ledger.cashflow();
  expect([result.complete, codes(result)]).toEqual([true, []]);
});

test.each(Object.keys(household()))(
  "without %s, the answer is incomplete and names the account and the days",
  (name) => {
    const { complete, said } = without(household(), name);
    expect(complete).toBe(false);
    expect(said).toMatch(new RegExp(`"${name.slice(0, 4)}" has a row from 2025-\\d\\d-\\d\\d to 2025-`));
  },
);

test("with no payment to go by, the other accounts' reach warns of a first or newest export", () => {
  const files = household({ paid: false });
  expect(without(files, "visa (0).csv")).toMatchObject({
    complete: true,
    said: expect.stringContaining(`"visa" from ${dateOf(1)} to ${dateOf(31)}`),
  });
  expect(without(files, "visa (5).csv").said).toContain(`"visa" from ${dateOf(149)} to ${dateOf(180)}`);
  expect(without(files, "visa (5).csv", { to: "2025-03" }).said).toBe("");
  expect(without(files, "visa (0).csv", { from: "2025-03" }).said).toBe("");
  expect(without(files, "visa (5).csv", { account: "giro" }).said).toBe("");
});

test("a statement that is skipped is a gap, though its neighbours overlap most of it", () => {
  expect(without(household({ overlap: 16, paid: false }), "visa (3).csv")).toMatchObject({
    complete: false,
    said: expect.stringContaining(`from ${dateOf(89)} to ${dateOf(107)}`),
  });
});

test("with no cycle, a silence between exports that is longer than any within them is a warning", () => {
  const files = (from) => ({
    "visa.csv": layouts.old(everyFourth(purchases(1, 60))),
    "visa (1).csv": layouts.old(everyFourth(purchases(from, 130))),
  });
  expect(without(files(76), "")).toMatchObject({
    complete: true,
    said: expect.stringContaining(`from ${dateOf(61)} to ${dateOf(75)}`),
  });
  expect(without(files(68), "").said).toBe("");
});

test("money that is on its way as the exports end, and balances that meet, are no missing export", () => {
  const files = {
    "giro.csv": layouts.old([...purchases(1, 60), { day: 59, payee: "Transfer to savings 8820", amount: "-100.00" }]),
    "savings-8820.csv": csv(PLAIN, `${dateOf(10)},Fee,-1.00`, `${dateOf(40)},Fee,-1.00`),
  };
  expect(folder(files).findings("gap")).toEqual([]);
  const quiet = {
    "giro.csv": csv(WITH_BALANCE, "2025-01-02,Baker,-4.00,96.00", "2025-01-04,Inn,-5.00,91.00"),
    "giro (1).csv": csv(WITH_BALANCE, "2025-02-14,Vet,-6.00,85.00", "2025-02-15,Zoo,-7.00,78.00"),
  };
  expect(without(quiet, "")).toEqual({ complete: true, said: "" });
});

test("an app's exports of two currencies are two accounts, so that neither covers for the other", () => {
  const inCurrency = (code, day) => csv(`${PLAIN},Currency`, `${dateOf(day)},Baker,-4.00,${code}`);
  expect(folder({ "app.csv": inCurrency("EUR", 1), "app (1).csv": inCurrency("USD", 9) }).accounts()).toHaveLength(2);
  expect(folder({ "app.csv": inCurrency("EUR", 1), "app (1).csv": inCurrency("EUR", 9) }).accounts()).toHaveLength(1);
});

test("check gives findings of one cause as one, and the most money first", () => {
  let balance = 1000;
  const broken = [1, 2, 3, 4, 5].map((day) => `${dateOf(day)},Shop,-1.00,${(balance -= 1 + day)}.00`);
  const sound = purchases(6, 25).map(({ day }) => `${dateOf(day)},Shop,-1.00,${--balance}.00`);
  const twice = (amount) =>
    csv(PLAIN, ...[1, 1].map(() => `${dateOf(9)},Hotel,${amount}`), `${dateOf(20)},Baker,-4.00`);
  const books = folder({
    "giro.csv": csv(WITH_BALANCE, ...broken, ...sound),
    "visa.csv": twice("-300.00"),
    "amex.csv": twice("-8.00"),
    "cut.csv": "\0\0",
  });
  const { findings, summary } = books.ledger.check();
  expect(findings.map(({ kind, count, amount, at_stake }) => [kind, count, amount, at_stake])).toEqual([
    ["unread_file", 1, null, null],
    ["double_charge", 1, "-300.00", "300.00"],
    ["balance_break", 4, "-5.00", "14.00"],
    ["double_charge", 1, "-8.00", "8.00"],
  ]);
  expect(findings[2]).toMatchObject({ from: dateOf(1), to: dateOf(5) });
  expect(books.ledger.explain({ ref: findings[2].ref }).value_now).toBe("-5.00");
  expect([summary[1].count, books.findings("balance_break").length]).toEqual([4, 4]);
});

test("a file of several cards covers its days for each of them", () => {
  const paid = [...purchases(100, 120), { day: 110, payee: "PAYMENT THANK YOU", amount: "90.00" }];
  expect(without({ "cards.csv": card({ 1111: purchases(1, 20), 2222: paid }) }, "")).toEqual({
    complete: true,
    said: "",
  });
});

test("moves to an account with no export at all are a warning, until a rule says that they are meant", () => {
  const moved = (payee) =>
    folder({
      "giro.csv": layouts.old([...purchases(1, 40), ...[10, 20].map((day) => ({ day, payee, amount: "-99.00" }))]),
    });
  const books = moved("Transfer to savings ...8820");
  expect(books.ledger.cashflow()).toMatchObject({
    complete: true,
    warnings: [{ message: expect.stringMatching(/8820.*between 2025-01-10 and 2025-01-20/) }],
  });
  books.configure({ rules: [{ when: { text: "8820" }, set: { kind: "transfer" } }] });
  expect(codes(books.ledger.cashflow())).toEqual([]);
  expect(codes(moved("Exchanged to GBP").ledger.cashflow())).toEqual(["unpaired_transfer"]);
  expect(codes(moved("Transfer to pot").ledger.cashflow())).toEqual([]);
});

test.each([
  ["Wallet bal", ["may_be_cut"]],
  ["Wallet balance", []],
  ["Wallet", []],
])("a file that ends in %j, with no line end, warns of %j", (cell, expected) => {
  const text = `Date,Description,Amount,Source\n2025-05-13,Kiosk,-4.00,Wallet balance\n2025-05-14,Inn,-9.00,${cell}`;
  expect(codes(folder({ "a.csv": text }).ledger.cashflow())).toEqual(expected);
});

test("an export with no last line end may be cut, where the others of its layout have one", () => {
  const [first, second] = [purchases(1, 9), purchases(10, 19)].map((rows) => layouts.old(rows));
  const warned = (...texts) => codes(folder({ "a.csv": texts[0], "a (1).csv": texts[1] }).ledger.cashflow());
  expect([warned(first, second.trim()), warned(first.trim(), second.trim())]).toEqual([["may_be_cut"], []]);
});

test("equal balances around a hole prove nothing where money only passes through the account", () => {
  const through = (days) =>
    onBalance(
      days.flatMap((day) => [
        { day, payee: "Client", amount: `${day}00.00` },
        { day: day + 1, payee: "Rent", amount: `-${day}00.00` },
      ]),
      812.5,
    );
  const books = folder({ "a.csv": through([13, 23, 33]), "a (1).csv": through([133, 143, 153]) });
  expect(codes(books.ledger.cashflow())).toEqual(["gap"]);
});
