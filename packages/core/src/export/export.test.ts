import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import {
  AWKWARD_FILE,
  AWKWARD_TEXTS,
  awkward,
  exported,
  ledgerOf,
  TANGLED,
  tangled,
} from "../../test/export-ledgers.js";

const csvRows = (ledger, filters = {}) =>
  Papa.parse(exported(ledger, { format: "csv", ...filters }), { header: true, skipEmptyLines: true }).data;

describe("csv", () => {
  test("holds each transaction once, with its source and its other leg", () => {
    const ledger = ledgerOf({ ...TANGLED, "savings-8820 (1).csv": TANGLED["savings-8820.csv"] });
    const rows = csvRows(ledger);
    expect(rows).toHaveLength(20);
    expect(rows).toMatchObject(
      [...ledger.transactions()].map(({ id, date, amount, source: { file, line, sha256 } }) => ({
        id,
        date,
        amount,
        file,
        line: String(line),
        sha256,
      })),
    );
    const [sent, received] = rows.filter(({ date }) => date === "2026-01-05");
    expect([sent.paired_with, received.paired_with]).toEqual([received.id, sent.id]);
  });

  test("follows the filters", () => {
    const rows = csvRows(tangled(), { category: "Food", to: "2026-02" });
    expect(rows.map(({ amount }) => amount)).toEqual(["-20.00", "5.00"]);
  });

  test("starts no formula and no line, and cuts no description", () => {
    const rows = csvRows(awkward());
    expect(rows).toHaveLength(AWKWARD_TEXTS.length);
    const cells = rows.flatMap(({ amount: _amount, ...texts }) => Object.values(texts));
    expect(cells.filter((cell) => /(^|;)\s*[=+\-@]|\p{Cc}/u.test(cell))).toEqual([]);
    expect(rows[0]).toMatchObject({ description: "'=HYPERLINK(A1)", amount: "-1.00", file: AWKWARD_FILE });
    expect(rows.at(-1).description).toBe(AWKWARD_TEXTS.at(-1));
  });
});

describe.each(["journal", "beancount"])("%s", (format) => {
  test("is as reviewed", async () => {
    const text = exported(tangled(), { format }).replace(/Inputs: \w{64}/, "Inputs: …");
    await expect(text).toMatchFileSnapshot(`../../test/expected/tangled.${format}`);
  });

  test("gives the same text when its chunks are read again", () => {
    const { chunks } = tangled().export({ format });
    const first = [...chunks];
    expect(first.join("")).toContain("ACME PAYROLL");
    expect([...chunks]).toEqual(first);
  });

  test("says that it has no balances when a filter picks among an account's rows", () => {
    const { warnings, chunks } = tangled().export({ format, text: "shop" });
    expect(warnings.map(({ code }) => code)).toContain("no_assertions");
    expect([...chunks].join("")).not.toMatch(/Opening-Balances| = | balance Assets/);
  });
});

test("an unknown format is refused with the known ones", () => {
  expect(() => tangled().export({ format: "qif" })).toThrow(/csv.*journal.*beancount/);
});
