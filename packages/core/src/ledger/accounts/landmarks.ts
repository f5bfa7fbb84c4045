import { formatDay, parseIsoDay } from "../../values/calendar.js";
import { keep } from "../../values/collections.js";
import { DECIMAL_PATTERN, formatDecimal, parseDecimal, unitsAt } from "../../values/decimal.js";
import type { Download, Entries, Entry } from "../entries.js";

const LANDMARKS = 5;

/** A row's day and amount, which no renaming or rewording changes. */
export function landmark(entries: Entries, entry: Entry): string {
  return `${formatDay(entries.date[entry])} ${formatDecimal(entries.decimal(entries.amount[entry]))}`;
}

export const dayOfLandmark = (text: string): number => parseIsoDay(text.slice(0, 10)) ?? Infinity;

/** A few rows from across an account's exports, by which it can be found again. */
export function landmarksOf(entries: Entries, downloads: readonly Download[]): string[] {
  const byDay = downloads.toSorted((a, b) => a.lastDay - b.lastDay || a.index - b.index);
  const spread = <Item>(items: ArrayLike<Item>, step: number): Item =>
    items[Math.floor(((items.length - 1) * step) / (LANDMARKS - 1))];
  const rows = Array.from({ length: LANDMARKS }, (_, step) => spread(spread(byDay, step).entries, step));
  return [...new Set(rows.map((entry) => landmark(entries, entry)))];
}

/** The rows with a landmark's amount, within some days of its day. */
export function rowsAt(entries: Entries, downloads: readonly Download[], wanted: string, days: number): Entry[] {
  const [day, text] = [dayOfLandmark(wanted), wanted.slice(11)];
  const amount = DECIMAL_PATTERN.test(text) ? parseDecimal(text) : undefined;
  if (!amount || amount.scale > entries.scale) return [];
  const [units, span] = [unitsAt(amount, entries.scale), { firstDay: day - days, lastDay: day + days }];
  return downloads.flatMap((download) => [
    ...keep(entries.datedWithin(download, span), (entry) => entries.amount[entry] === units),
  ]);
}

/** How many of the landmarks the downloads hold. */
export function landmarksIn(
  entries: Entries,
  downloads: readonly Download[],
  landmarks: readonly string[],
  days: number = 0,
): number {
  return landmarks.filter((wanted) => rowsAt(entries, downloads, wanted, days).length > 0).length;
}
