import type { Entries, Entry } from "../entries.js";

/** A dividend or a custody fee names a symbol too, but moves no units. */
export function isTrade(entries: Entries, entry: Entry): boolean {
  const { symbol, quantity } = entries.rows(entry);
  if (!symbol || entries.coded(entry, "symbol") === "") return false;
  if (entries.sign[entry] > 0 && entries.wording(entry).nature === "earnings") return false;
  return !quantity || quantity.units[entries.index[entry]] !== 0n;
}
