// Scores the reader on folders of sample exports with its table of known banks switched off: the best estimate of
// how it fares on a bank that it has never seen. Each case is a folder with one export and a case.json.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { importCsv } from "../packages/core/src/tools/import-csv/import-csv.js";
import { codedIn, textIn } from "../packages/core/src/sources/columns.js";
import type { Reading } from "../packages/core/src/sources/reading.js";
import { createFolderReader } from "../packages/core/src/sources/folder-reader.js";
import type { Mapping } from "../packages/core/src/saved/mapping.js";
import { formatDay } from "../packages/core/src/values/calendar.js";
import { compareDecimals, parseDecimal } from "../packages/core/src/values/decimal.js";

interface Case {
  readonly open: string[];
  readonly answers: Mapping;
  readonly must_ask?: boolean;
  readonly currency_in_file: boolean;
  readonly transactions: { line: number; dates: string[]; amount: string; currency: string; text?: string }[];
}

type Verdict = "right" | "asked" | "needless question" | "refused" | "MISREAD";

function compare({ statements, rowErrors }: Reading, expected: Case): Verdict | undefined {
  const moving = statements.flatMap((statement) =>
    [...statement.rows.line.keys()]
      .filter((index) => !statement.rows.notPosted?.[index] && statement.rows.amount.units[index] !== 0n)
      .map((index) => ({ ...statement, index })),
  );
  const indexByLine = new Map(moving.map((found) => [found.rows.line[found.index], found]));
  let shortfall: Verdict | undefined;
  for (const { line, dates, amount, currency, text = "" } of expected.transactions) {
    const found = indexByLine.get(line);
    indexByLine.delete(line);
    if (found === undefined) {
      if (rowErrors.some((error) => error.line === line)) shortfall = "refused";
      else if (parseDecimal(amount).units !== 0n) return "MISREAD";
      continue;
    }
    const { rows, index, defaultCurrency } = found;
    const named = codedIn(rows.currency, index) || defaultCurrency;
    const isSameAmount =
      compareDecimals({ units: rows.amount.units[index], scale: rows.amount.scale }, parseDecimal(amount)) === 0;
    const isSameRow = dates.includes(formatDay(rows.date[index])) && textIn(rows.description, index).includes(text);
    if (!isSameAmount || !isSameRow || (named ?? currency) !== currency) return "MISREAD";
    if (named === null && expected.currency_in_file) shortfall ??= "needless question";
  }
  return indexByLine.size > 0 ? "MISREAD" : shortfall;
}

function score(folder: string): Verdict {
  const expected: Case = JSON.parse(readFileSync(join(folder, "case.json"), "utf8"));
  const [name] = readdirSync(folder).filter((file) => file !== "case.json");
  const files = [{ name, bytes: readFileSync(join(folder, name)) }];
  const reader = createFolderReader({ knownLayouts: false });
  const [reading] = reader.read(files, []);
  if (reading.status === "ok") return expected.must_ask ? "MISREAD" : (compare(reading, expected) ?? "right");
  if (reading.status !== "needs_mapping") return "refused";
  if (expected.open.length === 0) return "needless question";
  const context = { files, saved: [], reader, givenCurrency: null, passedOver: {}, maxResultBytes: 24_000 };
  const { write } = importCsv(context, { file: name, mapping: expected.answers, save: true });
  return write ? (compare(reader.read(files, [write])[0], expected) ?? "asked") : "needless question";
}

const cases = process.argv
  .slice(2)
  .flatMap((root) => readdirSync(root).map((name) => join(root, name)))
  .filter((folder) => existsSync(join(folder, "case.json")))
  .map((folder) => ({ folder, verdict: score(folder) }));
const poor = cases.filter(({ verdict }) => verdict !== "right" && verdict !== "asked");
for (const { folder, verdict } of poor) console.log(`${verdict}: ${folder}`);
const misread = poor.filter(({ verdict }) => verdict === "MISREAD").length;
const good = cases.length - poor.length;
console.log(`${good} of ${cases.length} right or rightly asked about without known layouts; ${misread} misread`);
process.exitCode = cases.length > 0 && misread === 0 && good >= cases.length * 0.85 ? 0 : 1;
