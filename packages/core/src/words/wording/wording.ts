import { getOrAdd } from "../../values/collections.js";
import { bitsOf, type Meaning, meaningsOf } from "./meanings.js";

/** What a row's words say. Each question has one answer, the most telling where several phrases speak. */
export interface Wording {
  /** `own` is between the holder's accounts; `any` may go to anyone. */
  readonly transfer: "own" | "any" | null;
  /** Which sort of the holder's own move it reads as. `own` is between accounts, and `cash` a top-up, deposit or withdrawal. */
  readonly move: "exchange" | "trade" | "hold" | "pot" | "own" | "cash" | null;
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
  readonly namesBroker: boolean;
  /** The sorts of account that it names. */
  readonly accounts: readonly ("savings" | "checking" | "card")[];
}

const WORDINGS = new Map<number, Wording>();
const SILENT = worded(() => false);

/** Rows are many and wordings few, so a column holds `meanings` and equal ones share one record. */
export function wordingFrom(meanings: number): Wording {
  if (meanings === 0) return SILENT;
  return (
    WORDINGS.get(meanings) ?? getOrAdd(WORDINGS, meanings, () => worded((name) => (meanings & bitsOf(name)) !== 0))
  );
}

function worded(has: (meaning: Meaning) => boolean): Wording {
  return {
    transfer: has("ownTransfer") ? "own" : has("transfer") ? "any" : null,
    move: moveIn(has),
    payment: has("cardPayment") ? (has("paymentThanks") ? "thanks" : "card") : has("payment") ? "any" : null,
    nature: has("earnings") ? "earnings" : has("refund") ? "refund" : has("fee") ? "fee" : null,
    isPurchase: has("purchase"),
    isPersonToPerson: has("personToPerson"),
    isScheduled: has("scheduled"),
    isShareSplit: has("shareSplit"),
    namesBroker: has("broker"),
    accounts: (["savings", "checking", "card"] as const).filter(has),
  };
}

function moveIn(has: (meaning: Meaning) => boolean): Wording["move"] {
  if (has("exchange")) return "exchange";
  if (has("trade")) return "trade";
  if (has("hold")) return "hold";
  if (has("pot") || (has("potName") && (has("transfer") || has("cashMove")) && !has("scheduled"))) return "pot";
  if (has("topUp")) return "cash";
  return has("ownTransfer") ? "own" : has("cashMove") ? "cash" : null;
}

/** Of a description or a file's name. */
export function wordingOf(text: string): Wording {
  return wordingFrom(meaningsOf(text));
}

export function paysCard({ payment }: Wording): boolean {
  return payment === "card" || payment === "thanks";
}
