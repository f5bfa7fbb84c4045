import type { Edit } from "../../saved/settings.js";
import { lazy } from "../../values/lazy.js";
import { compareText } from "../../values/text.js";
import type { Account } from "../accounts/account.js";
import { type Download, type Entries, type Entry, NO_ENTRY } from "../entries.js";
import type { Ids } from "../ids.js";
import { type Findings, Overlap, type RepeatEvidence } from "./overlap.js";

export const COUNTED = 0;
export const REPEAT = 1;
export const NOT_POSTED = 2;

const REASONS = ["text", "id", "balance", "edit"] as const;
export type RepeatReason = RepeatEvidence | "edit";

/** Which sighting of each transaction counts. */
export class Repeats {
  /** Column: `COUNTED`, `REPEAT` or `NOT_POSTED`. */
  readonly standing: Uint8Array;
  /** Column: the sighting that supplies the fields of the entry's transaction. */
  readonly original: Uint32Array;
  /** Pairs of counted rows that may be one transaction, the older export's first. */
  readonly suspects: readonly (readonly [Entry, Entry])[];
  private readonly reason: Uint8Array;
  private readonly nextSighting = lazy(() => {
    const next = new Int32Array(this.original.length).fill(NO_ENTRY);
    for (let entry = next.length - 1; entry >= 0; entry--) {
      const original = this.original[entry];
      if (original !== entry) [next[entry], next[original]] = [next[original], entry];
    }
    return next;
  });

  private constructor(standing: Uint8Array, original: Uint32Array, reason: Uint8Array, suspects: Repeats["suspects"]) {
    this.standing = standing;
    this.original = original;
    this.reason = reason;
    this.suspects = suspects;
  }

  static detect(entries: Entries, accounts: readonly Account[], currency: Uint32Array): Repeats {
    const standing = new Uint8Array(entries.length);
    const original = new Uint32Array(entries.length);
    const reason = new Uint8Array(entries.length);
    const suspects: [Entry, Entry][] = [];
    for (let entry = 0; entry < entries.length; entry++) original[entry] = entry;
    for (const download of entries.downloads)
      if (download.rows.notPosted)
        for (const entry of download.entries) if (!entries.isPosted(entry)) standing[entry] = NOT_POSTED;
    const scratch = { takenBy: new Uint32Array(entries.length), isPaired: new Uint8Array(entries.length) };
    const findings: Findings = {
      repeat(entry, of, evidence) {
        standing[entry] = REPEAT;
        original[entry] = of;
        reason[entry] = REASONS.indexOf(evidence);
      },
      suspect: (entry, of) => suspects.push([entry, of]),
    };
    for (const { downloads } of accounts)
      if (downloads.length > 1)
        new Overlap(entries, currency, scratch).layAll(downloads.toSorted(latestFirst), findings);
    return new Repeats(
      standing,
      original,
      reason,
      suspects.sort(([a], [b]) => a - b),
    );
  }

  /** With the user's word on what counts. An edit to either row of a suspected pair settles the suspicion. */
  overruled(edits: readonly Edit[], ids: Ids): Repeats {
    const marks = new Map<Entry, boolean>();
    for (const { transaction, counted } of edits) if (counted !== undefined) marks.set(ids.find(transaction), counted);
    marks.delete(NO_ENTRY);
    if (marks.size === 0) return this;
    const [standing, original, reason] = [this.standing.slice(), this.original.slice(), this.reason.slice()];
    for (const [entry, counted] of marks) {
      // A row that is a repeat by now stays one: dropping its original too would lose the transaction.
      if (!counted && standing[entry] !== COUNTED) continue;
      standing[entry] = counted ? COUNTED : REPEAT;
      original[entry] = entry;
      reason[entry] = REASONS.indexOf("edit");
    }
    return new Repeats(
      standing,
      original,
      reason,
      this.suspects.filter((pair) => !pair.some((entry) => marks.has(entry))),
    );
  }

  /** Why an entry whose standing is `REPEAT` is one. */
  reasonFor(entry: Entry): RepeatReason {
    return REASONS[this.reason[entry]];
  }

  /** Every row of the entry's transaction, the original first. */
  sightings(entry: Entry): Entry[] {
    const next = this.nextSighting();
    const found: Entry[] = [];
    for (let sighting = this.original[entry]; sighting !== NO_ENTRY; sighting = next[sighting]) found.push(sighting);
    return found;
  }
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
