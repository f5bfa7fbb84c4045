import fc from "fast-check";
import { expect, test } from "vitest";
import { codes, expectRefsToHold, failure, folder } from "../ledger/folder.js";
import { account, cents, every, monthly, runs } from "./rows.js";

const RULES = [
  { when: { text: "market" }, set: { category: "Groceries" } },
  { when: { text: "rent" }, set: { category: "Housing" } },
  { when: { text: "air" }, set: { category: "Travel" } },
];
const ROWS = [
  ...monthly(2, "OAK HOMES RENT", -900),
  ...monthly(25, "ACME PAYROLL", 2000, 1, 5),
  // 10.00 a day on average, up to 10 June.
  ...every(1, "2025-01-01", 161, "MARKET", (step) => (step % 2 ? -8 : -12)),
  ["2025-03-14", "SKY AIR", -500],
];
const FOOD = { name: "Food", amount: "280", when: { category: "Groceries" } };
const RENT = { name: "Rent", amount: "900", when: { category: "Housing" } };

function home(budgets) {
  const own = folder({ "checking.csv": account(ROWS) });
  own.configure({ rules: RULES, budgets });
  return own;
}

test("rent comes once, and groceries all month", () => {
  const { ledger } = home([FOOD, RENT]);
  const result = ledger.budget();
  expect(result).toMatchObject({ period: "2025-06", through: "2025-06-10", partial: true, unbudgeted: [] });
  expect(result.budgets).toMatchObject([
    { planned: "280.00", carried: "0.00", spent: "-100.00", left: "180.00", status: "at_risk", partial: true },
    { spent: "-900.00", left: "0.00", projected: "-900.00", status: "on_track" },
  ]);
  expect(Number(result.budgets[0].projected)).toBeCloseTo(-300, -1);
  expectRefsToHold(ledger, result);
  expect(ledger.budget({ as_of: "2025-05-01" }).budgets[1]).toMatchObject({
    spent: "0.00",
    projected: "-900.00",
    partial: true,
  });
});

test("a month that is over is projected as it was, with what no budget covers beside it", () => {
  const { ledger } = home([FOOD, RENT]);
  const result = ledger.budget({ period: "2025-03" });
  expect(result).toMatchObject({
    partial: false,
    warnings: [],
    unbudgeted: [{ currency: "USD", spent: "-500.00", count: 1 }],
  });
  expect(result.budgets[0]).toMatchObject({ spent: "-308.00", projected: "-308.00", left: "-28.00", status: "over" });
  expectRefsToHold(ledger, result);
});

test("a longer budget shows its whole period, and a longer period adds up the months", () => {
  const { ledger } = home([RENT, { name: "Trips", amount: "1200", period: "year", when: { category: "Travel" } }]);
  expect(ledger.budget({ period: "2025-04" }).budgets[1]).toMatchObject({
    from: "2025-01-01",
    to: "2025-12-31",
    spent: "-500.00",
    left: "700.00",
  });
  expect(ledger.budget({ period: "2025-02" }).budgets[1].spent).toBe("0.00");
  expect(ledger.budget({ period: "2025-Q2" }).budgets[0]).toMatchObject({ planned: "2700.00", spent: "-2700.00" });
  expect(ledger.budget({ period: "2025" }).budgets[0]).toMatchObject({ planned: "10800.00", projected: "-10800.00" });
});

test("rollover carries from the start, which is the latest period unless one is given", () => {
  const trips = { name: "Trips", amount: "100", when: { category: "Travel" }, rollover: true };
  const { ledger } = home([{ ...trips, from: "2025-02" }]);
  expect(["03", "04", "06"].map((month) => ledger.budget({ period: `2025-${month}` }).budgets[0].carried)).toEqual([
    "100.00",
    "-300.00",
    "-100.00",
  ]);
  expect(codes(ledger.budget({ period: "2025-01" }))).toEqual(["budget_not_started"]);
  expect(home([trips]).ledger.overview({ list: "settings" }).settings.at(-1)).toMatchObject({
    from: "2025-06",
    currency: "USD",
  });
});

test("with none saved, the suggestions are ready to save", () => {
  const own = home();
  const result = own.ledger.budget();
  expect(result.suggested.map(({ amount, period }) => [amount, period])).toEqual([
    ["900.00", "month"],
    ["310.00", "month"],
    ["1200.00", "year"],
  ]);
  expectRefsToHold(own.ledger, result);
  own.configure(result.step.arguments);
  expect(own.ledger.budget()).toMatchObject({ budgets: [{}, {}, {}], unbudgeted: [] });
  expect(own.ledger.budget().suggested).toBeUndefined();
});

test("a budget is previewed with what it covers, replaced by its name, and removed", () => {
  const own = home([FOOD]);
  const { result, write } = own.ledger.configure({ budgets: [RENT] });
  expect([result.entries[0].matched, result.entries[0].money[0].total, write]).toEqual([6, "-5400.00", null]);
  const [{ id, action }] = own.configure({ budgets: [{ ...FOOD, name: "food", amount: "350" }] }).entries;
  expect([action, own.ledger.budget().budgets.map(({ planned }) => planned)]).toEqual(["replace", ["350.00"]]);
  own.configure({ remove: [id] });
  expect(own.saved.get("settings.json")).not.toContain("budgets");
});

test("a budget that can match nothing is refused or named", () => {
  expect(failure(() => home([{ ...FOOD, amount: "-280" }])).code).toBe("INVALID_ARGUMENT");
  expect(failure(() => home([{ ...FOOD, when: { account: "cheking" } }])).code).toBe("NOT_FOUND");
  expect(codes(home([{ ...FOOD, when: { category: "Grocerys" } }]).ledger.budget({ period: "2025-03" }))).toEqual([
    "unknown_name",
  ]);
  expect(failure(() => home([FOOD]).ledger.budget({ period: "2205" })).code).toBe("INVALID_ARGUMENT");
  expect(folder({}).ledger.budget()).toMatchObject({ period: null, budgets: [] });
});

test("carried plus planned plus spent is what is left, and the next month carries it", () => {
  const row = fc.tuple(
    fc.integer({ min: 1, max: 6 }),
    fc.integer({ min: 10, max: 28 }),
    fc.integer({ min: -50_000, max: 5000 }),
  );
  fc.assert(
    fc.property(
      fc.array(row, { minLength: 1, maxLength: 25 }),
      fc.nat(90_000),
      fc.boolean(),
      (rows, amount, rollover) => {
        const dated = rows.map(([month, day, own]) => [
          `2025-0${month}-${day}`,
          own > 0 ? "MARKET REFUND" : "MARKET",
          own / 100,
        ]);
        const own = folder({ "checking.csv": account([...monthly(25, "ACME PAYROLL", 2000), ...dated]) });
        own.configure({ budgets: [{ name: "All", amount: (amount / 100).toFixed(2), from: "2025-01", rollover }] });
        const { ledger } = own;
        let before = 0;
        for (let month = 1; month <= 6; month++) {
          const [{ carried, planned, spent, left }] = ledger.budget({ period: `2025-0${month}` }).budgets;
          const truth = rows.reduce((sum, [inMonth, , size]) => sum + (inMonth === month ? size : 0), 0);
          expect([carried, planned, spent, left].map(cents)).toEqual([before, amount, truth, before + amount + truth]);
          before = rollover ? cents(left) : 0;
        }
      },
    ),
    runs(40),
  );
});
