import { formatDay, parseIsoDay } from "../../values/calendar.js";
import { formatDecimal } from "../../values/decimal.js";
import type { Download, Entries, Entry } from "../entries.js";

const LANDMARKS = 5;

/** A row's day and amount. */
function landmark(entries: Entries, entry: Entry): string {
  return `${formatDay(entries.date[entry])} ${formatDecimal(entries.decimal(entries.amount[entry]))}`;
}

/** A few rows from across an account's exports, by which it can be told from a namesake later. */
export function landmarksOf(entries: Entries, downloads: readonly Download[]): string[] {
  const byDay = downloads.toSorted((a, b) => a.lastDay - b.lastDay || a.index - b.index);
  const spread = <Item>(items: ArrayLike<Item>, step: number): Item =>
    items[Math.floor(((items.length - 1) * step) / (LANDMARKS - 1))];
  const rows = Array.from({ length: LANDMARKS }, (_, step) => spread(spread(byDay, step).entries, step));
  return [...new Set(rows.map((entry) => landmark(entries, entry)))];
}

/** How many of the landmarks the downloads hold. */
export function landmarksIn(entries: Entries, downloads: readonly Download[], landmarks: readonly string[]): number {
  return landmarks.filter((wanted) => {
    const day = parseIsoDay(wanted.slice(0, 10)) ?? Infinity;
    const rowsOfDay = (download: Download): Uint32Array =>
      entries.datedWithin(download, { firstDay: day, lastDay: day });
    return downloads.some((download) => rowsOfDay(download).some((entry) => landmark(entries, entry) === wanted));
  }).length;
}
