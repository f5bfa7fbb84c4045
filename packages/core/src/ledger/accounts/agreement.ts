import type { Day } from "../../values/calendar.js";
import { firstIndex, getOrAdd, keep } from "../../values/collections.js";
import { perObject } from "../../values/lazy.js";
import { overlaps, type Span } from "../../values/spans.js";
import type { Download, Entries, Entry } from "../entries.js";
import { ABSENT, HashTable, mix } from "../hashing.js";
import { sameText } from "../same-text.js";
import type { Cluster } from "./cluster.js";
import { lookAlikes } from "./look-alikes.js";

// Bounds the work where hundreds of accounts hold the same amount on the same day.
const MAX_ACCOUNTS_PER_ROW = 32;

/** How far a download's rows are also a cluster's. */
export interface Agreement {
  /** The rows with the same day and amount. */
  readonly alike: Entry[];
  /** Of those, the rows with the same text, bank id or balance. */
  identical: number;
  /** Of the alike, the rows that print two different balances. */
  otherBalance: number;
  /** And those that print one balance, which an earlier row has already moved from zero. */
  sameBalance: number;
}

export function namedCurrency(entries: Entries, entry: Entry): string {
  return entries.coded(entry, "currency") || (entries.downloadOf(entry).defaultCurrency ?? "");
}

/** The rows of the downloads placed so far, by day and amount, for the next download to be compared with all at once. */
export class SeenRows {
  readonly entries: Entries;
  private readonly clusterOf: (download: Download) => Cluster;
  private readonly hasTwin: Uint8Array;
  private readonly isKnown: Uint8Array;
  private readonly latest = new HashTable();
  private readonly earlier: Int32Array;
  /** The download that is being compared with one cluster after another. */
  private placing: { readonly download: Download; readonly days: Int32Array } | undefined;
  private readonly newDays = perObject((own: Download) => this.bookingDays(own));

  constructor(entries: Entries, clusterOf: (download: Download) => Cluster) {
    this.entries = entries;
    this.clusterOf = clusterOf;
    this.hasTwin = lookAlikes(entries);
    this.isKnown = new Uint8Array(entries.length);
    this.earlier = new Int32Array(entries.length);
  }

  /** `add` then gives the download's new rows to the cluster that it has joined. */
  compare(download: Download): { tallies: Map<Cluster, Agreement>; add: (cluster: Cluster) => void } {
    const tallies = new Map<Cluster, Agreement>();
    const rows = keep(download.entries, (entry) => this.hasTwin[entry] === 1 && this.entries.isPosted(entry));
    const keys = this.keysOf(rows);
    for (let place = 0; place < keys.length; place++) {
      let other = this.latest.get(keys[place]);
      for (let step = 0; other !== ABSENT && step < MAX_ACCOUNTS_PER_ROW; other = this.earlier[other], step++)
        this.tally(tallies, rows[place], other);
    }
    const add = (cluster: Cluster): void => {
      this.placing = undefined;
      for (const [other, { alike }] of tallies)
        if (other.current === cluster) for (const entry of alike) this.isKnown[entry] = 1;
      rows.forEach((entry, place) => {
        if (this.isKnown[entry] === 0) this.earlier[entry] = this.latest.swap(keys[place], entry);
      });
    };
    return { tallies, add };
  }

  /** The download's rows on days that the cluster's exports cover. */
  rowsCoveredBy({ spans }: Cluster, download: Download): number {
    if (this.placing?.download !== download) this.placing = { download, days: this.bookingDays(download) };
    const { days } = this.placing;
    return spans.reduce((rows, span) => rows + countWithin(days, span), 0);
  }

  /** The cluster's rows within a span, each once however many of its exports hold it. */
  rowsIn({ downloads }: Cluster, span: Span): number {
    return downloads.reduce((rows, own) => rows + (overlaps(own, span) ? countWithin(this.newDays(own), span) : 0), 0);
  }

  /** The second of two equal amounts on a day gets another key, so that it needs a second row to agree with. */
  private keysOf(rows: Uint32Array): Int32Array {
    const { entries } = this;
    const keys = new Int32Array(rows.length);
    const occurrences = new HashTable(keys.length);
    for (let place = 0; place < keys.length; place++) {
      const entry = rows[place];
      const key = mix(entries.sizeHash(entry), entries.date[entry] * 3 + entries.sign[entry]);
      const occurrence = occurrences.get(key) + 1;
      occurrences.swap(key, occurrence);
      keys[place] = occurrence === 0 ? key : mix(key, occurrence);
    }
    return keys;
  }

  private tally(tallies: Map<Cluster, Agreement>, entry: Entry, other: Entry): void {
    const { entries } = this;
    if (entries.date[entry] !== entries.date[other] || entries.amount[entry] !== entries.amount[other]) return;
    const currency = namedCurrency(entries, entry);
    if (currency !== "" && currency !== (namedCurrency(entries, other) || currency)) return;
    const tally = getOrAdd(tallies, this.clusterOf(entries.downloadOf(other)), noAgreement);
    if (tally.alike.at(-1) === entry) return;
    tally.alike.push(entry);
    const balance = entries.balance(entry);
    const otherBalance = entries.balance(other);
    const sameBalance = balance !== undefined && balance === otherBalance;
    if (!sameBalance && balance !== undefined && otherBalance !== undefined) tally.otherBalance++;
    if (!sameBalance && !sameText(entries, entry, other)) {
      const id = entries.text(entry, "id");
      if (id === "" || id !== entries.text(other, "id")) return;
    }
    tally.identical++;
    if (sameBalance && balance !== 0n && balance !== entries.amount[entry]) tally.sameBalance++;
  }

  /** In order, of the posted rows that no export placed earlier has. Before the download is placed, that is all of them. */
  private bookingDays({ entries: own, rows }: Download): Int32Array {
    const { entries, isKnown } = this;
    const days = new Int32Array(own.length);
    let count = 0;
    for (let place = 0; place < own.length; place++)
      if (isKnown[own[place]] === 0 && rows.notPosted?.[entries.index[own[place]]] !== 1)
        days[count++] = entries.booked[own[place]];
    return rows.posted ? days.subarray(0, count).sort() : days.subarray(0, count);
  }
}

function countWithin(days: Int32Array, { firstDay, lastDay }: Span): number {
  const from = (day: Day): number => firstIndex(days.length, (place) => days[place] >= day);
  return from(lastDay + 1) - from(firstDay);
}

export function noAgreement(): Agreement {
  return { alike: [], identical: 0, otherBalance: 0, sameBalance: 0 };
}
