import type { Books } from "../../ledger/books.js";
import { codedIn } from "../../rows/builders.js";
import type { FileReading } from "../../rows/file-reading.js";
import { NO_DAY } from "../../values/calendar.js";
import { isUnknownCurrency, unknownCurrency } from "../../values/currencies.js";
import { abs, unitsAt } from "../../values/decimal.js";
import { isCreditNote, isVoid } from "./clues/vocabulary.js";
import type { Item } from "./engine/types.js";
import { paymentReferencesOf, standingsOf } from "./other-columns.js";

export interface BookRow extends Item {
  /** As results show it: the currency, or a stand-in where none is known. */
  readonly currencyLabel: string;
  readonly isCurrencyAssumed: boolean;
  /** Every row that states it, the one that is shown first. */
  readonly sightings: { readonly file: FileReading; readonly index: number }[];
}

/** The indexes of the rows on which something is owed, which drafts and cancelled invoices are not. */
export function issuedRows(file: FileReading): number[] {
  // Not by `notPosted`: a pending invoice is one that waits to be paid.
  const { length } = file.rows;
  const standings = standingsOf(file);
  return Array.from({ length }, (_, index) => index).filter((index) => !(standings && isVoid(standings[index])));
}

export function bookRows(books: Books, files: readonly FileReading[], scale: number): BookRow[] {
  const rows = files.flatMap((file) => rowsOf(books, file, scale));
  // Some programs print bills as negative. The usual sign is a debt's, and the other a credit note's.
  const isCredit = ({ sightings: [{ file, index }] }: BookRow): boolean =>
    isCreditNote(standingsOf(file)?.[index] ?? "");
  const debts = rows.filter((row) => !isCredit(row));
  const sign = debts.filter(({ amount }) => amount < 0n).length * 2 > debts.length ? -1n : 1n;
  return rows.map((row) => ({ ...row, amount: isCredit(row) ? -abs(row.amount) : sign * row.amount }));
}

function rowsOf(books: Books, file: FileReading, scale: number): BookRow[] {
  const { rows } = file;
  const banked = new Set(books.pockets.map(({ currency }) => currency));
  const fallback = banked.size === 1 ? [...banked][0] : unknownCurrency(file.name);
  return issuedRows(file).map((index) => {
    const stated = codedIn(rows.currency, index) || (file.defaultCurrency ?? books.assumedCurrency);
    const currencyLabel = stated ?? fallback;
    return {
      index,
      reference: rows.reference?.at(index) ?? "",
      paymentReference: paymentReferencesOf(file)?.[index],
      party: rows.payee?.at(index) || rows.description.at(index),
      date: rows.date[index],
      due: rows.due && rows.due[index] !== NO_DAY ? rows.due[index] : null,
      amount: unitsAt({ units: rows.amount.units[index], scale: rows.amount.scale }, scale),
      currency: isUnknownCurrency(currencyLabel) ? null : currencyLabel,
      note: rows.note?.at(index) ?? "",
      currencyLabel,
      isCurrencyAssumed: stated === null,
      sightings: [{ file, index }],
    };
  });
}
