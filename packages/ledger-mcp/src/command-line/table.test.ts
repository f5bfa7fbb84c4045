import { expect, test } from "vitest";
import { table, wrap } from "./table.js";

const pipe = { width: Infinity, colour: false };
const columns = [
  { title: "Payee", kind: "prose", cell: (row) => row[0] },
  { title: "Note", cell: () => null },
  { title: "Amount", kind: "figure", cell: (row) => row[1] },
];

test("aligns wide letters and decimal points, and drops an empty column", () => {
  const rows = [
    ["東京電力", "-1200.00"],
    ["Cafe\u0301", "3.125"],
  ];
  expect(table(pipe, rows, columns)).toEqual([
    "Payee        Amount",
    "────────  ─────────",
    "東京電力  -1200.00",
    "Cafe\u0301          3.125",
  ]);
});

test("shortens prose to fit a narrow screen, and never a figure", () => {
  const rows = [["A very long name for a small shop", "-123456789012.00"]];
  expect(table({ width: 20, colour: false }, rows, columns)[2]).toBe("A very long…  -123456789012.00");
});

test("leaves out an extra column before it shortens prose", () => {
  const withExtra = [...columns, { title: "Account", kind: "extra", cell: () => "Checking" }];
  const lineAt = (width) => table({ width, colour: false }, [["Greenleaf Market", "-1.00"]], withExtra)[2];
  expect([lineAt(34), lineAt(33)]).toEqual(["Greenleaf Market   -1.00  Checking", "Greenleaf Market   -1.00"]);
});

test("lets no escape code, line end or direction mark through", () => {
  const [, , line] = table(pipe, [["\u001B[2Ja\r\nb\u009B\u202E", "1.00"]], columns);
  expect(line).toBe("\uFFFD[2Ja b\uFFFD\uFFFD    1.00");
});

test("wraps between words", () => {
  expect(wrap({ width: 12, colour: false }, "one two three four", 2)).toEqual(["  one two", "  three four"]);
});
