import type { Books } from "../../ledger/books.js";
import { Entries, type Entry } from "../../ledger/entries.js";
import { type Debit, doubleEntry } from "../../ledger/postings/double-entry.js";
import { numberIn } from "../../sources/columns.js";
import { abs } from "../../values/decimal.js";
import type { Amount, JournalPosting, JournalTransaction } from "./journal.js";
import { INVESTMENTS, Names, NOT_BOOKED } from "./names.js";

/** The books' double entry under a journal's names. `bookedApart` are the rows that go through `NOT_BOOKED`. */
export function* journalTransactions(
  books: Books,
  names: Names,
  chosen: Uint32Array,
  bookedApart: ReadonlySet<Entry>,
): Generator<JournalTransaction> {
  const { entries, accounts, currencies, ids, labels, postings } = books;
  for (const { rows, debits } of doubleEntry(books, chosen)) {
    const commodity = names.commodity(currencies.of(rows[0]));
    const postingOf = ({ account, amount: units, purpose }: Debit): JournalPosting => {
      const amount = { quantity: entries.decimal(units), commodity };
      if (account.type === "investments") return holding(entries, names, account.entry, amount);
      if (!("entry" in account)) return { account: names.other(account), amount, purpose };
      const { entry } = account;
      const posted = entries.booked[entry] === entries.date[entry] ? null : entries.booked[entry];
      const source = { ...entries.source(entry), id: ids.of(entry), posted };
      if (account.type === "funded") return { account: names.other({ type: "elsewhere" }), amount, source };
      return { account: bookedApart.has(entry) ? NOT_BOOKED : names.own[accounts.index[entry]], amount, source };
    };
    yield {
      type: "transaction",
      day: entries.date[rows[0]],
      payee: rows.length > 1 ? undefined : (labels.payee(rows[0]) ?? undefined),
      description: [...new Set(rows.map((row) => entries.description(row)))].join(" / "),
      tags: [...new Set(Array.from(postings.ofAll(rows)).flatMap((posting) => postings.tags(posting)))],
      postings: debits.map(postingOf),
    };
  }
}

/** The units that a trade buys or sells, at what was paid for them. Where the export gives none, the money itself. */
function holding(entries: Entries, names: Names, entry: Entry, paid: Amount): JournalPosting {
  const printed = numberIn(entries.rows(entry).quantity, entries.index[entry]);
  const symbol = entries.coded(entry, "symbol").toUpperCase();
  const commodity = symbol === "" ? paid.commodity : names.commodity(symbol);
  if (!printed || printed.units === 0n || commodity === paid.commodity) return { account: INVESTMENTS, amount: paid };
  const direction = BigInt(-entries.sign[entry]);
  // Where no money moves, as in a split, only the printed sign tells which way the units go.
  const quantity = { ...printed, units: direction === 0n ? printed.units : direction * abs(printed.units) };
  const totalPrice = { ...paid, quantity: entries.decimal(abs(paid.quantity.units)) };
  return { account: INVESTMENTS, amount: { quantity, commodity }, totalPrice };
}
