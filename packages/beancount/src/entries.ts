import type { Day } from "./values/day.js";
import type { Decimal } from "./values/decimal.js";
import type { Amount, Held } from "./values/position.js";

export type MetaValue = string | boolean | Decimal | Day | Amount | null;
export type Meta = ReadonlyMap<string, MetaValue>;

export const BOOKING_METHODS = ["STRICT", "STRICT_WITH_SIZE", "NONE", "AVERAGE", "FIFO", "LIFO", "HIFO"] as const;
export type BookingMethod = (typeof BOOKING_METHODS)[number];

export interface Place {
  readonly file: string;
  readonly line: number;
}

export interface Dated extends Place {
  readonly date: Day;
  readonly meta: Meta | null;
}

export interface Tagged {
  readonly tags: ReadonlySet<string>;
  readonly links: ReadonlySet<string>;
}

export const NO_TAGS: ReadonlySet<string> = new Set();

export interface Posting extends Held {
  readonly account: string;
  /** For one unit. */
  readonly price: Amount | null;
  /** For all its units, in an entry that is made to be printed. */
  readonly totalPrice?: Amount;
  readonly flag: string | null;
  readonly meta: Meta | null;
  /** Null for a posting that no line stands for, such as a summary's. */
  readonly line: number | null;
  /** Whether one of its numbers was left out, and worked out from the other postings. */
  readonly isInterpolated: boolean;
}

export interface Transaction<Part = Posting> extends Dated, Tagged {
  readonly type: "transaction";
  readonly flag: string;
  readonly payee: string | null;
  readonly narration: string;
  readonly postings: readonly Part[];
}

type Directive<Type, Fields> = Dated & { readonly type: Type } & Readonly<Fields>;

export type Open = Directive<"open", { account: string; currencies: readonly string[]; booking: BookingMethod | null }>;
export type Close = Directive<"close", { account: string }>;
export type Commodity = Directive<"commodity", { currency: string }>;
export type Pad = Directive<"pad", { account: string; source: string }>;
export type Balance = Directive<"balance", { account: string; amount: Amount; tolerance: Decimal | null }>;
export type Note = Directive<"note", { account: string; comment: string } & Tagged>;
export type Document = Directive<"document", { account: string; path: string } & Tagged>;
export type Event = Directive<"event", { name: string; description: string }>;
export type Query = Directive<"query", { name: string; query: string }>;
export type Price = Directive<"price", { currency: string; amount: Amount }>;
export type Custom = Directive<"custom", { name: string; values: readonly (MetaValue | { account: string })[] }>;

export type OtherEntry = Open | Close | Commodity | Pad | Balance | Note | Document | Event | Query | Price | Custom;
export type Entry = Transaction | OtherEntry;

/** Within a day, accounts open first and balances are as of its start; documents and closings come last. */
function turn(type: Entry["type"]): number {
  return type === "open" ? -2 : type === "balance" ? -1 : type === "document" ? 1 : type === "close" ? 2 : 0;
}

/** Entries of two files that tie stay in the order in which the files were read. */
export function compareEntries(a: Dated & Pick<Entry, "type">, b: Dated & Pick<Entry, "type">): number {
  return a.date.serial - b.date.serial || turn(a.type) - turn(b.type) || a.line - b.line;
}

export function accountsOf(entry: Entry): string[] {
  if (entry.type === "transaction") return entry.postings.map(({ account }) => account);
  if (entry.type === "pad") return [entry.account, entry.source];
  return "account" in entry ? [entry.account] : [];
}

/** Whether `account` is `parent` or lies under it. */
export function isWithin(account: string, parent: string): boolean {
  return account.startsWith(parent) && (account.length === parent.length || account[parent.length] === ":");
}

/** A posting that the engine makes itself. */
export function madePosting(account: string, { number, currency, cost }: Held, price: Amount | null = null): Posting {
  return { account, number, currency, cost, price, flag: null, meta: null, line: null, isInterpolated: false };
}

export function madeTransaction(
  { file, line, date, meta }: Dated,
  flag: string,
  narration: string,
  postings: readonly Posting[],
): Transaction {
  const [tags, links] = [NO_TAGS, NO_TAGS];
  return { type: "transaction", file, line, date, meta, flag, payee: null, narration, tags, links, postings };
}
