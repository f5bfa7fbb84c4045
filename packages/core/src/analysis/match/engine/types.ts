import type { MatchOutcome } from "../../../saved/decisions.js";
import type { Day } from "../../../values/calendar.js";

/** An invoice, a bill or a credit note. */
export interface Item {
  /** The caller's number for it. */
  readonly index: number;
  readonly reference: string;
  /** Another code that the payer may quote for it. */
  readonly paymentReference?: string;
  readonly party: string;
  readonly date: Day;
  readonly due: Day | null;
  /** What is owed; negative for a credit note. */
  readonly amount: bigint;
  /** Null where the file names none. */
  readonly currency: string | null;
  /** The most that a payment in that currency may be off by and still settle it. */
  readonly maxRounding: bigint;
  readonly note: string;
}

/** A bank transaction. */
export interface Line {
  /** The caller's number for it. */
  readonly index: number;
  readonly date: Day;
  /** Positive in the direction of the books. */
  readonly amount: bigint;
  readonly currency: string | null;
  /** All its text, read on demand so that a million lines hold no strings. */
  text(): string;
  /** Its amount in another currency, at the user's price of its day. Null where there is none. */
  worthIn(currency: string): bigint | null;
}

/** Some items and the lines that pay them, or might. */
export interface Pairing {
  readonly items: readonly Item[];
  readonly lines: readonly Line[];
  readonly evidence: readonly string[];
}

export interface Match extends Pairing {
  readonly outcome: MatchOutcome;
  /** Readings that the evidence allows and does not settle. */
  readonly candidates: readonly Pairing[];
}

export interface Problem {
  readonly items: readonly Item[];
  readonly lines: readonly Line[];
  /** Of every amount. */
  readonly scale: number;
  /** Whether the user issued the references. If others did, two parties may use the same one. */
  readonly ownReferences: boolean;
  /** What somebody has decided. These rows are not among `items` and `lines`, and teach who pays for whom. */
  readonly decided?: readonly Pairing[];
  readonly isRejected?: (item: Item, line: Line) => boolean;
}
