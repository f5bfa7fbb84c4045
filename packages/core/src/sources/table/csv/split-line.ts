import Papa from "papaparse";
import { remembering } from "../../../values/lazy.js";
import { MAX_COLUMNS } from "../../limits.js";

const QUOTE = 34;

export interface Tokens {
  readonly cells: string[];
  /** A quoted cell is still open where the text ends. */
  readonly unclosed: boolean;
  /** A quote inside a quoted cell is not doubled. */
  readonly stray: boolean;
}

/** Any record, through papaparse. Cells are trimmed. */
export function tokenise(record: string, delimiter: string): Tokens {
  // Papaparse takes a quote as text once a space or a spreadsheet's `=` stands before it.
  const tidy = /[ =]"/.test(record) ? record.replace(paddedCell(delimiter), "$1$2") : record;

  const lastCells = delimiter === "\t" ? tidy.slice(tidy.trimEnd().length).replace(/[^\t]/g, "") : "";
  const { data, errors } = Papa.parse<string[]>(tidy.trimEnd() + lastCells, {
    delimiter,
    newline: "\r",
    fastMode: false,
  });
  return {
    cells: (data.at(0) ?? [""]).map((cell) => cell.trim().replace(/^="(.*)"$/, "$1")),
    unclosed: errors.some(({ code }) => code === "MissingQuotes"),
    stray: errors.some(({ code }) => code === "InvalidQuotes"),
  };
}

const paddedCell = remembering(
  (delimiter) => new RegExp(`(^|${delimiter.replace(/[^\w\s]/, "\\$&")}) *=?("[^"]*(?:""[^"]*)*")`, "g"),
);

/**
 * The fast path of `tokenise`, for a line whose quotes only enclose whole cells; otherwise undefined.
 * It stops one cell past the limit, so that a line of a million separators costs nothing.
 */
export function splitRegular(line: string, delimiter: string): string[] | undefined {
  const cells: string[] = [];
  let quote = line.indexOf('"');
  for (let start = 0; cells.length <= MAX_COLUMNS;) {
    let end: number;
    if (start === quote) {
      const closing = line.indexOf('"', start + 1);
      end = closing + 1;
      if (closing < 0 || (end < line.length && line[end] !== delimiter)) return undefined;
      cells.push(trimmed(line, start + 1, closing));
      quote = line.charCodeAt(end + 1) === QUOTE ? end + 1 : line.indexOf('"', end);
    } else {
      end = line.indexOf(delimiter, start);
      if (end < 0) end = line.length;
      if (quote >= 0 && quote < end) return undefined;
      cells.push(trimmed(line, start, end));
    }
    if (end >= line.length) break;
    start = end + 1;
  }
  return cells;
}

export function trimmed(line: string, start: number, end: number): string {
  if (start === end) return "";
  const first = line.charCodeAt(start);
  const last = line.charCodeAt(end - 1);
  const cell = line.slice(start, end);
  return first > 32 && first < 127 && last > 32 && last < 127 ? cell : cell.trim();
}

/** For a line whose quotes cannot be paired: each separator outside a well-formed quoted cell ends a cell. */
export function splitLoosely(line: string, delimiter: string): string[] {
  const pieces = line.split(delimiter, MAX_COLUMNS + 1).map((piece) => piece.trim());
  const cells: string[] = [];
  for (let start = 0; start < pieces.length; start++) {
    let end = start;
    if (/^"[^"]*$/.test(pieces[start])) {
      const next = pieces.findIndex((piece, index) => index > start && piece.includes('"'));
      if (next > 0 && /^[^"]+"+$/.test(pieces[next])) end = next;
    }
    const cell = pieces.slice(start, end + 1).join(delimiter);
    cells.push(cell.replace(/^"([^"]*)"(?=[^"]+$)|^"|"$/g, "$1").trim());
    start = end;
  }
  return cells;
}
