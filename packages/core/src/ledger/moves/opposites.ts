import type { Day } from "../../values/calendar.js";
import { getOrAdd } from "../../values/collections.js";
import { DayIndex, nearestFirst, type Search } from "../day-index.js";
import { type Entry, NO_ENTRY } from "../entries.js";
import { ABSENT, HashTable, mix } from "../hashing.js";
import { COUNTED } from "../repeats/repeats.js";
import type { Stage } from "../kinds/stage.js";

/** Pairs rows with rows of the opposite amount, stated fees aside, within `transferDays`. */
export class Opposites {
  private readonly stage: Stage;
  private readonly index: DayIndex;
  private readonly seekers: readonly Entry[];
  private readonly search: Search;

  /** `isTaken` must hold for both rows of a pair from the moment that it is reported. */
  constructor(stage: Stage, seekers: readonly Entry[], isTaken: (entry: Entry) => boolean) {
    const { entries, repeats } = stage;
    this.stage = stage;
    this.search = { round: 0, isTaken };
    const sought = new HashTable(seekers.length);
    for (const entry of seekers) sought.swap(this.hash(entry, -1), 0);
    const byDay = new Map<Day, Entry[]>();
    for (let entry = 0; entry < entries.length && seekers.length > 0; entry++) {
      const hash = this.hash(entry, 1);
      if (repeats.standing[entry] !== COUNTED || sought.get(hash) === ABSENT || isTaken(entry)) continue;
      sought.swap(hash, 1);
      getOrAdd(byDay, entries.date[entry], () => []).push(entry);
    }
    this.seekers = seekers.filter((entry) => sought.get(this.hash(entry, -1)) === 1);
    this.index = new DayIndex(
      (day) => byDay.get(day),
      (entry) => this.hash(entry, 1),
    );
  }

  /** The nearest days pair first, so that last week's leg does not take this week's partner. */
  pair(fits: (a: Entry, b: Entry) => boolean, report: (a: Entry, b: Entry) => void): void {
    const { entries, transferDays } = this.stage;
    for (const offset of nearestFirst(transferDays))
      for (const entry of this.seekers) {
        if (this.search.isTaken(entry)) continue;
        // Money leaves before it arrives, more often than not.
        const day = entries.date[entry] - offset * entries.sign[entry];
        const isPartner = (other: Entry): boolean => entries.date[other] === day && fits(entry, other);
        const other = this.index.find(day, this.hash(entry, -1), this.search, isPartner);
        if (other !== NO_ENTRY) report(entry, other);
      }
  }

  private hash(entry: Entry, direction: 1 | -1): number {
    const { entries } = this.stage;
    return mix(entries.movedHash(entry), entries.sign[entry] * direction);
  }
}
