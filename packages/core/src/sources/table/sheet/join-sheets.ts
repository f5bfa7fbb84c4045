import { groupBy } from "../../../values/collections.js";
import { sha256 } from "../../../values/sha256.js";
import { userStep } from "../../../values/step.js";
import { quote } from "../../../values/text.js";
import type { Caveat } from "../../../values/warning.js";
import { accountStemOf, documentStemOf } from "../../account-stem.js";
import type { Outcome } from "../../reader.js";
import type { ReadableFile } from "../../reading.js";
import { rowAt } from "../../rows-builder.js";
import { joinSections } from "../../sections/join-sections.js";
import type { Section } from "../../sections/section.js";
import type { Statement } from "../../statement.js";

export interface ReadSheet {
  readonly name: string;
  /** Of its text, which bounds the offsets of its records. */
  readonly size: number;
  readonly outcome: Outcome;
}

/** Names that part one account's rows, and name no account. */
const PART_NAME =
  /^(?:account|sheet|page|table|tabelle|blatt|feuille?|hoja|foglio|planilha|blad|ark|arkusz|list|лист)?[\s\d]*$/i;

/** The file's outcome: that of its leading sheet, with the rows of the others that hold the same kind of table. */
export function joinSheets(file: ReadableFile, lead: ReadSheet, sheets: readonly ReadSheet[]): Outcome {
  const layoutId = lead.outcome.identity?.layoutId;
  const isOk = ({ outcome }: ReadSheet): boolean => outcome.reading.status === "ok";
  const asking = sheets.find(({ outcome }) => outcome.identity?.layoutId === layoutId && outcome.issues.length > 0);
  const { outcome } = isOk(lead) ? (asking ?? lead) : lead;
  const { encoding: _encoding, delimiter: _delimiter, ...mapping } = outcome.mapping ?? {};
  const read = outcome.reading.status === "ok" ? sheets.filter(isOk) : asking ? [] : [lead];
  const unread = read.some(isOk) ? sheets.filter(({ outcome: { reading } }) => /error|needs/.test(reading.status)) : [];
  const starts = read.map((_, place) => read.slice(0, place).reduce((sum, { size }) => sum + size, 0));
  const readings = read.map((sheet) => sheet.outcome.reading);
  const tables = read.map(({ outcome: own }) => own.cellsAt);
  return {
    ...outcome,
    identity: lead.outcome.identity,
    mapping: outcome.mapping && mapping,
    reading: {
      ...outcome.reading,
      sha256: sha256(file.bytes),
      accountStem: documentStemOf(file.name),
      statements: statementsOf(read, starts),
      rowErrorCount: readings.reduce((count, { rowErrorCount }) => count + rowErrorCount, 0),
      rowErrors: readings.flatMap(({ rowErrors }) => rowErrors).slice(0, 50),
      warnings: [...readings.flatMap(({ warnings }) => warnings), ...unread.map((sheet) => unreadSheet(file, sheet))],
    },
    cellsAt(offsets) {
      const bySheet = groupBy(offsets, (offset) => starts.findLastIndex((start) => start <= offset));
      const found = [...bySheet].flatMap(([place, own]) =>
        tables[place](own.map((offset) => offset - starts[place])).map((cells, at) => [own[at], cells] as const),
      );
      const cellsOf = new Map(found);
      return offsets.map((offset) => cellsOf.get(offset) ?? []);
    },
  };
}

function unreadSheet(file: ReadableFile, { name, outcome }: ReadSheet): Caveat {
  return {
    code: "unread_sheet",
    message: `The sheet ${quote(name)} of ${quote(file.name)} is in no figure. ${outcome.reading.message}`,
    step: userStep("Save that sheet as a file of its own, or hide it if it holds no transactions."),
    incomplete: true,
  };
}

function statementsOf(sheets: readonly ReadSheet[], starts: readonly number[]): Statement[] {
  const all = sheets.flatMap(({ name, outcome }, place) =>
    outcome.reading.statements.map((statement) => ({ name, statement, start: starts[place] })),
  );
  const filled = all.filter(({ statement }) => statement.rows.length > 0);
  const parts = filled.length > 0 ? filled : all.slice(0, 1);
  const isOneSheet = parts.every(({ name }) => name === parts[0].name);
  const accountOf = ({ name, statement }: (typeof parts)[number]): string =>
    statement.statedAccount || (isOneSheet || PART_NAME.test(accountStemOf(name)) ? "" : accountStemOf(name));
  // Rows are numbered on through the sheets, so that each of a file has a number of its own.
  let [sheetStart, before, last] = [0, 0, 0];
  const numbered = parts.map((part) => {
    if (part.start !== sheetStart) [sheetStart, before] = [part.start, last];
    last = Math.max(last, before + (part.statement.rows.row.at(-1) ?? 0));
    const { rows } = part.statement;
    const sheet = part.name === "" ? undefined : { values: [part.name], codes: new Uint32Array(rows.length) };
    const [row, offset] = [rows.row.map((number) => number + before), rows.offset.map((at) => at + part.start)];
    return { ...part.statement, statedAccount: accountOf(part), rows: { ...rows, row, offset, sheet } };
  });
  return [...groupBy(numbered, ({ statedAccount }) => statedAccount).values()].map((own) => {
    if (own.length === 1) return own[0];
    const [{ rows }] = joinSections(own.map(sectionOf), null);
    return {
      ...own[0],
      rows,
      balances: (rows.currency?.values.length ?? 1) > 1 ? [] : own.flatMap(({ balances }) => balances),
    };
  });
}

function sectionOf({ statedAccount: account, type, rows }: Statement): Section {
  return { account, type, currency: "", rows: Array.from(rows.row, (_, index) => rowAt(rows, index)) };
}
