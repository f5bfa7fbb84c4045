import { CURRENCY_CODES } from "../../../values/currencies.js";
import { joinedText } from "../../sections/section.js";
import type { RowCandidate } from "./outline.js";
import type { ScannedLine } from "./scan-line.js";

/** In letter heights: the widest gap between two lines of one description. */
const LEADING = 1.75;
const MAX_WRAPPED_LINES = 12;

/** The lines of each row: its own, and the wrapped ones above and below it that no other row is nearer to. */
export function linesOfRows(
  rows: readonly RowCandidate[],
  lines: readonly ScannedLine[],
  taken: ReadonlySet<number>,
): ScannedLine[][] {
  const gapAbove = (index: number): number =>
    lines[index - 1]?.page === lines[index]?.page
      ? (lines[index].top - lines[index - 1].top) / lines[index].size
      : Infinity;
  const spans = rows.map(({ line, start }) => ({
    from: Math.min(line.index, start.index),
    to: Math.max(line.index, start.index),
  }));
  // Some banks print a row's amount on its last line.
  const isAmountLast = rows.some(({ line, start }) => line.top - start.top > line.size);
  rows.forEach((row, place) => {
    const span = spans[place];
    const left = Math.min(row.start.runs[0].left, row.date.left);
    const isPlain = row.line.runs.length === 1;
    const isWrapped = (index: number): boolean => {
      const line = lines.at(index);
      if (!line || index < 0 || taken.has(index)) return false;
      // Text at the table's margin is a heading or a footer, except where the lines have no columns at all.
      if (isPlain) return line.runs[0].right < row.line.figures[0].left;
      return line.words.some((word) => word.left > left + line.size / 2) || row.date.left > left;
    };
    const floor = place > 0 ? spans[place - 1].to : -1;
    const isOwnAbove = (): boolean =>
      gapAbove(span.from) < LEADING &&
      (isAmountLast ? row.dateDistance === 2 : gapAbove(span.from) < gapAbove(span.from - 1));
    while (!isPlain && span.from - 1 > floor && isWrapped(span.from - 1) && isOwnAbove()) span.from--;
    if (isAmountLast) return;
    const next = spans.at(place + 1)?.from ?? Infinity;
    // A row that is centred on its date starts after the widest gap.
    const isNearerNext = (index: number): boolean =>
      next - index <= 2 && gapAbove(index) > gapAbove(next) * 1.3 && gapAbove(index) > gapAbove(index + 1);
    for (let count = 0; count < MAX_WRAPPED_LINES && span.to + 1 < next; count++, span.to++)
      if (!isWrapped(span.to + 1) || gapAbove(span.to + 1) > LEADING || isNearerNext(span.to + 1)) break;
  });
  return spans.map(({ from, to }, place) =>
    lines.slice(from, to + 1).map((line) => (line.index === rows[place].line.index ? rows[place].line : line)),
  );
}

/** The words left of the amounts, or those right of them where there are no others. */
export function descriptionOf({ line }: RowCandidate, own: readonly ScannedLine[]): string {
  const words = own.flatMap((each) => each.words);
  const edge = line.figures[line.figures.length - 1].left;
  const before = words.filter(
    ({ left, text }) => left < edge && !/^\d\d?:\d\d(:\d\d)?( [AP]M)?$/.test(text) && !CURRENCY_CODES.has(text),
  );
  return joinedText((before.length > 0 ? before : words).map(({ text }) => text).join(" "));
}
