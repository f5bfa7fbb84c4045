import { expect, test } from "vitest";
import { openLedger } from "../../open-ledger.js";

const months = (first: number, last: number, row: (month: number) => string) =>
  Array.from({ length: last - first + 1 }, (_, index) => `2025-0${first + index}-${row(first + index)},USD`);

const ROWS = [
  ...months(1, 6, (month) => `26,STREAMLET.COM ${month}0412,${month < 4 ? "-11.99" : "-13.99"}`),
  ...months(1, 3, () => "05,QUAYSIDE GYM,-39.00"),
  ...months(
    1,
    6,
    (month) => `20,PRAIRIE ELECTRIC AUTOPAY,-${["80.00", "95.10", "70.25", "61.00", "66.40", "90.02"][month - 1]}`,
  ),
  ...months(1, 6, () => "28,QUARRY LABS PAYROLL,3000.00"),
].sort();

const ledgerOf = (rows: string[]) =>
  openLedger({
    files: [{ name: "checking.csv", bytes: Buffer.from(["Date,Description,Amount,Currency", ...rows].join("\n")) }],
  });
const ledger = ledgerOf(ROWS);
const payeesOf = (args: Parameters<typeof ledger.recurring>[0]) =>
  ledger.recurring(args).series.map(({ payee }) => payee);

test("lists active series first, largest first, with the next day and the yearly cost", () => {
  const { series, summary } = ledger.recurring();
  expect(series).toMatchObject([
    { payee: "QUARRY LABS", kind: "income", yearly: "36000.00", next: "2025-07-28" },
    // 462.77 in six bills.
    { payee: "PRAIRIE ELECTRIC", variable: true, amount: "-90.02", yearly: "-925.54", price_changes: [] },
    {
      payee: "STREAMLET.COM",
      yearly: "-167.88",
      total: "-77.94",
      price_changes: [{ date: "2025-04-26", from: "-11.99", to: "-13.99", change: "-2.00", percent: "16.68" }],
    },
    { payee: "QUAYSIDE GYM", status: "ended", last: "2025-03-05", next: null },
  ]);
  expect(summary).toMatchObject([
    { active: 3, ended: 1, yearly_out: "-1093.42", monthly_out: "-91.12", yearly_in: "36000.00" },
  ]);
});

test("filters choose among series, and never shorten the history that they are found in", () => {
  expect(payeesOf({ from: "2025-06", direction: "out" })).toEqual(["PRAIRIE ELECTRIC", "STREAMLET.COM"]);
  expect(payeesOf({ status: "ended" })).toEqual(["QUAYSIDE GYM"]);
});

test("now is the account's last exported day", () => {
  const untilMarch = ledgerOf(ROWS.filter((row) => row < "2025-04"));
  expect(untilMarch.recurring({ text: "gym" }).series).toMatchObject([{ status: "active", next: "2025-04-05" }]);
});

test("explain works every figure out again", () => {
  const { series, summary } = ledger.recurring({ max_amount: "5000" });
  const [{ refs, ...sums }] = summary;
  const figures = [
    ...series.flatMap(({ ref, total, yearly_ref, yearly }) => [
      [ref, total],
      [yearly_ref, yearly],
    ]),
    ...(["yearly_out", "yearly_in", "monthly_out", "monthly_in"] as const).map((field) => [refs[field], sums[field]]),
  ];
  for (const [ref, value] of figures)
    expect(ledger.explain({ ref })).toMatchObject({ value_now: value, sum_matches_figure: true });
  for (const { ref, total, count } of series)
    expect(ledger.explain({ ref }).sums).toEqual([{ currency: "USD", total, count }]);
});

test("a ref finds its series after a later download, and says that the figure has changed", () => {
  const [{ yearly_ref: ref }] = ledger.recurring({ text: "streamlet" }).series;
  const later = ledgerOf([...ROWS, ...months(7, 9, () => "26,STREAMLET.COM,-14.99")]);
  expect(later.explain({ ref })).toMatchObject({ value_now: "-179.88", sum_matches_figure: false });
});
