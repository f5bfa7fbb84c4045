import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createLedgerCache, loadFile, openLedger } from "../../src/index.js";
import { historyOf, money, sliceOf } from "./history.js";
import { balancesOf, listed, open } from "./open.js";
import { PRINTERS } from "./printers.js";

const NAMES = Object.keys(PRINTERS);
const slow = { timeout: 300_000 };
const runs = (numRuns) => ({
  seed: 14,
  numRuns: numRuns * Number(process.env.PROPERTY_EFFORT ?? 1),
  endOnFailure: true,
});
const seeds = fc.noBias(fc.integer({ min: 1, max: 1e9 }));
const expected = ({ rows }) => rows.map(({ date, cents, text }) => `${date} ${money(cents)} ${text}`);
const isComplete = (ledger) => ledger.totals({ group_by: "none" }).complete;

describe.each(NAMES)("%s", (name) => {
  test("a history reads back", slow, async () => {
    const property = fc.asyncProperty(seeds, async (seed) => {
      const history = historyOf(seed, 3 + (seed % 70));
      const ledger = await open({ [name]: PRINTERS[name](history) });
      expect(listed(ledger)).toEqual(expected(history));
      expect(isComplete(ledger)).toBe(true);
      expect(balancesOf(ledger)).toEqual([/csv|qif/.test(name) ? null : money(history.rows.at(-1).balance)]);
    });
    await fc.assert(property, runs(4));
  });

  test("explain shows the record and where it stands, and a ref is of these bytes", slow, async () => {
    const history = historyOf(5, 40);
    const ledger = await open({ [name]: PRINTERS[name](history) });
    const { groups, input_hash } = ledger.totals({ group_by: "none" });
    const { id } = [...ledger.transactions()].at(-1);
    const [{ source, cells }] = ledger.explain({ ids: [id] }).rows;
    expect(cells.join(" ").replace(/[.,]/g, "")).toContain(`${Math.abs(history.rows.at(-1).cents)}`);
    const places = { "bank.pdf": { page: 2, line: 20 }, "html.xls": { line: 42 }, "bank.csv": { line: 41 } };
    const lines = { "bank.qfx": 279, "bank.ofx": 277, "camt.xml": 84, "bank.sta": 83, "bank.qif": 162 };
    expect(source).toMatchObject(places[name] ?? (lines[name] ? { line: lines[name] } : { sheet: "Rows", line: 43 }));

    expect(ledger.explain({ ref: groups[0].ref }).rows.length).toBeGreaterThan(0);
    const changed = await open({ [name]: PRINTERS[name](historyOf(6, 40)) });
    expect(changed.totals({ group_by: "none" }).input_hash).not.toBe(input_hash);
  });
});

test("overlapping downloads in any formats are one account, and count once", slow, async () => {
  const property = fc.asyncProperty(
    seeds,
    fc.shuffledSubarray(NAMES, { minLength: 3, maxLength: 3 }),
    async (seed, names) => {
      const history = historyOf(seed, 45);
      const dayStart = (index) => history.rows.findIndex(({ date }) => date === history.rows[index].date);
      const parts = [
        [0, dayStart(22)],
        [dayStart(10), dayStart(36)],
        [dayStart(24), 45],
      ].map(([from, to]) => sliceOf(history, from, to));
      const ledger = await open(Object.fromEntries(names.map((name, place) => [name, PRINTERS[name](parts[place])])));
      fc.pre(ledger.overview({}).files.every(({ status }) => status !== "needs_mapping"));
      expect(listed(ledger).toSorted()).toEqual(expected(history).toSorted());
      expect(balancesOf(ledger)).toEqual([money(history.rows.at(-1).balance)]);
      expect(isComplete(ledger)).toBe(true);
    },
  );
  await fc.assert(property, runs(15));
});

describe.each(NAMES.filter((name) => name !== "bank.csv"))("a damaged %s", (name) => {
  const history = historyOf(9, 12);
  const bytes = PRINTERS[name](history);
  const figures = (rows) => rows.map((row) => row.split(" ", 2).join(" "));
  const places = fc.noBias(fc.integer({ min: 200, max: bytes.length - 1 }));

  /** QIF states nothing that a lost record would contradict. */
  async function expectRightOrTold(damaged, mayLoseEnd = false) {
    const ledger = await open({ [name]: damaged });
    const [rows, truth] = [figures(listed(ledger)), figures(expected(history))];
    const { complete, files } = ledger.totals({ group_by: "none" });
    expect(files).toHaveLength(1);
    expect(complete ? rows : "told").toEqual(complete ? truth.slice(0, mayLoseEnd ? rows.length : undefined) : "told");
  }

  test("cut short, gives the right rows or says so", slow, async () => {
    const endsRecord = (end) => name === "bank.qif" && /\^\s*$/.test(bytes.toString("latin1", 0, end));
    const property = fc.asyncProperty(places, (end) => expectRightOrTold(bytes.subarray(0, end), endsRecord(end)));
    await fc.assert(property, runs(25));
  });

  test("with a stretch overwritten, does the same", slow, async () => {
    const property = fc.asyncProperty(places, fc.integer({ min: 4, max: 30 }), (start, length) =>
      expectRightOrTold(Buffer.from(bytes).fill(0, start, Math.min(start + length, bytes.length))),
    );
    await fc.assert(property, runs(25));
  });
});

test("a program that has not loaded a workbook is told so, and needs nothing for the text formats", async () => {
  const history = historyOf(1, 5);
  const files = ["bank.ofx", "bank.xlsx"].map((name) => ({ name, bytes: PRINTERS[name](history) }));
  expect(openLedger({ files }).overview({}).files).toMatchObject([
    { status: "ok" },
    { status: "error", message: expect.stringContaining("loadFile") },
  ]);
  const cache = createLedgerCache();
  const loaded = async () => cache.open({ files: await Promise.all(files.map(loadFile)) });
  const first = await loaded();
  expect(listed(first)).toEqual(expected(history));
  expect(await loaded()).toBe(first);
});
