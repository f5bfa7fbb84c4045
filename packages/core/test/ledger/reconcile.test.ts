import { expect, test } from "vitest";
import { csv, expectRefsToHold, failure, folder, PLAIN, WITH_BALANCE } from "./folder.js";

const ROWS = [
  "2025-01-05,Market,-41.10",
  "2025-01-18,Fuel,-33.33",
  "2025-01-30,Hotel,-107.92",
  "2025-02-02,Vet,-60.00",
  "2025-02-20,Books,-18.99",
];

function card(opened = true) {
  const books = folder({ "shop.csv": csv(PLAIN, ...ROWS) });
  if (opened)
    books.configure({
      accounts: [{ name: "shop", type: "card", opening_balance: { date: "2025-01-01", amount: "-100.00" } }],
    });
  return books;
}
const january = (statement_balance, more) => ({
  account: "shop",
  statement_date: "2025-01-31",
  statement_balance,
  save: true,
  ...more,
});
const february = { account: "shop", statement_date: "2025-02-28", statement_balance: "-361.34", save: true };
const open = (books) => books.rows({ reconciled: false }).map(({ description }) => description);

test("a statement that ties is saved once, and its rows are reconciled", () => {
  const books = card();
  const result = books.reconcile(january("-282.35"));
  expect(result).toMatchObject({ tied: true, saved: true, cleared_balance: "-282.35", difference: "0.00" });
  const before = new Map(books.saved);
  expectRefsToHold(books.ledger, books.reconcile(january("-282.35")));
  expect([books.saved, open(books)]).toEqual([before, ["Vet", "Books"]]);
});

test("an item left out stays open for the next statement, and the first still ties afterwards", () => {
  const books = card();
  expect(books.reconcile(january("-174.43", { except: [books.row("Hotel").id.slice(0, 8)] }))).toMatchObject({
    tied: true,
    open_count: 1,
  });
  expect(open(books)).toEqual(["Hotel", "Vet", "Books"]);
  expect([books.reconcile(february).cleared_count, open(books), books.findings()]).toEqual([3, [], []]);
  expect(books.reconcile(january("-174.43")).tied).toBe(true);
});

test("only clears just those rows, and an id that matches nothing is an error", () => {
  const books = card();
  expect(books.reconcile(january("-133.33", { only: [books.row("Fuel").id] })).tied).toBe(true);
  expect(failure(() => books.reconcile(january("0", { only: ["0123456789abcdef"] }))).code).toBe("NOT_FOUND");
  expect(failure(() => books.reconcile(january("0", { only: ["4e7"] }))).code).toBe("INVALID_ARGUMENT");
});

test.each([
  ["-174.43", "not_on_statement", ["Hotel"]],
  ["-342.35", "across_date", ["Vet"]],
  ["282.35", "flipped_sign", []],
  ["-215.69", "flipped_sign", ["Fuel"]],
  ["-133.33", "several_rows", ["Hotel", "Market"]],
])("a balance of %s does not tie, and points to %s", (balance, kind, rows) => {
  const books = card();
  const { tied, saved, suspects } = books.reconcile(january(balance));
  expect([tied, saved, books.saved.has("reconciliations.json")]).toEqual([false, false, false]);
  expect([suspects[0].kind, suspects[0].transactions.map(({ description }) => description)]).toEqual([kind, rows]);
});

test("a missing export is the first suspect where it explains the difference", () => {
  const books = folder({
    "bank-2025-01.csv": csv(WITH_BALANCE, "2025-01-05,Wages,1000.00,1500.00", "2025-01-28,Rent,-700.00,800.00"),
    "bank-2025-03.csv": csv(WITH_BALANCE, "2025-03-05,Wages,1000.00,2050.00", "2025-03-28,Rent,-700.00,1350.00"),
  });
  expect(
    books.reconcile({ account: "bank", statement_date: "2025-03-31", statement_balance: "1350.00" }),
  ).toMatchObject({ difference: "250.00", suspects: [{ kind: "missing_export" }] });
});

test("with no opening balance nothing ties, and the implied one is given", () => {
  expect(card(false).reconcile(january("-282.35"))).toMatchObject({
    tied: null,
    saved: false,
    implied_opening_balance: { date: "2025-01-05", amount: "-100.00" },
  });
});

test("check reports a reconciled period that changed, once, until the reconciliation is removed", () => {
  const books = card();
  books.reconcile(january("-282.35"));
  books.reconcile(february);
  books.files["shop.csv"] = csv(PLAIN, ...ROWS.with(1, "2025-01-18,Fuel,-35.33"));
  expect(books.findings()).toMatchObject([{ kind: "reconciliation_changed", amount: "-2.00", to: "2025-01-31" }]);
  const ids = books.ledger
    .overview({ list: "settings" })
    .settings.filter(({ list }) => list === "reconciliations")
    .map(({ id }) => id);
  books.configure({ remove: ids });
  expect([books.findings(), open(books).length]).toEqual([[], 5]);
});

test("adding an older export changes no reconciled statement", () => {
  const books = folder({
    "bank-2025-02.csv": csv(WITH_BALANCE, "2025-02-05,Wages,1000.00,1800.00", "2025-02-26,Rent,-750.00,1050.00"),
  });
  const statement = { account: "bank", statement_date: "2025-02-28", statement_balance: "1050.00", save: true };
  books.reconcile(statement);
  books.files["bank-2025-01.csv"] = csv(
    WITH_BALANCE,
    "2025-01-05,Wages,1000.00,1500.00",
    "2025-01-28,Rent,-700.00,800.00",
  );
  expect([books.findings(), books.reconcile(statement).tied]).toEqual([[], true]);
});

test("an opening balance after an export that is lost for good lets reconciling go on", () => {
  const books = folder({
    "bank-2025-01.csv": csv(WITH_BALANCE, "2025-01-05,Wages,1000.00,1500.00", "2025-01-28,Rent,-700.00,800.00"),
    "bank-2025-03.csv": csv(WITH_BALANCE, "2025-03-05,Wages,1000.00,2050.00", "2025-03-28,Rent,-700.00,1350.00"),
  });
  books.configure({ accounts: [{ name: "bank", opening_balance: { date: "2025-03-01", amount: "1050.00" } }] });
  const result = books.reconcile({
    account: "bank",
    statement_date: "2025-03-31",
    statement_balance: "1350.00",
    save: true,
  });
  expect([result.tied, books.findings().map(({ kind }) => kind)]).toEqual([true, ["balance_break"]]);
  expectRefsToHold(
    books.ledger,
    books.reconcile({ account: "bank", statement_date: "2025-03-31", statement_balance: "1350.00" }),
  );
});
