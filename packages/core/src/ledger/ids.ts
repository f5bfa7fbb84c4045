import { type Day, formatDay } from "../values/calendar.js";
import { getOrAdd } from "../values/collections.js";
import { abs, formatDecimal } from "../values/decimal.js";
import { perObject } from "../values/lazy.js";
import { sha256 } from "../values/sha256.js";
import { accountKey } from "./accounts/account-key.js";
import { type Entries, type Entry, NO_ENTRY } from "./entries.js";
import { plainText } from "./hashing.js";

export const ID_LENGTH = 16;
export const MIN_ID_PREFIX = 8;
const DAY_DIGITS = 4;

interface DayIds {
  readonly first: Entry;
  readonly ids: readonly string[];
  readonly entryOf: ReadonlyMap<string, Entry>;
}

const dayPrefix = (day: Day): string => (day & 0xffff).toString(16).padStart(DAY_DIGITS, "0");

/**
 * Saved edits and reconciliations hold these ids, so how they are made can never change. One starts with its day,
 * so that finding it hashes one day's rows and not the folder's.
 */
export class Ids {
  private readonly entries: Entries;
  private readonly standing: Uint8Array;
  private readonly byDay = new Map<Day, DayIds>();
  private readonly keyOf = perObject(accountKey);
  private daysByPrefix: Map<string, Day[]> | undefined;

  /** `standing` is as detected: an edit must not change the id that it is saved under. */
  constructor(entries: Entries, standing: Uint8Array) {
    this.entries = entries;
    this.standing = standing;
  }

  of(entry: Entry): string {
    const { first, ids } = this.onDay(this.entries.date[entry]);
    return ids[entry - first];
  }

  /** The sighting with this id, which may be a repeat; else `NO_ENTRY`. */
  find(id: string): Entry {
    for (const day of this.daysOf(id)) {
      const entry = this.onDay(day).entryOf.get(id);
      if (entry !== undefined) return entry;
    }
    return NO_ENTRY;
  }

  startingWith(prefix: string): Entry[] {
    if (prefix.length === ID_LENGTH) return [this.find(prefix)].filter((entry) => entry !== NO_ENTRY);
    return this.daysOf(prefix).flatMap((day) => {
      const { first, ids } = this.onDay(day);
      return ids.flatMap((id, offset) => (id.startsWith(prefix) ? [first + offset] : []));
    });
  }

  private daysOf(id: string): Day[] {
    if (!this.daysByPrefix) {
      const { entries } = this;
      this.daysByPrefix = new Map();
      for (let entry = 0; entry < entries.length; entry = entries.firstFrom(entries.date[entry] + 1))
        getOrAdd(this.daysByPrefix, dayPrefix(entries.date[entry]), () => []).push(entries.date[entry]);
    }
    return this.daysByPrefix.get(id.slice(0, DAY_DIGITS)) ?? [];
  }

  private onDay(day: Day): DayIds {
    return getOrAdd(this.byDay, day, () => {
      const { entries, standing } = this;
      const first = entries.firstFrom(day);
      const sightings = Array.from({ length: entries.firstFrom(day + 1) - first }, (_, offset) => first + offset);
      sightings.sort((a, b) => entries.part[a] - entries.part[b] || entries.sequence(a) - entries.sequence(b));
      const occurrences = new Map<string, number>();
      const keys = sightings.map((entry) => {
        const size = formatDecimal(entries.decimal(abs(entries.amount[entry])));
        const text = plainText(entries.description(entry));
        const key = [this.keyOf(entries.partOf(entry)), formatDay(day), size, text, entries.isPosted(entry)].join("\n");
        return { entry, key: `${key}\n${nextNumber(occurrences, `${entries.part[entry]}\n${key}`)}` };
      });
      // Sightings of one row have one key. The counted one gets the plain id, whichever file it is in.
      const copies = new Map<string, number>();
      const ids = sightings.map(() => "");
      for (const { entry, key } of keys.sort((a, b) => standing[a.entry] - standing[b.entry]))
        ids[entry - first] =
          dayPrefix(day) + sha256(`${key}\n${nextNumber(copies, key)}`).slice(0, ID_LENGTH - DAY_DIGITS);
      return { first, ids, entryOf: new Map(ids.map((id, offset) => [id, first + offset])) };
    });
  }
}

function nextNumber(counts: Map<string, number>, key: string): number {
  const number = counts.get(key) ?? 0;
  counts.set(key, number + 1);
  return number;
}
