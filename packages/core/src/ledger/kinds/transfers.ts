import { type Entry, NO_ENTRY } from "../entries.js";
import { COUNTED } from "../repeats/repeats.js";
import { NO_ACCOUNT } from "./mentions.js";
import { Opposites } from "./opposites.js";
import type { Stage } from "./stage.js";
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

export function findTransfers(stage: Stage, evidence: TransferEvidence): Map<Entry, Transfer> {
  const { entries, account, accounts, repeats, overrides } = stage;
  const transfers = new Map<Entry, Transfer>();
  const isPaired = new Uint8Array(entries.length);
  const link = (a: Entry, b: Entry, reason: Transfer["reason"]): void => {
    transfers.set(a, { partner: b, otherAccount: account[b], reason });
    transfers.set(b, { partner: a, otherAccount: account[a], reason });
    isPaired[a] = isPaired[b] = 1;
  };
  const isFree = (entry: Entry): boolean => repeats.standing[entry] === COUNTED && isPaired[entry] === 0;
  for (const [a, b] of overrides.pairs.toReversed())
    if (a !== b && isFree(a) && isFree(b)) link(a, b, "paired_by_user");

  const seekers: Entry[] = [];
  for (let entry = 0; entry < entries.length; entry++)
    if (isFree(entry) && evidence.maySpeak(entry) && evidence.marked(entry) !== false)
      if (evidence.marked(entry) ?? (entries.sign[entry] !== 0 && !isTrade(entries, entry))) seekers.push(entry);
  if (accounts.length > 1) {
    const opposites = new Opposites(stage, seekers, (entry) => isPaired[entry] === 1);
    for (const least of STRENGTHS)
      opposites.pair(
        (a, b) => evidence.couldPair(a, b) && !isTrade(entries, b) && evidence.strength(a, b) >= least,
        (a, b) => link(a, b, "paired"),
      );
  }

  for (const entry of seekers.filter(isFree)) {
    const otherAccount = evidence.namedAccount(entry);
    const unpaired = (reason: Transfer["reason"]): unknown =>
      transfers.set(entry, { partner: NO_ENTRY, otherAccount, reason });
    if (evidence.marked(entry)) unpaired("marked");
    else if (otherAccount !== NO_ACCOUNT) unpaired("names_account");
    else if (evidence.arrivesOnCard(entry)) unpaired("card_payment");
  }
  return transfers;
}
