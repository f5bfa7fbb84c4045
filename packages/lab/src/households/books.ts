import type { Random } from "../world/random.js";

/** One row as it happened. Each dialect prints the fields that its provider would. */
export interface Row {
  /** Counted from the household's first day. */
  readonly day: number;
  /** In cents, with any fee taken off. */
  readonly cents: number;
  readonly text: string;
  readonly second?: number;
  readonly party?: string;
  readonly type?: string;
  readonly fee?: number;
  readonly currency?: string;
  readonly id?: string;
  readonly foreign?: { readonly cents: number; readonly currency: string };
  /** What paid for a wallet's row in place of its balance. */
  readonly funding?: string;
  readonly trade?: { readonly symbol: string; readonly units: number };
  /** It is printed, and moves no money. */
  readonly isMemo?: boolean;
}

export type DialectName = "us" | "uk" | "de" | "ca" | "card" | "paypal" | "venmo" | "wise" | "revolut" | "broker";

export interface Account {
  /** How its files' names start. */
  readonly name: string;
  readonly dialect: DialectName;
  readonly currency: string;
  readonly opening: number;
  readonly rows: Row[];
}

export type Field = "income" | "spending";

export const DAYS = 181;

export function dateOf(day: number): string {
  return new Date(Date.UTC(2026, 0, 1 + day)).toISOString().slice(0, 10);
}

/** A household's accounts as they fill, and the answer key that is kept beside them. */
export class HouseholdBooks {
  readonly accounts: Account[] = [];
  /** Cents by `2026-03 USD income`. */
  readonly truth = new Map<string, number>();
  readonly random: Random;

  constructor(random: Random) {
    this.random = random;
  }

  open(name: string, dialect: DialectName, currency: string): Account {
    const account = { name, dialect, currency, opening: this.random.between(900_000, 2_000_000), rows: [] };
    this.accounts.push(account);
    return account;
  }

  /** A row after the last day is in no export yet, and so in no answer. */
  post(account: Account, row: Row, field?: Field): void {
    if (row.day >= DAYS) return;
    account.rows.push({ second: this.random.between(0, 86_399), ...row });
    if (field) this.count(row.day, row.currency ?? account.currency, field, row.cents);
  }

  count(day: number, currency: string, field: Field, cents: number): void {
    const key = `${dateOf(day).slice(0, 7)} ${currency} ${field}`;
    if (day < DAYS) this.truth.set(key, (this.truth.get(key) ?? 0) + cents);
  }

  /** Days about `every` apart. */
  days(every: number, jitter: number = every >> 1): number[] {
    const first = this.random.between(0, every - 1);
    const count = Math.ceil((DAYS - first) / every);
    const days = Array.from({ length: count }, (_, step) => first + step * every + this.random.between(0, jitter));
    return days.filter((day) => day < DAYS);
  }

  /** A multiple of 25, which other payments may equal by chance. */
  roundSum(least: number, most: number): number {
    return this.random.between(least / 25, most / 25) * 2500;
  }

  reference(): string {
    return String(this.random.between(100_000_000, 999_999_999));
  }
}
