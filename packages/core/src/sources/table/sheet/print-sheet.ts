import { MAX_COLUMNS, MAX_SHEET_CELLS, UnreadableFile } from "../../limits.js";
import { markShown } from "../money/decimal-mark.js";

/** Text, or a number that the sheet holds as one. A hole is an empty cell, or an empty row. */
export type Grid = (string | number | undefined)[][];

const MAX_CELLS_FOR_MARK = 5000;
/** What a spreadsheet shows of a number, and all that it can hold of one that was typed. */
const SIGNIFICANT_DIGITS = 15;

/** A sheet's numbers are binary, so this is the one place that turns a binary fraction into digits. */
function digitsOf(value: number): string {
  const cents = Math.round(value * 100) / 100;
  // Sums drift in their last places, and some programs write single precision.
  const isCents = Math.abs(value - cents) < 1e-9 + Math.abs(value) * 1e-14 || Math.fround(cents) === value;
  const size = Math.abs(value);
  const places = isCents || size >= 1e13 ? 2 : SIGNIFICANT_DIGITS - Math.max(1, Math.floor(Math.log10(size)) + 1);
  return (isCents ? cents : value)
    .toFixed(places)
    .replace(/(?<=\.\d*?)0+$/, "")
    .replace(/\.$/, "");
}

/** A grid as the text of a table, with its numbers spelled so that they can be read in only one way. */
export function printSheet(grid: Grid): string {
  const texts: string[] = [];
  const hasFractions = new Set<number>();
  let [width, filledRows] = [0, 0];
  grid.forEach((cells) => {
    filledRows++;
    cells.forEach((cell, column) => {
      if (cell !== undefined && cell !== "") width = Math.max(width, column + 1);
      if (typeof cell === "number" && cell % 1 !== 0) hasFractions.add(column);
      if (typeof cell === "string" && cell.length < 30 && texts.length < MAX_CELLS_FOR_MARK) texts.push(cell.trim());
    });
  });
  if (width > MAX_COLUMNS) throw new UnreadableFile("A sheet has more than the limit of 1,000 columns.");
  checkCellCount(width * filledRows);
  const mark = markShown(texts) ?? ".";
  const printed = (cell: string | number | undefined, column: number): string => {
    if (typeof cell !== "number")
      return cell?.replace(/\s+/g, (space) => (/[\t\r\n]/.test(space) ? " " : space)).replaceAll('"', '""') ?? "";
    const [whole, fraction = ""] = digitsOf(cell).split(".");
    // Three places would look like a group of thousands.
    return hasFractions.has(column) ? whole + mark + fraction.padEnd(fraction.length === 3 ? 4 : 2, "0") : whole;
  };
  const lines = grid.map((cells) => Array.from({ length: width }, (_, at) => `"${printed(cells[at], at)}"`).join("\t"));
  return `${lines.join("\n")}\n`;
}

export function checkCellCount(count: number): void {
  if (count > MAX_SHEET_CELLS)
    throw new UnreadableFile("It has more than the limit of 3,000,000 cells. Export shorter periods.");
}
