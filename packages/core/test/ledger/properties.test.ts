import fc from "fast-check";
import { expect, test } from "vitest";
import { allPages, folder, refsIn } from "./folder.js";
import { cents, household } from "./history.js";

const runs = (numRuns) => ({ seed: 20_250_131, numRuns: numRuns * Number(process.env.PROPERTY_EFFORT ?? 1) });
const sum = (amounts) => amounts.reduce((total, amount) => total + cents(amount), 0);
const line = ({ account, date, description, amount, currency }) =>
  [account, date, description, amount, currency].join();
const figures = (ledger) =>
  allPages(ledger.cashflow, "periods").map(({ key, currency, inflow, outflow, income, spending }) => [
    key,
    currency,
    inflow,
    outflow,
    income,
    spending,
  ]);

test("overlapping exports give back the history exactly, and every row read is counted or left out", () => {
  fc.assert(
    fc.property(household, ({ files, history, rowsPrinted }) => {
      const { ledger } = folder(files);
      const transactions = [...ledger.transactions()];
      expect(transactions.map(line).sort()).toEqual(history.map(line).sort());
      expect(new Set(transactions.map(({ id }) => id)).size).toBe(history.length);
      expect(ledger.check({ kind: "balance_break" }).findings).toEqual([]);
      const { groups, left_out } = ledger.totals();
      expect([...groups, ...Object.values(left_out)].reduce((rows, { count }) => rows + count, 0)).toBe(rowsPrinted);
    }),
    runs(150),
  );
});

test("the order of the files changes no byte, and a copy of one changes no figure", () => {
  fc.assert(
    fc.property(household, fc.nat(), ({ files }, pick) => {
      const named = Object.entries(files);
      const { ledger } = folder(files);
      const turned = [...named.slice(pick % named.length), ...named.slice(0, pick % named.length)].toReversed();
      const shuffled = folder(Object.fromEntries(turned)).ledger;
      for (const tool of ["listTransactions", "cashflow", "check", "balances", "overview"])
        expect(JSON.stringify(shuffled[tool]())).toBe(JSON.stringify(ledger[tool]()));
      const copied = folder({ ...files, "copy.csv": named[pick % named.length][1] }).ledger;
      expect(figures(copied)).toEqual(figures(ledger));
      const balances = (own) => own.balances().accounts.map(({ balance }) => balance);
      expect(balances(copied)).toEqual(balances(ledger));
    }),
    runs(50),
  );
});

const groupBy = fc.uniqueArray(
  fc.constantFrom("day", "week", "month", "quarter", "year", "category", "payee", "account"),
  { minLength: 1, maxLength: 3 },
);
const filters = fc.record(
  {
    from: fc.constant("2025-01"),
    to: fc.constant("2025-02-10"),
    direction: fc.constantFrom("in", "out"),
    category: fc.constantFrom("Food", null),
    text: fc.constant("l"),
    min_amount: fc.constant("5"),
  },
  { requiredKeys: [] },
);

test("groups add up to the whole", () => {
  fc.assert(
    fc.property(household, groupBy, filters, ({ files }, group_by, filter) => {
      const { ledger } = folder(files);
      const groups = allPages(ledger.totals, "groups", { ...filter, group_by });
      const rows = [...ledger.transactions({ ...filter, transfers: "exclude" })];
      for (const currency of ["USD", "EUR"]) {
        const inIt = (item) => item.currency === currency;
        expect(sum(groups.filter(inIt).map(({ total }) => total))).toBe(
          sum(rows.filter(inIt).map(({ amount }) => amount)),
        );
      }
    }),
    runs(50),
  );
});

test("a group's sources are its first rows, and the rest are counted", () => {
  fc.assert(
    fc.property(household, filters, ({ files }, filter) => {
      const { ledger } = folder(files);
      for (const { currency, count, sources, sources_omitted } of ledger.totals(filter).groups) {
        const listed = sources.flatMap(({ file, rows }) =>
          rows.split(",").flatMap((range) => {
            const [first, last = first] = range.split("-").map(Number);
            return Array.from({ length: last - first + 1 }, (_, step) => `${file}:${first + step}`);
          }),
        );
        const places = [...ledger.transactions({ ...filter, currency })].map(({ source }) => source);
        expect(places.map(({ file, row }) => `${file}:${row}`)).toEqual(expect.arrayContaining(listed));
        expect(sources.map(({ file }) => file)).toEqual(
          [...new Set(places.map(({ file }) => file))].sort().slice(0, sources.length),
        );
        expect(listed.length + sources_omitted).toBe(count);
      }
    }),
    runs(40),
  );
});

test("a range alone, which takes a short cut, selects what it does beside a filter that every row passes", () => {
  const range = fc.record(
    { from: fc.constantFrom("2024", "2025-01-09"), to: fc.constantFrom("2025-01", "2026") },
    { requiredKeys: [] },
  );
  const bare = (result) => JSON.stringify(result).replaceAll(/"r2\.[^"]+"/g, "");
  fc.assert(
    fc.property(household, range, ({ files }, days) => {
      const { ledger } = folder(files, { maxResultBytes: 1e6 });
      for (const tool of [ledger.cashflow, ledger.listTransactions])
        expect(bare(tool(days))).toBe(bare(tool({ ...days, min_amount: "0" })));
    }),
    runs(30),
  );
});

test("pages join without loss or repeat, in every order and under any budget", () => {
  const sizeOf = ({ amount }) => Math.abs(cents(amount));
  const orders = {
    oldest: (rows) => rows,
    newest: (rows) => rows.toReversed(),
    largest: (rows) => rows.toSorted((a, b) => sizeOf(b) - sizeOf(a)),
    smallest: (rows) => rows.toSorted((a, b) => sizeOf(a) - sizeOf(b)),
  };
  fc.assert(
    fc.property(
      household,
      fc.constantFrom(...Object.keys(orders)),
      fc.integer({ min: 1, max: 12 }),
      fc.integer({ min: 2000, max: 9000 }),
      ({ files }, sort, limit, maxResultBytes) => {
        const { ledger } = folder(files, { maxResultBytes });
        const paged = allPages(ledger.listTransactions, "transactions", { sort, limit });
        expect(paged.map(({ id }) => id)).toEqual(orders[sort]([...ledger.transactions()]).map(({ id }) => id));
      },
    ),
    runs(50),
  );
});

test("every ref's rows, with its opening balance, add up to its figure", () => {
  fc.assert(
    fc.property(household, groupBy, filters, ({ files }, group_by, filter) => {
      const { ledger } = folder(files);
      const results = [
        ledger.totals({ ...filter, group_by, limit: 4 }),
        ledger.cashflow({ ...filter, limit: 2 }),
        ledger.balances({ as_of: "2025-01" }),
      ];
      for (const ref of refsIn(results)) {
        const { figure, terms = [], sum_matches_figure } = ledger.explain({ ref, limit: 1 });
        const rows = allPages(ledger.explain, "rows", { ref, limit: 500 });
        const amounts = [...rows, ...terms].flatMap(({ amount }) => amount ?? []);
        const total = figure.currency === null ? rows.length : sum(amounts);
        expect([sum_matches_figure, total]).toEqual([true, cents(figure.value ?? "0")]);
      }
    }),
    runs(20),
  );
});
