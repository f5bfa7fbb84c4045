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
  SCHEDULED,
  SPLIT,
  TRANSFER,
} from "./meanings.js";
import { meaningsOf } from "./phrasebook.js";

/** What a row's words say. Each question has one answer, the most telling where several phrases speak. */
export interface Wording {
  /** `own` is between the holder's accounts; `any` may go to anyone. */
  readonly transfer: "own" | "any" | null;
  /** `card` pays off a credit card, and `thanks` is that as only the card's own export prints it. */
  readonly payment: "thanks" | "card" | "any" | null;
  /** What the money is, where that rules a transfer out. */
  readonly nature: "earnings" | "refund" | "fee" | null;
  /** Paying with a card, or drawing cash. */
  readonly isPurchase: boolean;
  readonly isPersonToPerson: boolean;
  /** A direct debit, a standing order or a subscription. */
  readonly isScheduled: boolean;
  readonly isShareSplit: boolean;
  /** The sorts of account that it names. */
  readonly accounts: readonly ("savings" | "checking" | "card")[];
}

const WORDINGS: Wording[] = [];

/** Rows are many and wordings few, so a column holds `meanings` and equal ones share one record. */
export function wordingFrom(meanings: number): Wording {
  const has = (meaning: number): boolean => (meanings & meaning) !== 0;
  return (WORDINGS[meanings] ??= {
    transfer: has(OWN_TRANSFER) ? "own" : has(TRANSFER) ? "any" : null,
    payment: has(CARD_PAYMENT) ? (has(PAYMENT_THANKS) ? "thanks" : "card") : has(PAYMENT) ? "any" : null,
    nature: has(EARNINGS) ? "earnings" : has(REFUND) ? "refund" : has(FEE) ? "fee" : null,
    isPurchase: has(PURCHASE),
    isPersonToPerson: has(PERSON_TO_PERSON),
    isScheduled: has(SCHEDULED),
    isShareSplit: has(SPLIT),
    accounts: (
      [
        ["savings", SAVINGS],
        ["checking", CHECKING],
        ["card", CARD],
      ] as const
    ).flatMap(([name, meaning]) => (has(meaning) ? name : [])),
  });
}

/** Of a description or a file's name. */
export function wordingOf(text: string): Wording {
  return wordingFrom(meaningsOf(text));
}

export function paysCard({ payment }: Wording): boolean {
  return payment === "card" || payment === "thanks";
}
