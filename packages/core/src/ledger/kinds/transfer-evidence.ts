import { getOrAdd } from "../../values/collections.js";
import { isUnknownCurrency } from "../../values/currencies.js";
import type { Entry } from "../entries.js";
import { rowWording } from "../row-wording.js";
import {
  CARD_PAYMENT,
  CHECKING,
  EARNINGS,
  FEE,
  OWN_TRANSFER,
  PAYMENT,
  PAYMENT_THANKS,
  PERSON_TO_PERSON,
  PURCHASE,
  REFUND,
  SAVINGS,
  TRANSFER,
} from "../wording/wording.js";
import { Mentions, NO_ACCOUNT, NO_MENTION, type NumberMention } from "./mentions.js";
import type { Stage } from "./stage.js";

/** How strongly one row says that it is a transfer with a given account. */
export const [AGAINST, SILENT, ANY_TRANSFER, OWN_WORDING, NAMED] = [-9, 0, 1, 2, 3];

const NO_TRANSFER = REFUND | EARNINGS | FEE;

export class TransferEvidence {
  readonly mentions: Mentions;
  readonly stage: Stage;
  private readonly wording: (entry: Entry) => number;
  private readonly roundStep: bigint;
  private readonly numbered = new Map<Entry, NumberMention>();

  constructor(stage: Stage) {
    this.stage = stage;
    this.roundStep = 5n * 10n ** BigInt(stage.entries.scale);
    this.wording = rowWording(stage.entries);
    this.mentions = new Mentions(stage.entries, stage.accounts, stage.account);
  }

  /** Quick, and true for every row that could be the leg that makes a pair. */
  maySpeak(entry: Entry): boolean {
    const wording = this.wording(entry);
    if (wording & (TRANSFER | CARD_PAYMENT) || (wording !== 0 && this.arrivesOnCard(entry))) return true;
    if (this.stage.overrides.setsKinds && this.marked(entry)) return true;
    // A standing order to one's own savings may carry only one's own name.
    if (this.stage.entries.sign[entry] > 0 && !(wording & NO_TRANSFER) && this.isRound(entry)) return true;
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
    return (this.wording(entry) & NO_TRANSFER) !== 0;
  }

  arrivesOnCard(entry: Entry): boolean {
    if (this.stage.entries.sign[entry] <= 0 || this.typeOf(this.stage.account[entry]) !== "card") return false;
    const wording = this.wording(entry);
    return (wording & (PAYMENT | CARD_PAYMENT | PAYMENT_THANKS | TRANSFER)) !== 0 && !(wording & NO_TRANSFER);
  }

  /** Whether the row reads as money moving between the user's own accounts, or as paying off a card. */
  readsAsOwn(entry: Entry): boolean {
    return (this.wording(entry) & (OWN_TRANSFER | CARD_PAYMENT)) !== 0 && !this.isNoTransfer(entry);
  }

  /** The other account that a row names clearly enough to be a transfer with no second leg. */
  namedAccount(entry: Entry): number {
    const { mentions } = this;
    const wording = this.wording(entry);
    if (wording & NO_TRANSFER || this.stage.accounts.length < 2) return NO_ACCOUNT;
    const numbered = this.byNumber(entry);
    if (numbered.isPlain) return numbered.account;
    const mayName = wording & (TRANSFER | CARD_PAYMENT) && !(wording & PERSON_TO_PERSON);
    const named = numbered.account === NO_ACCOUNT && mayName ? mentions.byName(entry) : numbered.account;
    if (named === NO_ACCOUNT || mentions.rulesOut(entry, named)) return NO_ACCOUNT;
    // Four digits may be an invoice's, and a friend's payment may be "Sent from Monzo".
    const paysIt =
      wording & (numbered.account === named ? CARD_PAYMENT | PAYMENT : CARD_PAYMENT) &&
      this.typeOf(named) === "card" &&
      this.stage.entries.sign[entry] < 0;
    const isOwn = wording & OWN_TRANSFER || (numbered.account === named && wording & (SAVINGS | CHECKING));
    return paysIt || isOwn || !mentions.namesOthersThan(entry, named) ? named : NO_ACCOUNT;
  }

  /** Whether two rows have the accounts, amounts and currencies of a transfer. */
  couldPair(a: Entry, b: Entry): boolean {
    const { entries, account, currency, currencies } = this.stage;
    if (account[a] === account[b] || entries.amount[a] !== -entries.amount[b]) return false;
    return currency[a] === currency[b] || [a, b].some((leg) => isUnknownCurrency(currencies[currency[leg]]));
  }

  /** What `entry` says to being a transfer whose other leg is `partner`. */
  legStrength(entry: Entry, partner: Entry): number {
    const { entries, account } = this.stage;
    const other = account[partner];
    const marked = this.marked(entry);
    if (marked !== undefined) return marked ? NAMED : AGAINST;
    const numbered = this.byNumber(entry).account;
    if (numbered !== NO_ACCOUNT) return numbered === other ? NAMED : AGAINST;
    if (this.mentions.rulesOut(entry, other)) return AGAINST;

    const wording = this.wording(entry);
    const receiver = this.typeOf(entries.sign[entry] > 0 ? account[entry] : other);
    const paysCard = (wording & CARD_PAYMENT) !== 0 && (receiver === "card" || receiver === null);
    const isOwn = paysCard || (wording & OWN_TRANSFER) !== 0 || this.arrivesOnCard(entry);
    const otherType = this.typeOf(other) === "savings" ? SAVINGS : this.typeOf(other) === "checking" ? CHECKING : 0;
    const isHinted = this.mentions.hintsAt(entry, other) || ((wording & TRANSFER) !== 0 && (wording & otherType) !== 0);
    if (isHinted && (isOwn || wording & TRANSFER)) return NAMED;
    if (wording & NO_TRANSFER) return AGAINST;
    if (isHinted || isOwn) return OWN_WORDING;
    const isOnCard = this.typeOf(account[entry]) === "card" && entries.sign[entry] < 0;
    if (wording & PERSON_TO_PERSON || (isOnCard && !(wording & TRANSFER))) return AGAINST;
    // A credit card can be paid off with a debit card.
    if (wording & PURCHASE) return this.arrivesOnCard(partner) ? SILENT : AGAINST;
    return wording & TRANSFER ? ANY_TRANSFER : SILENT;
  }

  private byNumber(entry: Entry): NumberMention {
    if (!this.mentions.mayMention(entry)) return NO_MENTION;
    return getOrAdd(this.numbered, entry, () => this.mentions.byNumber(entry, this.wording(entry)));
  }

  private typeOf(account: number): string | null {
    return this.stage.accounts[account].type;
  }
}
