import { detectDialect } from "./dialect.js";
import { findTable, looksLikeRow, type Table } from "../structure/find-table.js";
import { sampleOf } from "./sample.js";
import { ideasOf } from "../../../words/tables/vocabulary.js";
import type { Mapping } from "../../../saved/mapping.js";
import type { SavedAnswers } from "../../../saved/mappings.js";
import { binaryKind, foreignTextKind } from "../../binary.js";
import { decode, type DecodedText, detectAndDecode } from "../../decode.js";
import { MAX_FILE_BYTES, UnreadableFile } from "../../limits.js";
import type { TableRecord } from "./records.js";

/** Cells that are a known header only thanks to a letter outside ASCII. */
function knownWords(text: string): number {
  const cells = text
    .split(/[,;\t|\r\n]/, 400)
    .filter((cell) => cell.length < 40 && /[^ -~]/.test(cell) && !/\d/.test(cell));
  return [...new Set(cells)]
    .slice(0, 25)
    .filter((cell) => ideasOf(cell).size > ideasOf(cell.replace(/[^ -~]/g, "q")).size).length;
}

export function textOf(bytes: Uint8Array, encoding: string | undefined): DecodedText {
  if (bytes.length > MAX_FILE_BYTES)
    throw new UnreadableFile("It is over the limit of 50 MiB. Export shorter periods.");
  const refuse = (kind: string | undefined): void => {
    if (kind) throw new UnreadableFile(`It is ${kind}, and no statement that can be read. Download it as CSV or OFX.`);
  };
  refuse(binaryKind(bytes));
  const decoded =
    encoding === undefined ? detectAndDecode(bytes, knownWords) : { encoding, text: decode(bytes, encoding) };
  refuse(foreignTextKind(decoded.text));
  if (decoded.text === "" && bytes.length > 4) refuse("binary data");
  return decoded;
}

/**
 * The encoding, separator and header line that were saved for another export, less those that this one plainly
 * does not have: a spreadsheet may have saved it again, and a transaction is never a header.
 */
export function withoutStalePins({ mapping, direct }: SavedAnswers, { text, encoding }: DecodedText): Mapping {
  const fitting = { ...mapping };
  const isUnicode =
    encoding !== "utf-8" ? encoding.startsWith("utf") : mapping.encoding !== undefined && /[\u0080-\uffff]/.test(text);
  if (isUnicode && !direct.includes("encoding")) delete fitting.encoding;
  if (fitting.delimiter && !direct.includes("delimiter") && detectDialect(text, fitting.delimiter).width < 3)
    delete fitting.delimiter;
  if (fitting.header_line && !direct.includes("header_line")) {
    const { head } = sampleOf(text, detectDialect(text, fitting.delimiter), []);
    const record = head.find(({ line }) => line === fitting.header_line);
    if (!record || record.cells.length < 2 || looksLikeRow(record.cells)) delete fitting.header_line;
  }
  return fitting;
}

export function tableOf(text: string, mapping: Mapping, witnesses: readonly TableRecord[] = []): Table {
  const dialect = detectDialect(text, mapping.delimiter);
  const sample = sampleOf(text, dialect, witnesses);
  if (sample.head.length === 0)
    throw new UnreadableFile("It is empty. If it is still downloading, ask again when it is done.");
  const table = findTable(text, dialect, sample, mapping.header_line);
  if (!table)
    throw new UnreadableFile(`The mapping gives header_line ${mapping.header_line}, and no row starts on that line.`);
  return table;
}
