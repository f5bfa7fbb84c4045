import type { Rows } from "../rows/file-reading.js";
import { perObject } from "../values/lazy.js";
import type { Entries, Entry } from "./entries.js";

const SAMPLE_ROWS = 500;

/** A column that numbers the rows of each download, or mostly says "NONREF", identifies nothing. */
const idsIdentify = perObject(({ id, length }: Rows): boolean => {
  if (!id) return false;
  const ends = [id.at(0), id.at(length - 1)].map((text) => text.replace(/^0+(?=\d)/, "")).sort();
  if (ends.join() === `1,${length}` || ends.join() === `0,${length - 1}`) return false;
  const sample = Array.from({ length: Math.min(length, SAMPLE_ROWS) }, (_, index) => id.at(index)).filter(Boolean);
  // A fee may share the id of its payment.
  return new Set(sample).size * 2 > sample.length;
});

/** "" where the row has no id that could identify it. */
export function bankId(entries: Entries, entry: Entry): string {
  return idsIdentify(entries.file(entry).rows) ? entries.text(entry, "id") : "";
}
