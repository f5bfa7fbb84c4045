import { getOrAdd } from "../../values/collections.js";
import { isUnknownCurrency } from "../../values/currencies.js";
import type { Entry } from "../entries.js";
import { rowWording } from "../row-wording.js";
import {
  CARD,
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
import { Mentions, NO_ACCOUNT } from "./mentions.js";
import { partyWords } from "./plain-words.js";
import type { Stage } from "./stage.js";

/** How strongly one row says that it is a transfer with a given account. A pair's strength is the sum of its legs'. */
export const [AGAINST, SILENT, ANY_TRANSFER, OWN_WORDING, NAMED] = [-9, 0, 1, 2, 3];

const NO_TRANSFER = REFUND | EARNINGS | FEE;

export class TransferEvidence {
  readonly mentions: Mentions;
  private readonly stage: Stage;
  private readonly wording: (entry: Entry) => number;
  private readonly numbered = new Map<Entry, number>();

  constructor(stage: Stage) {
    this.stage = stage;
    this.wording = rowWording(stage.entries);
    this.mentions = new Mentions(stage.entries, stage.accounts, stage.account);
  }

  /** Quick, and true for every row that could be more than silent. */
  maySpeak(entry: Entry): boolean {
    if (this.wording(entry) & (TRANSFER | CARD_PAYMENT) || this.arrivesOnCard(entry)) return true;
    return this.mentions.mayMention(entry) || this.marked(entry) === true;
  }

  /** Whether a rule or edit calls the row a transfer, or something else. */
  marked(entry: Entry): boolean | undefined {
    const { overrides } = this.stage;
    const kind = overrides.setsKinds ? overrides.kind(entry) : undefined;
    return kind && kind === "transfer";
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

  /** The other account that a row names clearly enough to be a transfer with no second leg. */
  namedAccount(entry: Entry): number {
    const wording = this.wording(entry);
    if (wording & NO_TRANSFER) return NO_ACCOUNT;
    const numbered = this.byNumber(entry);
    if (numbered !== NO_ACCOUNT || !(wording & (TRANSFER | CARD_PAYMENT)) || wording & PERSON_TO_PERSON)
      return numbered;
    const named = this.stage.accounts.length > 1 ? this.mentions.byName(entry) : NO_ACCOUNT;
    return named === NO_ACCOUNT || this.mentions.rulesOut(entry, named) ? NO_ACCOUNT : named;
  }

  /** Whether two rows have the accounts, amounts and currencies of a transfer. */
  couldPair(a: Entry, b: Entry): boolean {
    const { entries, account, currency, currencies } = this.stage;
    if (account[a] === account[b] || entries.amount[a] !== -entries.amount[b]) return false;
    return currency[a] === currency[b] || [a, b].some((leg) => isUnknownCurrency(currencies[currency[leg]]));
  }

  /** Below zero where something says otherwise, and zero where there is too little to go on. */
  strength(a: Entry, b: Entry): number {
    const { entries, account } = this.stage;
    const [first, second] = [this.legStrength(a, account[b]), this.legStrength(b, account[a])];
    const [strong, weak] = [Math.max(first, second), Math.min(first, second)];
    if (weak < SILENT || strong === SILENT || strong === NAMED) return strong + weak;
    const quiet = first <= second ? a : b;
    const quietWords = partyWords(this.mentions.text(quiet));
    const otherWords = partyWords(this.mentions.text(quiet === a ? b : a));
    if (quietWords.length === 0 || quietWords.some((word) => otherWords.includes(word))) return strong + weak;
    if (strong === ANY_TRANSFER) {
      // Where a bank calls every payment a transfer, its payee column says who was paid.
      const namesTwoParties = otherWords.length > 0 && [a, b].every((leg) => entries.text(leg, "payee") !== "");
      return weak === ANY_TRANSFER && !namesTwoParties ? strong + weak : SILENT;
    }
    // The rent can equal a round card payment by chance, but hardly one of 612.48.
    const isRound = entries.amount[quiet] % (5n * 10n ** BigInt(entries.scale)) === 0n;
    const isHinted = this.mentions.hintsAt(quiet === a ? b : a, account[quiet]);
    return weak > SILENT || !isRound || isHinted || this.wording(quiet) & CARD ? strong + weak : SILENT;
  }

  private legStrength(entry: Entry, other: number): number {
    const marked = this.marked(entry);
    if (marked !== undefined) return marked ? NAMED : AGAINST;
    const numbered = this.byNumber(entry);
    if (numbered !== NO_ACCOUNT) return numbered === other ? NAMED : AGAINST;
    if (this.mentions.rulesOut(entry, other)) return AGAINST;

    const { entries, account } = this.stage;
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
    if (wording & (PURCHASE | PERSON_TO_PERSON) || (isOnCard && !(wording & TRANSFER))) return AGAINST;
    return wording & TRANSFER ? ANY_TRANSFER : SILENT;
  }

  private byNumber(entry: Entry): number {
    if (!this.mentions.mayMention(entry)) return NO_ACCOUNT;
    return getOrAdd(this.numbered, entry, () => this.mentions.byNumber(entry, this.wording(entry)));
  }

  private typeOf(account: number): string | null {
    return this.stage.accounts[account].type;
  }
}
