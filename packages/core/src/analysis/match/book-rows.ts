import type { Books } from "../../ledger/books.js";
import { codedIn, textIn } from "../../sources/columns.js";
import type { Reading } from "../../sources/reading.js";
import type { Rows, Statement } from "../../sources/statement.js";
import { NO_DAY } from "../../values/calendar.js";
import { isUnknownCurrency, unknownCurrency } from "../../values/currencies.js";
import { unitsAt } from "../../values/decimal.js";
import { isCreditNote, isVoid } from "../../words/invoice-words.js";
import type { Item } from "./engine/types.js";
import { type PrintedAmounts, printedAmounts } from "./entry-tax.js";
import { maxRounding } from "./max-rounding.js";

export interface BookRow extends Item {
  /** As results show it: the currency, or a stand-in where none is known. */
  readonly currencyLabel: string;
  readonly isCurrencyAssumed: boolean;
  readonly parts: PrintedAmounts["parts"];
  /** What its id is made from: the amount column's value, which is not what is owed where the tax is still to add. */
  readonly listed: bigint;
  /** Every row that states it, the one that is shown first. */
  readonly sightings: { readonly file: Reading; readonly rows: Rows; readonly index: number }[];
}

/** The indexes of the rows on which something is owed, which drafts and cancelled invoices are not. */
export function issuedRows({ length, standing }: Rows): number[] {
  // Not by `notPosted`: a pending invoice is one that waits to be paid.
  return Array.from({ length }, (_, index) => index).filter((index) => !isVoid(codedIn(standing, index)));
}

export function bookRows(
  books: Pick<Books, "inputs" | "pockets">,
  files: readonly Reading[],
  scale: number,
): BookRow[] {
  const rows = files.flatMap((file) => file.statements.flatMap((statement) => rowsOf(books, file, statement, scale)));
  // Some programs print bills as negative. The usual sign is a debt's, and the other a credit note's.
  const isCredit = ({ sightings: [first] }: BookRow): boolean =>
    isCreditNote(codedIn(first.rows.standing, first.index));
  const debts = rows.filter((row) => !isCredit(row));
  const sign = debts.filter(({ amount }) => amount < 0n).length * 2 > debts.length ? -1n : 1n;
  return rows.map((row) => {
    const { amount, listed, parts } = row;
    const turn = isCredit(row) ? (amount > 0n ? -1n : 1n) : sign;
    return {
      ...row,
      amount: turn * amount,
      listed: turn * listed,
      parts: parts && { net: turn * parts.net, tax: turn * parts.tax },
    };
  });
}

/** Net and tax by all the lines that the entry's first file has for it. */
export function partsOfLines({ sightings, parts, listed }: BookRow, scale: number): BookRow["parts"] {
  const [{ rows, index }] = sightings;
  const lines = sightings.flatMap((sighting) => (sighting.rows === rows ? sighting.index : []));
  if (lines.length === 1 || rows.isAmountNet) return parts;
  const whole = printedAmounts(rows, lines, scale).parts;
  const turn = rows.amount.units[index] * listed < 0n ? -1n : 1n;
  return whole && { net: turn * whole.net, tax: turn * whole.tax };
}

function rowsOf(
  books: Pick<Books, "inputs" | "pockets">,
  file: Reading,
  { rows, defaultCurrency }: Statement,
  scale: number,
): BookRow[] {
  const banked = new Set(books.pockets.map(({ currency }) => currency));
  const fallback = banked.size === 1 ? [...banked][0] : unknownCurrency(file.name);
  return issuedRows(rows).map((index) => {
    const stated = codedIn(rows.currency, index) || (defaultCurrency ?? books.inputs.assumedCurrency);
    const currencyLabel = stated ?? fallback;
    const { gross, parts } = printedAmounts(rows, [index], scale);
    return {
      index,
      reference: textIn(rows.reference, index),
      paymentReference: rows.paymentReference && textIn(rows.paymentReference, index),
      party: textIn(rows.payee, index) || textIn(rows.description, index),
      date: rows.date[index],
      due: rows.due && rows.due[index] !== NO_DAY ? rows.due[index] : null,
      amount: gross,
      parts,
      listed: unitsAt({ units: rows.amount.units[index], scale: rows.amount.scale }, scale),
      currency: isUnknownCurrency(currencyLabel) ? null : currencyLabel,
      maxRounding: maxRounding(currencyLabel, scale),
      note: textIn(rows.note, index),
      currencyLabel,
      isCurrencyAssumed: stated === null,
      sightings: [{ file, rows, index }],
    };
  });
}
