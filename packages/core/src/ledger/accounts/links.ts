import { groupBy } from "../../values/collections.js";
import { perObject } from "../../values/lazy.js";
import { common, daysIn, hull, mergeSpans } from "../../values/spans.js";
import { compareText, fold, quote } from "../../values/text.js";
import { accountWords, partyWords } from "../../words/wording/plain-words.js";
import type { Download, Entries } from "../entries.js";
import { balancesDiffer } from "../repeats/comparison.js";
import { namedCurrency } from "./agreement.js";
import { balanceEnds } from "./balance-ends.js";
import { withoutNumber } from "./own-names.js";
import { agrees, FEW_ROWS, resemblance, shareWords, SHIFT_DAYS } from "./resemblance.js";

const MAX_COMPARED_ACCOUNTS = 200;

const MANY_ROWS = 8;
const MAX_SEAM_DAYS = 35;
const SAMPLE_ROWS = 100;
/** What is left of the download's date in a file's name. Ids are made from the stem, so it has to stay there. */
const WEEKDAY = /\b(?:mon|tues|wednes|thurs|fri|satur|sun)day\b/;

/** Exports that are already taken for one account. */
export interface Linkable {
  readonly name: string;
  /** What its parts were called before the settings renamed them. */
  readonly ownNames: readonly string[];
  readonly downloads: readonly Download[];
  /** The user has said which files it has, so their names tie it to no others. */
  readonly isGlobbed: boolean;
}

/** Why two candidates are one account. It keeps the name of `host`. */
export interface Link<Own extends Linkable> {
  readonly host: Own;
  readonly other: Own;
  readonly evidence: string;
}

/** One account whose exports differ in layout, format or wording. `doubted` pairs are compared whatever their layouts. */
export function acrossLayouts<Own extends Linkable>(
  entries: Entries,
  all: readonly Own[],
  doubted: readonly (readonly [Own, Own])[],
): Link<Own>[] {
  const compared = all.length > MAX_COMPARED_ACCOUNTS ? [] : all;
  const pairs = compared.flatMap((a, place) =>
    compared
      .slice(0, place)
      .flatMap((b) => (shareLayout(a, b) && !shareName(a, b) && !shareWholeNumber(a, b) ? [] : [[a, b] as const])),
  );
  const byRows: Link<Own>[] = [];
  const byName: Link<Own>[] = [];
  for (const pair of [...pairs, ...doubted]) {
    const [host, other] = pair.toSorted(bestNameFirst);
    if (areKnownApart(entries, host, other)) continue;
    // Two children's accounts at one bank get the same pocket money in the same words.
    const isKin = shareLayout(host, other)
      ? isPutAway(host, other)
      : shareName(host, other) || shareNumber(host, other);
    const least = isKin ? 1 : shareLayout(host, other) ? MANY_ROWS : FEW_ROWS;
    const rows = rowEvidence(entries, host.downloads, other.downloads, least);
    const evidence = rows ?? nameEvidence(entries, host, other);
    if (evidence) (rows ? byRows : byName).push({ host, other, evidence: `${quote(other.name)} ${evidence}` });
  }
  // A name that leads on to two accounts of the same days leads to neither.
  const rivals = (own: Own, partner: Own): boolean =>
    byName.some(({ host, other }) => {
      const rival = host === own ? other : other === own ? host : partner;
      return (
        rival !== partner &&
        sharedDays(rival, partner) > SHIFT_DAYS &&
        !byRows.some((link) => isOf(link, rival, partner))
      );
    });
  const unrivalled = byName.filter(({ host, other }) => !rivals(host, other) && !rivals(other, host));
  // Each link renames what is joined so far, so the best name comes last.
  return [...byRows, ...unrivalled.sort((a, b) => bestNameFirst(b.host, a.host))];
}

const isOf = ({ host, other }: Link<Linkable>, ...both: Linkable[]): boolean =>
  [host, other].every((own) => both.includes(own));

const traitsOf = perObject(({ downloads, ownNames }: Linkable) => ({
  spans: mergeSpans(downloads),
  layouts: [...groupBy(downloads, ({ file }) => file.layoutId).keys()],
  isStated: downloads.some(({ statedAccount }) => statedAccount !== ""),
  type: downloads.find(({ type }) => type !== null)?.type,
  names: new Set(
    [...ownNames.map(withoutNumber), ...downloads.map(({ file }) => file.accountStem)].map((name) =>
      fold(name).replace(/.*\//, "").replace(WEEKDAY, ""),
    ),
  ),
  stems: new Set(downloads.map(({ file }) => file.accountStem)),
  numbers: [...new Set(downloads.flatMap(numbersOf))],
}));

function numbersOf({ statedAccount, file }: Download): string[] {
  const text = statedAccount === "" ? file.accountStem : statedAccount.replace(/(?<=\d)[ .-](?=\d)/g, "");
  return text.match(/\d{4,}/g) ?? [];
}

/** The older name stays, since it is the one that the user has seen. */
function bestNameFirst(a: Linkable, b: Linkable): number {
  const numbered = ({ name }: Linkable): number => (name === withoutNumber(name) ? 0 : 1);
  return (
    numbered(a) - numbered(b) ||
    traitsOf(a).spans[0].firstDay - traitsOf(b).spans[0].firstDay ||
    compareText(a.name, b.name)
  );
}

const shareLayout = (a: Linkable, b: Linkable): boolean =>
  traitsOf(a).layouts.some((id) => traitsOf(b).layouts.includes(id));

const shareName = (a: Linkable, b: Linkable): boolean =>
  [...traitsOf(a).names].some((name) => traitsOf(b).names.has(name));

/** One name in two subfolders, and mostly on other days: an export was put away. His and hers would run side by side. */
function isPutAway(a: Linkable, b: Linkable): boolean {
  const days = [a, b].map((own) => traitsOf(own).spans.reduce((sum, span) => sum + daysIn(span), 0));
  const isElsewhere = [...traitsOf(a).stems].every((stem) => !traitsOf(b).stems.has(stem));
  return shareName(a, b) && isElsewhere && sharedDays(a, b) * 2 <= Math.min(...days);
}

/** One format prints the last four digits, another the whole number, and a third the IBAN that holds it. */
function shareNumber(a: Linkable, b: Linkable): boolean {
  const holds = (long: string, short: string): boolean =>
    short.length > 6 ? long.includes(short) : long.endsWith(short);
  return traitsOf(a).numbers.some((one) => traitsOf(b).numbers.some((other) => holds(one, other) || holds(other, one)));
}

/** In one layout it takes a whole number, since two files' names may share a year or a counter. */
function shareWholeNumber(a: Linkable, b: Linkable): boolean {
  return traitsOf(a).numbers.some((one) => one.length > 6 && traitsOf(b).numbers.includes(one));
}

function sharedDays(a: Linkable, b: Linkable): number {
  return traitsOf(a).spans.reduce(
    (sum, one) => traitsOf(b).spans.reduce((days, other) => days + daysIn(common(one, other)), sum),
    0,
  );
}

function areKnownApart(entries: Entries, a: Linkable, b: Linkable): boolean {
  const currencyOf = ({ downloads }: Linkable): string => namedCurrency(entries, downloads[0].entries[0]);
  const statesTwo = traitsOf(a).isStated && traitsOf(b).isStated && shareLayout(a, b);
  return statesTwo || new Set([currencyOf(a), currencyOf(b), ""]).size > 2;
}

/**
 * Each must hold the other's rows: a bank's export holds all of a wallet's purchases, and is not that wallet. Down to
 * `least` rows will do where most name the same payees.
 */
export function rowEvidence(
  entries: Entries,
  a: readonly Download[],
  b: readonly Download[],
  least: number,
): string | undefined {
  const found = resemblance(entries, a, b);
  if (!agrees(found) || !agrees(resemblance(entries, b, a))) return undefined;
  const { pairs, compared } = found;
  const inMost = (test: typeof shareWords): boolean =>
    pairs.filter(([one, other]) => test(entries, one, other)).length * 2 > pairs.length;
  // In one layout and under two names, a rewording still names some of the same payees.
  const share = (key: "layoutId" | "accountStem"): boolean =>
    a.some(({ file }) => b.some((other) => other.file[key] === file[key]));
  const areStrangers =
    share("layoutId") &&
    !share("accountStem") &&
    pairs.filter(([one, other]) => shareWords(entries, one, other)).length * 4 < pairs.length;
  const isEnough = (pairs.length >= MANY_ROWS && !areStrangers) || (pairs.length >= least && inMost(shareWords));
  if (!isEnough || inMost(balancesDiffer)) return undefined;
  return `has the same amounts on about the same days, in ${pairs.length} of ${compared} rows compared`;
}

/** For exports that share no more than a seam. */
function nameEvidence(entries: Entries, a: Linkable, b: Linkable): string | undefined {
  if ([a, b].some(({ isGlobbed }) => isGlobbed)) return undefined;
  const [early, late] = [a, b].toSorted(
    (one, other) => traitsOf(one).spans[0].firstDay - traitsOf(other).spans[0].firstDay,
  );
  const [before, after] = [hull(early.downloads), hull(late.downloads)];
  const fillsHole = after.lastDay < before.lastDay && shareLayout(a, b) && isPutAway(a, b);
  if (sharedDays(a, b) > Math.min(SHIFT_DAYS * (fillsHole ? 2 : 1), daysIn(before) / 2, daysIn(after) / 2))
    return undefined;
  if (new Set([traitsOf(a).type, traitsOf(b).type, undefined]).size > 2) return undefined;
  if (!shareLayout(a, b) && shareNumber(a, b)) return "carries the same account number in another layout";
  if (!shareName(a, b) && shareWholeNumber(a, b)) return "has the same account number in its name";
  const numbersDiffer = traitsOf(a).numbers.length > 0 && traitsOf(b).numbers.length > 0 && !shareNumber(a, b);
  if (!shareName(a, b) || numbersDiffer) return undefined;
  if (fillsHole) return "fills a hole between this account's exports, under the same name";
  const [next] = late.downloads.toSorted((one, other) => one.firstDay - other.firstDay);
  const [last] = early.downloads
    .filter(({ firstDay }) => firstDay <= next.firstDay)
    .sort((one, other) => other.lastDay - one.lastDay);
  if (next.firstDay - last.lastDay > MAX_SEAM_DAYS) return undefined;
  if (new Set([balanceEnds(entries, last).closing, balanceEnds(entries, next).opening, null]).size > 2)
    return undefined;
  // Every bank has an "export.csv".
  const isOwnName = accountWords(next.file.accountStem).length > 0;
  return isOwnName || hasFamiliarPayees(entries, last, next) ? "follows on under the same name" : undefined;
}

function hasFamiliarPayees(entries: Entries, last: Download, next: Download): boolean {
  const wordsOf = (rows: Uint32Array): Set<string> =>
    new Set([...rows].flatMap((entry) => partyWords(entries.fullText(entry))));
  const [known, words] = [wordsOf(last.entries.subarray(-SAMPLE_ROWS)), wordsOf(next.entries.subarray(0, SAMPLE_ROWS))];
  return [...words].filter((word) => known.has(word)).length * 3 > Math.min(known.size, words.size);
}
