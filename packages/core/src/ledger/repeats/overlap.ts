import type { Day } from "../../values/calendar.js";
import { getOrAdd, groupBy } from "../../values/collections.js";
import { DayIndex, nearestFirst, type Search } from "../day-index.js";
import { type Download, type Entries, type Entry, NO_ENTRY } from "../entries.js";
import { hashText, hashUnits, mix } from "../hashing.js";
import { textHashes } from "../row-text.js";
import { sameText } from "../same-text.js";
import {
  balanceRecurs,
  balancesDiffer,
  balancesTellApart,
  followOn,
  hasNewAmount,
  idsDiffer,
  isMissingFromNewer,
  isMissingFromOlder,
  REPEAT_DAYS,
} from "./comparison.js";
import { type Retelling, retelling } from "./retold.js";

export const [COUNTED, REPEAT, NOT_POSTED] = [0, 1, 2];
export const REPEAT_REASONS = ["text", "id", "balance", "amount", "edit"] as const;
type RepeatEvidence = Exclude<(typeof REPEAT_REASONS)[number], "edit">;

/** What the overlaps of all accounts come to. */
export interface Sightings {
  /** Column: `COUNTED`, `REPEAT` or `NOT_POSTED`. */
  readonly standing: Uint8Array;
  /** Column: the sighting that supplies the fields of the entry's transaction. */
  readonly original: Uint32Array;
  /** Column: for a repeat, its place in `REPEAT_REASONS`. */
  readonly reason: Uint8Array;
  /** Pairs of counted rows that may be one transaction, the older export's first. */
  readonly suspects: (readonly [Entry, Entry])[];
}

/** All but `words` ask for an equal amount as well. */
type Key = RepeatEvidence | "words";
type Fit = (entry: Entry, original: Entry) => boolean;

/** Rows of the export being laid, and in the same order the kept rows that they were paired with. */
interface Pairs {
  readonly rows: Entry[];
  readonly originals: Entry[];
}

/** Columns that all accounts share. */
export interface Scratch extends Sightings {
  /** The export that last took a kept row. */
  readonly takenBy: Uint32Array;
  /** 1 once a row has found its pair, as a repeat or as a suspect. */
  readonly isPaired: Uint8Array;
}

/**
 * The rows kept so far for one account, against which each older export is laid in turn. A kept row stands for at
 * most one row of each export, so the fullest export sets the count: a sum would invent a coffee, a set would lose one.
 */
export class Overlap {
  private readonly entries: Entries;
  private readonly currency: Uint32Array;
  private readonly scratch: Scratch;
  private readonly kept = new Map<Day, Entry[]>();
  private readonly hashes: Record<Key, (entry: Entry) => number | undefined>;
  private readonly layouts = new Set<string | null>();
  /** The account's cards, where its files list each holder's rows under a number of their own. */
  private readonly cards = new Set<string>();
  private readonly indexes = new Map<Key, DayIndex>();

  constructor(entries: Entries, currency: Uint32Array, scratch: Scratch) {
    this.entries = entries;
    this.currency = currency;
    this.scratch = scratch;
    const textsByDownload: Int32Array[] = [];
    const textsOf = (entry: Entry): Int32Array =>
      (textsByDownload[entries.download[entry]] ??= textHashes(entries.rows(entry)));
    this.hashes = {
      text: (entry) => mix(entries.sizeHash(entry), textsOf(entry)[entries.index[entry]]),
      id(entry) {
        const id = entries.text(entry, "id");
        return id === "" ? undefined : mix(entries.sizeHash(entry), hashText(id));
      },
      balance(entry) {
        const balance = entries.sign[entry] === 0 ? undefined : entries.balance(entry);
        return balance === undefined ? undefined : mix(entries.sizeHash(entry), hashUnits(balance));
      },
      words: (entry) => textsOf(entry)[entries.index[entry]],
      amount: (entry) => (entries.sign[entry] === 0 ? undefined : entries.sizeHash(entry)),
    };
  }

  /** `downloads` are in the order in which they supply fields. */
  layAll(downloads: readonly Download[]): void {
    const { entries } = this;
    const firstDate = (download: Download): Day => Math.min(download.firstDay, entries.date[download.entries[0]]);
    const lastDate = (download: Download): Day =>
      Math.max(download.lastDay, entries.date[download.entries[download.entries.length - 1]]);
    // No older export reaches past this day, so later rows need not be kept.
    const reach = downloads.map(lastDate);
    for (let place = downloads.length - 2; place >= 0; place--) reach[place] = Math.max(reach[place], reach[place + 1]);
    for (const { file } of downloads) this.layouts.add(file.layoutId);
    for (const parts of groupBy(downloads, ({ file }) => file).values())
      if (parts.length > 1) for (const { statedAccount } of parts) this.cards.add(statedAccount);
    let earliest: Download | undefined;
    downloads.forEach((download, place) => {
      const isApart = !earliest || (lastDate(download) < firstDate(earliest) && followOn(entries, download, earliest));
      if (earliest && !isApart) this.lay(download, earliest.firstDay);
      if (!earliest || firstDate(download) < firstDate(earliest)) earliest = download;
      if (place + 1 < downloads.length) this.keep(download, reach[place + 1] + REPEAT_DAYS);
    });
  }

  private lay(download: Download, firstKeptDay: Day): void {
    const { entries, scratch } = this;
    const { id: hasIds, balance: hasBalances } = download.rows;
    let open = this.nearKept(download);
    const pair = (key: Key, days: number, fits: Fit, rows: readonly Entry[] = open): Pairs => {
      const pairs = this.pair(download, rows, key, days, fits);
      if (pairs.rows.length > 0) open = open.filter((entry) => scratch.isPaired[entry] === 0);
      return pairs;
    };
    let repeatCount = 0;
    const accept = ({ rows, originals }: Pairs, evidence: RepeatEvidence): void => {
      const reason = REPEAT_REASONS.indexOf(evidence);
      rows.forEach((entry, place) => {
        scratch.standing[entry] = REPEAT;
        scratch.original[entry] = originals[place];
        scratch.reason[entry] = reason;
      });
      repeatCount += rows.length;
    };
    const doubt = ({ rows, originals }: Pairs): void =>
      rows.forEach((entry, place) => scratch.suspects.push([entry, originals[place]]));

    const retold = (b: Entry): Retelling | null => retelling(entries, download, entries.downloadOf(b));
    const atUsualLag: Fit = (a, b) => retold(b)?.usualLag === entries.booked[b] - entries.booked[a];
    // Before all else, or a daily coffee would be taken for the one that was booked on its day.
    const isShifted: Fit = (a, b) =>
      entries.downloadOf(b).file.layoutId !== download.file.layoutId &&
      retold(b)?.isShifted === true &&
      atUsualLag(a, b);
    if (this.layouts.size > 1) accept(pair("amount", REPEAT_DAYS * 2, isShifted), "amount");

    const isIdentical: Fit = (a, b) =>
      !balancesDiffer(entries, a, b) && !idsDiffer(entries, a, b) && sameText(entries, a, b);
    const identical = pair("text", 0, isIdentical);
    accept(identical, "text");
    const byId = pair("id", REPEAT_DAYS, (a, b) => entries.text(a, "id") === entries.text(b, "id"), hasIds ? open : []);
    accept(byId, "id");
    const agreedDays = new Set<Day>();
    for (const entry of identical.rows) agreedDays.add(entries.date[entry]);
    const sameBalance: Fit = (a, b) =>
      entries.balance(a) === entries.balance(b) && !balanceRecurs(entries, a, b, agreedDays);
    accept(pair("balance", REPEAT_DAYS, sameBalance, hasBalances ? open : []), "balance");

    const idsHold =
      byId.rows.length > 0 ||
      identical.rows.some((a, place) => entries.text(a, "id") && entries.text(identical.originals[place], "id"));
    const readsAlike: Fit = (a, b) =>
      sameText(entries, a, b) && !balancesTellApart(entries, a, b) && !(idsHold && idsDiffer(entries, a, b));
    const byText = pair("text", 0, readsAlike);
    // Ids that differ on several days are made anew for each download. On one day alone, they may be of two rows.
    const renumbered = byText.rows.filter((a, place) => idsDiffer(entries, a, byText.originals[place]));
    if (repeatCount === 0 && new Set(renumbered.map((entry) => entries.date[entry])).size === 1) doubt(byText);
    else accept(byText, "text");

    const isRetold: Fit = (a, b) =>
      entries.booked[a] + (retold(b)?.longestLag ?? -Infinity) >= entries.downloadOf(b).firstDay;
    const reached = (): Entry[] => open.filter((entry) => entries.booked[entry] + REPEAT_DAYS >= firstKeptDay);
    for (const fits of [atUsualLag, isRetold]) accept(pair("amount", REPEAT_DAYS, fits, reached()), "amount");

    const covered = open.filter((entry) => entries.booked[entry] >= firstKeptDay);
    doubt(pair("amount", REPEAT_DAYS, (a, b) => isMissingFromNewer(entries, a, b, repeatCount), covered));
    const gone = repeatCount >= 2 ? open.filter((entry) => entries.booked[entry] > firstKeptDay) : [];
    doubt(pair("words", REPEAT_DAYS, (a, b) => hasNewAmount(entries, a, b), gone));
    if (firstKeptDay < download.lastDay)
      doubt(pair("text", REPEAT_DAYS, (a, b) => isMissingFromOlder(entries, a, b, repeatCount)));
  }

  /** Pairs each row with a kept row of the same amount and key that fits, the nearest days first. */
  private pair(download: Download, rows: readonly Entry[], key: Key, days: number, fits: Fit): Pairs {
    const { entries, currency } = this;
    const { takenBy, isPaired } = this.scratch;
    const hashOf = this.hashes[key];
    const index = getOrAdd(this.indexes, key, () => new DayIndex((day) => this.kept.get(day), hashOf));
    const round = download.index + 1;
    const search: Search = { round, isTaken: (entry) => takenBy[entry] === round };
    const seekers = days === 0 ? rows : index.promising(rows, entries.date, days);
    const pairs: Pairs = { rows: [], originals: [] };
    let [entry, day] = [NO_ENTRY, 0];
    const isPartner = (other: Entry): boolean =>
      entries.date[other] === day &&
      (key === "words" || entries.amount[other] === entries.amount[entry]) &&
      currency[other] === currency[entry] &&
      !(this.cards.size > 0 && this.areOtherCards(download, entries.downloadOf(other))) &&
      fits(entry, other);
    for (const offset of nearestFirst(days))
      for (entry of seekers) {
        day = entries.date[entry] + offset;
        const hash = isPaired[entry] === 0 && this.kept.has(day) ? hashOf(entry) : undefined;
        const original = hash === undefined ? NO_ENTRY : index.find(day, hash, search, isPartner);
        if (original === NO_ENTRY) continue;
        takenBy[original] = round;
        isPaired[entry] = 1;
        pairs.rows.push(entry);
        pairs.originals.push(original);
      }
    return pairs;
  }

  /** Two holders who pay the same fare on one day have paid it twice. */
  private areOtherCards(one: Download, other: Download): boolean {
    const isCard = ({ statedAccount, places }: Download): boolean =>
      this.cards.has(statedAccount) && (statedAccount !== "" || places !== null);
    return one.statedAccount !== other.statedAccount && [one, other].every(isCard);
  }

  private nearKept({ entries: own }: Download): Entry[] {
    const { entries } = this;
    const offsets = nearestFirst(REPEAT_DAYS);
    const near: Entry[] = [];
    let [day, isNear] = [NaN, false];
    for (let place = 0; place < own.length; place++) {
      if (entries.date[own[place]] !== day) {
        day = entries.date[own[place]];
        isNear = offsets.some((offset) => this.kept.has(day + offset));
      }
      if (isNear && entries.isPosted(own[place])) near.push(own[place]);
    }
    return near;
  }

  private keep({ entries: own }: Download, lastDay: Day): void {
    const { entries } = this;
    let day = NaN;
    let kept: Entry[] = [];
    for (let place = 0; place < own.length && entries.date[own[place]] <= lastDay; place++) {
      const entry = own[place];
      if (this.scratch.standing[entry] !== COUNTED) continue;
      if (entries.date[entry] !== day) kept = getOrAdd(this.kept, (day = entries.date[entry]), () => []);
      kept.push(entry);
    }
  }
}
