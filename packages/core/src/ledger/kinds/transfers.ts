import { groupBy } from "../../values/collections.js";
import { abs } from "../../values/decimal.js";
import { type Entry, NO_ENTRY } from "../entries.js";
import { COUNTED } from "../repeats/repeats.js";
import { NO_ACCOUNT } from "./mentions.js";
import { Opposites } from "./opposites.js";
import { DOUBTFUL, pairStrength, routeOf } from "./pair-strength.js";
import { ANY_TRANSFER, NAMED, OWN_WORDING, type TransferEvidence } from "./transfer-evidence.js";
import { isTrade } from "./trades.js";

export interface Transfer {
  /** `NO_ENTRY` where the other leg is not in the folder. */
  readonly partner: Entry;
  /** `NO_ACCOUNT` where it is not known. */
  readonly otherAccount: number;
  readonly reason: "paired" | "paired_by_user" | "marked" | "card_payment" | "names_account";
}

// The best-attested pairs form first, so that a weaker one cannot take a leg from them.
const STRENGTHS = [NAMED + OWN_WORDING, NAMED, OWN_WORDING, ANY_TRANSFER];
const MIRRORED_TIMES = 3;

export interface FoundTransfers {
  readonly transfers: ReadonlyMap<Entry, Transfer>;
  /** Rows that read as the user's own money moving, and are no transfer for want of another leg. In order. */
  readonly loose: readonly Entry[];
}

export function findTransfers(evidence: TransferEvidence): FoundTransfers {
  const { stage } = evidence;
  const { entries, accounts, repeats, overrides } = stage;
  const transfers = new Map<Entry, Transfer>();
  const isPaired = new Uint8Array(entries.length);
  const link = (a: Entry, b: Entry, reason: Transfer["reason"]): void => {
    transfers.set(a, { partner: b, otherAccount: accounts.index[b], reason });
    transfers.set(b, { partner: a, otherAccount: accounts.index[a], reason });
    isPaired[a] = isPaired[b] = 1;
  };
  const isFree = (entry: Entry): boolean => repeats.standing[entry] === COUNTED && isPaired[entry] === 0;
  for (const [a, b] of overrides.pairs.toReversed())
    if (a !== b && isFree(a) && isFree(b)) link(a, b, "paired_by_user");

  const seekers: Entry[] = [];
  for (let entry = 0; entry < entries.length; entry++)
    if (evidence.maySpeak(entry) && isFree(entry) && evidence.marked(entry) !== false)
      if (evidence.marked(entry) ?? (entries.sign[entry] !== 0 && !isTrade(entries, entry))) seekers.push(entry);
  if (accounts.list.length > 1) {
    const opposites = new Opposites(stage, seekers, (entry) => isPaired[entry] === 1);
    const reaches = (least: number) => (a: Entry, b: Entry) =>
      evidence.couldPair(a, b) && !isTrade(entries, b) && pairStrength(evidence, a, b) >= least;
    for (const least of STRENGTHS) opposites.pair(reaches(least), (a, b) => link(a, b, "paired"));
    const doubtful: [Entry, Entry][] = [];
    opposites.pair(reaches(DOUBTFUL), (a, b) => {
      doubtful.push([a, b]);
      isPaired[a] = isPaired[b] = 1;
    });
    for (const [a, b] of doubtful) isPaired[a] = isPaired[b] = 0;
    for (const [a, b] of onKnownRoutes(evidence, transfers, doubtful)) link(a, b, "paired");
  }

  const loose: Entry[] = [];
  for (const entry of seekers.filter(isFree)) {
    const otherAccount = evidence.namedAccount(entry);
    const unpaired = (reason: Transfer["reason"]): unknown =>
      transfers.set(entry, { partner: NO_ENTRY, otherAccount, reason });
    if (evidence.marked(entry)) unpaired("marked");
    else if (otherAccount !== NO_ACCOUNT) unpaired("names_account");
    else if (evidence.arrivesOnCard(entry)) unpaired("card_payment");
    else if (evidence.readsAsOwn(entry)) loose.push(entry);
  }
  return { transfers, loose };
}

/** One round amount may mirror another by chance. Two names that mirror each other again and again do not. */
function onKnownRoutes(
  evidence: TransferEvidence,
  transfers: ReadonlyMap<Entry, Transfer>,
  doubtful: readonly [Entry, Entry][],
): [Entry, Entry][] {
  if (doubtful.length === 0) return [];
  const { amount, sign } = evidence.stage.entries;
  const known = new Set(
    [...transfers].flatMap(([leg, { partner }]) => (sign[leg] < 0 ? routeOf(evidence, leg, partner) : [])),
  );
  const isRoute = (pairs: readonly [Entry, Entry][]): boolean =>
    pairs.length >= MIRRORED_TIMES ||
    (pairs[0].some((leg) => evidence.arrivesOnCard(leg)) && new Set(pairs.map(([leg]) => abs(amount[leg]))).size > 1);
  return [...groupBy(doubtful, ([a, b]) => routeOf(evidence, a, b))].flatMap(([route, pairs]) =>
    known.has(route) || isRoute(pairs) ? pairs : [],
  );
}
