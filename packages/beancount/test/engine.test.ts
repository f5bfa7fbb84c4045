import { expect, test } from "vitest";
import { filesInMemory, loadLedger } from "../src/index.js";
import { Inventory } from "../src/values/inventory.js";
import { randomLedger } from "./random-ledger.js";
import { ask, lines, load, seeds } from "./support.js";

const AUTO = 'plugin "beancount.plugins.auto_accounts"\n';
const entry = (day, ...postings) => `2026-01-${day} * "x"\n${postings.map((each) => `  ${each}\n`).join("")}`;
const TEA = load(AUTO + entry(10, "Expenses:Tea 2.50 USD", "Assets:Cash"));

test.each([
  ["FIFO", ["-2 10", "-1 30"]],
  ["LIFO", ["-3 20"]],
  ["HIFO", ["-2 30", "-1 20"]],
  ["STRICT_WITH_SIZE", ["-3 20"]],
])("%s sells its own choice of lots", (method, sold) => {
  const buys = ["2 K {10 USD}", "2 K {30 USD}", "3 K {20 USD}"].map((lot, place) =>
    entry(10 + place, `Assets:B ${lot}`, "Assets:Cash"),
  );
  const ledger = load(
    `${AUTO}2026-01-01 open Assets:B "${method}"\n${buys.join("")}${entry(20, "Assets:B -3 K {}", "Assets:Cash")}`,
  );
  expect(lines(ledger, "SELECT str(number) + ' ' + str(cost_number) WHERE day = 20 AND currency = 'K'")).toEqual(sold);
});

test("a quote in a lot's label is bare in a cell, and escaped where the entry is printed", () => {
  const ledger = load(AUTO + entry(10, 'Assets:B 1 K {2 USD, "the \\"big\\" one"}', "Assets:Cash"));
  expect(lines(ledger, "SELECT position LIMIT 1")).toEqual(['1 K {2 USD, 2026-01-10, "the "big" one"}']);
  expect(lines(load(lines(ledger, "PRINT").join("\n")), "SELECT cost_label LIMIT 1")).toEqual(['the "big" one']);
});

test("each bad entry is reported with its line and type, and the rest are read", () => {
  const bad = [
    entry(10, "Assets:A $1"),
    entry(11, "Assets:A 1 USD"),
    "2026-01-12 balance Assets:A 2 USD\n",
    entry(13, "Assets:A", "Assets:B"),
  ];
  const { problems } = load(AUTO + bad.join(""));
  expect(problems.map(({ line, type }) => `${line} ${type}`)).toEqual([
    "3 LexerError",
    "9 CategorizationError",
    "6 BalanceError",
    "4 ValidationError",
  ]);
});

test.each([
  ["2026-01-10 balance Assets:A 100\n\n", 3, "the end of line 2"],
  [entry(10, "Assets:A 1 K {2 USD", "Assets:B"), 4, "the end of line 3"],
  ['2026-01-10 * "a" "b\n\n2026-01-11 * "" "c" oops\n', 4, "Syntax error"],
  ['2026-01-10 * "C:\\\n  Assets:A\n2026-01-11 * "x"\n', 2, "backslash"],
])("the fault in %j has the line that Beancount gives it", (text, line, words) => {
  expect(load(AUTO + text).problems).toContainEqual(
    expect.objectContaining({ line, message: expect.stringContaining(words) }),
  );
});

test("a plugin that only checks is named as not run, and any other is a problem", () => {
  expect(load('plugin "beancount.plugins.leafonly"')).toMatchObject({
    problemCount: 0,
    checksNotRun: ["beancount.plugins.leafonly"],
  });
  expect(load('plugin "mine.split" "a b"').problems).toMatchObject([
    { type: "PluginError", message: expect.stringContaining("mine.split") },
  ]);
});

test("a circle of includes ends, and only the main file's options count", () => {
  const ledger = loadLedger("a", filesInMemory({ a: 'include "b"', b: 'option "title" "B"\ninclude "a"' }));
  expect(ledger).toMatchObject({
    options: { title: "Beancount" },
    problems: [{ file: "b", line: 2, type: "LoadError" }],
  });
});

test.each([
  ["SELECT date,\n  acount", 2, 3, '"account"'],
  ["SELECT summ(number)", 1, 8, '"sum"'],
  ["SELECT * FROM #price", 1, 15, '"prices"'],
  ["SELECT date WERE year = 1", 1, 13, "WHERE"],
  ["SELECT date WHERE date > 2026-02-30", 1, 26, "no day"],
  ["SELECT date WHERE FALSE AND payee ~ '('", 1, 37, "regular expression"],
])("%j is refused at its fault", (query, line, column, advice) => {
  expect(ask(TEA, query)).toEqual({ error: expect.stringContaining(advice), position: { line, column } });
});

test.each([
  ["'it''s'", "it's"],
  ["date + interval('2 weeks')", "2026-01-24"],
  ["date_part('day', date)", "10"],
  ["length(accounts) <> 2", "False"],
  ["coalesce(cost_number, 0)", "0"],
  ["-1 IN (-1)", "True"],
  ["100 / 0.1", "1000"],
])("%s has its plain meaning, which beanquery does not give it", (expression, cell) => {
  expect(lines(TEA, `SELECT ${expression} LIMIT 1`)).toEqual([cell]);
});

test.each(seeds(10))("the quick way to book a pair agrees with the plain one (%i)", (seed) => {
  const { sound } = randomLedger(seed);
  // Stating the default multiplier turns the quick way off.
  const [quick, plain] = [";", 'option "tolerance_multiplier" "0.5"'].map((first) => load(`${first}\n${sound}`));
  expect(lines(quick, "SELECT account, position, meta")).toEqual(lines(plain, "SELECT account, position, meta"));
});

test("the running balance is the plain sum, in whatever order its rows are shown", () => {
  const ledger = load(
    AUTO +
      Array.from({ length: 2500 }, (_, place) => entry(10, `Assets:A ${place % 7} EUR @ 2 USD`, "Assets:B")).join(""),
  );
  const sum = new Inventory();
  const plain = ledger.entries
    .flatMap((each) => each.postings ?? [])
    .map((posting) => (sum.addHeld(posting), sum.toString()));
  expect(ask(ledger, "SELECT balance ORDER BY lineno DESC", 0, 300).rows.flat()).toEqual(
    plain.toReversed().slice(0, 300),
  );
  expect(lines(ledger, "SELECT balance")).toEqual(plain);
});
