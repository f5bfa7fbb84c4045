import type { AccountType } from "../saved/settings.js";
import type { Day } from "../values/calendar.js";
import type { Decimal } from "../values/decimal.js";
import type { CodedColumn, NumberColumn, TextColumn } from "./columns.js";
import { findShapes, type Shapes } from "./shapes.js";

/** What any format says about one account. It is plain data, with no object per row, so a thread can hand it over. */
export interface Statement {
  /** The account as the file states it; "" where it does not. */
  readonly statedAccount: string;
  /** Where the file itself shows it. */
  readonly type: AccountType | null;
  /** For rows that name no currency. */
  readonly defaultCurrency: string | null;
  /** The currencies that a sign or language in the file leaves possible; null where it points nowhere. */
  readonly possibleCurrencies: readonly string[] | null;
  /** The wallet or broker whose export this is, by its name among `PROVIDERS`. */
  readonly provider?: string;
  /** The holders' names, where the file gives them. */
  readonly holders?: readonly string[];
  readonly rows: Rows;
  /** Only where all rows are in one currency. */
  readonly balances: readonly StatedBalance[];
}

/** An opening or closing balance that a file states outside its transactions. A debt is negative. */
export interface StatedBalance {
  /** The balance is as this day ends. */
  readonly day: Day;
  readonly amount: Decimal;
  readonly line: number;
}

/** The optional columns of free text. */
export const TEXTS = [
  "payee",
  "counterpartyAccount",
  // The bank's id, where it identifies the row.
  "id",
  "reference",
  "note",
  // What the payer wrote outside the description.
  "remittance",
  // In a firm's books, the code that the payer is asked to quote in place of the invoice's number.
  "paymentReference",
  // The time of day, to the second.
  "time",
] as const;

/** The optional columns with few distinct values. */
export const CODES = [
  "category",
  // The bank's word for the sort of row, such as "Sale", "Return" or "Transfer".
  "type",
  // As the file itself names it, in a column, a header, a title row or beside the numbers.
  "currency",
  "symbol",
  // In a firm's books, the status and the type of document.
  "standing",
  // The card networks' code for the merchant's trade.
  "merchantCode",
  // In a wallet, the bank account or card that paid for the row, or `FROM_BALANCE`.
  "funding",
  // `transfer`, where the file itself says that the other side is one of the holder's accounts.
  "statedKind",
  // Where the record stands in a workbook or a PDF.
  "sheet",
  "page",
] as const;

export const FROM_BALANCE = "balance";

/** The optional columns of numbers. */
export const NUMBERS = [
  // As the row leaves it. A debt is negative.
  "balance",
  "quantity",
  // The size of a fee that the amount includes.
  "fee",
  // The size of the amount in another currency, and the rate between the two.
  "foreignAmount",
  "rate",
  // As a firm's books print them.
  "net",
  "tax",
] as const;

/** The optional columns of days, with `NO_DAY` for an empty cell. */
export const DAYS = ["posted", "due"] as const;

export type Optional<Names extends readonly string[], Value> = { readonly [Name in Names[number]]?: Value };

/**
 * Transactions as columns, in the file's order. A column that the file lacks is absent.
 * Books hold one row for each entry, with the other party in `payee` and the amount as printed.
 * Prices hold one row for each quote: `date`, `symbol`, the price of one unit in `amount`, and its `currency`.
 */
export interface Rows
  extends
    Optional<typeof TEXTS, TextColumn>,
    Optional<typeof CODES, CodedColumn>,
    Optional<typeof NUMBERS, NumberColumn>,
    Optional<typeof DAYS, Int32Array> {
  readonly length: number;
  /** Whether the rows of one day run from the last to the first. */
  readonly newestFirst: boolean;
  /** Counts the file's records from 1. */
  readonly row: Uint32Array;
  readonly line: Uint32Array;
  /** Where the file's reader finds the record again. */
  readonly offset: Uint32Array;
  /** A row that is not posted and prints no day has the file's latest. */
  readonly date: Int32Array;
  /** The effect on the holder's money, fees included. */
  readonly amount: NumberColumn;
  readonly description: TextColumn;
  /** Of the description, payee and remittance together. */
  readonly shapes: Shapes;
  /** 1 for a pending, declined or reverted row. */
  readonly notPosted?: Uint8Array;
  /** In books with no total: `amount` is before tax. */
  readonly isAmountNet?: boolean;
  /** In books: `amount` is one item's, so equal rows of an invoice are no repeats. */
  readonly isAmountOfItem?: boolean;
}

export function withShapes(rows: Omit<Rows, "shapes">): Rows {
  // V8 gives each object that starts with a spread and then gains fields a class of its own, which slows every loop over rows.
  return { shapes: findShapes(rows.description, rows.payee, rows.remittance), ...rows };
}

export function notPostedIn({ notPosted }: Rows): number {
  return notPosted?.reduce((count, flag) => count + flag, 0) ?? 0;
}
