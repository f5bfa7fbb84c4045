import type { Day } from "../values/calendar.js";
import { type Entry, NO_ENTRY } from "./entries.js";
import { ABSENT, HashTable, mix } from "./hashing.js";
import { Queues } from "./queues.js";

export interface Search {
  /** Within one round no day gains an entry, and a taken entry stays taken. */
  readonly round: number;
  readonly isTaken: (entry: Entry) => boolean;
}

type Add = (day: Day, hash: number, entry: Entry) => void;

// Sixteen days, so that the days within five of any one lie in two blocks at most.
const BLOCK_BITS = 4;

/** Finds entries by their day and a hash. A day is indexed when it is first searched, so most never are. */
export class DayIndex {
  private readonly entriesOn: (day: Day) => ArrayLike<Entry> | undefined;
  private readonly hashOf: (entry: Entry) => number | undefined;
  private readonly queues = new Queues();
  private readonly inBlock = new HashTable();
  private readonly queued = new Map<Day, number>();
  private readonly noted = new Map<Day, number>();
  private readonly enqueue: Add = (day, hash, entry) => this.queues.add(mix(hash, day), entry);
  private readonly note: Add = (day, hash) => void this.inBlock.swap(mix(hash, day >> BLOCK_BITS), 0);

  /** An entry whose hash is undefined is left out. */
  constructor(entriesOn: (day: Day) => ArrayLike<Entry> | undefined, hashOf: (entry: Entry) => number | undefined) {
    this.entriesOn = entriesOn;
    this.hashOf = hashOf;
  }

  find(day: Day, hash: number, { round, isTaken }: Search, fits: (entry: Entry) => boolean): Entry {
    return this.catchUp(day, this.queued, this.enqueue)
      ? this.queues.find(mix(hash, day), round, isTaken, fits)
      : NO_ENTRY;
  }

  /** Of `seekers`, in the order of their days, those whose hash may be found within `days`: far cheaper than asking each day. */
  promising(seekers: readonly Entry[], date: Int32Array, days: number): Entry[] {
    let caughtUp = -Infinity;
    return seekers.filter((entry) => {
      const [first, last] = [date[entry] - days, date[entry] + days];
      for (; caughtUp < last;) this.catchUp((caughtUp = Math.max(first, caughtUp + 1)), this.noted, this.note);
      const hash = this.hashOf(entry);
      for (let block = first >> BLOCK_BITS; hash !== undefined && block <= last >> BLOCK_BITS; block++)
        if (this.inBlock.get(mix(hash, block)) !== ABSENT) return true;
      return false;
    });
  }

  private catchUp(day: Day, done: Map<Day, number>, add: Add): boolean {
    const entries = this.entriesOn(day);
    if (!entries) return false;
    const first = done.get(day) ?? 0;
    for (let place = first; place < entries.length; place++) {
      const hash = this.hashOf(entries[place]);
      if (hash !== undefined) add(day, hash, entries[place]);
    }
    if (first < entries.length) done.set(day, entries.length);
    return true;
  }
}

/** 0, 1, -1, 2, -2 and so on, up to `days` either way. */
export function nearestFirst(days: number): number[] {
  return Array.from({ length: days * 2 + 1 }, (_, step) => (step % 2 === 1 ? (step + 1) / 2 : 0 - step / 2));
}
