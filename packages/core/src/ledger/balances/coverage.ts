import type { Day } from "../../values/calendar.js";
import { perObject } from "../../values/lazy.js";
import type { Books } from "../books.js";
import type { Entries, Part } from "../entries.js";
import { hull, mergeSpans, type Span } from "../spans.js";

const MIN_GAP_DAYS = 14;
// With so few rows that the usual quiet is a guess, only a whole missing month stands out.
const MIN_GAP_DAYS_OF_SPARSE_ACCOUNT = 45;
const ENOUGH_INTERVALS = 8;

/** The days that an account's exports speak for. */
export interface Coverage extends Span {
  /** How many days the account goes without a row, nearly always at most. */
  readonly usualQuiet: number;
  /** Stretches between two exports that are far longer than that, and that no balance vouches for. */
  readonly gaps: readonly Span[];
}

/** One for each account. */
export const coverageOf = perObject(({ accounts, entries, pockets }: Books): Coverage[] => {
  const proved = accounts.map((): Span[] => []);
  for (const { account, checkpoints, parts } of pockets) {
    const stated = checkpoints.map(({ day }) => ({ firstDay: day, lastDay: day + 1 }));
    proved[account].push(hull([...stated, ...parts.filter(({ file }) => file.rows.balance)]));
  }
  return accounts.map(({ parts, opening }, account) => {
    const spans = mergeSpans(parts);
    const seams = spans.slice(1).map((span, before) => ({ firstDay: spans[before].lastDay, lastDay: span.firstDay }));
    const intervals = parts.flatMap((part) => quietStretches(entries, part)).sort((a, b) => a - b);
    const seamDays = seams.map(({ firstDay, lastDay }) => lastDay - firstDay).sort((a, b) => a - b);
    // An account with one row a month is quiet only between its exports.
    const usualSeam = seamDays.length >= 3 ? seamDays[(seamDays.length - 1) >>> 1] : 0;
    const usualQuiet = intervals.at(Math.floor(intervals.length * 0.98)) ?? 0;
    const least = intervals.length < ENOUGH_INTERVALS ? MIN_GAP_DAYS_OF_SPARSE_ACCOUNT : MIN_GAP_DAYS;
    // An opening balance is worth no more than the exports that follow on from it.
    const lead = opening ? [{ firstDay: opening.day - 1, lastDay: spans[0].firstDay }] : [];
    const gaps = [
      ...lead.filter(({ firstDay, lastDay }) => lastDay - firstDay > MIN_GAP_DAYS_OF_SPARSE_ACCOUNT),
      ...seams,
    ]
      .filter(({ firstDay, lastDay }) => lastDay - firstDay > Math.max(least, usualQuiet * 1.9, usualSeam * 1.75))
      .map(({ firstDay, lastDay }) => ({ firstDay: firstDay + 1, lastDay: lastDay - 1 }))
      .filter((gap) => !proved[account].some((span) => span.firstDay <= gap.firstDay && gap.lastDay <= span.lastDay));
    return { ...hull(parts), usualQuiet: Math.max(usualQuiet, usualSeam), gaps };
  });
});

function quietStretches(entries: Entries, part: Part): number[] {
  const stretches: number[] = [];
  let last: Day = entries.date[part.entries[0]];
  for (let place = 1; place < part.entries.length; place++) {
    const day = entries.date[part.entries[place]];
    if (day > last) stretches.push(day - last);
    last = day;
  }
  return stretches;
}
