import type { PrintedLine, TextRun } from "../../unpacked.js";
import { isDate } from "../dates/parse-date.js";

const START = /^\d.{0,9}$|^\p{L}{3,9} \d\d?,?$/u;
const REST = /^(?:\p{L}{3}[ -]?)?[/-]?\d{0,4}$/u;
/** In letter heights. */
const LEADING = 1.7;
const MAX_PIECES = 3;
/** A row starts with the day of the transaction, and may go on with its value date. */
const DATE_COLUMNS = 2;

interface Piece {
  readonly line: number;
  readonly run: TextRun;
}

function dateIn(pieces: readonly Piece[]): string | undefined {
  const text = pieces
    .map(({ run }) => run.text)
    .join("\n")
    .replace(/(?<=[./-])\n|\n(?=[./-])|(?<=[./-]\d+)\n/g, "")
    .replaceAll("\n", " ");
  const isWhole = /\d{4}|[/-]\d\d$/.test(text) ? isDate(text) : /^\d\d? \p{L}+$/u.test(text) && isDate(`${text} 2000`);
  return isWhole ? text : undefined;
}

/** A narrow column wraps its dates, as `02 May` over `2025`. This puts each back on one line. */
export function withWholeDates(printed: readonly PrintedLine[]): PrintedLine[] {
  const lines = printed.map((line) => ({ ...line, runs: [...line.runs] }));
  const pieceBelow = ({ line, run }: Piece): Piece | undefined => {
    const { page, top, size } = lines[line];
    for (let below = line + 1; lines.at(below)?.page === page && lines[below].top - top < size * LEADING; below++) {
      const found = lines[below].runs
        .slice(0, DATE_COLUMNS)
        .find(({ left, right }) => left < run.right && right > run.left);
      if (found) return REST.test(found.text) ? { line: below, run: found } : undefined;
    }
    return undefined;
  };
  lines.forEach(({ runs }, line) => {
    for (const run of runs.slice(0, DATE_COLUMNS).filter(({ text }) => START.test(text))) {
      const pieces: Piece[] = [];
      for (let next: Piece | undefined = { line, run }; next && pieces.length < MAX_PIECES; next = pieceBelow(next))
        pieces.push(next);
      while (pieces.length > 1 && dateIn(pieces) === undefined) pieces.pop();
      const text = pieces.length > 1 ? dateIn(pieces) : undefined;
      if (text === undefined) continue;
      const home = pieces[(pieces.length - 1) >> 1];
      for (const piece of pieces) {
        const own = lines[piece.line].runs;
        own.splice(own.indexOf(piece.run), 1, ...(piece === home ? [{ ...piece.run, text }] : []));
      }
    }
  });
  return lines.filter(({ runs }) => runs.length > 0);
}
