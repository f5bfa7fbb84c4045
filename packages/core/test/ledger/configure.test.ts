import { expect, test } from "vitest";
import { csv, failure, folder, PLAIN } from "./folder.js";

const ROWS = [
  "2025-03-03,BLUEJAY MARKET 104,-60.00",
  "2025-03-09,Café Müller,-4.50",
  "2025-03-14,BLUEJAY MARKET 220,-140.00",
  "2025-03-25,QUARRY PAYROLL,2000.00",
];
const shop = () => folder({ "bank-2025-03.csv": csv(PLAIN, ...ROWS) });
const groceries = { when: { text: "bluejay" }, set: { category: "Food:Groceries", tags: ["home"] } };

test("a preview says what each rule changes and what is left, and saves nothing", () => {
  const books = shop();
  const result = books.configure({
    rules: [groceries, { when: { text: "nowhere" }, set: { category: "None" } }],
    save: false,
  });
  expect(result.entries).toMatchObject([
    { matched: 2, changed: 2, money: [{ total: "-200.00" }] },
    { matched: 0, changed: 0 },
  ]);
  expect(result.uncategorized).toMatchObject({ count: 2, money: [{ total: "1995.50" }] });
  expect([result.saved, books.saved.size, result.changes.examples[0].after]).toEqual([
    false,
    0,
    { category: "Food:Groceries", tags: ["home"] },
  ]);
});

test("a later rule wins for each field, tags add up, and an edit beats a rule", () => {
  const books = shop();
  books.configure({
    rules: [
      groceries,
      { when: { text: "MARKET", min_amount: "100" }, set: { category: "Party", tags: ["big"] } },
      { when: { text: "cafe muller" }, set: { category: "Food:Out", payee: "Coffee" } },
    ],
  });
  expect(books.rows({ direction: "out" }).map(({ category, tags }) => [category, tags])).toEqual([
    ["Food:Groceries", ["home"]],
    ["Food:Out", []],
    ["Party", ["big", "home"]],
  ]);
  books.configure({ edits: [{ transaction: books.row("220").id, set: { category: "Food" } }] });
  expect([
    books.rows({ category: "food" }).length,
    books.rows({ category: null }).length,
    books.rows({ text: "coffee" }).length,
  ]).toEqual([3, 1, 1]);
  expect(books.ledger.explain({ ids: [books.row("220").id] }).rows[0].rules).toHaveLength(3);
});

test("rules match on values from before any rule, and text is never a pattern", () => {
  const books = shop();
  books.configure({
    rules: [
      groceries,
      { when: { category: "Food" }, set: { tags: ["second"] } },
      { when: { text: ".*" }, set: { tags: ["all"] } },
    ],
  });
  expect(books.rows().flatMap(({ tags }) => tags)).toEqual(["home", "home"]);
});

test("an edit survives a fresh download, and is stale when its row is gone", () => {
  const books = shop();
  books.configure({ edits: [{ transaction: books.row("Café").id, set: { category: "Treats" } }] });
  delete books.files["bank-2025-03.csv"];
  books.files["bank-2025-04.csv"] = csv(PLAIN, "2025-04-02,Inn,-9.00", ...ROWS.toReversed());
  expect([books.row("Café").category, books.findings()]).toEqual(["Treats", []]);
  books.files["bank-2025-04.csv"] = csv(PLAIN, "2025-04-02,Inn,-9.00");
  expect(books.findings()).toMatchObject([{ kind: "stale_setting" }]);
});

test("entries add, replace by id, and go only by remove", () => {
  const books = shop();
  const [{ id }] = books.configure({ rules: [groceries], currency: "USD" }).entries;
  expect(books.configure({ rules: [groceries] }).entries[0].action).toBe("keep");
  books.configure({ rules: [{ ...groceries, id, set: { category: "Shop" } }] });
  const listed = () => books.ledger.overview({ list: "settings" }).settings;
  expect(listed()).toMatchObject([{ id: "currency" }, { list: "rules", id, set: { category: "Shop" } }]);
  books.configure({ remove: [id, "currency"] });
  expect([listed(), books.row("104").category]).toEqual([[], null]);
});

test.each([
  [{ remove: ["rule-none"] }, "NOT_FOUND"],
  [{ accounts: [{ name: "Main", accounts: ["bnak"] }] }, "NOT_FOUND"],
  [{ accounts: [{ name: "Main", files: "*.tsv" }] }, "NOT_FOUND"],
  [{ accounts: [{ name: "Main", type: "card" }] }, "NOT_FOUND"],
  [{ rules: [{ when: { account: "bnak" }, set: { category: "X" } }] }, "NOT_FOUND"],
  [{ edits: [{ transaction: "0123456789abcdef", counted: false }] }, "NOT_FOUND"],
  [{ rules: [{ when: {}, set: { category: "X" } }] }, "INVALID_ARGUMENT"],
  [{ rules: [{ when: { regex: "x" }, set: { category: "X" } }] }, "INVALID_ARGUMENT"],
  [{ prices: [{ date: "2025-02-30", symbol: "EUR", price: "1", currency: "USD" }] }, "INVALID_ARGUMENT"],
  [{ prices: [{ date: "2025-02-03", symbol: "EUR", price: "0", currency: "USD" }] }, "INVALID_ARGUMENT"],
])("%j is %s, and saves nothing", (args, code) => {
  const books = shop();
  expect([failure(() => books.configure(args)).code, books.saved.size]).toEqual([code, 0]);
});

test.each(["{", '{"version": 2}', '{"version": 1, "rules": [{}]}'])("settings of %s are refused by name", (text) => {
  const books = shop();
  books.saved.set("settings.json", text);
  for (const call of [() => books.ledger.totals(), () => books.configure({ currency: "EUR" })])
    expect(failure(call)).toMatchObject({ code: "BAD_SETTINGS", message: expect.stringContaining("settings.json") });
});

test("a saved mapping is listed, and can be removed", () => {
  const books = folder({ "bank.csv": csv(PLAIN, "03/04/2025,Inn,-9.00") });
  const { write } = books.ledger.importCsv({ file: "bank.csv", mapping: { date_format: "DD/MM/YYYY" }, save: true });
  books.saved.set(write.name, write.text);
  const { settings } = books.ledger.overview({ list: "settings" });
  expect([settings, books.rows().length]).toMatchObject([[{ list: "mappings" }], 1]);
  books.configure({ remove: [settings[0].id] });
  expect(books.ledger.totals().files[0].status).toBe("needs_mapping");
});

test("a decision whose row is gone is stale, and can be removed", () => {
  const books = shop();
  books.files["invoices.csv"] = csv("Invoice,Date,Customer,Amount", "INV-1,2025-03-01,Quarry Labs,2000.00");
  const decisions = [
    { entries: ["INV-1"], transactions: [books.row("QUARRY").id], outcome: "exact", reason: "Agreed" },
  ];
  const { write } = books.ledger.match({ file: "invoices.csv", decisions, save: true });
  books.saved.set(write.name, write.text);
  books.files["bank-2025-03.csv"] = csv(PLAIN, ...ROWS.slice(0, 3));
  expect(books.findings()).toMatchObject([{ kind: "stale_setting" }]);
  books.configure({ remove: books.ledger.overview({ list: "settings" }).settings.map(({ id }) => id) });
  expect(books.findings()).toEqual([]);
});
