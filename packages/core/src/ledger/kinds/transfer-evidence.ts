import { getOrAdd } from "../../values/collections.js";
import { isUnknownCurrency } from "../../values/currencies.js";
import { paysCard, type Wording } from "../../words/wording/wording.js";
import type { Entry } from "../entries.js";
import { Mentions, NO_ACCOUNT, NO_MENTION, type NumberMention } from "./mentions.js";
import type { Stage } from "./stage.js";

/** How strongly one row says that it is a transfer with a given account. */
export const [AGAINST, SILENT, ANY_TRANSFER, OWN_WORDING, NAMED] = [-9, 0, 1, 2, 3];

export class TransferEvidence {
  readonly mentions: Mentions;
  readonly stage: Stage;

  private readonly roundStep: bigint;
  private readonly numbered = new Map<Entry, NumberMention>();

  constructor(stage: Stage) {
    this.stage = stage;
    this.roundStep = 5n * 10n ** BigInt(stage.entries.scale);
    this.mentions = new Mentions(stage.entries, stage.accounts);
  }

  /** Quick, and true for every row that could be the leg that makes a pair. */
  maySpeak(entry: Entry): boolean {
    const wording = this.wording(entry);
    if (wording.transfer || paysCard(wording) || (wording.payment && this.arrivesOnCard(entry))) return true;
    if (this.stage.overrides.setsKinds && this.marked(entry)) return true;
    // A standing order to one's own savings may carry only one's own name.
    if (this.stage.entries.sign[entry] > 0 && !wording.nature && this.isRound(entry)) return true;
    return (
      this.mentions.mayMention(entry) && (this.byNumber(entry).account !== NO_ACCOUNT || this.mentions.mayHint(entry))
    );
  }

  /** Whether a rule or edit calls the row a transfer, or something else. */
  marked(entry: Entry): boolean | undefined {
    const { overrides } = this.stage;
    const kind = overrides.setsKinds ? overrides.kind(entry) : undefined;
    return kind && kind === "transfer";
  }

  /** The rent can equal a round transfer by chance, but hardly one of 612.48. */
  isRound(entry: Entry): boolean {
    return this.stage.entries.amount[entry] % this.roundStep === 0n;
  }

  /** Whether the row calls itself a refund, earnings or a fee. */
  isNoTransfer(entry: Entry): boolean {
    return this.wording(entry).nature !== null;
  }

  arrivesOnCard(entry: Entry): boolean {
    if (this.stage.entries.sign[entry] <= 0 || this.typeOf(this.stage.accounts.index[entry]) !== "card") return false;
    const { payment, transfer, nature } = this.wording(entry);
    return (payment ?? transfer) !== null && !nature;
  }

  /** Whether the row reads as money moving between the user's own accounts, or as paying off a card. */
  readsAsOwn(entry: Entry): boolean {
    const wording = this.wording(entry);
    return (wording.transfer === "own" || paysCard(wording)) && !wording.nature;
  }

  /** The other account that a row names clearly enough to be a transfer with no second leg. */
  namedAccount(entry: Entry): number {
    const { mentions } = this;
    const wording = this.wording(entry);
    if (wording.nature || this.stage.accounts.list.length < 2) return NO_ACCOUNT;
    const numbered = this.byNumber(entry);
    if (numbered.isPlain) return numbered.account;
    const mayName = (wording.transfer || paysCard(wording)) && !wording.isPersonToPerson;
    const named = numbered.account === NO_ACCOUNT && mayName ? mentions.byName(entry) : numbered.account;
    if (named === NO_ACCOUNT || mentions.rulesOut(entry, named)) return NO_ACCOUNT;
    // Four digits may be an invoice's, and a friend's payment may be "Sent from Monzo".
    const paysIt =
      (numbered.account === named ? wording.payment : paysCard(wording)) &&
      this.typeOf(named) === "card" &&
      this.stage.entries.sign[entry] < 0;
    const isOwn =
      wording.transfer === "own" || (numbered.account === named && wording.accounts.some((type) => type !== "card"));
    return paysIt || isOwn || !mentions.namesOthersThan(entry, named) ? named : NO_ACCOUNT;
  }

  /** Whether two rows have the accounts, amounts and currencies of a transfer. */
  couldPair(a: Entry, b: Entry): boolean {
    const { entries, accounts, currencies } = this.stage;
    if (accounts.index[a] === accounts.index[b] || entries.amount[a] !== -entries.amount[b]) return false;
    return currencies.index[a] === currencies.index[b] || [a, b].some((leg) => isUnknownCurrency(currencies.of(leg)));
  }

  /** What `entry` says to being a transfer whose other leg is `partner`. */
  legStrength(entry: Entry, partner: Entry): number {
    const { entries, accounts } = this.stage;
    const other = accounts.index[partner];
    const marked = this.marked(entry);
    if (marked !== undefined) return marked ? NAMED : AGAINST;
    const numbered = this.byNumber(entry).account;
    if (numbered !== NO_ACCOUNT) return numbered === other ? NAMED : AGAINST;
    if (this.mentions.rulesOut(entry, other)) return AGAINST;

    const wording = this.wording(entry);
    const receiver = this.typeOf(entries.sign[entry] > 0 ? accounts.index[entry] : other);
    const isPayingCard = paysCard(wording) && (receiver === "card" || receiver === null);
    const isOwn = isPayingCard || wording.transfer === "own" || this.arrivesOnCard(entry);
    const namesItsType = wording.accounts.some((type) => type !== "card" && type === this.typeOf(other));
    const isHinted = this.mentions.hintsAt(entry, other) || (wording.transfer && namesItsType);
    if (isHinted && (isOwn || wording.transfer)) return NAMED;
    if (wording.nature) return AGAINST;
    if (isHinted || isOwn) return OWN_WORDING;
    const isOnCard = this.typeOf(accounts.index[entry]) === "card" && entries.sign[entry] < 0;
    if (wording.isPersonToPerson || (isOnCard && !wording.transfer)) return AGAINST;
    // A credit card can be paid off with a debit card.
    if (wording.isPurchase) return this.arrivesOnCard(partner) ? SILENT : AGAINST;
    return wording.transfer ? ANY_TRANSFER : SILENT;
  }

  private wording(entry: Entry): Wording {
    return this.stage.entries.wording(entry);
  }

  private byNumber(entry: Entry): NumberMention {
    if (!this.mentions.mayMention(entry)) return NO_MENTION;
    return getOrAdd(this.numbered, entry, () => this.mentions.byNumber(entry));
  }

  private typeOf(account: number): string | null {
    return this.stage.accounts.list[account].type;
  }
}
