import { formatDay } from "../../values/calendar.js";
import { formatMoney, isUnknownCurrency } from "../../values/currencies.js";
import type { Decimal } from "../../values/decimal.js";
import { type Span, spanOfDays } from "../../values/spans.js";
import type { Step } from "../../values/step.js";
import { quote } from "../../values/text.js";
import type { Books } from "../books.js";
import type { Entry } from "../entries.js";

export const FINDING_KINDS = [
  "unread_file",
  "row_error",
  "balance_break",
  "gap",
  "possible_repeat",
  "reconciliation_changed",
  "holding",
  "uncertain_account",
  "unpaired_transfer",
  "possible_transfer",
  "double_charge",
  "stale_setting",
  "split_misfit",
] as const;

/** Something that is wrong, or may be, within its span of days. */
export interface Finding extends Span {
  readonly kind: (typeof FINDING_KINDS)[number];
  /** `error` where a figure is wrong or incomplete. */
  readonly severity: "error" | "warning";
  readonly message: string;
  readonly step: Step;
  /** Empty where it could concern any account. */
  readonly accounts: readonly number[];
  readonly file?: string;
  readonly money?: Money;
  readonly rows?: readonly Entry[];
}

export interface Money {
  readonly amount: Decimal;
  readonly currency: string;
}

export function moneyOf(books: Pick<Books, "entries" | "currencies">, entry: Entry): Money {
  return { amount: books.entries.decimal(books.entries.amount[entry]), currency: books.currencies.of(entry) };
}

/** The parts of a finding that follow from its rows. Its amount is the first row's. */
export function about(
  books: Pick<Books, "entries" | "accounts" | "currencies">,
  rows: readonly Entry[],
): Pick<Finding, "firstDay" | "lastDay" | "accounts" | "money" | "rows"> {
  return {
    ...spanOfDays(rows.map((entry) => books.entries.date[entry])),
    accounts: [...new Set(rows.map((entry) => books.accounts.index[entry]))],
    money: moneyOf(books, rows[0]),
    rows,
  };
}

export function moneyText({ amount, currency }: Money): string {
  return formatMoney(amount, currency) + (isUnknownCurrency(currency) ? "" : ` ${currency}`);
}

export function accountText(books: Pick<Books, "accounts">, account: number): string {
  return quote(books.accounts.list[account].name);
}

export function placeText({ entries }: Pick<Books, "entries">, entry: Entry): string {
  const { file, line } = entries.source(entry);
  return `${quote(file)} line ${line}`;
}

export function rowText(books: Pick<Books, "entries" | "accounts" | "currencies">, entry: Entry): string {
  const { entries } = books;
  const what = `${moneyText(moneyOf(books, entry))} ${quote(entries.description(entry))}`;
  return `${what} on ${formatDay(entries.date[entry])} in ${accountText(books, books.accounts.index[entry])}`;
}

/** The first of several rows, and how many more there are. */
export function rowsText(books: Pick<Books, "entries" | "accounts" | "currencies">, rows: readonly Entry[]): string {
  return rowText(books, rows[0]) + (rows.length > 1 ? `, like ${rows.length - 1} more,` : "");
}
