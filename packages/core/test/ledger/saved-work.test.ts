import { describe, expect, test } from "vitest";
import { codes, failure, folder } from "./folder.js";
import { dateOf, layouts, purchases, statementOf } from "./statements.js";

const rows = purchases(1, 30);
const longer = purchases(1, 45);
const rowOn = (books, day, account) => books.rows({ from: dateOf(day), to: dateOf(day), account })[0];
const tagged = (books) => books.rows({ tag: "tax" }).map(({ amount }) => amount);
const tag = (books, ...found) =>
  books.configure({ edits: found.map(({ id }) => ({ transaction: id, set: { tags: ["tax"] } })) });
const amountOf = (books, id) => books.ledger.explain({ ids: [id] }).rows[0].amount;

function replace(books, from, to, text = books.files[from]) {
  delete books.files[from];
  books.files[to] = text;
}

/** As the first release saved them: no marks, and anchors only beside account settings, without files. */
function asFirstRelease(books) {
  const { marks: _, ...settings } = JSON.parse(books.saved.get("settings.json"));
  const anchors =
    settings.accounts.length > 0 ? settings.anchors.map(({ account, rows: own }) => ({ account, rows: own })) : [];
  books.saved.set("settings.json", JSON.stringify({ ...settings, anchors }));
}

function worked(entry = { name: "Everyday", accounts: ["maple"] }) {
  const books = folder({ "maple.csv": layouts.old(rows), "other.csv": layouts.old(purchases(1, 45, 2)) });
  tag(books, rowOn(books, 4, "maple"), rowOn(books, 30, "maple"));
  books.configure({ accounts: [{ ...entry, opening_balance: { date: "2025-01-01", amount: "1000.00" } }] });
  const { balance } = books.ledger.balances({ account: entry.name, as_of: dateOf(20) }).accounts[0];
  const statement = { account: entry.name, statement_date: dateOf(20), statement_balance: balance, save: true };
  expect(books.reconcile(statement).saved).toBe(true);
  return books;
}

const summary = (books, account = "Everyday") => ({
  tagged: tagged(books),
  balance: books.ledger.balances({ account, as_of: dateOf(30) }).accounts[0].balance,
  reconciled: books.rows({ reconciled: true }).length,
  findings: books.findings().map(({ kind }) => kind),
});

const CHANGES = {
  renamed: (books) => replace(books, "maple.csv", "my bank.csv"),
  "moved to a subfolder": (books) => replace(books, "maple.csv", "banks/maple.csv"),
  "swapped with another's name": (books) => {
    [books.files["maple.csv"], books.files["other.csv"]] = [books.files["other.csv"], books.files["maple.csv"]];
  },
  "replaced in other words": (books) => replace(books, "maple.csv", "whole year.csv", layouts.new(longer)),
  "replaced by one that states the account": (books) =>
    replace(books, "maple.csv", "x.csv", statementOf("5501234", longer)),
};

describe.each(Object.entries(CHANGES))("a file that is %s", (_, change) => {
  test.each(["this release", "the first release"])("keeps the work saved by %s", (release) => {
    const books = worked();
    if (release === "the first release") asFirstRelease(books);
    const [before, unedited] = [summary(books), rowOn(books, 25, "Everyday")];
    change(books);
    expect(summary(books)).toEqual(before);
    expect(before).toMatchObject({ tagged: ["-14.28", "-13.10"], reconciled: 20, findings: [] });
    expect(amountOf(books, unedited.id)).toBe(unedited.amount);
  });

  test.each([{ name: "maple" }, { name: "Everyday", files: "map*.csv" }])("keeps the account of %j", (entry) => {
    if (entry.files && change === CHANGES["swapped with another's name"]) return;
    const books = worked(entry);
    const before = summary(books, entry.name);
    change(books);
    expect(summary(books, entry.name)).toEqual(before);
  });
});

test("work survives wording that shares nothing with the old, and days that are the booking's", () => {
  const books = worked();
  replace(books, "maple.csv", "all.csv", layouts.bare(longer));
  expect(summary(books)).toMatchObject({ tagged: ["-14.28", "-13.10"], reconciled: 20, findings: [] });
  books.files["all.csv"] = layouts.bare(longer.map((row) => ({ ...row, day: row.day + 2 })));
  expect([tagged(books), books.accounts()[0]]).toEqual([
    ["-14.28", "-13.10"],
    ["Everyday", 45],
  ]);
});

test("a file that is known by its bytes keeps its ids and its account through any number of names", () => {
  const books = folder({ "visa-01.csv": layouts.old(purchases(1, 20)), "visa-02.csv": layouts.old(purchases(21, 40)) });
  books.configure({ currency: "USD" });
  const ids = () => books.rows().map(({ id }) => id);
  const before = ids();
  replace(books, "visa-02.csv", "taxes.csv");
  tag(books, rowOn(books, 25));
  replace(books, "taxes.csv", "old/receipts.csv");
  expect([ids(), books.accounts(), tagged(books)]).toEqual([before, [["visa", 40]], ["-17.75"]]);
});

test("files that are put away in a subfolder stay with the downloads that follow them", () => {
  const books = worked();
  replace(books, "maple.csv", "archive/maple.csv");
  books.files["maple.csv"] = layouts.old(purchases(31, 45));
  expect(books.accounts()[0]).toEqual(["Everyday", 45]);
});

test("an account that was saved in two layouts keeps its name when either goes", () => {
  const books = folder({ "visa.csv": layouts.old(rows), "card.csv": layouts.new(longer) });
  books.configure({ accounts: [{ name: "Mine", accounts: ["visa"] }] });
  delete books.files["visa.csv"];
  expect([books.accounts(), books.findings()]).toEqual([[["Mine", 45]], []]);
});

test.each([
  ["maple.csv", "banks/maple.csv"],
  ["maple.csv", "maple joint.csv"],
  ["transactions (3).csv", "visa.csv"],
])("with nothing saved, an id from %s finds its row in %s", (from, to) => {
  const books = folder({ [from]: layouts.old(rows) });
  const { id, amount } = rowOn(books, 9);
  replace(books, from, to);
  expect(amountOf(books, id)).toBe(amount);
});

test("with nothing saved, an id finds its row in one monthly file that is renamed", () => {
  const books = folder({
    "maple-01.csv": layouts.old(purchases(1, 20)),
    "maple-02.csv": layouts.old(purchases(21, 40)),
  });
  const { id, amount } = rowOn(books, 25);
  replace(books, "maple-02.csv", "taxes.csv");
  expect(amountOf(books, id)).toBe(amount);
});

test("a saved id can still be given by its start", () => {
  const books = worked();
  const { id, amount } = rowOn(books, 4, "Everyday");
  replace(books, "maple.csv", "all.csv", layouts.bare(longer));
  expect(amountOf(books, id.slice(0, 9))).toBe(amount);
});

describe("among equal rows", () => {
  const equal = (...payees) => [...rows, ...payees.map((payee) => ({ day: 12, payee, amount: "-5.00" }))];
  const after = (before, place, next) => {
    const books = folder({ "maple.csv": layouts.old(equal(...before)) });
    tag(books, books.rows({ max_amount: "5" })[place]);
    replace(books, "maple.csv", "all.csv", next);
    return books.rows({ max_amount: "5" }).findIndex(({ tags }) => tags.length > 0);
  };

  test("an edit follows its payee, else its place", () => {
    expect(after(["Kiosk", "Ferry"], 0, layouts.new(equal("Ferry", "Kiosk")))).toBe(1);
    expect(after(["Kiosk", "Kiosk"], 1, layouts.new(equal("Kiosk", "Kiosk")))).toBe(1);
    expect(after(["Kiosk"], 0, layouts.new(equal("Ferry", "Kiosk")))).toBe(1);
  });

  test("and goes to none where that would be a guess", () => {
    expect(after(["Kiosk", "Ferry"], 0, layouts.bare(equal("Ferry", "Kiosk")))).toBe(-1);
    expect(after(["Kiosk", "Kiosk"], 1, layouts.new(equal("Kiosk")))).toBe(-1);
  });
});

test.each(["this release", "the first release"])(
  "leaving out a repeat, in %s, never leaves out the row that it repeated",
  (release) => {
    const older = [...purchases(1, 20), { day: 15, payee: "Diner", amount: "-40.00" }];
    const books = folder({
      "visa.csv": layouts.old(older),
      "visa (1).csv": layouts.old([...purchases(10, 30), { day: 15, payee: "The Diner Leeds", amount: "-40.00" }]),
    });
    books.configure({ edits: [{ transaction: books.findings("possible_repeat")[0].rows[0].id, counted: false }] });
    if (release === "the first release") asFirstRelease(books);
    delete books.files["visa.csv"];
    expect(books.rows({ text: "Diner" })).toHaveLength(1);
  },
);

test("work whose export is gone is kept and reported, goes to no twin, and returns with the export", () => {
  const shared = { day: 9, payee: "Streaming", amount: "-9.99" };
  const books = folder({
    "his.csv": layouts.old([...rows, shared]),
    "hers.csv": layouts.old([...purchases(1, 30, 2), shared]),
  });
  const [edited] = books.rows({ account: "his", text: "Streaming" });
  tag(books, edited);
  const his = books.files["his.csv"];
  delete books.files["his.csv"];
  books.configure({ currency: "USD" });
  expect(tagged(books)).toEqual([]);
  expect(books.findings()).toMatchObject([
    { kind: "stale_setting", message: expect.stringMatching(/2025-01-09 -9.99 "Streaming"/) },
  ]);
  expect(codes(books.ledger.totals({ tag: "tax" }))).toContain("stale_setting");
  expect(codes(books.ledger.totals({ from: "2025-01-10" }))).toEqual([]);
  expect(failure(() => amountOf(books, edited.id))).toMatchObject({ code: "NOT_FOUND" });
  books.files["back.csv"] = his;
  expect([tagged(books), books.findings()]).toEqual([["-9.99"], []]);
});

test("a reconciled statement that a new download changes is reported", () => {
  const books = worked();
  replace(
    books,
    "maple.csv",
    "all.csv",
    layouts.bare(longer.map((row) => (row.day === 7 ? { ...row, amount: "-1.00" } : row))),
  );
  expect(summary(books).findings).toEqual(["reconciliation_changed"]);
});

test("a row that was left open stays open in other words", () => {
  const withCheque = (all) => [...all, { day: 19, payee: "Cheque", amount: "-77.00" }];
  const books = folder({ "maple.csv": layouts.old(withCheque(rows)) });
  books.configure({ accounts: [{ name: "maple", opening_balance: { date: "2025-01-01", amount: "1000.00" } }] });
  const statement = { account: "maple", statement_date: dateOf(20), except: [books.row("Cheque").id] };
  const { cleared_balance } = books.reconcile({ ...statement, statement_balance: "0" });
  books.reconcile({ ...statement, statement_balance: cleared_balance, save: true });
  replace(books, "maple.csv", "all.csv", layouts.bare(withCheque(longer)));
  expect([books.rows({ reconciled: false, to: dateOf(20) }).map(({ amount }) => amount), books.findings()]).toEqual([
    ["-77.00"],
    [],
  ]);
});

test("an id that a pending row was given finds it once it is posted", () => {
  const withStatus = (status) =>
    `Date,Description,Amount,Status\n2025-01-02,Zoo,-2.00,Posted\n2025-01-05,Diner,-40.00,${status}\n`;
  const books = folder({ "visa.csv": withStatus("Pending") });
  const [{ id }] = books.ledger.explain({ ref: books.ledger.totals().left_out.not_posted.ref }).rows;
  books.files["visa.csv"] = withStatus("Posted");
  expect(amountOf(books, id)).toBe("-40.00");
});
