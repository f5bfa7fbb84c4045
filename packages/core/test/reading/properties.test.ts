import fc from "fast-check";
import { expect, test } from "vitest";
import { parseAmount, parseSpelled } from "../../src/sources/table/money/parse-amount.js";
import { createFolderReader } from "../../src/sources/folder-reader.js";
import { decode } from "../../src/sources/decode.js";
import { isBlank, RecordScanner } from "../../src/sources/table/csv/records.js";
import { splitRegular, tokenise } from "../../src/sources/table/csv/split-line.js";
import { tableOf, textOf } from "../../src/sources/table/csv/open-table.js";
import { formatDay } from "../../src/values/calendar.js";
import { formatDecimal } from "../../src/values/decimal.js";
import { dialects, fitted, histories, print, printAmount } from "./dialects.js";
import { fileOf, read, rowsOf } from "./read.js";

const runs = { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 400) };
const decimal = (cents: number) => formatDecimal({ units: BigInt(cents), scale: 2 });

test("a history printed in any dialect is read back, or asked about", () => {
  let readBack = 0;
  fc.assert(
    fc.property(histories, dialects, (drawn, dialect) => {
      const history = fitted(drawn, dialect);
      const reading = read(print(history, dialect));
      if (reading.status === "needs_mapping") return;
      const rows = rowsOf(reading).map(({ date, amount, description }, index, all) => {
        const expected = history[dialect.newestFirst ? all.length - 1 - index : index];
        return [date, amount, description.includes(expected.text)];
      });
      expect(dialect.newestFirst ? rows.toReversed() : rows).toEqual(
        history.map(({ day, cents }) => [formatDay(day), decimal(cents), true]),
      );
      readBack++;
    }),
    runs,
  );
  expect(readBack / runs.numRuns).toBeGreaterThan(0.75);
});

const mutations = fc.array(
  fc.record({
    at: fc.nat(),
    removed: fc.nat(6),
    inserted: fc.oneof(
      fc.uint8Array({ maxLength: 3 }),
      fc.constantFrom('"', "\n", "\r", ",", ";", '""', "-", "9").map((text) => Buffer.from(text)),
    ),
  }),
  { minLength: 1, maxLength: 8 },
);

test("damaged bytes never crash the reader, and each record is a row, a row error or no transaction", () => {
  fc.assert(
    fc.property(histories, dialects, mutations, (history, dialect, edits) => {
      const bytes = edits.reduce<Uint8Array>(
        (current, { at, removed, inserted }) => {
          const start = at % (current.length + 1);
          return Buffer.concat([current.subarray(0, start), inserted, current.subarray(start + removed)]);
        },
        print(history, dialect),
      );
      const [{ reading, otherRecords }] = createFolderReader().outcomes([fileOf("export.csv", bytes)], new Map());
      expect(reading.status === "ok").toBe(reading.message === null);
      if (reading.status !== "ok") return;
      const text = decode(bytes, textOf(bytes, undefined).encoding);
      const { dialect: found, body } = tableOf(text, {});
      const scanner = new RecordScanner(text, found, body);
      let records = 0;
      for (let record; (record = scanner.next());) if (!isBlank(record.cells)) records++;
      expect(rowsOf(reading).length + reading.rowErrorCount + otherRecords).toBe(records);
    }),
    runs,
  );
});

test("printing an amount and parsing it loses nothing", () => {
  fc.assert(
    fc.property(fc.integer({ min: -1e14, max: 1e14 }), dialects, (cents, dialect) => {
      const parsed = parseAmount(printAmount(cents, dialect), dialect.marks[0]);
      expect(parsed && formatDecimal(parsed)).toBe(decimal(cents));
    }),
    runs,
  );
});

const many = { ...runs, numRuns: runs.numRuns * 10 };

test("the fast path for amounts equals the plain one", () => {
  fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom(..."00123456789.,-".split("")), maxLength: 18, size: "max" }),
      fc.constantFrom(".", ","),
      (cell, mark) => {
        expect(parseAmount(cell, mark)).toEqual(parseSpelled(cell, mark));
      },
    ),
    many,
  );
});

test("the fast path for lines equals papaparse", () => {
  const pieces = fc.constantFrom("a", "é", " ", "\u00a0", ",", ";", "\t", '"', '"a,b"', '""', "=");
  fc.assert(
    fc.property(fc.string({ unit: pieces, minLength: 1 }), fc.constantFrom(",", ";", "\t"), (line, delimiter) => {
      const { cells } = tokenise(line, delimiter);
      expect(splitRegular(line, delimiter) ?? cells).toEqual(cells);
    }),
    many,
  );
});
