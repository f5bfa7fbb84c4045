import { expect, test } from "vitest";
import { card, csv, folder, PLAIN } from "./folder.js";
import { dateOf } from "./statements.js";

test("money back from a shop is a refund, and takes the purchase's category", () => {
  const books = folder({
    "checking.csv": csv(
      `${PLAIN},Category`,
      "2025-05-02,LARKSPUR OUTFITTERS 101,-80.00,Clothes",
      "2025-05-09,LARKSPUR OUTFITTERS 204,30.00,",
      "2025-05-15,QUARRY LABS,2000.00,",
    ),
  });
  expect(books.rows().map(({ kind, category }) => [kind, category])).toEqual([
    ["spending", "Clothes"],
    ["refund", "Clothes"],
    ["income", null],
  ]);
  expect(books.ledger.cashflow().summary[0]).toMatchObject({
    inflow: "2030.00",
    income: "2000.00",
    spending: "-50.00",
    savings_rate: "97.50",
  });
});

test("wording or a card makes one without its purchase; earnings never do", () => {
  const books = folder({
    "checking.csv": csv(
      PLAIN,
      "2025-05-09,REFUND MAPLE PHARMACY,12.00",
      "2025-05-10,IRS TAX REFUND,900.00",
      "2025-05-11,Inn,-9.00",
    ),
    "card.csv": card("2025-05-20,LANTERN HOTEL,14.00", "2025-05-21,CASHBACK REWARD,5.00"),
  });
  expect(books.kinds()).toMatchObject({
    "REFUND MAPLE PHARMACY": "refund",
    "IRS TAX REFUND": "income",
    "LANTERN HOTEL": "refund",
    "CASHBACK REWARD": "income",
  });
});

test("a transfer back is a refund from a utility, and income from a friend", () => {
  const header = "Date,Payee,Description,Amount";
  const rows = [
    "2025-05-01,Stadtwerke Lindau,Lastschrift,-90.00",
    "2025-05-02,Ann Lee,Transfer,-90.00",
    "2025-05-03,Baker,Bread,-4.00",
    "2025-05-20,Stadtwerke Lindau,Transfer,31.00",
    "2025-05-21,Ann Lee,Transfer,32.00",
  ];
  const credits = folder({ "checking.csv": csv(header, ...rows) }).rows({ direction: "in" });
  expect(credits.map(({ kind }) => kind)).toEqual(["refund", "income"]);
});

test("a customer who was once paid is still income", () => {
  const books = folder({
    "checking.csv": csv(
      PLAIN,
      "2025-05-01,HERON WORKS,-500.00",
      "2025-05-09,HERON WORKS,400.00",
      "2025-06-09,HERON WORKS,400.00",
    ),
  });
  expect(books.rows({ kind: "income" })).toHaveLength(2);
});

const refunded = (...rows) => {
  const books = folder({ "a.csv": csv(PLAIN, ...rows.map(([day, amount]) => `${dateOf(day)},Tindle,${amount}`)) });
  return books.ledger.explain({ ids: [books.rows().at(-1).id] }).rows[0].linked_to?.line;
};

test.each([
  [400, "50.00", 2],
  [401, "50.00", undefined],
  [120, "20.00", 2],
  [121, "20.00", undefined],
])("%i days after a purchase of 50, %s gives back line %s", (days, amount, line) => {
  expect(refunded([1, "-50.00"], [1 + days, amount])).toBe(line);
});

test("a purchase of just that amount is given back before a later, larger one", () => {
  expect(refunded([1, "-20.00"], [2, "-50.00"], [3, "20.00"])).toBe(2);
});

test("a purchase and a refund that are in two exports are one of each", () => {
  const rows = ["2025-05-01,Inn,-9.00", "2025-05-02,Tindle,-50.00", "2025-05-03,Zoo,-4.00", "2025-05-09,Tindle,20.00"];
  const kindsWith = (...more) =>
    folder({ "a.csv": csv(PLAIN, ...rows), "a (1).csv": csv(PLAIN, ...rows, ...more) })
      .rows({ text: "Tindle", direction: "in" })
      .map(({ kind }) => kind);
  expect([kindsWith("2025-05-12,Vet,-1.00"), kindsWith("2025-05-12,Tindle,10.00")]).toEqual([
    ["refund"],
    ["income", "income"],
  ]);
});

test("a refund that says so takes its purchase's category too", () => {
  const books = folder({
    "a.csv": csv(`${PLAIN},Payee,Category`, "2025-05-02,Sale,-80.00,Tindle,Clothes", "2025-05-09,Refund,30.00,Tindle,"),
  });
  expect(books.row("Refund").category).toBe("Clothes");
});
