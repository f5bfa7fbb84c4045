import type { Kind } from "../../saved/settings.js";
import { firstIndex, type IndexList } from "../../values/collections.js";
import { compareUnits } from "../../values/decimal.js";
import { invariant } from "../../values/errors.js";
import { Entries, type Entry, sumOf, type Units } from "../entries.js";
import { KIND, Kinds, KINDS } from "../kinds/kinds.js";
import { Labels } from "../labels/labels.js";
import type { Placing } from "../purposes/placing.js";
import { Purposes } from "../purposes/purposes.js";
import type { Repeats } from "../repeats/repeats.js";

/** One part of a transaction, by its place among all parts. They run in the ledger's order. */
export type Posting = number;

/** A share of a transaction that is more than one thing. What it does not say is as the transaction's. */
export interface Part {
  /** In the units of `Entries`, and with its sign: money out is negative. */
  readonly amount: bigint;
  readonly kind: Kind;
  readonly category?: string | null;
  readonly purpose?: string | null;
  /** The rule or edit that divided the transaction. Without one, the part is a move or its cost. */
  readonly setBy?: { readonly basis: "edit" | "rule"; readonly id: string };
  readonly tags?: readonly string[];
  readonly note?: string;
  /** The spending that it pays back, whose category and purpose it has. */
  readonly repays?: { readonly entry: Entry; readonly part: Part | undefined };
}

export interface PostingSources {
  readonly entries: Entries;
  readonly repeats: Repeats;
  readonly kinds: Kinds;
  readonly labels: Labels;
  readonly purposes: Purposes;
}

/**
 * The books in double entry. A transaction posts its whole amount to one of the user's accounts, which is what balances
 * add up, and takes each of its parts from elsewhere, which is what sums add up. Most transactions are one part, so
 * where all are, these columns are the entries' own.
 */
export class Postings {
  readonly length: number;
  /** The transaction of each. */
  readonly entry: Uint32Array;
  readonly amount: Units;
  readonly sign: Int8Array;
  /** Indexes into `KINDS`. */
  readonly kind: Uint8Array;
  private readonly sources: PostingSources;
  private readonly parts = new Map<Posting, Part>();

  /** `divided` has the parts of each transaction that has several, by its original. */
  constructor(sources: PostingSources, divided: ReadonlyMap<Entry, readonly Part[]>) {
    const { entries, kinds } = sources;
    this.sources = sources;
    this.length = [...divided.values()].reduce((count, parts) => count + parts.length - 1, entries.length);
    this.entry = new Uint32Array(this.length);
    const isShared = divided.size === 0;
    this.amount = isShared ? entries.amount : entries.newSums(this.length);
    this.sign = isShared ? entries.sign : new Int8Array(this.length);
    this.kind = isShared ? kinds.kind : new Uint8Array(this.length);
    const isDivided = new Uint8Array(entries.length);
    for (const entry of divided.keys()) isDivided[entry] = 1;
    for (let entry = 0, posting = 0; entry < entries.length; entry++) {
      if (isShared) this.entry[posting++] = entry;
      else if (isDivided[entry] === 0) this.post(posting++, entry, entries.amount[entry], kinds.kind[entry]);
      else {
        const parts = divided.get(entry) ?? [];
        const sum = parts.reduce((total, { amount }) => total + amount, 0n);
        invariant(sum === entries.amount[entry], "a transaction's parts add up to it");
        for (const part of parts) {
          this.parts.set(posting, part);
          this.post(posting++, entry, part.amount, KIND[part.kind]);
        }
      }
    }
  }

  /** The first part of an entry, or the end for the entry after the last. */
  firstOf(entry: Entry): Posting {
    return this.parts.size === 0 ? entry : firstIndex(this.length, (posting) => this.entry[posting] >= entry);
  }

  of(entry: Entry): Posting[] {
    const found: Posting[] = [];
    for (let posting = this.firstOf(entry); this.entry[posting] === entry; posting++) found.push(posting);
    return found;
  }

  /** All parts of these transactions. */
  ofAll(entries: IndexList): IndexList {
    return this.parts.size === 0 ? entries : Array.from(entries).flatMap((entry) => this.of(entry));
  }

  /** The transactions that these are parts of, each once. The parts of one must stand together. */
  entriesOf<List extends IndexList>(list: List): List | Uint32Array {
    if (this.parts.size === 0) return list;
    const entries = new Uint32Array(list.length);
    let count = 0;
    for (let place = 0; place < list.length; place++)
      if (count === 0 || entries[count - 1] !== this.entry[list[place]]) entries[count++] = this.entry[list[place]];
    return entries.subarray(0, count);
  }

  sum(list: IndexList): bigint {
    return sumOf(this.amount, list);
  }

  /** Undefined where it is the whole of its transaction. */
  part(posting: Posting): Part | undefined {
    return this.parts.size === 0 ? undefined : this.parts.get(posting);
  }

  kindOf(posting: Posting): Kind {
    return KINDS[this.kind[posting]];
  }

  payee(posting: Posting): string | null {
    return this.sources.labels.payee(this.original(posting));
  }

  category(posting: Posting): string | null {
    const repays = this.part(posting)?.repays;
    const own = (repays ? repays.part : this.part(posting))?.category;
    return own === undefined ? this.sources.labels.category(repays?.entry ?? this.original(posting)) : own;
  }

  purpose(posting: Posting): string | null {
    return this.placing(posting)?.purpose ?? null;
  }

  /** The purpose, with what decided it. */
  placing(posting: Posting): Placing | null {
    const repays = this.part(posting)?.repays;
    const [entry, part] = repays ? [repays.entry, repays.part] : [this.original(posting), this.part(posting)];
    return part ? this.sources.purposes.ofPart(entry, part) : this.sources.purposes.of(entry);
  }

  tags(posting: Posting): readonly string[] {
    return this.part(posting)?.tags ?? this.sources.labels.tags(this.original(posting));
  }

  private original(posting: Posting): Entry {
    return this.sources.repeats.original[this.entry[posting]];
  }

  private post(posting: Posting, entry: Entry, amount: bigint, kind: number): void {
    this.entry[posting] = entry;
    this.amount[posting] = amount;
    this.sign[posting] = compareUnits(amount, 0n);
    this.kind[posting] = kind;
  }
}
