import { perObject } from "../../values/lazy.js";
import { common, daysIn, hull, overlaps } from "../../values/spans.js";
import type { Download, Entries, Entry } from "../entries.js";
import { ABSENT, HashTable, mix } from "../hashing.js";
import { textHashes } from "../row-text.js";
import { noAgreement, type SeenRows, type Agreement } from "./agreement.js";
import { balanceEnds } from "./balance-ends.js";
import type { Cluster } from "./cluster.js";

const MIN_IDENTICAL_ROWS = 3;
const SAME_SHARE = 0.8;
const APART_SHARE = 0.5;
const SEAM_DAYS = 5;
const SAMPLE_ROWS = 100;

/** What the rows say to a download and a cluster being one account. */
export interface Verdict {
  readonly says: "same" | "reworded" | "apart" | "unsure" | "nothing";
  readonly identical: number;
  readonly compared: number;
}

function balancesDiffer({ alike, otherBalance }: Agreement): boolean {
  return otherBalance >= alike.length * SAME_SHARE;
}

/** Under one name the smaller export sets the measure: a late or filtered download lacks rows and is no other account. */
export function underSameName(
  seen: SeenRows,
  download: Download,
  cluster: Cluster,
  tally: Agreement = noAgreement(),
): Verdict {
  // An app that holds several currencies gives each its own export, all under one name.
  const currencies = [download, ...cluster.downloads].map(({ rows }) =>
    rows.currency?.values.length === 1 ? rows.currency.values[0] : "",
  );
  if (!currencies.includes("") && currencies.lastIndexOf(currencies[0]) === 0)
    return { says: "apart", identical: 0, compared: 0 };
  const sharedDays = cluster.spans.reduce((days, span) => days + daysIn(common(span, download)), 0);
  if (sharedDays === 0) return { says: "nothing", identical: 0, compared: 0 };
  const { identical } = tally;
  const ours = seen.rowsCoveredBy(cluster, download);
  const compared = Math.max(1, Math.min(ours, seen.rowsIn(cluster, download)));
  const verdict = (says: Verdict["says"]): Verdict => ({ says, identical, compared });
  if (identical >= compared * SAME_SHARE)
    return verdict(balancesDiffer(tally) && identical >= MIN_IDENTICAL_ROWS ? "unsure" : "same");
  const atSeam = isSeam(download, cluster, sharedDays);
  if (!atSeam && tally.alike.length >= compared * APART_SHARE) return verdict("unsure");
  // A row that was booked late lies alone, weeks inside the export before.
  if (atSeam || (ours < MIN_IDENTICAL_ROWS && ours * 5 <= download.entries.length))
    return verdict(identical === 0 && balancesMiss(seen.entries, download, cluster) ? "apart" : "nothing");
  return verdict(agreesOnOtherDays(seen.entries, download, cluster) ? "unsure" : "apart");
}

/** Exports that are cut in the middle of a day, or by a date that they do not print, share days and no rows. */
function isSeam(download: Download, cluster: Cluster, sharedDays: number): boolean {
  return sharedDays <= SEAM_DAYS && sharedDays * 2 <= Math.min(daysIn(download), daysIn(hull(cluster.spans)));
}

/** With no day between two exports, one account's would start on the balance that the other ends on. */
function balancesMiss(entries: Entries, download: Download, cluster: Cluster): boolean {
  const { opening } = balanceEnds(entries, download);
  const closings = cluster.downloads
    .filter((other) => overlaps(other, download))
    .map((other) => balanceEnds(entries, other).closing);
  return opening !== null && closings.every((closing) => closing !== null && closing !== opening);
}

/** One download may print the day of the purchase, and the next the day of the booking. */
function agreesOnOtherDays(entries: Entries, download: Download, cluster: Cluster): boolean {
  const keyOf = (entry: Entry): number => rowKey(entries, textHashes(entries.rows(entry)), entry);
  const sample = entries.datedWithin(download, hull(cluster.spans)).subarray(0, SAMPLE_ROWS);
  if (sample.length === 0 || hasManyStrangers(entries, download, sample, cluster)) return false;
  const days = {
    firstDay: entries.date[sample[0]] - SEAM_DAYS,
    lastDay: entries.date[sample[sample.length - 1]] + SEAM_DAYS,
  };
  const theirs = new Set(cluster.downloads.flatMap((other) => Array.from(entries.datedWithin(other, days), keyOf)));
  // A coffee that two accounts both buy is one row's worth of evidence, however often they buy it.
  const ours = new Set(Array.from(sample, keyOf));
  return ours.size >= MIN_IDENTICAL_ROWS && [...ours].filter((key) => theirs.has(key)).length >= ours.size * SAME_SHARE;
}

function rowKey(entries: Entries, texts: Int32Array, entry: Entry): number {
  return mix(entries.sizeHash(entry), texts[entries.index[entry]]);
}

const keysIn = perObject((entries: Entries) =>
  perObject((download: Download) => {
    const [keys, texts] = [new HashTable(download.entries.length), textHashes(download.rows)];
    for (const entry of download.entries) keys.swap(rowKey(entries, texts, entry), 0);
    return keys;
  }),
);

/** A quick no, for each of a thousand namesakes: too many of the sample are on none of the cluster's days. */
function hasManyStrangers(entries: Entries, { rows }: Download, sample: Uint32Array, { downloads }: Cluster): boolean {
  const [texts, theirs] = [textHashes(rows), downloads.map(keysIn(entries))];
  const strangers: number[] = [];
  for (let place = 0; place < sample.length; place++) {
    const key = rowKey(entries, texts, sample[place]);
    if (strangers.includes(key) || theirs.some((keys) => keys.get(key) !== ABSENT)) continue;
    if (sample.length - strangers.push(key) < Math.floor(sample.length * SAME_SHARE)) return true;
  }
  return false;
}

export function underOtherName(seen: SeenRows, download: Download, cluster: Cluster, tally: Agreement): Verdict {
  const { identical, alike } = tally;
  // Busy accounts share a few amounts by chance, and there may be hundreds of them to count rows against.
  const isChance =
    identical === 0 &&
    alike.length < Math.max(MIN_IDENTICAL_ROWS, seen.entries.datedWithin(download, hull(cluster.spans)).length / 4);
  if (isChance || balancesDiffer(tally)) return { says: "apart", identical, compared: 0 };
  const compared = Math.max(alike.length, (seen.rowsCoveredBy(cluster, download) + seen.rowsIn(cluster, download)) / 2);
  // The same days and amounts in other words: the bank's second format, or a budgeting program's copy.
  if (identical < compared * SAME_SHARE && alike.length >= Math.max(MIN_IDENTICAL_ROWS, compared * SAME_SHARE))
    return { says: "reworded", identical: alike.length, compared: Math.ceil(compared) };
  const enough = identical >= MIN_IDENTICAL_ROWS || tally.sameBalance > 0;
  const mostly = identical >= compared * SAME_SHARE;
  // An export whose every row is in another is suspect however much more the other holds.
  const partly =
    identical >= Math.min(compared * APART_SHARE, download.entries.length, seen.rowsIn(cluster, hull(cluster.spans)));
  const says = enough && mostly ? "same" : mostly || (enough && partly) ? "unsure" : "apart";
  return { says, identical, compared: Math.ceil(compared) };
}
