import type { Books } from "../ledger/books.js";
import type { Day } from "../values/calendar.js";
import { firstIndex, type IndexList } from "../values/collections.js";
import { periodOf, periodStart, type PeriodUnit } from "../values/periods.js";
import type { Span } from "../values/spans.js";

/** The periods that have a posting, in order. `list` is in the ledger's order, so each is one stretch of it. */
export function byPeriod(
  { entries, postings }: Pick<Books, "entries" | "postings">,
  list: IndexList,
  unit: PeriodUnit,
): [number, IndexList][] {
  const dayAt = (place: number): Day => entries.date[postings.entry[list[place]]];
  const periods: [number, IndexList][] = [];
  for (let start = 0, end = 0; start < list.length; start = end) {
    const period = periodOf(unit, dayAt(start));
    const next = periodStart(unit, period + 1);
    end = firstIndex(list.length, (place) => dayAt(place) >= next);
    periods.push([period, list instanceof Uint32Array ? list.subarray(start, end) : list.slice(start, end)]);
  }
  return periods;
}

/** The stretch of a list, in the ledger's order, that is dated within a span. */
export function datedIn(
  { entries, postings }: Pick<Books, "entries" | "postings">,
  list: Uint32Array,
  { firstDay, lastDay }: Span,
): Uint32Array {
  const from = (day: Day): number =>
    firstIndex(list.length, (place) => entries.date[postings.entry[list[place]]] >= day);
  return list.subarray(from(firstDay), from(lastDay + 1));
}
