// What happened in a world. The files are printed from it, and the answer key is read from it.

/** Days from 1 January 2025. */
export type Day = number;
/** Whole hundredths of the firm's currency, or of a foreign entry's. */
export type Cents = number;

export const LAST_DAY: Day = 364;

export function isoDate(day: Day): string {
  return new Date(Date.UTC(2025, 0, 1 + day)).toISOString().slice(0, 10);
}

/** The first day of a month from 0 up; month 12 is the next January. */
export function monthStart(month: number): Day {
  return (Date.UTC(2025, month, 1) - Date.UTC(2025, 0, 1)) / 86_400_000;
}

export function share(amount: Cents, perMille: number): Cents {
  return Math.floor((amount * perMille) / 1000);
}

export function sum(rows: readonly { readonly amount: Cents }[]): Cents {
  return rows.reduce((total, { amount }) => total + amount, 0);
}

export function decimal(amount: Cents, point: string = ".", thousands: string = ""): string {
  const digits = String(Math.abs(amount)).padStart(3, "0");
  const whole = digits.slice(0, -2).replace(/\B(?=(\d{3})+$)/g, thousands);
  return `${amount < 0 ? "-" : ""}${whole}${point}${digits.slice(-2)}`;
}

export type AccountName = "current" | "online" | "savings" | "card";
export type Side = "receivables" | "payables";

/** Money into or out of one account. */
export interface Movement {
  readonly account: AccountName;
  readonly day: Day;
  readonly amount: Cents;
  /** The other side and the message, as the bank received them. */
  readonly name: string;
  readonly message: string;
  readonly nature: "payment" | "stray" | "routine" | "refund" | "transfer";
}

/** An invoice, a bill or a credit note. */
export interface Entry {
  readonly reference: string;
  readonly party: string;
  readonly day: Day;
  readonly due: Day;
  readonly amount: Cents;
  readonly isForeign: boolean;
  readonly note: string;
}

/** Entries and the movements that were meant to pay them. */
export interface Settlement {
  readonly side: Side;
  readonly entries: readonly Entry[];
  readonly payments: readonly Movement[];
  /** The payments that carry the right reference, uncut. */
  readonly quoting: readonly Movement[];
  readonly isDisputed: boolean;
}

export interface History {
  readonly opening: Readonly<Record<AccountName, Cents>>;
  /** In the order of their days. */
  readonly movements: readonly Movement[];
  readonly settlements: readonly Settlement[];
}
