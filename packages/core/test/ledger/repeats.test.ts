import { expect, test } from "vitest";
import { csv, daily, folder, PLAIN, WITH_BALANCE } from "./folder.js";

const stated = (header, ...rows) => csv(`Account Number,${header}`, ...rows.map((row) => `70031846,${row}`));
const coffee = "2025-05-15,Kettle,-3.40";

test("the fullest export sets the count of equal rows", () => {
  const books = folder({
    "a.csv": stated(PLAIN, "2025-05-12,Water,-31.00", coffee, coffee, coffee),
    "b.csv": stated(PLAIN, coffee, coffee, "2025-05-23,Wages,1875.44"),
  });
  expect(books.rows({ text: "kettle" })).toHaveLength(3);
  const { left_out } = books.ledger.cashflow();
  const { rows } = books.ledger.explain({ ref: left_out.repeats.ref });
  expect(rows.map((row) => [row.counted, row.source.file, row.linked_to.file])).toEqual([
    [false, "a.csv", "b.csv"],
    [false, "a.csv", "b.csv"],
  ]);
  expect(books.rows({ file: "a.csv" })).toHaveLength(4);
});

test("a bank id finds a row whose day and text changed, and the later export supplies the fields", () => {
  const header = `${PLAIN},Transaction ID`;
  const books = folder({
    "a.csv": stated(header, "2025-09-19,Wages,2000.00,K5R201", "2025-09-27,POS 8841,-63.50,K5R290"),
  });
  const { id } = books.row("POS");
  books.files["b.csv"] = stated(header, "2025-09-29,Gasthof,-63.50,K5R290", "2025-10-14,Power,-92.00,K5R402");
  expect(books.rows().map((row) => row.description)).toEqual(["Wages", "Gasthof", "Power"]);
  expect(books.ledger.explain({ ids: [id] }).rows[0].description).toBe("Gasthof");
});

test("row numbers under the name of an id identify nothing", () => {
  const header = `${PLAIN},Transaction ID`;
  const books = folder({
    "a.csv": stated(header, "2025-05-30,Kettle,-3.40,1", "2025-05-31,Fuel,-40.00,2"),
    "b.csv": stated(header, "2025-06-01,Kettle,-3.40,1", "2025-06-02,Inn,-9.00,2"),
  });
  expect(books.rows()).toHaveLength(4);
});

test("ids that are made anew for each download do not double the rows", () => {
  const rows = (prefix) =>
    ["2025-05-02,Baker,-4.10", "2025-05-09,Fuel,-40.00"].map((row, at) => `${row},${prefix}${at}77`);
  expect(
    folder({
      "a.csv": stated(`${PLAIN},Transaction ID`, ...rows("AX")),
      "b.csv": stated(`${PLAIN},Transaction ID`, ...rows("QZ")),
    }).rows(),
  ).toHaveLength(2);
});

test("a balance that comes round again is no repeat", () => {
  const day = (date) => [`${date},Top-up,10.00,10.00`, `${date},Canteen,-10.00,0.00`];
  const days = (...dates) => stated(WITH_BALANCE, ...dates.flatMap(day));
  expect(
    folder({ "a.csv": days("2025-01-30", "2025-01-31"), "b.csv": days("2025-02-01", "2025-02-02") }).rows(),
  ).toHaveLength(8);
  expect(
    folder({
      "a.csv": days("2025-01-29", "2025-01-30", "2025-01-31"),
      "b.csv": days("2025-01-31", "2025-02-01"),
    }).rows(),
  ).toHaveLength(8);
});

test("exports cut between two equal coffees keep both, where the balance shows it", () => {
  const books = folder({
    "a.csv": stated(WITH_BALANCE, "2025-05-14,Water,-31.00,100.00", `${coffee},96.60`),
    "b.csv": stated(WITH_BALANCE, `${coffee},93.20`, "2025-05-16,Fuel,-3.20,90.00"),
  });
  expect([books.rows().length, books.ledger.check().ok]).toEqual([4, true]);
});

test("a row that only looks like a repeat is counted and reported, until an edit settles it", () => {
  const files = {
    "a.csv": stated(PLAIN, "2025-08-01,Gym,-39.00", "2025-08-13,POS 8841 HRBR,-16.70", "2025-08-15,Power,-58.25"),
    "b.csv": stated(
      PLAIN,
      "2025-08-01,Gym,-39.00",
      "2025-08-13,Harbour Deli,-16.70",
      "2025-08-15,Power,-58.25",
      "2025-08-20,Inn,-9.00",
    ),
  };
  for (const [counted, total] of [
    [false, "-122.95"],
    [true, "-139.65"],
  ]) {
    const books = folder(files);
    const [finding] = books.findings("possible_repeat");
    expect([finding.amount, books.ledger.totals().complete, books.ledger.totals().groups[0].total]).toEqual([
      "-16.70",
      false,
      "-139.65",
    ]);
    books.configure({ edits: [{ transaction: finding.rows[0].id, counted }] });
    expect([books.ledger.totals().complete, books.ledger.totals().groups[0].total]).toEqual([true, total]);
  }
});

test("an edit counts a row that was taken for a repeat", () => {
  const books = folder({
    "a.csv": stated(PLAIN, "2025-05-12,Water,-31.00", coffee),
    "b.csv": stated(PLAIN, coffee, "2025-05-23,Inn,-9.00"),
  });
  const [repeat] = books.ledger.explain({ ref: books.ledger.totals().left_out.repeats.ref }).rows;
  expect(books.configure({ edits: [{ transaction: repeat.id, counted: true }] }).changes.by_field).toEqual({
    counted: 1,
  });
  expect(new Set(books.rows({ text: "Kettle" }).map(({ id }) => id)).size).toBe(2);
});

test("pending rows are left out, and disclosed", () => {
  const books = folder({
    "a.csv": stated(`${PLAIN},Status`, "2025-03-10,Market,-64.12,Posted", "2025-03-14,Fuel hold,-100.00,Pending"),
  });
  const { groups, left_out } = books.ledger.totals();
  expect([groups[0].total, left_out.not_posted.count]).toEqual(["-64.12", 1]);
  expect(books.ledger.explain({ ref: left_out.not_posted.ref }).rows[0].why).toContain("Not posted");
});

test("saved edits hold ids, so a row's id never changes", () => {
  expect(
    folder({ "visa-2025-05.csv": csv(PLAIN, coffee, coffee) })
      .rows()
      .map(({ id }) => id),
  ).toMatchInlineSnapshot(`
    [
      "4effb5ce6dbdd19a",
      "4effad7a1866e6b2",
    ]
  `);
});

test("a charge whose amount changed between downloads is reported", () => {
  const books = folder({
    "a.csv": stated(PLAIN, ...daily("01", 1, 19), "2025-01-20,Diner,-40.00"),
    "b.csv": stated(PLAIN, ...daily("01", 10, 19), "2025-01-20,Diner,-48.00", ...daily("01", 21, 30)),
  });
  expect(books.findings()).toMatchObject([
    { kind: "possible_repeat", rows: [{ amount: "-40.00" }, { amount: "-48.00" }] },
  ]);
});
