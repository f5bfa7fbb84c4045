import type { Edit } from "../../saved/settings.js";
import { lazy } from "../../values/lazy.js";
import { compareText } from "../../values/text.js";
import type { Account } from "../accounts/account.js";
import { type Download, type Entries, type Entry, NO_ENTRY } from "../entries.js";
import type { Ids } from "../ids.js";
import { COUNTED, NOT_POSTED, Overlap, REPEAT, REPEAT_REASONS, type Sightings } from "./overlap.js";

export { COUNTED, NOT_POSTED, REPEAT };
export type RepeatReason = (typeof REPEAT_REASONS)[number];

/** Which sighting of each transaction counts. */
export interface Repeats extends Sightings {
  /** Why an entry whose standing is `REPEAT` is one. */
  readonly reasonFor: (entry: Entry) => RepeatReason;
  /** Every row of the entry's transaction, the original first. */
  readonly sightings: (entry: Entry) => Entry[];
}

export function detectRepeats(entries: Entries, accounts: readonly Account[], currency: Uint32Array): Sightings {
  const { length } = entries;
  const [standing, original, reason] = [new Uint8Array(length), new Uint32Array(length), new Uint8Array(length)];
  for (let entry = 0; entry < length; entry++) original[entry] = entry;
  for (const download of entries.downloads)
    if (download.rows.notPosted)
      for (const entry of download.entries) if (!entries.isPosted(entry)) standing[entry] = NOT_POSTED;
  const found: Sightings = { standing, original, reason, suspects: [] };
  const scratch = { ...found, takenBy: new Uint32Array(length), isPaired: new Uint8Array(length) };
  for (const { downloads } of accounts)
    if (downloads.length > 1) new Overlap(entries, currency, scratch).layAll(downloads.toSorted(latestFirst));
  found.suspects.sort(([a], [b]) => a - b);
  return found;
}

/** With the user's word on what counts. An edit to either row of a suspected pair settles the suspicion. */
export function settleRepeats(detected: Sightings, edits: readonly Edit[], ids: Ids): Repeats {
  const marks = new Map<Entry, boolean>();
  for (const { transaction, counted } of edits) if (counted !== undefined) marks.set(ids.find(transaction), counted);
  marks.delete(NO_ENTRY);
  const { reason } = detected;
  // Ids go on reading what was detected.
  const standing = marks.size > 0 ? detected.standing.slice() : detected.standing;
  const original = marks.size > 0 ? detected.original.slice() : detected.original;
  for (const [entry, counted] of marks) {
    // A row that is a repeat by now stays one: dropping its original too would lose the transaction.
    if (!counted && standing[entry] !== COUNTED) continue;
    standing[entry] = counted ? COUNTED : REPEAT;
    original[entry] = entry;
    reason[entry] = REPEAT_REASONS.indexOf("edit");
  }
  const nextSighting = lazy(() => {
    const next = new Int32Array(original.length).fill(NO_ENTRY);
    for (let entry = next.length - 1; entry >= 0; entry--)
      if (original[entry] !== entry) [next[entry], next[original[entry]]] = [next[original[entry]], entry];
    return next;
  });
  const sightings = (entry: Entry): Entry[] => {
    const found: Entry[] = [];
    for (let seen = original[entry]; seen !== NO_ENTRY; seen = nextSighting()[seen]) found.push(seen);
    return found;
  };
  const suspects = detected.suspects.filter((pair) => !pair.some((entry) => marks.has(entry)));
  return { standing, original, reason, suspects, sightings, reasonFor: (entry) => REPEAT_REASONS[reason[entry]] };
}

/** Between equals the shorter name goes first, which is the original and not "export (1).csv". */
function latestFirst(a: Download, b: Download): number {
  return (
    b.lastDay - a.lastDay ||
    b.entries.length - a.entries.length ||
    a.file.name.length - b.file.name.length ||
    compareText(a.file.name, b.file.name) ||
    a.index - b.index
  );
}
