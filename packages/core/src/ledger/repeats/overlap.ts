import type { Day } from "../../values/calendar.js";
import { getOrAdd } from "../../values/collections.js";
import { perObject } from "../../values/lazy.js";
import { type BalanceEnds, balanceEnds } from "../accounts/balance-ends.js";
import { DayIndex, nearestFirst, type Search } from "../day-index.js";
import { type Entries, type Entry, NO_ENTRY, type Part } from "../entries.js";
import { hashText, mix } from "../hashing.js";
import { sameText, textHashes } from "../row-text.js";
import { common, contains, daysIn } from "../spans.js";
import { bankId } from "./bank-ids.js";

export const REPEAT_DAYS = 5;
const NEARBY = nearestFirst(REPEAT_DAYS);
const SAME_DAY = [0];

export type RepeatEvidence = "text" | "id" | "balance";

export interface Findings {
  repeat(entry: Entry, original: Entry, evidence: RepeatEvidence): void;
  suspect(entry: Entry, original: Entry): void;
}

type Key = "text" | "id" | "balance" | "amount";
type Pairing = readonly [entry: Entry, original: Entry];

/**
 * The rows kept so far for one account, against which each older export is laid in turn. A kept row stands for at
 * most one row of each export, so the fullest export sets the count: a sum would invent a coffee, a set would lose one.
 */
export class Overlap {
  private readonly entries: Entries;
  private readonly currency: Uint32Array;
  private readonly takenBy: Uint32Array;
  private readonly kept = new Map<Day, Entry[]>();
  private readonly hashes: Record<Key, (entry: Entry) => number | undefined>;
  private readonly indexes = new Map<Key, DayIndex>();
  private readonly ends: (part: Part) => BalanceEnds;

  /** `takenBy` is scratch space, one number for each entry. */
  constructor(entries: Entries, currency: Uint32Array, takenBy: Uint32Array) {
    this.entries = entries;
    this.currency = currency;
    this.takenBy = takenBy;
    this.ends = perObject((part: Part) => balanceEnds(entries, part));
    const withText = (entry: Entry, text: string | undefined): number | undefined =>
      text ? mix(entries.sizeHash(entry), hashText(text)) : undefined;
    this.hashes = {
      text: (entry) => mix(entries.sizeHash(entry), textHashes(entries.file(entry).rows)[entries.index[entry]]),
      id: (entry) => withText(entry, bankId(entries, entry)),
      balance: (entry) => (entries.sign[entry] === 0 ? undefined : withText(entry, entries.balance(entry)?.toString())),
      amount: (entry) => (entries.sign[entry] === 0 ? undefined : entries.sizeHash(entry)),
    };
  }

  lay(part: Part, findings: Findings): void {
    const { entries } = this;
    const round = part.index + 1;
    const search: Search = { round, isTaken: (entry) => this.takenBy[entry] === round };
    let open = this.nearKept(part);
    const repeats = new Set<Entry>();
    const pair = (key: Key, offsets: readonly number[], fits: (a: Entry, b: Entry) => boolean): Pairing[] => {
      const pairs: Pairing[] = [];
      for (const offset of offsets)
        open = open.filter((entry) => {
          const original = this.find(key, entry, offset, search, fits);
          if (original === NO_ENTRY) return true;
          this.takenBy[original] = round;
          pairs.push([entry, original]);
          return false;
        });
      return pairs;
    };
    const accept = (pairs: readonly Pairing[], evidence: RepeatEvidence): void => {
      for (const [entry, original] of pairs) {
        repeats.add(entry);
        findings.repeat(entry, original, evidence);
      }
    };

    const identical = pair("text", SAME_DAY, (a, b) => sameText(entries, a, b) && !this.numbersDiffer(a, b));
    const byId = pair("id", NEARBY, (a, b) => bankId(entries, a) === bankId(entries, b));
    const agreedDays = new Set(identical.map(([entry]) => entries.date[entry]));
    const byBalance = pair(
      "balance",
      NEARBY,
      (a, b) => entries.balance(a) === entries.balance(b) && !this.balanceRecurs(a, b, agreedDays),
    );
    const idsHold = byId.length > 0 || identical.some(([a, b]) => bankId(entries, a) && bankId(entries, b));
    const byText = pair(
      "text",
      SAME_DAY,
      (a, b) => sameText(entries, a, b) && !this.balancesTellApart(a, b) && !(idsHold && this.idsDiffer(a, b)),
    );
    // Ids that differ on several days are made anew for each download. On one day, they may be two rows.
    const renumbered = new Set(byText.filter(([a, b]) => this.idsDiffer(a, b)).map(([a]) => entries.date[a]));
    const isDoubtful = ([a, b]: Pairing): boolean =>
      renumbered.size === 1 && repeatsSoFar === 0 && this.idsDiffer(a, b);
    const repeatsSoFar = identical.length + byBalance.length;
    accept(identical, "text");
    accept(byId, "id");
    accept(byBalance, "balance");
    accept(
      byText.filter((pairing) => !isDoubtful(pairing)),
      "text",
    );
    const suspects = pair("amount", NEARBY, (a, b) => this.isSuspect(a, b, repeats.size));
    for (const [entry, original] of [...byText.filter(isDoubtful), ...suspects]) findings.suspect(entry, original);
    this.keep(part, repeats);
  }

  private find(key: Key, entry: Entry, offset: number, search: Search, fits: (a: Entry, b: Entry) => boolean): Entry {
    const { entries, currency } = this;
    const day = entries.date[entry] + offset;
    const hash = this.kept.has(day) ? this.hashes[key](entry) : undefined;
    if (hash === undefined) return NO_ENTRY;
    const index = getOrAdd(this.indexes, key, () => new DayIndex((on) => this.kept.get(on), this.hashes[key]));
    return index.find(
      day,
      hash,
      search,
      (other) =>
        entries.date[other] === day &&
        entries.amount[other] === entries.amount[entry] &&
        currency[other] === currency[entry] &&
        fits(entry, other),
    );
  }

  private nearKept(part: Part): Entry[] {
    const { entries } = this;
    const near: Entry[] = [];
    let [day, isNear] = [NaN, false];
    for (const entry of part.entries) {
      if (entries.date[entry] !== day) {
        day = entries.date[entry];
        isNear = NEARBY.some((offset) => this.kept.has(day + offset));
      }
      if (isNear && entries.isPosted(entry)) near.push(entry);
    }
    return near;
  }

  private keep(part: Part, repeats: ReadonlySet<Entry>): void {
    const { entries } = this;
    let day = NaN;
    let kept: Entry[] = [];
    for (const entry of part.entries) {
      if (!entries.isPosted(entry) || repeats.has(entry)) continue;
      if (entries.date[entry] !== day) kept = getOrAdd(this.kept, (day = entries.date[entry]), () => []);
      kept.push(entry);
    }
  }

  private idsDiffer(a: Entry, b: Entry): boolean {
    const [one, other] = [bankId(this.entries, a), bankId(this.entries, b)];
    return one !== other && one !== "" && other !== "";
  }

  private numbersDiffer(a: Entry, b: Entry): boolean {
    const [one, other] = [this.entries.balance(a), this.entries.balance(b)];
    return (one !== other && one !== undefined && other !== undefined) || this.idsDiffer(a, b);
  }

  /** Whether the later export starts on the balance that the earlier ends on, so that they share no row. */
  private followOn(a: Entry, b: Entry): boolean {
    const follows = (earlier: Part, later: Part): boolean => {
      const { closing } = this.ends(earlier);
      return earlier.lastDay <= later.firstDay && closing !== null && closing === this.ends(later).opening;
    };
    const [one, other] = [this.entries.partOf(a), this.entries.partOf(b)];
    return follows(one, other) || follows(other, one);
  }

  private balancesTellApart(a: Entry, b: Entry): boolean {
    const [one, other] = [this.entries.balance(a), this.entries.balance(b)];
    return one !== undefined && other !== undefined && one !== other && this.followOn(a, b);
  }

  /** An account that is topped up and spent down prints the same amount and balance day after day. */
  private balanceRecurs(a: Entry, b: Entry, agreedDays: ReadonlySet<Day>): boolean {
    const { entries } = this;
    if (contains(entries.partOf(b), entries.booked[a]) || contains(entries.partOf(a), entries.booked[b]))
      return this.followOn(a, b) && entries.date[a] !== entries.date[b];
    const [from, to] = [Math.min(entries.date[a], entries.date[b]), Math.max(entries.date[a], entries.date[b])];
    return this.followOn(a, b) || NEARBY.some((step) => step >= 0 && from + step <= to && agreedDays.has(from + step));
  }

  /** A row is missing from a newer export that covers its day, and that export has an equal amount of its own. */
  private isSuspect(a: Entry, b: Entry, repeatCount: number): boolean {
    const { entries } = this;
    const [older, newer] = [entries.partOf(a), entries.partOf(b)];
    if (this.followOn(a, b)) return false;
    if (entries.date[a] === entries.date[b]) return contains(newer, entries.booked[a]);
    // Exports cut by a booking day that they do not print share a few days at the seam, and no rows.
    if (daysIn(common(older, newer)) <= REPEAT_DAYS && repeatCount < 2) return false;
    if (entries.booked[a] > newer.firstDay && entries.booked[a] <= newer.lastDay) return true;
    return entries.booked[b] < older.lastDay && sameText(entries, a, b);
  }
}
