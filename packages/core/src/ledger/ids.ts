import { accountStemOf } from "../sources/account-stem.js";
import { type Day, formatDay } from "../values/calendar.js";
import { getOrAdd, Numbering } from "../values/collections.js";
import { abs, formatDecimal } from "../values/decimal.js";
import { lazy, perObject } from "../values/lazy.js";
import { sha256 } from "../values/sha256.js";
import { accountKey, keyOfName } from "./accounts/account-key.js";
import { type Download, type Entries, type Entry, NO_ENTRY } from "./entries.js";
import { plainText } from "./hashing.js";

const ID_LENGTH = 16;
export const MIN_ID_PREFIX = 8;
const DAY_DIGITS = 4;

/** The ids of one day's rows, each hashed only when it is asked for. */
interface DayIds {
  readonly first: Entry;
  readonly idAt: (offset: number) => string;
  readonly entryOf: () => ReadonlyMap<string, Entry>;
}

/** Finds the rows of ids that no row has today. */
export interface FormerIds {
  /** Those that are saved. Only they can be found by their start, since a guess needs a whole id to bear it out. */
  readonly saved: readonly string[];
  readonly find: (id: string, effort: Effort) => Entry;
}

/** Whether to look for a row only under other file names, or in other wording too, which costs far more. */
export type Effort = "names" | "wording";

export const dayOfId = (id: string): Day =>
  id
    .slice(0, DAY_DIGITS)
    .split("")
    .reduce((day, digit) => day * 16 + Math.max(0, "0123456789abcdef".indexOf(digit)), 0);

const dayPrefix = (day: Day): string => (day & 0xffff).toString(16).padStart(DAY_DIGITS, "0");

/**
 * Saved edits and reconciliations hold these ids, so how they are made can never change. One starts with its day,
 * so that finding it hashes one day's rows and not the folder's.
 */
export class Ids {
  private readonly entries: Entries;
  private readonly standing: Uint8Array;
  private readonly byDay = new Map<Day, DayIds>();
  private readonly keyOf: (download: Download) => string;
  private readonly former: FormerIds;
  private daysByPrefix: Map<string, Day[]> | undefined;

  /** `standing` is as detected: an edit must not change the id that it is saved under. */
  constructor(
    entries: Entries,
    standing: Uint8Array,
    formerFileNames: ReadonlyMap<Download, string>,
    former: FormerIds,
  ) {
    this.former = former;
    // A file that is known by its bytes keeps its ids under any name.
    this.keyOf = perObject((download: Download) => {
      const name = download.statedAccount === "" ? formerFileNames.get(download) : undefined;
      return name === undefined ? accountKey(download) : keyOfName(accountStemOf(name));
    });
    this.entries = entries;
    this.standing = standing;
  }

  of(entry: Entry): string {
    const { first, idAt } = this.onDay(this.entries.date[entry]);
    return idAt(entry - first);
  }

  /** The sighting that has or had this id, which may be a repeat; else `NO_ENTRY`. */
  find(id: string, effort: Effort = "wording"): Entry {
    for (const day of this.daysOf(id)) {
      const entry = this.onDay(day).entryOf().get(id);
      if (entry !== undefined) return entry;
    }
    return this.former.find(id, effort);
  }

  startingWith(prefix: string): Entry[] {
    if (prefix.length === ID_LENGTH) return [this.find(prefix)].filter((entry) => entry !== NO_ENTRY);
    const found = this.daysOf(prefix).flatMap((day) =>
      [...this.onDay(day).entryOf()].flatMap(([id, entry]) => (id.startsWith(prefix) ? entry : [])),
    );
    return found.length > 0
      ? found
      : this.former.saved.flatMap((id) =>
          id.startsWith(prefix) && id.length === ID_LENGTH ? this.startingWith(id) : [],
        );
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
      const rows = new Uint32Array(entries.firstFrom(day + 1) - first).map((_, offset) => first + offset);
      rows.sort((a, b) => entries.download[a] - entries.download[b] || entries.sequence(a) - entries.sequence(b));
      const texts = new Numbering<string>();
      const [text, occurrence, copy] = Array.from({ length: 3 }, () => new Uint32Array(rows.length));
      let inDownload = new Map<number, number>();
      rows.forEach((entry, place) => {
        if (place > 0 && entries.download[entry] !== entries.download[rows[place - 1]]) inDownload = new Map();
        text[entry - first] = texts.of(this.textOf(entry));
        occurrence[entry - first] = nextNumber(inDownload, text[entry - first]);
      });
      // Sightings of one row have one text and occurrence. The counted one gets the plain id, whichever file it is in.
      const copies = new Map<number, number>();
      if (entries.download[rows[0]] !== entries.download[rows[rows.length - 1]])
        for (const entry of rows.sort((a, b) => standing[a] - standing[b]))
          copy[entry - first] = nextNumber(copies, text[entry - first] * rows.length + occurrence[entry - first]);
      const idAt = (offset: number): string =>
        idFrom(day, this.textOf(first + offset), occurrence[offset], copy[offset]);
      return {
        first,
        idAt,
        entryOf: lazy(() => new Map(Array.from(text.keys(), (offset) => [idAt(offset), first + offset]))),
      };
    });
  }

  private textOf(entry: Entry): string {
    return idText(this.entries, entry, this.keyOf(this.entries.downloadOf(entry)), this.entries.description(entry));
  }
}

/** What an id is made from, but for which of several such rows it is. */
export function idText(
  entries: Entries,
  entry: Entry,
  key: string,
  description: string,
  isPosted: boolean = entries.isPosted(entry),
): string {
  const size = formatDecimal(entries.decimal(abs(entries.amount[entry])));
  return [key, formatDay(entries.date[entry]), size, plainText(description), isPosted].join("\n");
}

export function idFrom(day: Day, text: string, occurrence: number, copy: number): string {
  return dayPrefix(day) + sha256([text, occurrence, copy].join("\n")).slice(0, ID_LENGTH - DAY_DIGITS);
}

export function nextNumber<Key>(counts: Map<Key, number>, key: Key): number {
  const number = counts.get(key) ?? 0;
  counts.set(key, number + 1);
  return number;
}
