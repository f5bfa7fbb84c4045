import type { Day } from "./calendar.js";
import { firstIndex } from "./collections.js";

/** A stretch of days, both ends included. */
export interface Span {
  readonly firstDay: Day;
  readonly lastDay: Day;
}

export const ALWAYS: Span = { firstDay: -Infinity, lastDay: Infinity };

export function overlaps(a: Span, b: Span): boolean {
  return a.firstDay <= b.lastDay && b.firstDay <= a.lastDay;
}

export function contains({ firstDay, lastDay }: Span, day: Day): boolean {
  return firstDay <= day && day <= lastDay;
}

export function daysIn({ firstDay, lastDay }: Span): number {
  return Math.max(0, lastDay - firstDay + 1);
}

export function common(a: Span, b: Span): Span {
  return { firstDay: Math.max(a.firstDay, b.firstDay), lastDay: Math.min(a.lastDay, b.lastDay) };
}

/** From the first day of any span to the last. It is empty where there is no span. */
export function hull(spans: Iterable<Span>): Span {
  let [firstDay, lastDay] = [Infinity, -Infinity];
  for (const span of spans) [firstDay, lastDay] = [Math.min(firstDay, span.firstDay), Math.max(lastDay, span.lastDay)];
  return { firstDay, lastDay };
}

/** The same days as spans that are in order and share none. */
export function mergeSpans(spans: readonly Span[]): Span[] {
  const merged: Span[] = [];
  for (const span of spans.toSorted((a, b) => a.firstDay - b.firstDay)) {
    const last = merged.at(-1);
    if (last && overlaps(last, span)) merged[merged.length - 1] = hull([last, span]);
    else merged.push({ firstDay: span.firstDay, lastDay: span.lastDay });
  }
  return merged;
}

/** Whether merged spans share a day with `span`. */
function touches(merged: readonly Span[], span: Span): boolean {
  const next = firstIndex(merged.length, (index) => merged[index].lastDay >= span.firstDay);
  return next < merged.length && merged[next].firstDay <= span.lastDay;
}

export function covers(merged: readonly Span[], day: Day): boolean {
  return touches(merged, { firstDay: day, lastDay: day });
}

/** From the earliest of the days to the latest. */
export function spanOfDays(days: ArrayLike<Day>): Span {
  let [firstDay, lastDay] = [Infinity, -Infinity];
  for (let place = 0; place < days.length; place++) {
    firstDay = Math.min(firstDay, days[place]);
    lastDay = Math.max(lastDay, days[place]);
  }
  return { firstDay, lastDay };
}
