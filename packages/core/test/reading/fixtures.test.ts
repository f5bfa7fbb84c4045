import { isUtf8 } from "node:buffer";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openLedger } from "../../src/index.js";
import { fileOf, movements, read, render } from "./read.js";
import { outcomeOf } from "./small-table.js";

const root = join(import.meta.dirname, "../../../../fixtures");
const fixtures = ["banks", "faults"].flatMap((folder) =>
  readdirSync(join(root, folder))
    .filter((name) => name.endsWith(".csv"))
    .map((name) => `${folder}/${name}`),
);

test.each(fixtures)("reads %s as reviewed", async (path) => {
  const { reading, mapping } = outcomeOf({ "export.csv": readFileSync(join(root, path)) });
  const { columns = {}, date_format = "?" } = mapping ?? {};
  const named = Object.entries(columns).map(([key, column]) => `${key}=${[column].flat().join("+")}`);
  await expect(`${render(reading)}columns: ${[date_format, ...named].join(" | ")}\n`).toMatchFileSnapshot(
    join(root, path.replace(/csv$/, "txt")),
  );
});

test.each(fixtures)("the mapping reported for %s reads it alike", (path) => {
  const file = fileOf("export.csv", readFileSync(join(root, path)));
  const ledger = openLedger({ files: [file] });
  const { mapping, status, preview } = ledger.importCsv({ file: file.name }).result;
  const again = ledger.importCsv({ file: file.name, mapping: status === "ok" && mapping ? mapping : {} }).result;
  const essentials = (rows: typeof preview) => rows.map(({ date, amount, currency }) => [date, amount, currency]);
  expect([again.status, essentials(again.preview)]).toEqual([status, essentials(preview)]);
});

test.each(fixtures)("a download of %s that stops in its last row gives no other amount without a word", (path) => {
  const bytes = readFileSync(join(root, path));
  const whole = movements(read(bytes));
  const silent: string[] = [];
  const lastLine = bytes.lastIndexOf("\n", -3) + 1;
  for (let end = bytes.length - 2; end > Math.max(lastLine + 1, bytes.length - 24); end--) {
    const reading = read(bytes.subarray(0, end));
    if (reading.warnings.length + reading.rowErrorCount === 0)
      silent.push(...movements(reading).filter((row) => !whole.includes(row)));
  }
  expect(silent).toEqual([]);
});

const RESAVED: Record<string, (text: string) => string | Uint8Array> = {
  "in capitals": (text) => text.toUpperCase(),
  "with a title and empty rows": (text) => `My export\n\n${text}\n\n`,
  "as UTF-16 with Windows line ends": (text) => Buffer.from(`\uFEFF${text.replace(/\r?\n/g, "\r\n")}`, "utf16le"),
};

test.each(Object.keys(RESAVED))("the layouts read alike %s", (way) => {
  const differing = fixtures.filter((path) => {
    const bytes = readFileSync(join(root, path));
    if (!path.startsWith("banks/") || !isUtf8(bytes)) return false;
    return movements(read(RESAVED[way](bytes.toString()))).join() !== movements(read(bytes)).join();
  });
  expect(differing).toEqual([]);
});
