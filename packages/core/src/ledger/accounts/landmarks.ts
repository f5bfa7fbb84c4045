import { formatDay, parseIsoDay } from "../../values/calendar.js";
import { formatDecimal } from "../../values/decimal.js";
import type { Entries, Entry, Part } from "../entries.js";

const LANDMARKS = 5;

/** A row's day and amount. */
function landmark(entries: Entries, entry: Entry): string {
  return `${formatDay(entries.date[entry])} ${formatDecimal(entries.decimal(entries.amount[entry]))}`;
}

/** A few rows from across an account's exports, by which it can be told from a namesake later. */
export function landmarksOf(entries: Entries, parts: readonly Part[]): string[] {
  const byDay = parts.toSorted((a, b) => a.lastDay - b.lastDay || a.index - b.index);
  const spread = <Item>(items: ArrayLike<Item>, step: number): Item =>
    items[Math.floor(((items.length - 1) * step) / (LANDMARKS - 1))];
  const rows = Array.from({ length: LANDMARKS }, (_, step) => spread(spread(byDay, step).entries, step));
  return [...new Set(rows.map((entry) => landmark(entries, entry)))];
}

/** How many of the landmarks the parts hold. */
export function landmarksIn(entries: Entries, parts: readonly Part[], landmarks: readonly string[]): number {
  return landmarks.filter((wanted) => {
    const day = parseIsoDay(wanted.slice(0, 10)) ?? Infinity;
    const rowsOfDay = (part: Part): Uint32Array => entries.datedWithin(part, { firstDay: day, lastDay: day });
    return parts.some((part) => rowsOfDay(part).some((entry) => landmark(entries, entry) === wanted));
  }).length;
}
