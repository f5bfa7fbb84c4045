import { describe, expect, test } from "vitest";
import { ledgerOf, tangled } from "../../../test/export-ledgers.js";
import { add, formatDecimal, parseDecimal, ZERO } from "../../values/decimal.js";
import { ROW_LIMIT } from "./row-table.js";

function figuresIn(value) {
  if (typeof value !== "object" || value === null) return [];
  return "other_parts" in value ? [value] : Object.values(value).flatMap(figuresIn);
}

function sumOfParts(report, { rows, other_parts }) {
  const amounts = [...rows.map((index) => report.rows[index]), ...other_parts].map(({ amount }) => amount);
  return formatDecimal(amounts.map(parseDecimal).reduce(add, ZERO));
}

const csv = (rows) => ledgerOf({ "card.csv": ["Date,Description,Amount,Currency", ...rows].join("\n") });
const subscription = () =>
  csv([1, 2, 3, 4, 5, 6].map((month) => `2026-0${month}-15,STREAMBOX,${month < 5 ? "-9.99" : "-11.99"},USD`));

describe.each([
  ["tangled books", tangled, {}],
  ["a range that starts within a month", tangled, { from: "2026-01-31", to: "2026-03-09", period: "week" }],
  ["one account", tangled, { account: "Bank:Savings" }],
  ["refunds alone", tangled, { kind: "refund" }],
  ["a subscription", subscription, {}],
])("%s", (_name, open, args) => {
  test("every figure is the sum of what the page lists for it, and is what its ref explains", () => {
    const ledger = open();
    const report = ledger.report(args);
    const figures = figuresIn(report.currencies);
    expect(figures.length).toBeGreaterThan(8);
    expect(figures.map((figure) => sumOfParts(report, figure))).toEqual(figures.map(({ value }) => value));
    const explained = figures.filter(({ ref }) => ref !== null);
    expect(explained.map(({ ref }) => ledger.explain({ ref }).value_now)).toEqual(explained.map(({ value }) => value));
  });
});

test("currencies stay apart, the busiest first", () => {
  expect(
    tangled()
      .report()
      .currencies.map(({ currency, summary }) => [currency, summary.net.value]),
  ).toEqual([
    ["USD", "2274.25"],
    ["unknown:purse", "-11.625"],
    ["EUR", "-4.20"],
    ["unknown:wallet", "-7.00"],
  ]);
});

test("a break in a balance is a finding, and a named part of that balance", () => {
  const report = tangled().report();
  expect(report.complete).toBe(false);
  expect(report.findings[0]).toMatchObject({ kind: "balance_break", severity: "error", count: 2 });
  expect(report.currencies[0].accounts[0].history[2]).toMatchObject({
    value: "2900.00",
    other_parts: [
      { part: "brought_forward", amount: "3035.00" },
      { part: "unexplained", amount: "-75.00" },
    ],
  });
});

test("a recurring charge has its latest price, its change and a year of it", () => {
  expect(subscription().report().currencies[0].recurring).toMatchObject([
    { latest: { value: "-11.99" }, yearly: { value: "-143.88" }, last_price_change: { from: "-9.99" } },
  ]);
});

test("a series has every change of its price, however many", () => {
  const rows = Array.from({ length: 45 }, (_, step) => {
    const month = `${2022 + Math.floor(step / 12)}-${String((step % 12) + 1).padStart(2, "0")}`;
    return `${month}-15,STREAMBOX,-${40 + Math.floor(step / 3)}.00,USD`;
  });
  expect(csv(rows).report().currencies[0].recurring[0].price_changes).toHaveLength(14);
});

test("each month has its income, and its spending after refunds, whatever the charts go by", () => {
  const [{ months }] = tangled().report({ period: "year" }).currencies;
  expect(months.map(({ key, sums }) => [key, sums.income.value, sums.spending.value])).toEqual([
    ["2026-01", "3000.00", "-60.00"],
    ["2026-02", "0.00", "5.00"],
    ["2026-03", "1.25", "-10.00"],
  ]);
});

test("holdings and the forecast keep to the report's accounts, and plans to a report of them all", () => {
  const accountsIn = ({ holdings, forecast }) => [
    ...new Set([...holdings, ...(forecast?.accounts ?? [])].map(({ account }) => account)),
  ];
  const { answers: whole } = tangled().report();
  expect([accountsIn(whole).includes("broker"), whole.months.length]).toEqual([true, 3]);
  const { answers } = tangled().report({ exclude: { account: "broker" } });
  expect([accountsIn(answers).includes("broker"), answers.months, answers.net_worth]).toEqual([false, [], []]);
  expect([whole.forecast === null, tangled().report({ to: "2026-02" }).answers.forecast]).toEqual([false, null]);
});

test("a filter among an account's rows puts no other row on the page", () => {
  const report = tangled().report({ category: "Car" });
  const ofFindings = new Set(report.findings.flatMap(({ rows }) => rows));
  expect(report.rows.filter((_, index) => !ofFindings.has(index))).toMatchObject([{ description: "HILLTOP FUEL" }]);
  expect(report.currencies[0].accounts).toBeNull();
});

test("past the row limit, figures still count every row", () => {
  const rows = Array.from(
    { length: ROW_LIMIT + 3 },
    (_, index) => `2026-01-${index < 3 ? 15 : 16},SHOP,-${index + 1}.00,USD`,
  );
  const report = csv(rows).report();
  const { net } = report.currencies[0].summary;
  expect([report.rows.length, report.rows_omitted, net.count]).toEqual([ROW_LIMIT, 3, ROW_LIMIT + 3]);
  expect(net.other_parts).toEqual([{ part: "past_row_limit", amount: "-6.00" }]);
  expect(sumOfParts(report, net)).toBe(net.value);
});

test("the period suits the range, and one that is too fine is refused", () => {
  const spanning = (last) => csv(["2020-01-15,A,-1.00,USD", `${last},B,-2.00,USD`]);
  const periods = ["2020-02-15", "2021-01-15", "2028-01-15", "2040-01-15"].map(
    (last) => spanning(last).report().period,
  );
  expect(periods).toEqual(["day", "month", "quarter", "year"]);
  expect(() => spanning("2028-01-15").report({ period: "day" })).toThrow(/at most 1000 periods/);
});

test("filters that choose nothing give an empty report", () => {
  expect(tangled().report({ from: "2030" })).toMatchObject({ from: null, periods: [], currencies: [] });
  expect(ledgerOf({}).report().warnings).toMatchObject([{ code: "empty_folder" }]);
});
