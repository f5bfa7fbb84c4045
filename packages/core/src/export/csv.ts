import Papa from "papaparse";
import type { Books } from "../ledger/books.js";
import { type Entry, NO_ENTRY } from "../ledger/entries.js";
import { formatRate } from "../ledger/prices.js";
import { fullTransactionOf } from "../query/transaction.js";
import type { Valuation } from "../query/valuation.js";
import { oneLine } from "./one-line.js";

const HEADER =
  "id,date,posted,amount,currency,description,payee,category,tags,account,kind,reconciled,paired_with,file,row,line,sha256,purpose,converted,converted_currency,rate,matched_to";

// Without it Excel reads UTF-8 as the system's code page.
const BYTE_ORDER_MARK = "\uFEFF";

// A spreadsheet set to semicolons starts a new cell inside ours, whatever our quotes say.
const FORMULA_START = /^(?=[=+\-@＝＋－＠])|(?<=;)(?=[ "]{0,8}[=+\-@])/g;

/** Text that a spreadsheet shows and does not run. */
function inert(text: string | null): string {
  return oneLine(text ?? "").replace(FORMULA_START, "'");
}

/** What the last columns are filled from. */
export interface Extras {
  readonly valuation: Valuation;
  readonly matchedTo: ReadonlyMap<Entry, ReadonlySet<string>>;
}

/** Empty where nothing is to be converted, or there is no price. A row that is in that currency already has the rate 1. */
function convertedCells({ currencies, postings }: Books, entry: Entry, { valuation }: Extras): (string | null)[] {
  const { target } = valuation;
  const conversion = valuation.conversionOf(entry);
  if (!target || (!conversion && currencies.of(entry) !== target)) return [null, null, null];
  return [
    valuation.total(postings.ofAll([entry]), target).total,
    target,
    conversion ? formatRate(conversion.rate) : "1",
  ];
}

function cellsOf(books: Books, entry: Entry, extras: Extras): unknown[] {
  const { source, ...transaction } = fullTransactionOf(books, entry);
  const partner = books.kinds.partner(entry);
  return [
    transaction.id,
    transaction.date,
    transaction.posted,
    transaction.amount,
    inert(transaction.currency),
    // The transaction's own is clipped to suit a tool's result.
    inert(books.entries.description(entry)),
    inert(transaction.payee),
    inert(transaction.category),
    inert(transaction.tags.join(", ")),
    inert(transaction.account),
    transaction.kind,
    transaction.reconciled,
    partner === NO_ENTRY ? null : books.ids.of(partner),
    inert(source.file),
    source.row,
    source.line,
    source.sha256,
    inert(transaction.purpose),
    ...convertedCells(books, entry, extras),
    inert([...(extras.matchedTo.get(entry) ?? [])].join(", ")),
  ];
}

export function* csvText(books: Books, entries: Iterable<Entry>, extras: Extras): Generator<string> {
  yield `${BYTE_ORDER_MARK}${HEADER}\r\n`;
  for (const entry of entries) yield `${Papa.unparse([cellsOf(books, entry, extras)])}\r\n`;
}
