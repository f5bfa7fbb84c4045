import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { createFolderReader } from "../../src/sources/folder-reader.js";
import { RowsBuilder } from "../../src/sources/rows-builder.js";
import { tokenise } from "../../src/sources/table/csv/split-line.js";
import { EXACT, FIGURE, FREE, LineScanner } from "../../src/sources/table/fast/line-scanner.js";
import { NO_PATTERN } from "../../src/sources/table/fast/pattern-tree.js";
import { PlainRows } from "../../src/sources/table/fast/plain-rows.js";
import { dialects, fitted, histories, print } from "./dialects.js";
import { fileOf } from "./read.js";

const runs = { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 200) };
afterEach(() => vi.restoreAllMocks());

/** Reads a file with the fast path and without, and counts its rows and those that the fast path took. */
function expectAgreement(content, name = "export.csv") {
  const outcome = () => {
    const { cellsAt: _, ...plain } = createFolderReader().alone(fileOf(name, content), new Map());
    return plain;
  };
  const pushLike = vi.spyOn(RowsBuilder.prototype, "pushLike");
  const fast = outcome();
  const taken = pushLike.mock.calls.length;
  vi.spyOn(PlainRows, "of").mockReturnValue(undefined);
  const general = outcome();
  vi.restoreAllMocks();
  expect({ name, ...fast }).toStrictEqual({ name, ...general });
  return { taken, rows: fast.reading.statements.reduce((count, { rows }) => count + rows.length, 0) };
}

const shareTaken = (counts) =>
  counts.reduce((sum, { taken }) => sum + taken, 0) / counts.reduce((sum, { rows }) => sum + rows, 0);

test("a line that is scanned has papaparse's cells, and lines of one pattern differ only where they may", () => {
  const cell = fc.string({ unit: fc.constantFrom("a", "é", "€", " ", "0", "7", ".", '"', ",", ";"), maxLength: 3 });
  const quoted = fc.oneof(
    cell,
    cell.map((text) => `"${text}"`),
  );
  const lines = fc.array(fc.tuple(fc.tuple(quoted, quoted, quoted), fc.constantFrom("\n", "\r\n", "\r")), {
    minLength: 40,
  });
  let scanned = 0;
  fc.assert(
    fc.property(lines, (drawn) => {
      const texts = drawn.map(([cells, end]) => cells.join(";") + end);
      const text = `${texts.join("")}end`;
      const scanner = new LineScanner(text, ";", Uint8Array.of(FREE, EXACT, FIGURE));
      const byPattern = new Map();
      let offset = 0;
      for (const line of texts) {
        const pattern = scanner.scan(offset);
        offset += line.length;
        if (pattern === NO_PATTERN) continue;
        scanned++;
        const cells = [0, 1, 2].map((column) => text.slice(scanner.starts[column], scanner.ends[column]).trim());
        expect(cells).toEqual(tokenise(line.replace(/[\r\n]/g, ""), ";").cells);
        expect([scanner.next, scanner.digits[2]]).toEqual([offset, Number(cells[2].replace(/\D/g, ""))]);
        const common = [cells[1], cells[2].replace(/\d/g, "9"), scanner.digits[2] === 0, /^\D*0/.test(cells[2])];
        expect(common).toEqual(byPattern.get(pattern) ?? byPattern.set(pattern, common).get(pattern));
      }
    }),
    runs,
  );
  expect(scanned).toBeGreaterThan(runs.numRuns);
});

test("a history in any dialect, whole or damaged, reads the same with the fast path and without", () => {
  const damage = fc.array(
    fc.tuple(fc.nat(), fc.nat(3), fc.constantFrom("", '"', "\n", "\r", ",", ";", "-", "0", "e1", " ")),
    {
      maxLength: 3,
    },
  );
  const counts = [];
  fc.assert(
    fc.property(histories, dialects, damage, (history, dialect, edits) => {
      const bytes = edits.reduce(
        (current, [at, removed, inserted]) => {
          const start = at % (current.length + 1);
          return Buffer.concat([current.subarray(0, start), Buffer.from(inserted), current.subarray(start + removed)]);
        },
        print(fitted(history, dialect), dialect),
      );
      counts.push(expectAgreement(bytes));
    }),
    runs,
  );
  expect(shareTaken(counts)).toBeGreaterThan(0.3);
});

test("so does a table with every sort of column, and odd rows among the plain ones", () => {
  const usually = (usual, ...odd) => fc.oneof({ arbitrary: usual, weight: 25 }, fc.constantFrom(...odd));
  const digits = fc.integer({ min: 1, max: 99_999 }).map((cents) => (cents / 100).toFixed(2));
  const date = fc.integer({ min: 13, max: 28 }).map((day) => `2025-03-${day}`);
  const columns = {
    Date: usually(date, "", "Pending", "2025-03-14 10:15:00", "soon"),
    "Posted Date": usually(date, "", "-"),
    Description: usually(
      fc.constantFrom("BAKER 123", " Café 9 ", '"Inn, The"'),
      "",
      "Total",
      "Closing balance",
      "Pending: Inn",
      "-",
    ),
    Amount: usually(
      digits.map((size) => `-${size}`),
      "",
      "0.00",
      "5",
      "1e2",
      "0,123.00",
      "1,123.00",
      "(4.00)",
      "€3.00",
      "-0.125",
      "9".repeat(20),
    ),
    Balance: usually(digits, "", "0.00", "12.00 DR", "n/a", "1e1"),
    Fee: usually(fc.constant("0.00"), "", "2.22", "1.00"),
    Currency: usually(fc.constant("USD"), "EUR", "", "what"),
    Status: usually(fc.constant("Posted"), "Pending", "Declined", ""),
    Category: fc.constantFrom("Food", "Fuel", ""),
    Payee: fc.constantFrom("Ida Fink", "", "Baker"),
    "Account Number": usually(fc.constant("12345678"), "87654321", ""),
    "Card Member": fc.constantFrom("IDA FINK", "OLE FINK"),
    "Transaction ID": fc.nat().map(String),
    Memo: fc.constantFrom("", "thanks", "Opening balance"),
    MCC: fc.constantFrom("5411", "5812"),
    "Foreign Amount": usually(fc.constant(""), "12.00", "13.00"),
  };
  const needed = ["Date", "Amount"];
  const headers = fc
    .subarray(Object.keys(columns).filter((name) => !needed.includes(name)))
    .map((names) => [...needed, ...names]);
  const rows = fc.array(usually(fc.record(columns), {}, { Description: "carried on" }), {
    minLength: 30,
    maxLength: 60,
  });
  const counts = [];
  fc.assert(
    fc.property(headers, rows, (header, drawn) => {
      const cell = (text = "") => (/^[^"].*,/.test(text) ? `"${text}"` : text);
      const lines = drawn.map((row) => header.map((name) => cell(row[name])).join());
      counts.push(expectAgreement(`${[header.join(), ...lines].join("\n")}\n`));
    }),
    runs,
  );
  expect(shareTaken(counts)).toBeGreaterThan(0.3);
});

test("so does a long file, whose lines cross the scanner's windows and outnumber its patterns", () => {
  const rows = Array.from({ length: 9000 }, (_, row) => {
    const text = row === 4000 ? "long ".repeat(3000) : `Shop ${row}`;
    return `2025-01-${13 + (row % 15)},${text},-${row + 1}${row % 7 === 0 ? "0000000" : ""}.25,Sort ${row % 3 === 0 ? row : 0}`;
  });
  const counts = expectAgreement(["Date,Description,Amount,Category", ...rows, ""].join("\r\n"));
  expect(counts.rows).toBe(9000);
  expect(counts.taken).toBeGreaterThan(3000);
});

test("so does every export among the fixtures", () => {
  const fixtures = join(import.meta.dirname, "../../../../fixtures");
  const names = readdirSync(fixtures, { recursive: true }).filter((name) => /\.(csv|tsv|txt)$/i.test(name));
  const counts = names.map((name) => expectAgreement(readFileSync(join(fixtures, name)), name));
  expect(shareTaken(counts)).toBeGreaterThan(0.2);
});
