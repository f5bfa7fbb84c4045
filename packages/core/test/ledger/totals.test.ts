import { expect, test } from "vitest";
import { codes, csv, expectRefsToHold, failure, folder, PLAIN } from "./folder.js";

const year = () =>
  folder({
    "bank.csv": csv(
      `${PLAIN},Category`,
      "2024-12-30,Market,-10.00,Food:Groceries",
      "2025-01-05,Market,-30.00,Food:Groceries",
      "2025-01-20,Diner,-20.01,Food:Out",
      "2025-03-02,Market,-50.00,Food:Groceries",
      "2025-03-31,Wages,1000.00,",
      "2025-04-10,Market,-120.00,Food:Groceries",
      "2025-06-30,Ferry,-15.00,Travel",
    ),
  });
const pairs = (result) => result.groups.map(({ key, total }) => [key, total]);

test("groups sort by key with null last, and roll up by depth", () => {
  const { ledger } = year();
  expect(pairs(ledger.totals({ group_by: "category", depth: 1 }))).toEqual([
    ["Food", "-230.01"],
    ["Travel", "-15.00"],
    [null, "1000.00"],
  ]);
  expect(pairs(ledger.totals({ group_by: ["week", "payee"], to: "2025-01-05" }))).toEqual([
    [["2025-W01", "Market"], "-40.00"],
  ]);
  expect(ledger.totals({ group_by: "quarter", from: "2025" }).groups[0].sources).toEqual([
    { file: "bank.csv", rows: "2-5" },
  ]);
});

test("a top list states its remainder", () => {
  const { ledger } = year();
  const top = ledger.totals({ group_by: "payee", kind: "spending", sort: "largest", limit: 1 });
  expect([pairs(top), top.summary[0]]).toMatchObject([
    [["Market", "-210.00"]],
    { total: "-245.01", remainder: { total: "-35.01", groups: 2, count: 2 } },
  ]);
  expectRefsToHold(ledger, top);
});

test("averages count the empty months that the exports reach, and no others", () => {
  const result = year().ledger.totals({
    group_by: "category",
    category: "Food",
    from: "2025",
    to: "2025",
    stats: true,
  });
  expect(result.groups[0].stats).toEqual({
    share: "90.90",
    average: "-66.67",
    months: 6,
    average_per_month: "-33.33",
    median: "-50.00",
    smallest: "-30.00",
    largest: "-120.00",
  });
  expect([result.summary[0].stats.median, codes(result)]).toEqual(["-40.00", ["partial_coverage"]]);
});

test("a comparison includes groups that exist on one side only", () => {
  const { ledger } = year();
  const quarters = { kind: "spending", from: "2025-Q2", to: "2025-Q2", compare_to: { from: "2025-Q1", to: "2025-Q1" } };
  const result = ledger.totals({ ...quarters, group_by: "category" });
  expect(
    result.groups.map(({ key, total, comparison }) => [
      key,
      total,
      comparison.previous,
      comparison.change,
      comparison.percent,
    ]),
  ).toEqual([
    ["Food:Groceries", "-120.00", "-80.00", "-40.00", "50.00"],
    ["Food:Out", "0.00", "-20.01", "20.01", "-100.00"],
    ["Travel", "-15.00", "0.00", "-15.00", null],
  ]);
  const monthly = ledger.totals({ ...quarters, group_by: "month" });
  expect(monthly.groups.map(({ key, comparison }) => [key, comparison.previous])).toEqual([
    ["2025-04", "-50.01"],
    ["2025-06", "-50.00"],
  ]);
  expectRefsToHold(ledger, [result, monthly]);
});

test("tag groups overlap, and say so", () => {
  const books = year();
  books.configure({ rules: [{ when: { text: "Ferry" }, set: { tags: ["trip", "work"] } }] });
  const result = books.ledger.totals({ group_by: "tag", from: "2025-Q2" });
  expect([pairs(result), result.summary[0].total, codes(result)]).toEqual([
    [
      ["trip", "-15.00"],
      ["work", "-15.00"],
      [null, "-120.00"],
    ],
    "-135.00",
    ["overlapping_groups"],
  ]);
});

test("cashflow's summary averages over every period, and marks those covered in part", () => {
  const { summary, periods } = year().ledger.cashflow();
  expect(summary[0]).toMatchObject({
    income: "1000.00",
    spending: "-245.01",
    period_count: 7,
    average_spending: "-35.00",
    savings_rate: "75.50",
    partial_periods: 1,
  });
  expect(periods.map(({ key, partial }) => [key, partial])).toEqual([
    ["2024-12", true],
    ["2025-01", false],
    ["2025-03", false],
    ["2025-04", false],
    ["2025-06", false],
  ]);
});

test("amounts of any size and precision add exactly", () => {
  const books = folder({
    "vault.csv": csv(
      PLAIN,
      "2025-01-01,Salary,92233720368547758.07",
      "2025-01-02,Salary,92233720368547758.07",
      "2025-01-03,C,-0.000000000000000001",
    ),
  });
  expect(books.ledger.cashflow().periods[0].net).toBe("184467440737095516.139999999999999999");
});

test.each([
  [{ min_amount: "20.01", max_amount: "50" }, 3],
  [{ min_amount: "20.011", direction: "out" }, 3],
  [{ exclude: { category: "Food", text: "ferry" } }, 1],
  [{ payee: ["market", "Diner"], from: "2025-W02" }, 3],
])("the filters %j select %i rows", (filters, count) => {
  expect(year().rows(filters)).toHaveLength(count);
});

test("a name that no row has earns the nearest ones", () => {
  const { warnings } = year().ledger.totals({ category: "Travle" });
  expect(warnings).toMatchObject([{ code: "unknown_name", message: expect.stringContaining('are "Travel"') }]);
});

test.each([
  [{ groupby: "month" }, '"group_by"'],
  [{ group_by: "shop" }, "payee"],
  [{ limit: 501 }, "500"],
  [{ from: "2025-02-30" }, "2026-Q1"],
  [{ from: "2025-03", to: "2025-02" }, "after"],
  [{ min_amount: 5 }, "string"],
  [{ exclude: { tags: "x" } }, '"tag"'],
  [{ group_by: "month", compare_to: { from: "2024", to: "2024" } }, "give from"],
])("%j is refused with a message that holds %s", (args, hint) => {
  expect(failure(() => year().ledger.totals(args))).toMatchObject({
    code: "INVALID_ARGUMENT",
    message: expect.stringContaining(hint),
  });
});
