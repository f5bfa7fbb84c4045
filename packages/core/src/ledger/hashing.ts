/** Folds a value into a 32-bit hash. Hashes only narrow a search: what they find is then compared in full. */
export function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1) + hash;
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
}

/** Blind to spacing and to the case of ASCII letters, which banks vary between downloads. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code > 32) hash = Math.imul(hash ^ (code | 32), 0x01000193);
  }
  return hash;
}

/** Blind to all but letters, so that references and dates make no difference. */
export function hashLetters(text: string): number {
  return hashText(text.replace(/\P{L}+/gu, ""));
}

const UNITS = new BigInt64Array(1);
const WORDS = new Int32Array(UNITS.buffer);

export function hashUnits(units: bigint): number {
  UNITS[0] = units;
  return mix(WORDS[0], WORDS[1]);
}

/** The text as `hashText` sees it. */
export function plainText(text: string): string {
  return text.replace(/\s+/g, "").toLowerCase();
}

export const ABSENT = -1;

/** A map from hashes to numbers from 0 up. For a million keys it takes a third of the time and memory of a `Map`. */
export class HashTable {
  /** Pairs of a hash and its value plus one; zero marks a free slot. */
  private slots: Int32Array;
  private size = 0;

  constructor(expectedKeys: number = 0) {
    this.slots = new Int32Array(2 * 2 ** Math.ceil(Math.log2(expectedKeys * 1.5 + 16)));
  }

  get(hash: number): number {
    return this.slots[this.slotOf(hash) + 1] - 1;
  }

  /** Gives the value that was there, or `ABSENT`. */
  swap(hash: number, value: number): number {
    const slot = this.slotOf(hash);
    const before = this.slots[slot + 1] - 1;
    this.slots[slot] = hash;
    this.slots[slot + 1] = value + 1;
    if (before === ABSENT && ++this.size * 2.8 > this.slots.length) this.grow();
    return before;
  }

  private slotOf(hash: number): number {
    const { slots } = this;
    const mask = slots.length - 1;
    let slot = ((hash ^ (hash >>> 16)) << 1) & mask;
    while (slots[slot + 1] !== 0 && slots[slot] !== hash) slot = (slot + 2) & mask;
    return slot;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * 2);
    this.size = 0;
    for (let slot = 0; slot < old.length; slot += 2) if (old[slot + 1] !== 0) this.swap(old[slot], old[slot + 1] - 1);
  }
}
