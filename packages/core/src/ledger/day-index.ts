import type { Day } from "../values/calendar.js";
import { type Entry, NO_ENTRY } from "./entries.js";
import { mix } from "./hashing.js";
import { Queues } from "./queues.js";

export interface Search {
  /** Within one round no day gains an entry, and a taken entry stays taken. */
  readonly round: number;
  readonly isTaken: (entry: Entry) => boolean;
}

/** Finds entries by their day and a hash. A day is indexed when it is first searched, so most never are. */
export class DayIndex {
  private readonly entriesOn: (day: Day) => ArrayLike<Entry> | undefined;
  private readonly hashOf: (entry: Entry) => number | undefined;
  private readonly queues = new Queues();
  private readonly indexed = new Map<Day, number>();

  /** An entry whose hash is undefined is left out. */
  constructor(entriesOn: (day: Day) => ArrayLike<Entry> | undefined, hashOf: (entry: Entry) => number | undefined) {
    this.entriesOn = entriesOn;
    this.hashOf = hashOf;
  }

  find(day: Day, hash: number, { round, isTaken }: Search, fits: (entry: Entry) => boolean): Entry {
    const entries = this.entriesOn(day);
    if (!entries) return NO_ENTRY;
    const indexed = this.indexed.get(day) ?? 0;
    if (indexed < entries.length) {
      for (let place = indexed; place < entries.length; place++) {
        const own = this.hashOf(entries[place]);
        if (own !== undefined) this.queues.add(mix(own, day), entries[place]);
      }
      this.indexed.set(day, entries.length);
    }
    return this.queues.find(mix(hash, day), round, isTaken, fits);
  }
}

/** 0, 1, -1, 2, -2 and so on, up to `days` either way. */
export function nearestFirst(days: number): number[] {
  return Array.from({ length: days * 2 + 1 }, (_, step) => (step % 2 === 1 ? (step + 1) / 2 : 0 - step / 2));
}
