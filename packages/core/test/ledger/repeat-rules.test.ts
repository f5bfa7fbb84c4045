import { expect, test } from "vitest";
import { csv, folder, PLAIN } from "./folder.js";
import { card, dateOf, layouts, onBalance, purchases, statementOf } from "./statements.js";

const { old } = layouts;
const row = (day, payee, amount = "-40.00", id = "") => ({ day, payee, amount, id });
const withIds = (rows) =>
  csv(
    `${PLAIN},Transaction ID`,
    ...rows.map(({ day, payee, amount, id }) => `${dateOf(day)},${payee},${amount},${id || `T77${day}4X`}`),
  );

/** How many rows of about forty count in two exports of one account, and how many may be repeats. */
function outcome(older, newer) {
  const books = folder({ "visa-a.csv": older, "visa-b.csv": newer });
  books.saved.set(
    "settings.json",
    JSON.stringify({ version: 1, accounts: [{ id: "a", name: "visa", files: "*.csv" }] }),
  );
  const { ledger } = books;
  const counted = ledger.listTransactions({ min_amount: "40", max_amount: "49" }).transactions.length;
  return [counted, ledger.check({ kind: "possible_repeat" }).findings.length];
}

const [ONCE, TWICE, IN_DOUBT] = [
  [1, 0],
  [2, 0],
  [2, 1],
];

test.each([
  ["other words", row(15, "Diner"), row(15, "Cafe"), IN_DOUBT],
  ["other words, three days later", row(15, "Diner"), row(18, "Cafe"), IN_DOUBT],
  ["other words, a week later", row(15, "Diner"), row(22, "Cafe"), TWICE],
  ["other words, on the day that the newer export starts", row(10, "Diner"), row(10, "Cafe"), IN_DOUBT],
  ["other words and day, from the day that it starts", row(10, "Diner"), row(12, "Cafe"), TWICE],
  ["other words, from before it starts", row(9, "Diner"), row(11, "Cafe"), TWICE],
  ["the same words, from before it starts", row(9, "Diner"), row(11, "Diner"), IN_DOUBT],
  ["a tip", row(15, "Diner"), row(16, "Diner", "-46.00"), IN_DOUBT],
  ["a tip, on an earlier day", row(15, "Diner"), row(14, "Diner", "-46.00"), TWICE],
  ["a tip, from the day that the newer export starts", row(10, "Diner"), row(11, "Diner", "-46.00"), TWICE],
  ["the other sign", row(15, "Diner"), row(16, "Diner", "46.00"), TWICE],
])("a row that comes again with %s", (_, first, second, expected) => {
  expect(outcome(old([...purchases(1, 20), first]), old([...purchases(10, 30), second]))).toEqual(expected);
});

test.each([
  ["three days, with no row in both", [], [], 18, TWICE],
  ["eight days, with no row in both", [], [], 13, IN_DOUBT],
  ["three days, with one row in both", purchases(19, 19), purchases(19, 19), 18, TWICE],
  ["three days, with two rows in both", purchases(18, 19), purchases(18, 19), 18, IN_DOUBT],
])("equal amounts a day apart, in exports that share %s", (_, first, second, from, expected) => {
  const older = [...purchases(1, 9), ...first, row(19, "Diner"), row(20, "Inn", "-1.00")];
  const newer = [row(from, "Zoo", "-2.00"), ...second, row(20, "Cafe"), ...purchases(25, 30)];
  expect(outcome(old(older), old(newer))).toEqual(expected);
});

test("the same words on the last day of the older export and after it are two purchases", () => {
  expect(outcome(old([...purchases(1, 20), row(8, "Diner")]), old([...purchases(10, 30), row(21, "Diner")]))).toEqual(
    TWICE,
  );
  const [older, newer] = [
    [...purchases(1, 9), row(17, "Diner"), row(20, "Inn", "-1.00")],
    [row(18, "Zoo", "-2.00"), row(19, "Diner"), ...purchases(25, 30)],
  ];
  expect(outcome(old(older), old(newer))).toEqual(TWICE);
});

test("a tip is suspected only between exports that truly overlap", () => {
  const [older, newer] = [
    [...purchases(1, 9), row(19, "Diner")],
    [row(18, "Zoo", "-2.00"), row(20, "Diner", "-46.00"), ...purchases(25, 30)],
  ];
  expect(outcome(old(older), old(newer))).toEqual(TWICE);
});

test("ids that hold on other rows tell equal rows apart, and on one day alone leave a doubt", () => {
  const both = (shared) => [
    withIds([...purchases(1, 9), ...shared, row(10, "Diner", "-40.00", "A5501Q")]),
    withIds([...shared, row(10, "Diner", "-40.00", "B9920Z"), ...purchases(11, 20)]),
  ];
  expect(outcome(...both(purchases(10, 10)))).toEqual(IN_DOUBT);
  expect(outcome(...both([]))).toEqual(IN_DOUBT);
});

test("of two equal rows, each pairs with the one that has its id", () => {
  const books = folder({
    "visa.csv": withIds([...purchases(1, 10), row(10, "Diner", "-40.00", "B9920Z")]),
    "visa (1).csv": withIds([
      ...purchases(5, 10),
      row(10, "Diner", "-40.00", "A5501Q"),
      row(10, "Diner", "-40.00", "B9920Z"),
      ...purchases(11, 12),
    ]),
  });
  const [, second] = books.rows({ text: "Diner" });
  expect(JSON.stringify(books.ledger.explain({ ids: [second.id] }).rows)).toContain('"visa.csv"');
});

test("a balance finds a row whose day and words changed", () => {
  const older = onBalance([...purchases(1, 10), row(10, "Diner")], 900);
  expect(outcome(older, onBalance([...purchases(1, 10), row(12, "Cafe"), ...purchases(13, 15)], 900))).toEqual(ONCE);
  expect(outcome(older, onBalance([...purchases(1, 10), row(10, "Cafe"), ...purchases(13, 15)], 900))).toEqual(ONCE);
});

test("a day that is reordered changes its balances, and its rows are still the same", () => {
  const [diner, inn] = [row(10, "Diner"), row(10, "Inn", "-1.00")];
  expect(
    outcome(
      onBalance([...purchases(1, 9), diner, inn], 900),
      onBalance([...purchases(1, 9), inn, diner, ...purchases(11, 12)], 900),
    ),
  ).toEqual(ONCE);
});

test("exports that follow on share no row, whatever its words", () => {
  expect(
    outcome(
      onBalance([row(1, "Inn", "-1.00"), row(10, "Diner")], 901),
      onBalance([row(10, "Cafe"), row(20, "Inn", "-1.00")], 860),
    ),
  ).toEqual(TWICE);
});

test("an amount and balance that come round again on either side of a shared row are two rows", () => {
  const topUp = row(10, "Top-up", "10.00");
  const older = onBalance([row(1, "Inn", "-1.00"), row(9, "Diner"), topUp], 101);
  expect(
    outcome(older, onBalance([topUp, row(11, "Gift", "30.00"), row(12, "Diner"), row(20, "Inn", "-1.00")], 60)),
  ).toEqual(TWICE);
});

test("equal amounts in two currencies, and a pending row, are no repeats", () => {
  const inCurrency = (...rows) => csv(`${PLAIN},Currency`, ...rows);
  expect(
    outcome(
      inCurrency("2025-01-05,Diner,-40.00,EUR"),
      inCurrency("2025-01-05,Diner,-40.00,CHF", "2025-01-09,Inn,-1.00,EUR"),
    ),
  ).toEqual(TWICE);
  const withStatus = (status, ...more) =>
    csv(`${PLAIN},Status`, "2025-01-02,Zoo,-2.00,Posted", `2025-01-05,Diner,-40.00,${status}`, ...more);
  expect(outcome(withStatus("Posted"), withStatus("Pending", "2025-01-09,Inn,-1.00,Posted"))).toEqual(ONCE);
  expect(outcome(withStatus("Pending"), withStatus("Posted", "2025-01-09,Inn,-1.00,Posted"))).toEqual(ONCE);
});

test("at the seam of two layouts, one equal amount is one row only if it names the same payee", () => {
  const seam = (payee) =>
    outcome(old([...purchases(1, 9), row(10, "Diner")]), layouts.new([row(10, payee), ...purchases(11, 20)]));
  expect([seam("Diner"), seam("Cafe")]).toEqual([ONCE, IN_DOUBT]);
});

test("in other words throughout, a row from before the newer export is not taken for one of its own", () => {
  expect(
    outcome(old([...purchases(1, 20), row(8, "Diner")]), layouts.bare([...purchases(10, 30), row(11, "Diner")])),
  ).toEqual(TWICE);
});

test("a few rows in other words among many in the same are suspects, not repeats", () => {
  const odd = (payee) => [12, 14, 16].map((day) => row(day, payee, `-4${day - 10}.00`));
  expect(outcome(old([...purchases(1, 20), ...odd("Diner")]), old([...purchases(10, 30), ...odd("Cafe")]))).toEqual([
    6, 3,
  ]);
});

test("an edit that leaves out a row which has since become a repeat loses no transaction", () => {
  const books = folder({ "visa.csv": old([...purchases(1, 10), row(10, "Diner")]) });
  books.configure({ edits: [{ transaction: books.row("Diner").id, counted: false }] });
  books.files["all.csv"] = old([...purchases(1, 20), row(10, "Diner")]);
  expect(books.rows({ text: "Diner" })).toHaveLength(1);
});

test("a charge that is gone from the newer export is suspected only on days that the newer export covers", () => {
  const tipped = (day) =>
    outcome(
      old([...purchases(1, 20), row(day, "Diner")]),
      old([...purchases(10, 30), row(day + 1, "Diner", "-46.00")]),
    );
  expect([tipped(9), tipped(10), tipped(11)]).toEqual([TWICE, TWICE, IN_DOUBT]);
});

test("a tip is suspected once two rows show the exports to overlap", () => {
  const tipped = (from) =>
    outcome(
      old([...purchases(1, 20).filter(({ day }) => day < 10 || day >= from), row(20, "Diner")]),
      old([row(10, "Kiosk", "-1.00"), ...purchases(from, 30), row(21, "Diner", "-46.00")]),
    );
  expect([tipped(20), tipped(19)]).toEqual([TWICE, IN_DOUBT]);
});

test.each([
  ["two of five", 5, 2, [5, 0]],
  ["three of five", 5, 3, [7, 2]],
  ["none of three", 3, 0, [3, 0]],
  ["none of two", 2, 0, [4, 2]],
])("where %s shared rows keep their words, the rest are repeats or suspects", (_, shared, kept, expected) => {
  const rows = Array.from({ length: shared }, (__, n) => row(11 + n, "Diner", `-4${n}.00`));
  const again = rows.map((own, n) => (n < kept ? own : { ...own, payee: "Cafe" }));
  expect(outcome(old([...purchases(1, 9), ...rows]), old([...again, ...purchases(21, 30)]))).toEqual(expected);
});

test("rows of no amount are not taken for each other by their balance", () => {
  const check = (day, payee) => row(day, payee, "0.00");
  const [first, second] = [
    [row(1, "Inn"), check(3, "Card check")],
    [row(1, "Inn"), check(4, "Notice"), row(9, "Vet")],
  ];
  expect(folder({ "a.csv": onBalance(first, 500), "a (1).csv": onBalance(second, 500) }).rows()).toHaveLength(4);
});

test("a row with an id is the same as one that has none yet", () => {
  const older = withIds([...purchases(1, 20), row(15, "Diner", "-40.00", "X9911AB")]);
  const newer = withIds([...purchases(10, 30), row(15, "Diner", "-40.00", "X9911AB")]).replace("X9911AB", "");
  expect(outcome(older, newer)).toEqual(ONCE);
});

test("rows with no id are not one by that", () => {
  const [older, newer] = [
    withIds([...purchases(1, 20), row(8, "Diner", "-40.00", "X9911AB")]),
    withIds([...purchases(10, 30), row(11, "Cafe", "-40.00", "X9911AB")]),
  ];
  expect(outcome(older, newer)).toEqual(ONCE);
  expect(outcome(older.replace("X9911AB", ""), newer.replace("X9911AB", ""))).toEqual(TWICE);
});

test("a pending row of the older export takes no booked row's place", () => {
  const withStatus = (rows) =>
    csv(
      `${PLAIN},Status`,
      ...rows.map(({ day, payee, amount, id }) => `${dateOf(day)},${payee},${amount},${id || "Posted"}`),
    );
  const older = withStatus([...purchases(1, 20), row(20, "Diner", "-40.00", "Pending"), row(20, "Diner")]);
  expect(outcome(older, withStatus([...purchases(10, 30), row(20, "Diner")]))).toEqual(ONCE);
});

test("a tip is not suspected from a charge in a hole between newer exports", () => {
  const books = folder({
    "visa-1.csv": old([...purchases(1, 24), row(22, "Diner")]),
    "visa-2.csv": old([...purchases(23, 40), row(24, "Diner", "-46.00")]),
    "visa-3.csv": old([...purchases(10, 20), ...purchases(45, 50)]),
  });
  expect(books.findings("possible_repeat")).toEqual([]);
});

test("one holder's card is the same money as the account's own export, which names no card", () => {
  const cards = card({ 1111: [...purchases(1, 20), row(15, "Diner")], 2222: purchases(1, 20, 2) });
  expect(outcome(cards, statementOf("99991111", [...purchases(10, 30), row(15, "Diner")]))).toEqual(ONCE);
  expect(outcome(statementOf("99991111", [...purchases(1, 19), row(15, "Diner")]), cards)).toEqual(ONCE);
});
