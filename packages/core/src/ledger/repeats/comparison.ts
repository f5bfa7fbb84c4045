// What speaks for and against two rows of equal amount being one: `a` from an older export, `b` from a newer.
import type { Day } from "../../values/calendar.js";
import { common, contains, daysIn } from "../../values/spans.js";
import { continues } from "../accounts/balance-ends.js";
import type { Download, Entries, Entry } from "../entries.js";
import { sameText } from "../same-text.js";

export const REPEAT_DAYS = 5;

/** Whether either export takes up where the other leaves off, so that they share no row. */
export function followOn(entries: Entries, one: Download, other: Download): boolean {
  return (
    (one.lastDay <= other.firstDay && continues(entries, one, other)) ||
    (other.lastDay <= one.firstDay && continues(entries, other, one))
  );
}

export function idsDiffer(entries: Entries, a: Entry, b: Entry): boolean {
  const one = entries.text(a, "id");
  const other = one && entries.text(b, "id");
  return one !== other && other !== "";
}

export function balancesDiffer(entries: Entries, a: Entry, b: Entry): boolean {
  const one = entries.balance(a);
  return one !== undefined && one !== (entries.balance(b) ?? one);
}

/** A download may reorder a day, which changes its balances. Only exports that follow on show two rows to be two. */
export function balancesTellApart(entries: Entries, a: Entry, b: Entry): boolean {
  return balancesDiffer(entries, a, b) && followOn(entries, entries.downloadOf(a), entries.downloadOf(b));
}

/** An account that is topped up and spent down prints the same amount and balance day after day. */
export function balanceRecurs(entries: Entries, a: Entry, b: Entry, agreedDays: ReadonlySet<Day>): boolean {
  const [older, newer] = [entries.downloadOf(a), entries.downloadOf(b)];
  if (entries.date[a] === entries.date[b]) return false;
  if (followOn(entries, older, newer)) return true;
  if (contains(newer, entries.booked[a]) || contains(older, entries.booked[b])) return false;
  // One row cannot lie before a row that both exports share in one of them, and after it in the other.
  for (let day = entries.date[a]; day <= entries.date[b]; day++) if (agreedDays.has(day)) return true;
  return false;
}

/** `a` is missing from a newer export that covers its day, and that export has an equal amount of its own. */
export function isMissingFromNewer(entries: Entries, a: Entry, b: Entry, repeatCount: number): boolean {
  const newer = entries.downloadOf(b);
  if (!contains(newer, entries.booked[a]) || followOn(entries, entries.downloadOf(a), newer)) return false;
  if (entries.date[a] === entries.date[b]) return true;
  return entries.booked[a] > newer.firstDay && trulyOverlap(entries, a, b, repeatCount);
}

/** A restaurant's charge is downloaded while it is pending, and again with the tip. */
export function hasNewAmount(entries: Entries, a: Entry, b: Entry): boolean {
  const newer = entries.downloadOf(b);
  const isGone = entries.booked[a] > newer.firstDay && entries.booked[a] <= newer.lastDay;
  return isGone && entries.date[b] >= entries.date[a] && entries.sign[a] === entries.sign[b] && sameText(entries, a, b);
}

/** `b` is missing from an older export that covers its day, and that export has the same row a little earlier. */
export function isMissingFromOlder(entries: Entries, a: Entry, b: Entry, repeatCount: number): boolean {
  const isCovered = entries.booked[b] < entries.downloadOf(a).lastDay;
  return isCovered && trulyOverlap(entries, a, b, repeatCount) && sameText(entries, a, b);
}

/** Exports cut by a booking day that they do not print share a few days at the seam, and no rows. */
function trulyOverlap(entries: Entries, a: Entry, b: Entry, repeatCount: number): boolean {
  return repeatCount >= 2 || daysIn(common(entries.downloadOf(a), entries.downloadOf(b))) > REPEAT_DAYS;
}
