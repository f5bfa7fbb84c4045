import { getOrAdd } from "../../values/collections.js";
import type { Entries, Entry, Part } from "../entries.js";
import { ABSENT, HashTable, mix } from "../hashing.js";
import { sameText } from "../row-text.js";
import { covers, sharedSpans, type Span, touches } from "../spans.js";
import type { Cluster } from "./cluster.js";

// Bounds the work where hundreds of accounts hold the same amount on the same day.
const MAX_ACCOUNTS_PER_ROW = 32;

/** How far a part's rows are also a cluster's. */
export interface Tally {
  /** Places in the part of the rows with the same day and amount. */
  readonly alike: number[];
  /** Of those, the rows with the same text, bank id or balance. */
  identical: number;
  /** Of those, the rows that print two different balances. */
  otherBalance: number;
}

export function namedCurrency(entries: Entries, entry: Entry): string {
  return entries.coded(entry, "currency") || (entries.file(entry).defaultCurrency ?? "");
}

/** The rows of the parts placed so far, by day and amount, for the next part to be compared with all at once. */
export class SeenRows {
  private readonly entries: Entries;
  private readonly clusterOf: (part: number) => Cluster;
  private readonly contested: readonly Span[];
  private readonly latest: HashTable;
  private readonly earlier: Int32Array;

  constructor(entries: Entries, clusterOf: (part: number) => Cluster) {
    this.entries = entries;
    this.clusterOf = clusterOf;
    this.contested = sharedSpans(entries.parts);
    const rows = entries.parts.reduce(
      (sum, part) => sum + (touches(this.contested, part) ? part.entries.length : 0),
      0,
    );
    this.latest = new HashTable(rows);
    this.earlier = new Int32Array(rows > 0 ? entries.length : 0);
  }

  /** `keep` then adds the part's new rows to the cluster that it has joined. */
  compare(part: Part): { tallies: Map<Cluster, Tally>; keep: (cluster: Cluster) => void } {
    const tallies = new Map<Cluster, Tally>();
    if (!touches(this.contested, part)) return { tallies, keep: () => {} };
    const keys = this.keysOf(part);
    for (let place = 0; place < keys.length; place++) {
      let other = this.latest.get(keys[place]);
      for (let step = 0; other !== ABSENT && step < MAX_ACCOUNTS_PER_ROW; other = this.earlier[other], step++)
        this.tally(tallies, part.entries[place], place, other);
    }
    return { tallies, keep: (cluster) => this.keep(part, keys, cluster, tallies) };
  }

  /** The part's rows on days that the cluster's exports cover. */
  rowsCoveredBy(cluster: Cluster, part: Part): number {
    const { entries } = this;
    let [rows, day, covered] = [0, NaN, false];
    for (const entry of part.entries) {
      if (entries.booked[entry] !== day) covered = covers(cluster.spans, (day = entries.booked[entry]));
      if (covered && entries.isPosted(entry)) rows++;
    }
    return rows;
  }

  /** The second of two equal amounts on a day gets another key, so that it needs a second row to agree with. */
  private keysOf(part: Part): Int32Array {
    const { entries } = this;
    const keys = new Int32Array(part.entries.length);
    const occurrences = new HashTable(keys.length);
    for (let place = 0; place < keys.length; place++) {
      const entry = part.entries[place];
      const key = mix(entries.sizeHash(entry), entries.date[entry] * 3 + entries.sign[entry]);
      const occurrence = occurrences.get(key) + 1;
      occurrences.swap(key, occurrence);
      keys[place] = occurrence === 0 ? key : mix(key, occurrence);
    }
    return keys;
  }

  private tally(tallies: Map<Cluster, Tally>, entry: Entry, place: number, other: Entry): void {
    const { entries } = this;
    if (entries.date[entry] !== entries.date[other] || entries.amount[entry] !== entries.amount[other]) return;
    const [currency, otherCurrency] = [namedCurrency(entries, entry), namedCurrency(entries, other)];
    if (!entries.isPosted(entry) || (currency !== otherCurrency && currency !== "" && otherCurrency !== "")) return;
    const tally = getOrAdd(tallies, this.clusterOf(entries.part[other]), () => ({
      alike: [],
      identical: 0,
      otherBalance: 0,
    }));
    if (tally.alike.at(-1) === place) return;
    tally.alike.push(place);
    const [balance, otherBalance] = [entries.balance(entry), entries.balance(other)];
    const id = entries.text(entry, "id");
    const sameBalance = balance !== undefined && balance === otherBalance;
    if (!sameBalance && !sameText(entries, entry, other) && (id === "" || id !== entries.text(other, "id"))) return;
    tally.identical++;
    if (!sameBalance && balance !== undefined && otherBalance !== undefined) tally.otherBalance++;
  }

  private keep(part: Part, keys: Int32Array, cluster: Cluster, tallies: ReadonlyMap<Cluster, Tally>): void {
    const { entries } = this;
    const known = new Uint8Array(keys.length);
    for (const [other, { alike }] of tallies)
      if (other.current === cluster) for (const place of alike) known[place] = 1;
    let [day, rows] = [part.firstDay, 0];
    for (let place = 0; place < keys.length; place++) {
      const entry = part.entries[place];
      if (known[place] === 1 || !entries.isPosted(entry)) continue;
      this.earlier[entry] = this.latest.swap(keys[place], entry);
      if (entries.booked[entry] !== day) {
        cluster.countRows(day, rows);
        [day, rows] = [entries.booked[entry], 0];
      }
      rows++;
    }
    cluster.countRows(day, rows);
  }
}
