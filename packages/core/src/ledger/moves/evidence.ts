import { paysCard } from "../../words/wording/wording.js";
import type { Entry } from "../entries.js";
import { LegFacts } from "./legs.js";
import { NO_ACCOUNT } from "./mentions.js";

/** How strongly one row says that it is a transfer with a given account. */
export const [AGAINST, SILENT, ANY_TRANSFER, OWN_WORDING, NAMED] = [-9, 0, 1, 2, 3];

export interface Testimony {
  readonly strength: number;
  /** What the row does, in words that follow "One row". */
  readonly says?: string;
}

const [NO, NOTHING]: Testimony[] = [{ strength: AGAINST }, { strength: SILENT }];
const named = (says: string): Testimony => ({ strength: NAMED, says });
const own = (says: string): Testimony => ({ strength: OWN_WORDING, says });
const A_TRANSFER: Testimony = { strength: ANY_TRANSFER, says: "is worded as a transfer" };

/** What `entry` says to being a transfer whose other leg is `partner`. */
export function testimonyOf(facts: LegFacts, entry: Entry, partner: Entry): Testimony {
  const { mentions, parties } = facts;
  const { entries, accounts } = facts.stage;
  const other = accounts.index[partner];
  const marked = facts.marked(entry);
  if (marked !== undefined) return marked ? named("is marked as a transfer by a rule, an edit or its export") : NO;
  const numbered = mentions.byNumber(entry).account;
  if (numbered !== NO_ACCOUNT) return numbered === other ? named("gives the other account's number") : NO;

  const ownRow = facts.ownRow(entry);
  if (ownRow === "exchange" || ownRow === "hold") return NO;
  const isCheckout = facts.providerAt(entry)?.sort === "checkout";
  // What a friend paid into a wallet is not what the bank sent there, however well the amounts agree.
  if (isCheckout && !ownRow && parties.strangers(entry).length > 0) return NO;
  const mention = mentions.mayMention(entry) ? parties.mention(entry, other) : undefined;
  if (mention?.leads && facts.providerAt(entry) !== mention.provider) return named(`names ${mention.provider.name}`);
  // A provider's own number stands in for the holder's, which is why this comes after it.
  if (!mention && mentions.rulesOut(entry, other)) return NO;

  const wording = entries.wording(entry);
  const receiver = accounts.of(entries.sign[entry] > 0 ? entry : partner).type;
  const isCardPayment =
    (paysCard(wording) && (receiver === "card" || (receiver === null && !facts.providerAt(partner)))) ||
    facts.arrivesOnCard(entry);
  const isOwn = isCardPayment || (wording.transfer === "own" && facts.readsAsOwn(entry)) || ownRow !== undefined;
  const namesItsType = wording.accounts.some((type) => type !== "card" && type === accounts.list[other].type);
  const isHinted = (!mention && mentions.hintsAt(entry, other)) || (wording.transfer && namesItsType);
  if (isHinted && (isOwn || wording.transfer)) return named("names the other account");
  if (facts.isNoTransfer(entry)) return NO;
  if (isHinted) return own("names the other account");
  if (isOwn)
    return own(isCardPayment ? "is worded as paying off a card" : "is worded as the holder's own money moving");
  if (facts.isToHolder(entry)) return own("names the holder");
  if (wording.isPersonToPerson) return entries.wording(partner).isPersonToPerson ? A_TRANSFER : NO;
  // On a card, what is no payment or transfer is a purchase or its refund.
  if (
    accounts.of(entry).type === "card" &&
    !wording.transfer &&
    (entries.sign[entry] < 0 || parties.strangers(entry).length > 0)
  )
    return NO;
  // A credit card can be paid off, and a wallet topped up, with a debit card.
  if (wording.isPurchase) return facts.arrivesOnCard(partner) || facts.ownRow(partner) === "wallet" ? NOTHING : NO;
  return wording.transfer ? A_TRANSFER : NOTHING;
}

/** The other account that a row names clearly enough to be a transfer with no second leg. */
export function namedAccount(facts: LegFacts, entry: Entry): number {
  const { mentions, parties } = facts;
  const { entries, accounts } = facts.stage;
  const wording = entries.wording(entry);
  if (facts.isNoTransfer(entry)) return NO_ACCOUNT;
  const numbered = mentions.byNumber(entry);
  if (numbered.isPlain) return numbered.account;
  const provided = providedAccounts(facts, entry);
  if (provided.length > 0) {
    // A debit for a checkout wallet may be a purchase that no export of the wallet lists.
    const isPurchase = parties.providers[provided[0]]?.sort === "checkout";
    return isPurchase || parties.strangers(entry).length > 0 ? NO_ACCOUNT : provided[0];
  }
  const mayName = (wording.transfer || paysCard(wording)) && !wording.isPersonToPerson;
  const found = numbered.account === NO_ACCOUNT && mayName ? mentions.byName(entry) : numbered.account;
  if (found === NO_ACCOUNT || mentions.rulesOut(entry, found)) return NO_ACCOUNT;
  // Four digits may be an invoice's, and a friend's payment may be "Sent from Monzo".
  const isNumbered = numbered.account === found;
  const paysIt =
    (isNumbered ? wording.payment : paysCard(wording)) &&
    accounts.list[found].type === "card" &&
    entries.sign[entry] < 0;
  const isOwn = wording.transfer === "own" || (isNumbered && wording.accounts.some((type) => type !== "card"));
  return paysIt || isOwn || !mentions.namesOthersThan(entry, found) ? found : NO_ACCOUNT;
}

/** The accounts of the provider that is the row's other party, those in its currency first. */
export function providedAccounts(facts: LegFacts, entry: Entry): number[] {
  const { parties, mentions, stage } = facts;
  if (!mentions.mayMention(entry)) return [];
  const isInCurrency = (account: number): boolean =>
    stage.accounts.list[account].downloads.some(
      ({ entries }) => stage.currencies.index[entries[0]] === stage.currencies.index[entry],
    );
  const found = parties.providers.flatMap((provider, account) =>
    provider && provider !== facts.providerAt(entry) && parties.mention(entry, account)?.leads ? account : [],
  );
  return [...found.filter(isInCurrency), ...found.filter((account) => !isInCurrency(account))];
}
