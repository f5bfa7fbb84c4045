import type { Entry } from "../../ledger/entries.js";
import type { Day } from "../../values/calendar.js";

export const EVENT_BASES = ["recurring", "card_balance", "in_transit", "saved", "what_if"] as const;

/** One payment that is expected on a day. */
export interface Coming {
  readonly day: Day;
  /** In the currency's minor unit. */
  readonly amount: bigint;
  readonly description: string | null;
  readonly basis: (typeof EVENT_BASES)[number];
  /** The rows that its amount follows from. */
  readonly rows: readonly Entry[];
  /** Of a card payment: what is for charges that are themselves forecast. */
  readonly unbilled?: bigint;
}
