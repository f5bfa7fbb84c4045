import type { Day } from "../../values/calendar.js";
import type { Decimal } from "../../values/decimal.js";

export type Root = "Assets" | "Liabilities" | "Equity" | "Income" | "Expenses";

export interface Amount {
  readonly quantity: Decimal;
  readonly commodity: string;
}

/** The row of an export that a posting comes from. */
export interface Source {
  readonly id: string;
  readonly file: string;
  readonly line: number;
  readonly posted: Day | null;
}

export interface JournalPosting {
  readonly account: string;
  readonly amount: Amount;
  /** What all of `amount` was traded for. */
  readonly totalPrice?: Amount;
  /** Whether the trade opens a lot, or sells from the oldest. */
  readonly isInLots?: boolean;
  readonly source?: Source;
  readonly purpose?: string | null;
}

export interface JournalTransaction {
  readonly type: "transaction";
  readonly day: Day;
  readonly payee?: string;
  readonly description: string;
  readonly tags?: readonly string[];
  readonly needsAttention?: boolean;
  readonly postings: readonly JournalPosting[];
}

/** An account's balance as a day ends. */
export interface Assertion {
  readonly type: "assertion";
  readonly day: Day;
  readonly account: string;
  readonly amount: Amount;
}

export interface PriceDirective {
  readonly day: Day;
  readonly commodity: string;
  readonly price: Amount;
}

export type Directive = JournalTransaction | Assertion;

/** How one program spells double entry. Whatever it is given as a name has been through `segment` or `commodity`. */
export interface JournalDialect {
  /** A legal, non-empty part of an account's name. */
  segment(text: string): string;
  commodity(text: string): string;
  /** Names the currencies that the accounts are kept in, the commonest first. */
  options(currencies: readonly string[]): string[];
  /** `commodities` gives the most decimal places that each is written with. */
  declare(firstDay: Day, accounts: readonly string[], commodities: ReadonlyMap<string, number>): string[];
  transaction(transaction: JournalTransaction): string[];
  assertion(assertion: Assertion): string[];
  price(price: PriceDirective): string;
  /** Whether the program can hold units at their cost. */
  readonly keepsLots: boolean;
}

/** A posting's account and amount, with the amounts of most postings ending in one column. */
export function aligned(account: string, number: string): string {
  return `${account}  ${number.padStart(56 - account.length)}`;
}
