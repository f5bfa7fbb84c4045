import { holdsNoMoneyTable } from "../../other-documents.js";
import { type Instructions, lessonsSchema, NO_INSTRUCTIONS, type Outcome, type Reader } from "../../reader.js";
import { Draft } from "../../sections/draft.js";
import type { Sheet } from "../../unpacked.js";
import { csvReader } from "../csv/csv-reader.js";
import { joinSheets, type ReadSheet } from "./join-sheets.js";

const WEB_PAGE = /^(?=<)[^]*?<(?:!doctype html|html|body|table)\b/i;
const XML_WORKBOOK = /^(?=<)[^]*?<(?:\w+:)?Workbook\b/;
/** A ZIP archive, an Office 97 document, and a bare sheet of Excel 2 to 5, whose first byte is a tab. */
const SIGNATURES = ["PK\x03\x04", "\xd0\xcf\x11\xe0", "\x02\x06", "\x04\x06", "\x08\x08", "\x08\x10"];
const isBinary = (start: string): boolean => SIGNATURES.some((signature) => start.startsWith(signature));

export const sheetReader: Reader = {
  endings: ["xls", "xlsx", "xlsm"],
  recognises: (start) => isBinary(start) || XML_WORKBOOK.test(start) || WEB_PAGE.test(start),
  async unpack(bytes, start) {
    if (isBinary(start) || (XML_WORKBOOK.test(start) && !/<html\b/i.test(start)))
      return { sheets: (await import("./workbook.js")).workbookSheets(bytes) };
    return { sheets: [(await import("./web-page.js")).webPageSheet(bytes)] };
  },
  read(file, instructionsFor, options) {
    const { name, unpacked } = file;
    if (!unpacked || !("sheets" in unpacked)) return new Draft(file, "a spreadsheet", instructionsFor).unopened();
    const readSheet = (sheet: Sheet, instructions: typeof instructionsFor): ReadSheet => ({
      name: sheet.name,
      size: sheet.text.length,
      outcome: csvReader.read({ name, bytes: Buffer.from(sheet.text) }, instructions, options),
    });
    const filled = unpacked.sheets.filter(({ text }) => /[^"\s]/.test(text));
    if (filled.length === 0) return new Draft(file, "a spreadsheet", instructionsFor).noStatement();

    // One mapping serves a file, so it is that of the largest table of money.
    const alone = filled.length > 1 ? filled.map((sheet) => readSheet(sheet, () => NO_INSTRUCTIONS)) : [];
    const weight = ({ outcome, size }: ReadSheet): number => (holdsNoMoneyTable(outcome) ? -1 / size : size);
    const leading = alone.reduce((best, sheet, at) => (weight(sheet) > weight(alone[best]) ? at : best), 0);
    const lead = readSheet(filled[leading], (identity) => withoutTextKeys(instructionsFor(identity)));
    const { identity } = lead.outcome;
    const sheets = filled.flatMap((sheet, at): ReadSheet | [] => {
      if (at === leading) return lead;
      if (identity && alone[at].outcome.identity?.layoutId === identity.layoutId)
        return readSheet(sheet, () => siblingInstructions(instructionsFor(identity), lead.outcome));
      return holdsNoMoneyTable(alone[at].outcome) ? [] : alone[at];
    });
    return joinSheets(file, lead, sheets);
  },
};

/** A CSV with the same header shares the sheet's mapping, but not its bytes. */
function withoutTextKeys(instructions: Instructions): Instructions {
  return { ...instructions, mapping: { ...instructions.mapping, encoding: undefined, delimiter: undefined } };
}

/** Sheets with one header were written by one program, so the largest settles the formats of the others. */
function siblingInstructions(instructions: Instructions, { taught }: Outcome): Instructions {
  const { date_format, decimal_separator } = lessonsSchema.parse(taught);
  return { ...withoutTextKeys(instructions), lessons: { date_format, decimal_separator, ...instructions.lessons } };
}
