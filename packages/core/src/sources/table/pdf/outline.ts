import { abs } from "../../../values/decimal.js";
import { fold } from "../../../values/text.js";
import { CARD_TERMS } from "../../../words/tables/documents.js";
import { balanceLabelOf, type Flow, mayNamePayment, saysSummary } from "../../../words/tables/vocabulary.js";
import type { TextRun } from "../../unpacked.js";
import {
  balanceKindOf,
  directionKindOf,
  flowNamedBy,
  headerAt,
  type NoteKind,
  type PrintedHeader,
  totalKindOf,
} from "./labels.js";
import { type PrintedFigure, type PrintedDate, type ScannedLine, wordsOn } from "./scan-line.js";

/** A line with an amount, which may be a transaction. Only a proof says which are. */
export interface RowCandidate {
  readonly line: ScannedLine;
  /** The line that prints its date, on which the record starts. */
  readonly start: ScannedLine;
  readonly date: PrintedDate;
  /** 0: on its own line. 1: on a line beside it that has no amount. 2: it is the date of an earlier row. */
  readonly dateDistance: 0 | 1 | 2;
  readonly header: PrintedHeader | undefined;
  /** What the heading above it says, as "Deposits" does. */
  readonly flow: Flow | undefined;
}

/** A balance or a total. */
export interface PrintedNote {
  readonly kind: NoteKind;
  readonly figure: PrintedFigure;
  readonly line: ScannedLine;
  /** How many of its part's candidates come before it. */
  readonly after: number;
}

/** What a file prints of one account. */
export interface PdfPart {
  readonly candidates: RowCandidate[];
  readonly notes: PrintedNote[];
}

const MAX_HEADING_WORDS = 7;

const overlap = (a: TextRun, b: TextRun): boolean => a.left < b.right && a.right > b.left;

class Outliner {
  readonly parts: PdfPart[] = [{ candidates: [], notes: [] }];
  private header: PrintedHeader | undefined;
  private flow: Flow | undefined;
  /** Below a heading such as "Daily ending balance". */
  private isListOfBalances = false;
  /** The last line that started with a date, and whether a row has taken it. */
  private dated: { line: ScannedLine; date: PrintedDate; isTaken: boolean } | undefined;
  private readonly lines: readonly ScannedLine[];

  constructor(lines: readonly ScannedLine[]) {
    this.lines = lines;
    for (const line of lines)
      if (line.figures.length === 0) this.takeWords(line);
      else for (const half of this.header?.isRepeated ? sideBySide(line) : [line]) this.takeFigures(half);
  }

  private get part(): PdfPart {
    return this.parts[this.parts.length - 1];
  }

  private takeWords(line: ScannedLine): void {
    const date = leadingDate(line);
    if (date) {
      if (this.dated?.line !== line) this.dated = { line, date, isTaken: false };
      return;
    }
    const header = headerAt(this.lines, line.index);
    const isWrapped = header && this.header?.line.index === line.index - 1;
    if (
      header &&
      (header.columns.length > (isWrapped ? (this.header?.columns.length ?? 0) : 0) ||
        !this.header?.columns.length ||
        header.isRepeated)
    )
      this.header = header;
    if (header) {
      if (header.ideas.has("description")) this.isListOfBalances = false;
      return;
    }
    const text = wordsOn(line);
    const margin = this.part.candidates.at(-1)?.start.runs[0].left ?? Infinity;
    if (line.runs.length > 2 || text.split(" ").length > MAX_HEADING_WORDS || line.runs[0].left > margin + line.size)
      return;
    if (/^daily .*balance/i.test(text)) this.isListOfBalances = true;
    else if (flowNamedBy(text)) [this.flow, this.isListOfBalances] = [flowNamedBy(text), false];
  }

  private takeFigures(line: ScannedLine): void {
    const text = wordsOn(line);
    const leading = leadingDate(line);
    if (!/\p{L}{4}/u.test(text) && this.isBelowCardTerms(line)) return this.takeNotes(line);
    if (leading) {
      const kind = balanceKindOf(text);
      const isWhole = balanceLabelOf(text) !== undefined && !(mayNamePayment(text) && line.figures.length > 1);
      const isShop = mayNamePayment(text) && !this.header?.ideas.has("balance");
      const isNote = (isWhole && !isShop) || (kind === "opening" && line.figures.length === 1);
      if (isNote) this.dated = { line, date: leading, isTaken: true };
      return isNote ? this.takeNotes(line) : this.add(line, line, leading, 0);
    }
    const inner =
      this.header && (line.dates.find(({ left }) => line.runs.some((run) => run.left === left)) ?? line.dates.at(0));
    const isSum = balanceKindOf(text) !== undefined || saysSummary(text);
    const isRowAnyway = inner && line.figures.length > 1 && balanceKindOf(text) === undefined;
    if (inner && (!isSum || isRowAnyway)) return this.add(line, line, inner, 0);
    this.takeNotes(line);
    const beside = this.dateBeside(line);
    if (beside && !balanceLabelOf(text)) return this.add(line, beside.line, beside.date, 1);
    const { dated } = this;
    const [first] = line.runs;
    // What stands in the column of dates, and is none that can be read, is not the day above.
    const hidesDate = dated?.line.words.length !== 0 && dated && overlap(first, dated.date) && /\d/.test(first.text);
    if (dated && text !== "" && !isSum && !hidesDate) this.add(line, line, dated.date, 2);
  }

  /** A card's own date and limit stand under their labels, which may wrap. */
  private isBelowCardTerms({ index }: ScannedLine): boolean {
    const above = this.lines.slice(Math.max(0, index - 2), index);
    const labels = above.slice(above.findLastIndex(({ figures }) => figures.length > 0) + 1);
    return labels.some((line) => CARD_TERMS.test(fold(wordsOn(line))));
  }

  /** A tall row may have its amount a little above or below its date. */
  private dateBeside(line: ScannedLine): { line: ScannedLine; date: PrintedDate } | undefined {
    const above = this.dated?.isTaken === false ? this.dated : undefined;
    const next = this.lines.at(line.index + 1);
    const date = next?.page === line.page && next.figures.length === 0 ? leadingDate(next) : undefined;
    const reach = Math.min(line.size, above?.line.page === line.page ? line.top - above.line.top : Infinity);
    return next && date && next.top - line.top < reach ? { line: next, date } : above;
  }

  private add(line: ScannedLine, start: ScannedLine, date: PrintedDate, dateDistance: 0 | 1 | 2): void {
    if (dateDistance < 2) this.dated = { line: start, date, isTaken: true };
    const { header, flow } = this;
    const listsBalances = header?.ideas.has("balance") && header.ideas.size <= 3 && !header.ideas.has("description");
    if (line.words.length === 0 && (this.isListOfBalances || listsBalances)) return;
    this.part.candidates.push({ line, start, date, dateDistance, header, flow });
  }

  /** Each amount is labelled by the words before it, or else by those above it. */
  private takeNotes(line: ScannedLine): void {
    const above = this.lines[line.index - 1]?.figures.length === 0 ? this.lines[line.index - 1] : undefined;
    let kind: NoteKind | undefined;
    line.figures.forEach((figure, place) => {
      const from = place === 0 ? -Infinity : line.figures[place - 1].left;
      const before = line.words.filter(({ left }) => left > from && left < figure.left);
      const over = above === this.header?.line ? [] : (above?.runs.filter((run) => overlap(run, figure)) ?? []);
      const labels = [before.slice(-1), before, over].map((runs) => runs.map(({ text }) => text).join(" "));
      const own = labels
        .map((label) => label && (totalKindOf(label) ?? balanceKindOf(label) ?? directionKindOf(label)))
        .find(Boolean);
      const isLast = place === line.figures.length - 1;
      kind =
        own || (before.length > 0 ? undefined : (kind ?? (isLast && line.words.length === 0 ? "balance" : undefined)));
      if (kind) this.note(kind, figure, line, isLast);
    });
  }

  private note(kind: NoteKind, figure: PrintedFigure, line: ScannedLine, isLast: boolean): void {
    const { candidates, notes } = this.part;
    const isSame = (other: PrintedFigure | undefined): boolean =>
      other !== undefined && abs(other.amount.units) === abs(figure.amount.units);
    const isBrought =
      kind === "opening" &&
      (isSame(candidates.at(-1)?.line.figures.at(-1)) ||
        isSame(notes.find((note) => note.kind === "opening")?.figure) ||
        notes
          .slice(-6)
          .some((note) => note.after === candidates.length && note.kind !== "balance" && isSame(note.figure)));
    const isZeroBeside = !isLast && figure.amount.units === 0n && line.words.length < 2;
    if (isZeroBeside && kind === "opening") return;
    if (kind === "opening" && !isBrought && candidates.some(({ dateDistance }) => dateDistance < 2)) {
      this.parts.push({ candidates: [], notes: [] });
      [this.dated, this.flow, this.isListOfBalances] = [undefined, undefined, false];
    }
    this.part.notes.push({ kind, figure, line, after: this.part.candidates.length });
  }
}

/** The date that starts a line, or that follows only a number or a weekday. */
function leadingDate({ dates, words, figures }: ScannedLine): PrintedDate | undefined {
  const [date] = dates;
  const before = date ? words.filter(({ left }) => left < date.left) : [];
  const isFirst =
    before.length === 0 || (before.length === 1 && /^(?:\d+\.?|\p{L}{2,3}[.,]?|\p{L}+day,?)$/u.test(before[0].text));
  return date && isFirst && !figures.some(({ left }) => left < date.left) ? date : undefined;
}

function sideBySide(line: ScannedLine): ScannedLine[] {
  return line.figures.map((figure, place) => {
    const from = place === 0 ? -Infinity : line.figures[place - 1].left;
    const isOwn = ({ left }: TextRun): boolean => left > from && left < figure.left;
    return { ...line, figures: [figure], dates: line.dates.filter(isOwn), words: line.words.filter(isOwn) };
  });
}

/** A new part starts at each opening balance that is not the last one brought forward. */
export function partsOf(lines: readonly ScannedLine[]): PdfPart[] {
  const parts: PdfPart[] = [];
  for (const part of new Outliner(lines).parts) {
    const last = parts.at(-1);
    // Where the newest row is first, or the summary last, the opening balance follows its rows.
    if (last && part.candidates.length === 0 && !last.notes.some(({ kind }) => kind === "opening"))
      for (const note of part.notes) last.notes.push({ ...note, after: last.candidates.length });
    else parts.push(part);
  }
  return parts;
}
