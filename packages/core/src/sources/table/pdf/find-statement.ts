import { compareDecimals } from "../../../values/decimal.js";
import type { PrintedLine } from "../../unpacked.js";
import { likelyRowsOf, provenRowsOf } from "./choose-rows.js";
import { accountNamedIn, type DocumentKind, kindOfDocument } from "./headings.js";
import { headerAt, isBankHeader } from "./labels.js";
import { type NumberStyle, numberStylesOf } from "./number-styles.js";
import { partsOf, type PdfPart } from "./outline.js";
import type { Proven } from "./proof.js";
import type { TriedRow } from "./row-rules.js";
import { scanLine, type ScannedLine } from "./scan-line.js";
import { withWholeDates } from "./wrapped-dates.js";

export interface ReadPart {
  readonly part: PdfPart;
  readonly proven: Proven | undefined;
  /** The proven ones, else the likeliest. */
  readonly rows: readonly TriedRow[];
}

export interface FoundStatement extends DocumentKind {
  readonly lines: readonly ScannedLine[];
  /** One for each account. */
  readonly parts: readonly ReadPart[];
}

/** Undefined for a document that is no statement. */
export function findStatement(printed: readonly PrintedLine[]): FoundStatement | undefined {
  const mended = withWholeDates(printed);
  let found: FoundStatement | undefined;
  for (const style of numberStylesOf(mended)) {
    const own = statementIn(mended, style);
    if (own?.parts.length && own.parts.every(({ proven }) => proven)) return own;
    found ??= own;
  }
  return found;
}

function statementIn(printed: readonly PrintedLine[], style: NumberStyle): FoundStatement | undefined {
  const lines = printed.map((line, index) => scanLine(line, index, style));
  const all = partsOf(lines);
  const candidates = all.flatMap((part) => part.candidates);
  const dated = new Set(
    candidates.filter(({ start, date }) => start.runs[0].left === date.left).map(({ start }) => start.index),
  );
  const kind = kindOfDocument(lines.filter(({ index }) => !dated.has(index)));
  const hasBankHeader = candidates.some(({ header }) => isBankHeader(header));
  if (kind.isBill && !hasBankHeader) return undefined;

  // Dated amounts in a letter before the statement, under no header and no balance, are no account.
  const isAccount = ({ part, rows }: ReadPart): boolean =>
    isUnsettled(part) === true ||
    (rows.length > 0 && (all.length === 1 || rows.length > 2 || rows.some(({ candidate }) => candidate.header)));
  const parts = all
    .map((part): ReadPart => {
      const proven = provenRowsOf(part, kind.isCard);
      return { part, proven, rows: proven?.rows ?? likelyRowsOf(part, kind.isCard) };
    })
    .filter((own) => own.proven ?? isAccount(own));
  const isQuiet = parts.length === 0 && all.every((part) => isUnsettled(part) === false);
  const isStatement =
    parts.some(({ part, proven, rows }) => proven ?? (rows.length > 0 && (hasBankHeader || isUnsettled(part)))) ||
    (kind.isTitled && !isQuiet && (parts.some(({ rows }) => rows.length > 1) || promisesRows(lines, all[0])));
  return isStatement ? { ...kind, lines, parts } : undefined;
}

/** Whether its opening and closing balances differ, so that rows must explain them; undefined without both. */
function isUnsettled({ notes }: PdfPart): boolean | undefined {
  const [opening, closing] = ["opening", "closing"].map((wanted) => notes.find(({ kind }) => kind === wanted));
  return opening && closing && compareDecimals(opening.figure.amount, closing.figure.amount) !== 0;
}

/** Whether a document has an opening balance, a table's header, or an account and a period. */
function promisesRows(lines: readonly ScannedLine[], { notes }: PdfPart): boolean {
  return (
    notes.some(({ kind }) => kind === "opening") ||
    lines.some((_, place) => isBankHeader(headerAt(lines, place))) ||
    (lines.slice(0, 20).some(({ dates }) => dates.length === 2) && accountNamedIn(lines) !== undefined)
  );
}
