import { type CellObject, CFB, read, set_cptable, SSF, type WorkBook } from "@e965/xlsx";
import * as codePages from "@e965/xlsx/dist/cpexcel.full.mjs";
import { dayOf, formatDay, padded } from "../../../values/calendar.js";
import { getOrAdd } from "../../../values/collections.js";
import { MAX_SHEETS, UnreadableFile } from "../../limits.js";
import { documentText } from "../../sections/text-file.js";
import type { Sheet } from "../../unpacked.js";
import { checkedParts } from "./check-zip.js";
import { checkCellCount, type Grid, printSheet } from "./print-sheet.js";

const SECONDS_PER_DAY = 86_400;
const MAX_ROWS = 1_048_576;
const DAMAGED = "It is a workbook that is cut short or damaged. Download it again.";

// For workbooks of Excel 95, whose text is in a code page.
set_cptable(codePages);

const [SHEET_START, SHEET_END] = [0x809, 0xa];

/** An Excel 97 workbook has no checksum, and the library stops without a word where its chain of records breaks. */
function hasWholeRecords(bytes: Uint8Array): boolean {
  const container = CFB.read(Buffer.from(bytes), { type: "buffer" });
  const stream = Buffer.from((CFB.find(container, "Workbook") ?? CFB.find(container, "Book")).content);
  let depth = 0;
  for (let at = 0; at + 4 <= stream.length; at += 4 + stream.readUInt16LE(at + 2)) {
    const type = stream.readUInt16LE(at);
    if (type === 0) return depth === 0;
    depth += type === SHEET_START ? 1 : type === SHEET_END ? -1 : 0;
  }
  return depth === 0;
}

function open(bytes: Uint8Array): WorkBook {
  const [isZip, isCompound] = [bytes[0] === 0x50, bytes[0] === 0xd0];
  if (isZip && !checkedParts(bytes).some((name) => /(^|[\\/])workbook\d*\.(xml|bin)$/i.test(name)))
    throw new UnreadableFile("It is a ZIP archive, and no Excel workbook. Unpack it, or save it as .xlsx or CSV.");

  const text = isZip || isCompound || bytes[0] === 0x09 ? undefined : documentText(bytes).trim();
  if (text !== undefined && !/<\/(\w+:)?Workbook>/.test(text.slice(-1000))) throw new UnreadableFile(DAMAGED);
  const options = { raw: true, dense: true, cellNF: true, cellText: false, cellHTML: false, cellFormula: false };
  try {
    const data = text ?? Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    const workbook = read(data, { ...options, type: text === undefined ? "buffer" : "string", UTC: true });
    if (workbook.SheetNames.every((name) => workbook.Sheets[name]) && (!isCompound || hasWholeRecords(bytes)))
      return workbook;
  } catch (error) {
    if (error instanceof Error && /password|encrypt/i.test(error.message))
      throw new UnreadableFile("It is a workbook with a password. Open it, and save a copy without one.");
  }
  throw new UnreadableFile(DAMAGED);
}

/** A serial number as the day and time that the sheet shows, in no time zone. */
function momentOf(serial: number, is1904: boolean): string {
  const seconds = Math.round(serial * SECONDS_PER_DAY);
  const [days, rest] = [Math.floor(seconds / SECONDS_PER_DAY), seconds % SECONDS_PER_DAY];
  const time = [rest / 3600, (rest / 60) % 60, rest % 60].map((part) => padded(Math.floor(part), 2)).join(":");
  const day = formatDay((is1904 ? dayOf(1904, 1, 1) : dayOf(1899, 12, 30)) + days);
  return days === 0 ? time : rest === 0 ? day : `${day} ${time}`;
}

/** The sheets that are not hidden. A formula gives the value that was saved with it, and is never worked out. */
export function workbookSheets(bytes: Uint8Array): Sheet[] {
  const { SheetNames: names, Sheets: sheets, Workbook: properties } = open(bytes);
  if (names.length > MAX_SHEETS) throw new UnreadableFile(`It has more than the limit of ${MAX_SHEETS} sheets.`);
  const dateFormats = new Map<string | number, boolean>();
  const valueOf = ({ t: type, v: value, z: format = "" }: CellObject): string | number | undefined => {
    if (type === "e") return "#ERROR";
    if (typeof value !== "number") return value?.toString();
    if (!(Math.abs(value) < 1e21)) return "#ERROR";
    const isDate = value >= 0 && value < 200_000 && getOrAdd(dateFormats, format, () => SSF.is_date(format) === true);
    return isDate ? momentOf(value, properties?.WBProps?.date1904 === true) : value;
  };
  let count = 0;
  return names.flatMap((name, place) => {
    const rows = sheets[name]["!data"] ?? [];
    if (properties?.Sheets?.at(place)?.Hidden) return [];
    if (rows.length > MAX_ROWS) throw new UnreadableFile(DAMAGED);
    const grid: Grid = rows.map((cells) => {
      checkCellCount((count += cells.length));
      return cells.map(valueOf);
    });
    return { name, text: printSheet(grid) };
  });
}
