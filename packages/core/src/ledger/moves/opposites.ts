import type { Day } from "../../values/calendar.js";
import { getOrAdd } from "../../values/collections.js";
import { DayIndex, nearestFirst } from "../day-index.js";
import { type Entry, NO_ENTRY } from "../entries.js";
import { ABSENT, HashTable, mix } from "../hashing.js";
import type { Stage } from "../kinds/stage.js";
import type { Legs } from "./move.js";

/** Pairs rows with rows of the opposite amount, stated fees aside, within `transferDays`. */
export class Opposites {
  private readonly stage: Stage;
  private readonly index: DayIndex;
  private readonly seekers: readonly Entry[];
  private readonly isFree: (entry: Entry) => boolean;
  private round = 0;

  constructor(stage: Stage, seekers: readonly Entry[], isFree: (entry: Entry) => boolean) {
    const { entries } = stage;
    this.stage = stage;
    this.isFree = isFree;
    const sought = new HashTable(seekers.length);
    for (const entry of seekers) sought.swap(this.hash(entry, -1), 0);
    const byDay = new Map<Day, Entry[]>();
    for (let entry = 0; entry < entries.length && seekers.length > 0; entry++) {
      const hash = this.hash(entry, 1);
      if (sought.get(hash) === ABSENT || !isFree(entry)) continue;
      sought.swap(hash, 1);
      getOrAdd(byDay, entries.date[entry], () => []).push(entry);
    }
    this.seekers = seekers.filter((entry) => sought.get(this.hash(entry, -1)) === 1);
    this.index = new DayIndex(
      (day) => byDay.get(day),
      (entry) => this.hash(entry, 1),
    );
  }

  /** Of the free rows but those in `without`. The nearest days pair first, so that last week's leg does not take this week's partner. */
  pairs(fits: (a: Entry, b: Entry) => boolean, without: readonly Legs[] = []): Legs[] {
    const { entries, transferDays } = this.stage;
    const taken = new Set(without.flat());
    const search = { round: this.round++, isTaken: (entry: Entry) => !this.isFree(entry) || taken.has(entry) };
    const found: Legs[] = [];
    for (const offset of nearestFirst(transferDays))
      for (const entry of this.seekers) {
        if (search.isTaken(entry)) continue;
        // Money leaves before it arrives, more often than not.
        const day = entries.date[entry] - offset * entries.sign[entry];
        const isPartner = (other: Entry): boolean => entries.date[other] === day && fits(entry, other);
        const other = this.index.find(day, this.hash(entry, -1), search, isPartner);
        if (other === NO_ENTRY) continue;
        taken.add(entry).add(other);
        found.push(entries.sign[entry] < 0 ? [entry, other] : [other, entry]);
      }
    return found;
  }

  private hash(entry: Entry, direction: 1 | -1): number {
    const { entries } = this.stage;
    return mix(entries.movedHash(entry), entries.sign[entry] * direction);
  }
}
