import type { Day } from "../../values/calendar.js";
import { perObject } from "../../values/lazy.js";
import { common, contains, daysIn } from "../../values/spans.js";
import { type BalanceEnds, balanceEnds } from "../accounts/balance-ends.js";
import type { Download, Entries, Entry } from "../entries.js";
import { sameText } from "../same-text.js";

export const REPEAT_DAYS = 5;

/** What speaks for and against two rows of equal amount being one: `a` from an older export, `b` from a newer. */
export class Comparison {
  private readonly entries: Entries;
  private readonly ends: (download: Download) => BalanceEnds;

  constructor(entries: Entries) {
    this.entries = entries;
    this.ends = perObject((download: Download) => balanceEnds(entries, download));
  }

  /** Whether the later export starts on the balance that the earlier ends on, so that they share no row. */
  followOn(one: Download, other: Download): boolean {
    const follows = (earlier: Download, later: Download): boolean =>
      earlier.lastDay <= later.firstDay &&
      this.ends(earlier).closing !== null &&
      this.ends(earlier).closing === this.ends(later).opening;
    return follows(one, other) || follows(other, one);
  }

  idsDiffer(a: Entry, b: Entry): boolean {
    const one = this.entries.text(a, "id");
    const other = one && this.entries.text(b, "id");
    return one !== other && other !== "";
  }

  balancesDiffer(a: Entry, b: Entry): boolean {
    const one = this.entries.balance(a);
    return one !== undefined && one !== (this.entries.balance(b) ?? one);
  }

  /** A download may reorder a day, which changes its balances. Only exports that follow on show two rows to be two. */
  balancesTellApart(a: Entry, b: Entry): boolean {
    return this.balancesDiffer(a, b) && this.followOn(this.entries.downloadOf(a), this.entries.downloadOf(b));
  }

  /** An account that is topped up and spent down prints the same amount and balance day after day. */
  balanceRecurs(a: Entry, b: Entry, agreedDays: ReadonlySet<Day>): boolean {
    const { entries } = this;
    const [older, newer] = [entries.downloadOf(a), entries.downloadOf(b)];
    if (entries.date[a] === entries.date[b]) return false;
    if (this.followOn(older, newer)) return true;
    if (contains(newer, entries.booked[a]) || contains(older, entries.booked[b])) return false;
    // One row cannot lie before a row that both exports share in one of them, and after it in the other.
    for (let day = entries.date[a]; day <= entries.date[b]; day++) if (agreedDays.has(day)) return true;
    return false;
  }

  /** `a` is missing from a newer export that covers its day, and that export has an equal amount of its own. */
  isMissingFromNewer(a: Entry, b: Entry, repeatCount: number): boolean {
    const { entries } = this;
    const newer = entries.downloadOf(b);
    if (!contains(newer, entries.booked[a]) || this.followOn(entries.downloadOf(a), newer)) return false;
    return (
      entries.date[a] === entries.date[b] ||
      (entries.booked[a] > newer.firstDay && this.trulyOverlap(a, b, repeatCount))
    );
  }

  /** A restaurant's charge is downloaded while it is pending, and again with the tip. */
  hasNewAmount(a: Entry, b: Entry): boolean {
    const { entries } = this;
    const newer = entries.downloadOf(b);
    const isGone = entries.booked[a] > newer.firstDay && entries.booked[a] <= newer.lastDay;
    return (
      isGone && entries.date[b] >= entries.date[a] && entries.sign[a] === entries.sign[b] && sameText(entries, a, b)
    );
  }

  /** `b` is missing from an older export that covers its day, and that export has the same row a little earlier. */
  isMissingFromOlder(a: Entry, b: Entry, repeatCount: number): boolean {
    const { entries } = this;
    return (
      entries.booked[b] < entries.downloadOf(a).lastDay &&
      this.trulyOverlap(a, b, repeatCount) &&
      sameText(entries, a, b)
    );
  }

  /** Exports cut by a booking day that they do not print share a few days at the seam, and no rows. */
  private trulyOverlap(a: Entry, b: Entry, repeatCount: number): boolean {
    return repeatCount >= 2 || daysIn(common(this.entries.downloadOf(a), this.entries.downloadOf(b))) > REPEAT_DAYS;
  }
}
