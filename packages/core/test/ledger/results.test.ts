import { expect, test } from "vitest";
import { schemas, transactionJsonSchema, transactionSchema } from "../../src/index.js";
import { allPages, codes, csv, failure, folder, PLAIN } from "./folder.js";

const small = () =>
  folder({ "bank.csv": csv(PLAIN, '2025-01-05,"Market, Main St",-30.00', "", "2025-02-20,Diner,-20.00") });

test("explain gives a row's place, cells and file", () => {
  const { ledger } = small();
  const { rows, files, figure } = ledger.explain({ ref: ledger.cashflow().periods[1].refs.outflow });
  expect(figure).toEqual({
    tool: "cashflow",
    query: {},
    group: "2025-02",
    field: "outflow",
    currency: "USD",
    value: "-20.00",
  });
  expect(rows).toMatchObject([
    {
      cells: ["2025-02-20", "Diner", "-20.00"],
      source: { file: "bank.csv", row: 3, line: 4, sha256: files[0].sha256 },
    },
  ]);
  expect(files[0].mapping).toMatchObject({ date_format: "YYYY-MM-DD" });
});

test("a ref outlives a change to the files, and says what changed", () => {
  const books = small();
  const [january, february] = books.ledger.totals({ group_by: "month" }).groups.map(({ ref }) => ref);
  books.files["bank.csv"] += "2025-02-21,Inn,-9.00\n";
  expect(books.ledger.explain({ ref: january })).toMatchObject({ sum_matches_figure: true, input_hash_matches: false });
  expect(books.ledger.explain({ ref: february })).toMatchObject({
    sum_matches_figure: false,
    value_now: "-29.00",
    figure: { value: "-20.00" },
  });
  books.files["bank.csv"] = csv(PLAIN, "2025-03-21,Inn,-9.00");
  expect(failure(() => books.ledger.explain({ ref: january })).code).toBe("NOT_FOUND");
});

test("a damaged ref is refused", () => {
  const { ledger } = small();
  const { ref } = ledger.totals().groups[0];
  expect(ref.length).toBeLessThanOrEqual(110);
  for (const bad of [ref.slice(0, -1), ref.replace(".Q", ".R"), ref.replace("r2", "r3"), "", "total"])
    expect(failure(() => ledger.explain({ ref: bad })).code).toBe("INVALID_ARGUMENT");
});

test("an empty folder says what to put in it", () => {
  const { ledger } = folder({}, { passedOver: { ".xlsx": 2 } });
  for (const tool of ["overview", "cashflow", "totals", "listTransactions", "check", "balances"])
    expect(ledger[tool]().warnings).toMatchObject([
      { code: "empty_folder", message: expect.stringContaining(".xlsx") },
    ]);
});

test("every result keeps to its budget and its schema, whatever the files hold", () => {
  const long = (seed) => `${seed}界`.repeat(2000);
  const rows = (file) =>
    Array.from(
      { length: 30 },
      (_, row) =>
        `2025-01-${String(row + 1).padStart(2, "0")},${long(row)},${row % 5 === 4 ? long("x") : `-${file}${row}.00`},${long(row)}`,
    );
  const files = Array.from({ length: 26 }, (_, file) => [
    `${String.fromCharCode(97 + file).repeat(150)}.csv`,
    csv(`${PLAIN},Category`, ...rows(file + 1)),
  ]);
  const { ledger } = folder(Object.fromEntries(files), { currency: undefined });
  const results = {
    overview: ledger.overview({ limit: 500 }),
    list_transactions: ledger.listTransactions({ limit: 500 }),
    totals: ledger.totals({ group_by: ["category", "payee", "account"], stats: true, limit: 500 }),
    cashflow: ledger.cashflow({ period: "day", limit: 500 }),
    explain: ledger.explain({ ref: ledger.totals().groups[0].ref }),
    check: ledger.check({ limit: 500 }),
    balances: ledger.balances({ period: "day", limit: 500 }),
    configure: ledger.configure({ rules: [{ when: { direction: "out" }, set: { tags: ["x"] } }] }).result,
  };
  for (const [tool, result] of Object.entries(results)) {
    expect([tool, Buffer.byteLength(JSON.stringify(result)) <= 24_000]).toEqual([tool, true]);
    expect(schemas[tool].output.parse(result)).toEqual(result);
    expect([Object.keys(result)[0], result.complete, codes(result)[0], result.row_error_count]).toEqual([
      "input_hash",
      false,
      "row_error",
      156,
    ]);
  }
  expect(allPages(ledger.listTransactions, "transactions", { limit: 500 })).toHaveLength(26 * 24);
});

test("the library's transactions fit the exported schema", () => {
  const all = [...small().ledger.transactions()];
  expect(all.map((row) => transactionSchema.parse(row))).toEqual(all);
  expect(transactionJsonSchema.required).toEqual(Object.keys(all[0]));
});
