import type { Entries, Entry } from "../entries.js";
import { rowWording } from "../row-wording.js";
import { EARNINGS } from "../wording/wording.js";

/** A dividend or a custody fee names a symbol too, but moves no units. */
export function isTrade(entries: Entries, entry: Entry): boolean {
  const { symbol, quantity } = entries.file(entry).rows;
  if (!symbol || entries.coded(entry, "symbol") === "") return false;
  if (entries.sign[entry] > 0 && rowWording(entries)(entry) & EARNINGS) return false;
  return !quantity || quantity.units[entries.index[entry]] !== 0n;
}
