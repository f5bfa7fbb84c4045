import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { codes, expectRefsToHold, failure, folder } from "../ledger/folder.js";
import { account, cents, monthly, runs } from "./rows.js";

const ROWS = [
  ["2025-03-01", "ACME PAYROLL", 2000],
  ["2025-03-03", "KROGER", -100.03],
  ["2025-03-10", "KROGER EXPRESS", -20],
  ["2025-03-12", "CHIPOTLE", -120],
  ["2025-03-13", "HILTON", -300],
  ["2025-04-02", "ZELLE FROM SAM", 45],
  ["2025-04-09", "ACME EXPENSES", 430],
];
const home = () => folder({ "checking.csv": account(ROWS) });
const edit = (own, text, change) => own.configure({ edits: [{ transaction: own.row(text).id, ...change }] });
const amounts = (own, text) => own.row(text).parts?.map(({ amount }) => amount);
const totalOf = (own, filters) => own.ledger.totals(filters).summary[0]?.total;
const shop = "CHIPOTLE";

test("a split moves money between groups, and the list still shows one row", () => {
  const own = home();
  const split = [
    { amount: "30", category: "Gifts", note: "For Ana" },
    { percent: 25, purpose: "pets", tags: ["rex"] },
    {},
  ];
  const { result, write } = own.ledger.configure({ edits: [{ transaction: own.row(shop).id, split }] });
  expect([result.changes.by_field, write]).toEqual([{ parts: 1 }, null]);
  const [{ id }] = edit(own, shop, { split }).entries;
  expect(own.rows({ text: shop })).toMatchObject([
    {
      amount: "-120.00",
      parts: [
        { amount: "-30.00", category: "Gifts", note: "For Ana" },
        { amount: "-30.00", purpose: "pets", purpose_basis: "edit", tags: ["rex"] },
        { amount: "-60.00", purpose: "dining" },
      ],
    },
  ]);
  const tagged = own.ledger.totals({ tag: "rex" });
  expect(own.ledger.explain({ ref: tagged.summary[0].ref }).rows).toMatchObject([
    { amount: "-30.00", full_amount: "-120.00" },
  ]);
  own.configure({ budgets: [{ name: "Eating out", amount: "100", when: { purpose: "dining" } }] });
  expect(own.ledger.budget({ period: "2025-03" }).budgets[0].spent).toBe("-60.00");
  own.configure({ remove: [id] });
  expect(amounts(own, shop)).toBeUndefined();
});

test.each([
  [
    [{ percent: "50" }, {}],
    ["-50.02", "-50.01"],
  ],
  [
    [{ percent: "50" }, { percent: "50" }],
    ["-50.02", "-50.01"],
  ],
  [
    [{ percent: "50" }, { percent: "50" }, {}],
    ["-50.02", "-50.01"],
  ],
  [
    [{ percent: "33.33" }, { percent: "33.33" }, { percent: "33.34" }],
    ["-33.34", "-33.34", "-33.35"],
  ],
  [
    [{}, { amount: "0.03" }],
    ["-100.00", "-0.03"],
  ],
  [[{ amount: "40" }], ["-40.00", "-60.03"]],
])("%j of 100.03 loses no cent", (split, expected) => {
  const own = folder({ "checking.csv": account(ROWS.slice(0, 2)) });
  edit(own, "KROGER", { split });
  expect(amounts(own, "KROGER")).toEqual(expected);
});

test.each([
  [[{ amount: "120.01" }]],
  [[{ amount: "70" }, { percent: "50" }]],
  [[{ amount: "1.005" }]],
  [[{ amount: "-5" }]],
  [[{ amount: "5", percent: "5" }]],
  [[{}, {}]],
])("an edit of %j is refused, and nothing is saved", (split) => {
  const own = home();
  expect(failure(() => edit(own, shop, { split })).code).toBe("INVALID_ARGUMENT");
  expect(own.saved.size).toBe(0);
});

test("a rule leaves whole a row that it does not fit, and says so until an edit settles it", () => {
  const own = home();
  const rule = { when: { text: "KROGER" }, split: [{ amount: "25", category: "Pets" }] };
  const preview = own.configure({ rules: [rule] });
  expect([preview.entries[0], codes(preview)]).toMatchObject([{ matched: 2, changed: 1 }, ["split_misfit"]]);
  expect([totalOf(own, { category: "Pets" }), amounts(own, "EXPRESS")]).toEqual(["-25.00", undefined]);
  expect(["2025-03", "2025-04"].map((from) => codes(own.ledger.totals({ category: "Pets", from })))).toEqual([
    ["split_misfit"],
    [],
  ]);
  edit(own, "EXPRESS", { split: [] });
  expect(own.findings("split_misfit")).toEqual([]);
  for (const wrong of [{ split: [{ percent: 60 }, { percent: 60 }] }, { split: undefined }])
    expect(failure(() => own.configure({ rules: [{ ...rule, ...wrong }] })).code).toBe("INVALID_ARGUMENT");
});

test("a part of a purchase can be a transfer, which leaves spending", () => {
  const own = home();
  edit(own, shop, { split: [{ amount: "40", kind: "transfer" }] });
  expect(totalOf(own, { text: shop, kind: "spending" })).toBe("-80.00");
});

test("the cost of a move stays beside the parts of its split", () => {
  const own = folder({
    "checking.csv": account([ROWS[0], ["2025-03-05", "WIRE OUT", -510]]),
    "savings.csv": account(
      [
        ["2025-02-01", "INTEREST", 1],
        ["2025-03-05", "WIRE IN", 500],
      ],
      50,
    ),
  });
  edit(own, "WIRE OUT", { pair_with: own.row("WIRE IN").id });
  edit(own, "WIRE OUT", { split: [{ percent: "20", tags: ["holiday"] }] });
  expect(own.row("WIRE OUT").parts.map(({ amount, kind }) => [amount, kind])).toEqual([
    ["-100.00", "transfer"],
    ["-400.00", "transfer"],
    ["-10.00", "spending"],
  ]);
  expect([...own.ledger.export({ format: "journal" }).chunks].join("")).toContain("10.00 USD");
  expect(failure(() => edit(own, "WIRE OUT", { split: [{ amount: "5", kind: "spending" }] })).message).toContain(
    "leg of a transfer",
  );
});

describe("shared costs", () => {
  test("a friend's repayment lowers that spending, is not income, and leaves what is owed under the tag", () => {
    const own = home();
    edit(own, shop, { split: [{ purpose: "dining" }, { percent: "50", tags: ["sam"] }] });
    expect(totalOf(own, { tag: "sam" })).toBe("-60.00");
    edit(own, "ZELLE", { repays: own.row(shop).id });
    expect(own.row("ZELLE")).toMatchObject({ kind: "refund", purpose: "dining" });
    expect([{ tag: "sam" }, { purpose: "dining" }, { kind: "income" }].map((filters) => totalOf(own, filters))).toEqual(
      ["-15.00", "-75.00", "2430.00"],
    );
    expectRefsToHold(own.ledger, own.ledger.totals({ group_by: "tag" }));
  });

  test("an expense claim is shared among its costs, and what exceeds them is income", () => {
    const own = home();
    edit(own, "EXPENSES", { repays: [own.row(shop).id, own.row("HILTON").id] });
    expect(own.row("EXPENSES").parts.map(({ amount, kind, purpose }) => [amount, kind, purpose])).toEqual([
      ["120.00", "refund", "dining"],
      ["300.00", "refund", "travel"],
      ["10.00", "income", null],
    ]);
  });

  test("a cost is repaid only once", () => {
    const own = home();
    for (const text of ["ZELLE", "EXPENSES"]) edit(own, text, { repays: own.row(shop).id });
    expect([amounts(own, "ZELLE"), amounts(own, "EXPENSES")]).toEqual([["45.00"], ["75.00", "355.00"]]);
  });

  test("only money in repays, and only spending is repaid", () => {
    const own = home();
    for (const [payment, cost] of [
      ["HILTON", shop],
      ["ZELLE", "PAYROLL"],
      ["ZELLE", "ZELLE"],
    ])
      expect(failure(() => edit(own, payment, { repays: own.row(cost).id })).code).toBe("INVALID_ARGUMENT");
  });
});

test("no split changes a grand total or a balance, and each row's parts add up to it", () => {
  const size = (max) => fc.nat(max).map((units) => (units / 100).toFixed(2));
  const labels = {
    category: fc.constantFrom("A", "B:C", null),
    kind: fc.constantFrom("spending", "income", "refund"),
    tags: fc.constant(["t"]),
  };
  const part = fc.tuple(
    fc.oneof(fc.record({ amount: size(9000) }), fc.record({ percent: size(3333) })),
    fc.record(labels, { requiredKeys: [] }),
  );
  const split = fc
    .tuple(fc.array(part, { maxLength: 3 }), fc.boolean())
    .map(([parts, hasRest]) => [...parts.map(([a, b]) => ({ ...a, ...b })), ...(hasRest ? [{}] : [])]);
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: -30_000, max: 30_000 }), { minLength: 1, maxLength: 8 }),
      split,
      (units, parts) => {
        const own = folder({
          "checking.csv": account([
            ...monthly(2, "RENT", -900, 1, 12),
            ...units.map((own, day) => [`2025-03-1${day}`, `SHOP ${day}`, own / 100]),
          ]),
        });
        const figures = (ledger) => [
          ledger.totals().summary[0].total,
          ledger.cashflow().summary[0].net,
          ledger.balances().accounts[0].balance,
          ledger.listTransactions().total_count,
        ];
        const before = figures(own.ledger);
        own.configure({ rules: [{ when: { text: "SHOP" }, split: parts }] });
        const { ledger } = own;
        expect(figures(ledger)).toEqual(before);
        const sum = (items, field) => items.reduce((total, item) => total + cents(item[field]), 0);
        expect(sum(ledger.totals({ group_by: "category" }).groups, "total")).toBe(cents(before[0]) + 0);
        for (const row of ledger.transactions()) expect(sum(row.parts ?? [row], "amount")).toBe(cents(row.amount));
      },
    ),
    runs(60),
  );
});
