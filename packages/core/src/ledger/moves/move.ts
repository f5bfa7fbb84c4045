import { type Entry, NO_ENTRY } from "../entries.js";
import type { Stage } from "../kinds/stage.js";
import { COUNTED } from "../repeats/overlap.js";
import { NO_ACCOUNT } from "./mentions.js";

/** What a row says by itself to being a move, so that it needs no other leg. */
export type OwnRow = "exchange" | "pot" | "hold" | "wallet" | "broker";

export type MoveReason =
  | OwnRow
  | "paired"
  | "paired_by_user"
  | "paired_on_route"
  /** The bank's debit for a purchase that a wallet lists. */
  | "funds_purchase"
  /** A purchase in a foreign currency, which counts on the row that paid for it. */
  | "converted"
  | "marked"
  | "card_payment"
  | "names_account"
  | "names_broker"
  | "names_holder"
  | "on_route";

/** Why a row is a transfer. */
export interface Move {
  readonly reason: MoveReason;
  /** The leg of the opposite sign; `NO_ENTRY` where it is not in the folder. */
  readonly partner: Entry;
  /** `NO_ACCOUNT` where it is not known. */
  readonly otherAccount: number;
  /** The row that counts in this one's place. */
  readonly countedAs?: Entry;
}

/** The money out, then the money in. */
export type Legs = readonly [Entry, Entry];

/** The moves found so far. */
export class Moves {
  readonly byLeg = new Map<Entry, Move>();
  /** For a row that paid for a converted purchase, the row that names the shop. */
  readonly shopRows = new Map<Entry, Entry>();
  private readonly stage: Stage;
  private readonly isTaken: Uint8Array;

  constructor(stage: Stage) {
    this.stage = stage;
    this.isTaken = new Uint8Array(stage.entries.length);
  }

  readonly isFree = (entry: Entry): boolean =>
    this.isTaken[entry] === 0 && this.stage.repeats.standing[entry] === COUNTED;

  pair(a: Entry, b: Entry, reason: MoveReason): void {
    const { index } = this.stage.accounts;
    this.set(a, { reason, partner: b, otherAccount: index[b] });
    this.set(b, { reason, partner: a, otherAccount: index[a] });
  }

  single(entry: Entry, reason: MoveReason, otherAccount: number = NO_ACCOUNT): void {
    this.set(entry, { reason, partner: NO_ENTRY, otherAccount });
  }

  /** `entry` is the same money as `counted`, which stays what it is. */
  mirror(entry: Entry, counted: Entry, reason: "funds_purchase" | "converted"): void {
    this.set(entry, {
      reason,
      partner: NO_ENTRY,
      otherAccount: this.stage.accounts.index[counted],
      countedAs: counted,
    });
    this.byLeg.delete(counted);
    this.isTaken[counted] = 1;
  }

  private set(entry: Entry, move: Move): void {
    this.byLeg.set(entry, move);
    this.isTaken[entry] = 1;
  }
}
