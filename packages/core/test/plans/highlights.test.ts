import { expect, test } from "vitest";
import { csv, expectRefsToHold, failure, folder, PLAIN } from "../ledger/folder.js";
import { account, every, monthly } from "./rows.js";

const SHOPPING = every(3, "2025-01-01", 61, "KROGER", (step) => -30 - ((step * 7) % 11));
const RENT = monthly(2, "OAK HOMES RENT", -1500);
const PAY = monthly(20, "ACME PAYROLL", 3000);
const home = (rows, others = {}) => folder({ "checking.csv": account(rows), ...others }).ledger;
const news = (rows, period) => {
  const ledger = home(rows);
  const result = ledger.overview({ list: "highlights", period });
  expectRefsToHold(ledger, result);
  return result.highlights.map(({ kind, amount, usual }) => [kind, amount, usual]);
};
const USUAL = [...SHOPPING, ...RENT, ...PAY];

test("an ordinary month has none: rent is large and is not news, even twice in a month", () => {
  expect(news(USUAL)).toEqual([]);
  const early = [...RENT.slice(0, 5), ["2025-05-30", "OAK HOMES RENT", -1500]];
  expect(["2025-05", "2025-06"].flatMap((month) => news([...SHOPPING, ...PAY, ...early], month))).toEqual([]);
});

test("each kind comes with its usual figure, the furthest from it first", () => {
  const rows = [
    ...SHOPPING,
    ...RENT,
    ...PAY.slice(0, 5),
    ...monthly(8, "NETFLIX", (month) => (month < 6 ? -15.49 : -17.99)),
    ...monthly(9, "CLOUDLY", -9, 5, 6),
    ["2025-06-11", "ZORBLAT", -800],
    ["2025-06-12", "OVERDRAFT FEE", -35],
    ["2025-06-17", "QUIXLE", -60],
    ["2025-06-17", "QUIXLE", -60],
  ];
  expect(news(rows)).toEqual([
    ["missing_income", "0.00", "3000.00"],
    ["unusual_payee", "-800.00", "0.00"],
    ["double_charge", "-120.00", "-60.00"],
    ["fee", "-35.00", "0.00"],
    ["new_subscription", "-9.00", "0.00"],
    ["price_rise", "-17.99", "-15.49"],
  ]);
  expect(news(rows, "2025-04")).toEqual([]);
});

test("a purpose far from its usual is one piece of news, with the payee that caused it", () => {
  const [party] = home([...USUAL, ["2025-06-14", "ALDI", -400]])
    .overview({ list: "highlights" })
    .highlights.map(({ message }) => message);
  expect(party).toMatch(/^"groceries": .* far above the usual .* 400.00 USD went to "ALDI"/i);
  expect(news([...USUAL, ["2025-06-14", "ALDI", -400]])).toHaveLength(1);
  expect(news([...USUAL, ["2025-06-14", "ALDI", -100]])).toEqual([]);
  expect(
    news(
      USUAL.filter(([day, text]) => text !== "KROGER" || !day.startsWith("2025-05")),
      "2025-05",
    ),
  ).toMatchObject([["unusual_purpose", "0.00", expect.any(String)]]);
});

test("pay that was skipped is missing in its month, and pay that is not yet due is not", () => {
  expect(news([...SHOPPING, ...RENT, ...PAY.toSpliced(3, 1)], "2025-04")).toEqual([
    ["missing_income", "0.00", "3000.00"],
  ]);
  expect(news(USUAL.filter(([day]) => day < "2025-06-19"))).toEqual([]);
});

test("a card whose export starts late is no spree", () => {
  const card = csv(
    `${PLAIN},Card Number`,
    ...every(3, "2025-06-01", 10, "ZORBLAT", (step) => -90 - step).map((row) => `${row.join()}.00,****3307`),
  );
  expect(home(USUAL, { "card.csv": card }).overview({ list: "highlights" }).highlights).toEqual([]);
});

test("on a trip, only what is large in its currency is news", () => {
  const rows = [
    "2025-01-01,TFL,-2.00",
    "2025-06-10,PREMIER INN,-300.00",
    "2025-06-11,TESCO,-9.00",
    "2025-06-30,TFL,-8.00",
  ];
  const pounds = csv(`${PLAIN},Currency`, ...rows.map((row) => `${row},GBP`));
  const { highlights } = home(USUAL, { "pounds_2025-01-01_2025-06-30.csv": pounds }).overview({ list: "highlights" });
  expect(highlights).toMatchObject([{ kind: "unusual_purpose", amount: "-300.00" }]);
});

test("a monthly move that costs a fee is no bill", () => {
  const sent = monthly(5, "TRANSFER TO SAVINGS", -500).map(
    (row, before) => `${row.join()}.00,2.00,${9000 - 502 * before}.00`,
  );
  const saved = account(monthly(5, "TRANSFER FROM CHECKING", 500));
  const { ledger } = folder({ "checking.csv": csv(`${PLAIN},Fee,Balance`, ...sent), "savings.csv": saved });
  expect(ledger.totals({ purpose: "fees" }).summary).toMatchObject([{ total: "-12.00" }]);
  expect(ledger.recurring({}).series).toEqual([]);
  expect(ledger.recurring({ transfers: "include" }).series).toHaveLength(2);
  expect(ledger.overview({ list: "highlights" }).highlights[0].message).toContain("for moving your own money");
});

test("a month is compared with the average of the earlier months that the exports cover", () => {
  const ledger = home([...RENT, ...monthly(9, "MARKET", (month) => -100 * month)]);
  const args = { text: "market", from: "2025-04", to: "2025-04" };
  const compared = (average_of) => ledger.totals({ ...args, group_by: "payee", compare_to: { average_of } });
  expect(compared(2).summary[0].comparison).toMatchObject({
    previous: "-250.00",
    periods: 2,
    change: "-150.00",
    percent: "60.00",
  });
  expect(compared(12).groups[0].comparison).toMatchObject({ previous: "-200.00", periods: 3 });
  expectRefsToHold(ledger, compared(12));
  for (const wrong of [
    { compare_to: { average_of: 3, from: "2025" } },
    { compare_to: { from: "2025" } },
    { from: undefined },
    { group_by: "week" },
    { from: "2025-01" },
  ])
    expect(failure(() => ledger.totals({ ...args, compare_to: { average_of: 3 }, ...wrong })).code).toBe(
      "INVALID_ARGUMENT",
    );
});

test("a monthly fund purchase is saving, not a subscription", () => {
  const buys = monthly(5, "WORLD FUND", -200).map(([day, text]) => `${day},Buy ${text},WRLD,2,-200.00`);
  const ledger = home(RENT, { "broker.csv": csv("Date,Description,Symbol,Quantity,Amount", ...buys) });
  const result = ledger.recurring({ direction: "out" });
  expect(result).toMatchObject({
    series: [{ amount: "-1500.00" }],
    summary: [{ active: 1, yearly_out: "-18000.00", yearly_saved: "-2400.00" }],
  });
  expectRefsToHold(ledger, result);
  expect(ledger.recurring({ kind: "trade" }).series).toMatchObject([{ kind: "trade", yearly: "-2400.00" }]);
});
