import { perObject } from "../../values/lazy.js";
import { agrees, FEW_ROWS, resemblance, shareWords } from "../accounts/resemblance.js";
import type { Download, Entries } from "../entries.js";
import { sameText } from "../same-text.js";
import { followOn } from "./comparison.js";

/** How a newer export tells an older one's rows again, in other words or on other days. */
export interface Retelling {
  /** How many days later it usually books a row, and at the most. */
  readonly usualLag: number;
  readonly longestLag: number;
  /** Whether it prints other days, so that equal rows of one day are two purchases. */
  readonly isShifted: boolean;
}

const retellings = perObject((entries: Entries) =>
  perObject((older: Download) => perObject((newer: Download) => findRetelling(entries, older, newer))),
);

/** Null where the two exports of one account share no rows, or share them in the same words. */
export const retelling = (entries: Entries, older: Download, newer: Download): Retelling | null =>
  retellings(entries)(older)(newer);

function findRetelling(entries: Entries, older: Download, newer: Download): Retelling | null {
  if (followOn(entries, older, newer)) return null;
  const found = resemblance(entries, [older], [newer]);
  const { pairs } = found;
  // An export of one holder's card is only a part of the other.
  if (!agrees(found) && !agrees(resemblance(entries, [newer], [older]))) return null;
  const inOtherLayout = older.file.layoutId !== newer.file.layoutId;
  const sameDay = pairs.filter(([a, b]) => entries.date[a] === entries.date[b]);
  // One row that reads differently among many that do not may well be another purchase.
  const unchanged = sameDay.filter(([a, b]) => sameText(entries, a, b));
  if (!inOtherLayout && unchanged.length * 2 >= pairs.length) return null;
  if (pairs.length < FEW_ROWS && !(inOtherLayout && sameDay.some(([a, b]) => shareWords(entries, a, b)))) return null;
  const lags = pairs.map(([a, b]) => entries.booked[b] - entries.booked[a]).sort((a, b) => a - b);
  return {
    usualLag: lags[lags.length >>> 1],
    longestLag: lags[lags.length - 1],
    isShifted: sameDay.length * 2 < pairs.length,
  };
}
