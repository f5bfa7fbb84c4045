import type { Day } from "../../values/calendar.js";
import { keep } from "../../values/collections.js";
import { common, covers, daysIn, hull, mergeSpans, overlaps, type Span } from "../../values/spans.js";
import { partyWords } from "../../words/wording/plain-words.js";
import type { Download, Entries, Entry } from "../entries.js";
import { sameText } from "../same-text.js";
import { namedCurrency } from "./agreement.js";

/** How far a bank's formats differ on a row's day: one prints the purchase's, another the booking's. */
export const SHIFT_DAYS = 5;
/** Fewer rows than this may agree by chance. */
export const FEW_ROWS = 3;
const SAMPLE_ROWS = 40;
// Most pairs of accounts have nothing in common, and need not be compared to the end.
const MAX_MISSES = 12;
const AGREEING_SHARE = 0.8;

/** How far some exports' rows are found in others by amount and day alone. */
export interface Resemblance {
  /** Sampled rows on shared days. Each has an amount of its own, since a daily coffee is found in any account. */
  readonly compared: number;
  /** Those that were found, each with its counterpart. */
  readonly pairs: readonly (readonly [Entry, Entry])[];
}

export function resemblance(entries: Entries, ours: readonly Download[], theirs: readonly Download[]): Resemblance {
  const spans = mergeSpans(theirs);
  const shared = common(hull(ours), hull(spans));
  const pairs: [Entry, Entry][] = [];
  const tried = new Set<bigint>();
  const missed: Day[] = [];
  for (const entry of sampleWithin(entries, ours, shared)) {
    const [day, amount] = [entries.booked[entry], entries.amount[entry]];
    if (!covers(spans, day) || tried.has(amount)) continue;
    tried.add(amount);
    const found = equalsNear(entries, theirs, entry);
    // Money that passes through an account mirrors the accounts on either side of it, though not word for word.
    const isPassing = found.some((other) => entries.amount[other] !== amount);
    const isTwin = (other: Entry): boolean =>
      entries.amount[other] === amount &&
      entries.date[other] === entries.date[entry] &&
      sameText(entries, entry, other);
    const isTelling =
      found.length === 0 || (!isPassing && equalsNear(entries, [entries.downloadOf(entry)], entry).length === 1);
    const counterpart = isPassing ? found.find(isTwin) : isTelling && found.length === 1 ? found[0] : undefined;
    if (counterpart !== undefined) pairs.push([entry, counterpart]);
    else if (isTelling && missed.push(day) > MAX_MISSES) break;
  }
  // Near an end of a long overlap, a row may lie just outside the other export, by a delay that other rows show.
  const lags = daysIn(shared) > SHIFT_DAYS * 3 ? pairs.map(([a, b]) => entries.booked[b] - entries.booked[a]) : [];
  return {
    compared: pairs.length + missed.filter((day) => lags.every((lag) => covers(spans, day + lag))).length,
    pairs,
  };
}

export function agrees({ compared, pairs }: Resemblance): boolean {
  return pairs.length > 0 && pairs.length >= compared * AGREEING_SHARE;
}

/** Whether two rows name someone in common. */
export function shareWords(entries: Entries, a: Entry, b: Entry): boolean {
  const words = partyWords(entries.fullText(a));
  return sameText(entries, a, b) || partyWords(entries.fullText(b)).some((word) => words.includes(word));
}

function sampleWithin(entries: Entries, downloads: readonly Download[], span: Span): Entry[] {
  const lists = downloads.map((download) => entries.datedWithin(download, span));
  const step = Math.ceil(lists.reduce((count, { length }) => count + length, 0) / SAMPLE_ROWS);
  const sample: Entry[] = [];
  let place = 0;
  for (const list of lists) {
    for (; place < list.length; place += step) sample.push(list[place]);
    place -= list.length;
  }
  return sample.filter((entry) => entries.sign[entry] !== 0 && entries.isPosted(entry));
}

/** Rows of the same size and currency on nearby days, from the export that has most of them. */
function equalsNear(entries: Entries, downloads: readonly Download[], entry: Entry): Entry[] {
  const days = { firstDay: entries.date[entry] - SHIFT_DAYS, lastDay: entries.booked[entry] + SHIFT_DAYS };
  const [size, currency] = [entries.sizeHash(entry), namedCurrency(entries, entry)];
  const isEqual = (other: Entry): boolean =>
    entries.sizeHash(other) === size &&
    entries.isPosted(other) &&
    (currency === "" || currency === (namedCurrency(entries, other) || currency));
  return downloads
    .filter((download) => overlaps(download, days))
    .map((download) => [...keep(entries.datedWithin(download, days), isEqual)])
    .reduce((most, some) => (some.length > most.length ? some : most), []);
}
