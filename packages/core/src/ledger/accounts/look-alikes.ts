import type { Entries } from "../entries.js";
import { mix } from "../hashing.js";

const MAX_TABLE_BITS = 22;

/**
 * A column with 1 for each row whose day and amount another download may also have. Most rows have no such twin, and one
 * day's rows lie together, so this pass spares them a look-up in a table of the whole folder.
 */
export function lookAlikes(entries: Entries): Uint8Array {
  const { length, date, download, sign } = entries;
  const hasTwin = new Uint8Array(length);
  /** By hash, the day's first row with it, plus one. */
  let firsts = new Int32Array(0);
  let slots = new Int32Array(0);
  for (let start = 0, end = 0; start < length; start = end) {
    while (end < length && date[end] === date[start]) end++;
    if (download[start] === download[end - 1] && !entries.downloadOf(start).places) continue;
    const size = 2 ** Math.min(36 - Math.clz32(end - start), MAX_TABLE_BITS);
    if (firsts.length < size) firsts = new Int32Array(size);
    if (slots.length < end - start) slots = new Int32Array((end - start) * 2);
    for (let entry = start; entry < end; entry++) {
      const slot = (slots[entry - start] = (mix(entries.sizeHash(entry), sign[entry]) >>> 4) & (size - 1));
      if (firsts[slot] <= start) firsts[slot] = entry + 1;
      else if (download[firsts[slot] - 1] !== download[entry]) hasTwin[firsts[slot] - 1] = 1;
    }
    for (let entry = start; entry < end; entry++) hasTwin[entry] = hasTwin[firsts[slots[entry - start]] - 1];
  }
  return hasTwin;
}
