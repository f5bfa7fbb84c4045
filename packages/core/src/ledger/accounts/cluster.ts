import type { Day } from "../../values/calendar.js";
import { contains, daysIn, mergeSpans, type Span } from "../../values/spans.js";
import type { Download } from "../entries.js";

/** What names an account outright. Rows never join two clusters that both have one. */
export interface Pin {
  readonly by: "settings" | "file";
  readonly name: string;
}

/** The downloads that are taken for one account, while they are being sorted into accounts. */
export class Cluster {
  readonly downloads: Download[] = [];
  readonly evidence: string[] = [];
  pin: Pin | null;
  spans: Span[] = [];
  private readonly counted = new Map<Day, number>();
  private readonly uncounted: Iterable<[Day, number]>[] = [];
  private mergedInto: Cluster | null = null;

  constructor(pin: Pin | null) {
    this.pin = pin;
  }

  get current(): Cluster {
    return this.mergedInto ? (this.mergedInto = this.mergedInto.current) : this;
  }

  add(download: Download): void {
    this.downloads.push(download);
    this.spans = mergeSpans([...this.spans, download]);
  }

  /** Counted only if some other download turns out to share days with these. */
  addRows(byDay: Iterable<[Day, number]>): void {
    this.uncounted.push(byDay);
  }

  rowsIn(span: Span): number {
    const { rowsByDay } = this;
    let rows = 0;
    if (daysIn(span) < rowsByDay.size)
      for (let day = span.firstDay; day <= span.lastDay; day++) rows += rowsByDay.get(day) ?? 0;
    else for (const [day, count] of rowsByDay) if (contains(span, day)) rows += count;
    return rows;
  }

  canAbsorb(other: Cluster): boolean {
    return other !== this && (this.pin === null || other.pin === null);
  }

  absorb(other: Cluster): void {
    other.mergedInto = this;
    this.pin ??= other.pin;
    this.downloads.push(...other.downloads);
    this.evidence.push(...other.evidence);
    this.spans = mergeSpans([...this.spans, ...other.spans]);
    for (const [day, count] of other.rowsByDay) this.rowsByDay.set(day, Math.max(count, this.rowsByDay.get(day) ?? 0));
  }

  private get rowsByDay(): Map<Day, number> {
    for (const byDay of this.uncounted.splice(0))
      for (const [day, rows] of byDay) this.counted.set(day, (this.counted.get(day) ?? 0) + rows);
    return this.counted;
  }
}
