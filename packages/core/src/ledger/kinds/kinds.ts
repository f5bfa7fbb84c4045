import type { Kind } from "../../saved/settings.js";
import { lazy } from "../../values/lazy.js";
import { type Entry, NO_ENTRY } from "../entries.js";
import { findMoves, type FoundMoves } from "../moves/find-moves.js";
import { LegFacts } from "../moves/legs.js";
import { NO_ACCOUNT } from "../moves/mentions.js";
import type { Move } from "../moves/move.js";
import { COUNTED } from "../repeats/repeats.js";
import { linkToPurchases, type RefundLink } from "./refunds.js";
import type { Stage } from "./stage.js";

export const KINDS: readonly Kind[] = ["spending", "income", "refund", "transfer", "trade"];
export const KIND: Readonly<Record<Kind, number>> = { spending: 0, income: 1, refund: 2, transfer: 3, trade: 4 };

/** What each transaction is, and the row that it belongs with. */
export class Kinds {
  /** Column of indexes into `KINDS`. A repeat has its original's. */
  readonly kind: Uint8Array;
  readonly transfers: ReadonlyMap<Entry, Move>;
  readonly probable: FoundMoves["probable"];
  readonly loose: FoundMoves["loose"];
  readonly facts: LegFacts;
  private readonly shopRows: ReadonlyMap<Entry, Entry>;
  private readonly links: () => ReadonlyMap<Entry, RefundLink>;

  constructor(stage: Stage) {
    const { entries, repeats } = stage;
    this.facts = new LegFacts(stage);
    const { moves, probable, loose } = findMoves(this.facts);
    [this.transfers, this.shopRows, this.probable, this.loose] = [moves.byLeg, moves.shopRows, probable, loose];
    this.kind = new Uint8Array(entries.length);
    const { credits, undecided } = this.decideByRow();
    const isPurchase = (entry: Entry): boolean =>
      this.kind[entry] === KIND.spending && repeats.standing[entry] === COUNTED;
    // Linking reads every row's payee, which a sum needs only where a credit could be income or a refund.
    this.links = lazy(() => linkToPurchases(stage, credits, isPurchase, (entry) => this.namingRow(entry)));

    for (const entry of undecided) {
      const link = this.links().get(entry);
      // Transfers to and from one name are as likely a friend's, unless that name takes card payments or direct debits.
      if (!link?.isShop) continue;
      const { isPurchase, isScheduled } = entries.wording(link.purchase);
      if (!entries.wording(entry).transfer || isPurchase || isScheduled) this.kind[entry] = KIND.refund;
    }
    for (let entry = 0; entry < entries.length; entry++) this.kind[entry] = this.kind[repeats.original[entry]];
  }

  of(entry: Entry): Kind {
    return KINDS[this.kind[entry]];
  }

  /** The row that says whom this one paid: itself, unless it paid for a purchase in another currency. */
  namingRow(entry: Entry): Entry {
    return this.shopRows.size === 0 ? entry : (this.shopRows.get(entry) ?? entry);
  }

  /** A transfer's other leg, or `NO_ENTRY`. */
  partner(entry: Entry): Entry {
    return this.transfers.get(entry)?.partner ?? NO_ENTRY;
  }

  /** A transfer's other account, or `NO_ACCOUNT`. */
  otherAccount(entry: Entry): number {
    return this.transfers.get(entry)?.otherAccount ?? NO_ACCOUNT;
  }

  /** The purchase that a refund gives back, or `NO_ENTRY`. */
  purchaseOf(entry: Entry): Entry {
    const repaid = this.facts.stage.overrides.repayments.get(entry)?.costs[0];
    if (repaid !== undefined && this.kind[repaid] === KIND.spending) return repaid;
    return this.kind[entry] === KIND.refund ? (this.links().get(entry)?.purchase ?? NO_ENTRY) : NO_ENTRY;
  }

  /** Gives the credits that are or may be refunds, and those of them that only a purchase can show to be. */
  private decideByRow(): { credits: Entry[]; undecided: Entry[] } {
    const { entries, accounts, repeats, overrides } = this.facts.stage;
    const credits: Entry[] = [];
    const undecided: Entry[] = [];
    for (const entry of this.transfers.keys()) this.kind[entry] = KIND.transfer;
    for (let entry = 0; entry < entries.length; entry++) {
      if (this.kind[entry] === KIND.transfer) continue;
      const marked = overrides.setsKinds ? overrides.kind(entry) : undefined;
      let isUndecided = false;
      if (marked) this.kind[entry] = KIND[marked];
      else if (this.facts.isTrade(entry)) this.kind[entry] = KIND.trade;
      else if (entries.sign[entry] > 0) {
        const { nature, isPersonToPerson } = entries.wording(this.namingRow(entry));
        const isRefund = nature === "refund" || (nature !== "earnings" && accounts.of(entry).type === "card");
        this.kind[entry] = isRefund ? KIND.refund : KIND.income;
        isUndecided =
          !isRefund && nature !== "earnings" && !isPersonToPerson && this.facts.providerAt(entry)?.sort !== "checkout";
      }
      if (entries.sign[entry] <= 0 || repeats.standing[entry] !== COUNTED) continue;
      if (isUndecided) undecided.push(entry);
      if (isUndecided || this.kind[entry] === KIND.refund) credits.push(entry);
    }
    return { credits, undecided };
  }
}
