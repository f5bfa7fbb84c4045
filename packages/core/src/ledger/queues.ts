import { type Entry, NO_ENTRY } from "./entries.js";
import { ABSENT, HashTable } from "./hashing.js";

// Bounds the search where thousands of rows share a key and none of them fits.
const MAX_REJECTIONS = 50;

/** Entries that wait under a hash for a partner, oldest first. A search never walks the taken ones twice. */
export class Queues {
  private readonly queueOf = new HashTable();
  private readonly head: number[] = [];
  private readonly tail: number[] = [];
  private readonly cursor: number[] = [];
  private readonly cursorRound: number[] = [];
  private readonly entry: Entry[] = [];
  private readonly next: number[] = [];

  add(hash: number, entry: Entry): void {
    const node = this.entry.push(entry) - 1;
    this.next.push(ABSENT);
    const queue = this.queueOf.get(hash);
    if (queue === ABSENT) {
      this.queueOf.swap(hash, this.head.push(node) - 1);
      this.tail.push(node);
      this.cursor.push(node);
      this.cursorRound.push(ABSENT);
    } else {
      this.next[this.tail[queue]] = node;
      this.tail[queue] = node;
    }
  }

  /** The first free entry that fits. Within one `round`, nothing is added and a taken entry stays taken. */
  find(hash: number, round: number, isTaken: (entry: Entry) => boolean, fits: (entry: Entry) => boolean): Entry {
    const queue = this.queueOf.get(hash);
    if (queue === ABSENT) return NO_ENTRY;
    let node = this.cursorRound[queue] === round ? this.cursor[queue] : this.head[queue];
    while (node !== ABSENT && isTaken(this.entry[node])) node = this.next[node];
    this.cursor[queue] = node;
    this.cursorRound[queue] = round;
    for (let seen = 0; node !== ABSENT && seen < MAX_REJECTIONS; node = this.next[node], seen++)
      if (!isTaken(this.entry[node]) && fits(this.entry[node])) return this.entry[node];
    return NO_ENTRY;
  }
}
