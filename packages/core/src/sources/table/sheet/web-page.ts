import { Parser } from "htmlparser2";
import { smallInteger } from "../../../values/small-integer.js";
import { MAX_COLUMNS, MAX_NESTING, UnreadableFile } from "../../limits.js";
import { documentText } from "../../sections/text-file.js";
import type { Sheet } from "../../unpacked.js";
import { checkCellCount, printSheet } from "./print-sheet.js";

const UNSEEN = new Set(["script", "style", "title", "xml"]);
const BREAKS = /^(br|p|div|h\d|li|caption|table)$/;

function spanOf(text: string = ""): number {
  return /^\d{1,4}$/.test(text) ? Math.min(Math.max(smallInteger(text), 1), MAX_COLUMNS) : 1;
}

/** The rows of all of a page's tables, and the text between them, as the one sheet that Excel would show. */
export function webPageSheet(bytes: Uint8Array): Sheet {
  const text = documentText(bytes);
  const lower = text.toLowerCase();
  if (lower.lastIndexOf("<td") > Math.max(lower.lastIndexOf("</table"), lower.lastIndexOf("</html")))
    throw new UnreadableFile("It is a web page that ends in the middle of a table. Download it again.");

  const grid: string[][] = [];
  /** For each column, the last row that a cell above reaches into. */
  let covered: number[] = [];
  let cell: { row: string[]; column: number } | undefined;
  let [unseen, tables, cells, isInRow] = [0, 0, 0, false];
  const startCell = (columns: number, rows: number): void => {
    if (!isInRow) grid.push([]);
    const row = grid[grid.length - 1];
    while (covered[row.length] >= grid.length) row.push("");
    cell = { row, column: row.length };
    for (let added = 0; added < columns; added++) covered[row.push("") - 1] = grid.length + rows - 1;
    checkCellCount((cells += columns));
  };
  const write = (piece: string): void => {
    if (unseen > 0 || (!cell && piece.trim() === "")) return;
    if (!cell) startCell(1, 1);
    if (cell) cell.row[cell.column] += piece;
  };
  const boundary = (name: string): void => {
    if (BREAKS.test(name) && isInRow) write(" ");
    else if (BREAKS.test(name)) cell = undefined;
  };
  new Parser({
    ontext: write,
    onopentag(name, { colspan, rowspan }) {
      if (UNSEEN.has(name)) unseen++;
      if (name === "table" && ++tables > MAX_NESTING)
        throw new UnreadableFile(`Its tables are nested deeper than the limit of ${MAX_NESTING} levels.`);
      if (name === "table") covered = [];
      if (name === "tr" || ((name === "td" || name === "th") && !isInRow))
        [isInRow, cell] = [grid.push([]) > 0, undefined];
      if (name === "td" || name === "th") startCell(spanOf(colspan), spanOf(rowspan));
      boundary(name);
    },
    onclosetag(name) {
      if (UNSEEN.has(name)) unseen--;
      if (name === "table") tables--;
      if (name === "tr" || name === "table") [isInRow, cell] = [false, undefined];
      boundary(name);
    },
  }).end(text);
  return { name: "", text: printSheet(grid.map((row) => row.map((content) => content.replace(/\s+/g, " ").trim()))) };
}
