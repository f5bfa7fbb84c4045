import type { Reading } from "../../sources/reading.js";
import { type Day, parseIsoDay } from "../../values/calendar.js";
import { firstIndex, groupBy, keep } from "../../values/collections.js";
import { perObject } from "../../values/lazy.js";
import { daysIn, hull, mergeSpans, overlaps, type Span } from "../../values/spans.js";
import type { Books } from "../books.js";
import type { Download, Entries } from "../entries.js";
import { balanceOn } from "./balance-on.js";
import type { Pocket } from "./pocket.js";

const BUSY_QUIET_DAYS = 3;
const MIN_GAP_DAYS_OF_BUSY_ACCOUNT = 14;
// Longer than a holiday, and shorter than a missing month.
const MIN_GAP_DAYS = 25;
// With so few rows that the usual quiet is a guess, only a whole missing month stands out.
const MIN_GAP_DAYS_OF_SPARSE_ACCOUNT = 45;
const ENOUGH_INTERVALS = 8;
// Daily exports skip weekends and holidays.
const SHORTEST_CYCLE = 7;
const [SHORTEST_MONTH, LONGEST_MONTH] = [28, 31];
// Nobody downloads all accounts on one day.
const MIN_UNUSUAL_DAYS = 10;
const RESTING_TIMES = 3;

/** The days that an account's exports speak for. */
export interface Coverage extends Span {
  /** How many days the account goes without a row, nearly always at most. */
  readonly usualQuiet: number;
  /** Stretches between two exports, or an export and the opening balance, that are far longer than that. */
  readonly gaps: readonly Span[];
  /** Other stretches of the folder's days that its exports lack. An account that money only passes through may end one on the balance it began with. */
  readonly unexported: readonly Unexported[];
}

export interface Unexported extends Span {
  /** Where it lies among the account's exports. */
  readonly place: "before" | "between" | "after";
  /** Whether the account is never known to be quiet for so long, and no balances show that it was. */
  readonly isUnusual: boolean;
}

/** One for each account. */
export const coverageOf = perObject(
  ({ accounts, entries, pockets }: Pick<Books, "entries" | "accounts" | "pockets">): Coverage[] => {
    const pocketsOf = groupBy(pockets, ({ account }) => account);
    const folder = hull(entries.downloads);
    // A file of several accounts or cards speaks for each of them on all its days.
    const partsOf = groupBy(entries.downloads, ({ file }) => file);
    const spanOf = perObject((file: Reading) => daysAskedFor(file, hull(partsOf.get(file) ?? [])));
    return accounts.list.map(({ downloads, opening }, account) => {
      const spans = mergeSpans(downloads.map(({ file }) => spanOf(file)));
      const seams = spans.slice(1).map((span, before) => ({ firstDay: spans[before].lastDay, lastDay: span.firstDay }));
      const intervals = downloads.flatMap((download) => quietStretches(entries, download)).sort((a, b) => a - b);
      const usualQuiet = intervals.at(Math.floor(intervals.length * 0.98)) ?? 0;
      const usualSeam = usualSeamDays(seams, intervals.length / downloads.length);
      const leastOfKnown = usualQuiet <= BUSY_QUIET_DAYS ? MIN_GAP_DAYS_OF_BUSY_ACCOUNT : MIN_GAP_DAYS;
      const least = intervals.length < ENOUGH_INTERVALS ? MIN_GAP_DAYS_OF_SPARSE_ACCOUNT : leastOfKnown;
      // An opening balance is worth no more than the exports that lead on from it, or up to it.
      const toOpening = opening
        ? [
            { firstDay: opening.day - 1, lastDay: spans[0].firstDay },
            { firstDay: hull(spans).lastDay, lastDay: opening.day },
          ]
        : [];
      const between = ({ firstDay, lastDay }: Span): Span => ({ firstDay: firstDay + 1, lastDay: lastDay - 1 });
      const isUnproved = (gap: Span): boolean =>
        !pocketsOf.get(account)?.some((pocket) => balancesSpeakFor(entries, pocket, gap));
      const skipped = skippedStatements(downloads);
      const isLong = (seam: Span): boolean =>
        seam.lastDay - seam.firstDay >
        Math.max(usualSeam * 1.75, skipped.has(seam.firstDay) ? usualQuiet * 1.25 : Math.max(least, usualQuiet * 1.9));
      const gaps = [...seams, ...toOpening].filter(isLong).map(between).filter(isUnproved);
      const own = hull(spans);
      const longestQuiet = Math.max(
        intervals.at(-1) ?? 0,
        usualSeam * 1.25,
        intervals.length < ENOUGH_INTERVALS ? LONGEST_MONTH : MIN_UNUSUAL_DAYS,
      );
      const stretch = (place: Unexported["place"], span: Span): Unexported => ({
        ...span,
        place,
        isUnusual: daysIn(span) > longestQuiet && isUnproved(span),
      });
      const holes = [...gaps, ...(pocketsOf.get(account) ?? []).flatMap(({ breaks }) => breaks)];
      const unexported = [
        stretch("before", { firstDay: folder.firstDay, lastDay: own.firstDay - 1 }),
        ...seams.map((seam) => stretch("between", between(seam))),
        stretch("after", { firstDay: own.lastDay + 1, lastDay: folder.lastDay }),
      ].filter((span) => daysIn(span) > MIN_UNUSUAL_DAYS && !holes.some((hole) => overlaps(hole, span)));
      return { ...own, usualQuiet: Math.max(usualQuiet, usualSeam), gaps, unexported };
    });
  },
);

const TWO_DATES = /(\d{4})[-_.]?(\d\d)[-_.]?(\d\d)\D{1,5}(\d{4})[-_.]?(\d\d)[-_.]?(\d\d)/;

/** Many banks put the range in the file's name, which vouches for quiet days at either end. */
function daysAskedFor({ name }: Reading, rows: Span): Span {
  const digits = TWO_DATES.exec(name)?.slice(1) ?? [];
  const [firstDay, lastDay] = [digits.slice(0, 3), digits.slice(3)].map((date) => parseIsoDay(date.join("-")));
  if (firstDay === undefined || lastDay === undefined) return rows;
  return firstDay <= rows.firstDay && rows.lastDay <= lastDay ? { firstDay, lastDay } : rows;
}

/** Where exports come at regular intervals and are of one length, the last days of those whose successor is left out. */
function skippedStatements(downloads: readonly Download[]): Set<Day> {
  const inOrder = [...new Map(downloads.map((own) => [own.lastDay, own])).values()].sort(
    (a, b) => a.lastDay - b.lastDay,
  );
  const steps = inOrder.slice(1).map((next, place) => next.lastDay - inOrder[place].lastDay);
  const [cycle, length] = [median(steps), median(inOrder.map(daysIn))];
  const regular = steps.filter((step) => Math.abs(step - cycle) * 4 <= cycle);
  if (cycle < SHORTEST_CYCLE || regular.length < 2 || regular.length * 2 < steps.length) return new Set();
  const isSkipped = (place: number): boolean => steps[place] > cycle * 1.6 && daysIn(inOrder[place + 1]) < length * 1.5;
  return new Set(inOrder.flatMap(({ lastDay }, place) => (isSkipped(place) ? lastDay : [])));
}

const median = (numbers: readonly number[]): number =>
  numbers.toSorted((a, b) => a - b)[(numbers.length - 1) >>> 1] ?? 0;

/** An account with a row or two a month is quiet mostly between its exports. A busy one's long seams are holes. */
function usualSeamDays(seams: readonly Span[], intervalsPerExport: number): number {
  const days = seams.length >= 3 ? median(seams.map(({ firstDay, lastDay }) => lastDay - firstDay)) : 0;
  return days < SHORTEST_MONTH || intervalsPerExport < 3 ? days : 0;
}

/** Balances on both sides show that nothing is missing, or show a break. But an account may rest at zero, or at any one balance. */
function balancesSpeakFor(entries: Entries, pocket: Pocket, gap: Span): boolean {
  const stated = pocket.checkpoints.map(({ day }) => ({ firstDay: day, lastDay: day + 1 }));
  const { firstDay, lastDay } = hull([...stated, ...pocket.downloads.filter(({ rows }) => rows.balance)]);
  if (firstDay > gap.firstDay || lastDay < gap.lastDay) return false;
  if (pocket.breaks.some((own) => overlaps(own, gap))) return true;
  const before =
    pocket.entries[firstIndex(pocket.entries.length, (at) => entries.booked[pocket.entries[at]] >= gap.firstDay) - 1];
  const resting = before === undefined ? undefined : entries.balance(before);
  const times = resting === undefined ? 0 : keep(pocket.entries, (entry) => entries.balance(entry) === resting).length;
  return times < RESTING_TIMES && balanceOn(entries, pocket, gap.firstDay)?.amount.units !== 0n;
}

function quietStretches(entries: Entries, download: Download): number[] {
  const stretches: number[] = [];
  let last: Day = entries.date[download.entries[0]];
  for (let place = 1; place < download.entries.length; place++) {
    const day = entries.date[download.entries[place]];
    if (day > last) stretches.push(day - last);
    last = day;
  }
  return stretches;
}
