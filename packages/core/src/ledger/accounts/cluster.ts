import type { Day } from "../../values/calendar.js";
import type { Part } from "../entries.js";
import { contains, daysIn, mergeSpans, type Span } from "../spans.js";

/** What names an account outright. Rows never join two clusters that both have one. */
export interface Pin {
  readonly by: "settings" | "file";
  readonly name: string;
}

/** The parts that are taken for one account, while they are being sorted into accounts. */
export class Cluster {
  readonly parts: Part[] = [];
  readonly evidence: string[] = [];
  pin: Pin | null;
  spans: Span[] = [];
  private readonly rowsByDay = new Map<Day, number>();
  private mergedInto: Cluster | null = null;

  constructor(pin: Pin | null) {
    this.pin = pin;
  }

  get current(): Cluster {
    return this.mergedInto ? (this.mergedInto = this.mergedInto.current) : this;
  }

  add(part: Part): void {
    this.parts.push(part);
    this.spans = mergeSpans([...this.spans, part]);
  }

  countRows(day: Day, count: number): void {
    this.rowsByDay.set(day, (this.rowsByDay.get(day) ?? 0) + count);
  }

  rowsIn(span: Span): number {
    let rows = 0;
    if (daysIn(span) < this.rowsByDay.size)
      for (let day = span.firstDay; day <= span.lastDay; day++) rows += this.rowsByDay.get(day) ?? 0;
    else for (const [day, count] of this.rowsByDay) if (contains(span, day)) rows += count;
    return rows;
  }

  canAbsorb(other: Cluster): boolean {
    return other !== this && (this.pin === null || other.pin === null);
  }

  absorb(other: Cluster): void {
    other.mergedInto = this;
    this.pin ??= other.pin;
    this.parts.push(...other.parts);
    this.evidence.push(...other.evidence);
    this.spans = mergeSpans([...this.spans, ...other.spans]);
    for (const [day, count] of other.rowsByDay) this.rowsByDay.set(day, Math.max(count, this.rowsByDay.get(day) ?? 0));
  }
}
