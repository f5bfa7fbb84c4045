import type { Books } from "../../ledger/books.js";
import { type Entry, NO_ENTRY } from "../../ledger/entries.js";
import { sourceOf } from "../../query/transaction.js";
import { firstIndex } from "../../values/collections.js";
import { abs, negate } from "../../values/decimal.js";
import type { Amount, JournalTransaction, Posting } from "./journal.js";
import { CONVERSION, IN_TRANSIT, INVESTMENTS, type Names, NOT_BOOKED, TRANSFERS } from "./names.js";

/** Gives each chosen row its other side. */
export class DoubleEntry {
  private readonly books: Books;
  private readonly names: Names;
  private readonly chosen: Uint32Array;
  private readonly bookedApart: ReadonlySet<Entry>;

  constructor(books: Books, names: Names, chosen: Uint32Array, bookedApart: ReadonlySet<Entry>) {
    this.books = books;
    this.names = names;
    this.chosen = chosen;
    this.bookedApart = bookedApart;
  }

  /** In the ledger's order. The two legs of a transfer are one transaction where they share a day. */
  *transactions(): Generator<JournalTransaction> {
    const { entries, labels } = this.books;
    for (const entry of this.chosen) {
      const partner = this.chosenPartner(entry);
      const isJoined = this.cancel(entry, partner) && entries.date[partner] === entries.date[entry];
      if (isJoined && partner < entry) continue;
      const rows = isJoined ? [entry, partner] : [entry];
      yield {
        type: "transaction",
        day: entries.date[entry],
        payee: isJoined ? undefined : (labels.payee(entry) ?? undefined),
        description: [...new Set(rows.map((row) => entries.description(row)))].join(" / "),
        tags: [...new Set(rows.flatMap((row) => labels.tags(row)))],
        postings: [this.atBank(entry), isJoined ? this.atBank(partner) : this.otherSide(entry, partner)],
      };
    }
  }

  private chosenPartner(entry: Entry): Entry {
    const { chosen } = this;
    const partner = this.books.kinds.partner(entry);
    return chosen[firstIndex(chosen.length, (place) => chosen[place] >= partner)] === partner ? partner : NO_ENTRY;
  }

  private cancel(entry: Entry, partner: Entry): boolean {
    const { currency, entries } = this.books;
    return partner !== NO_ENTRY && currency[entry] === currency[partner] && entries.sum([entry, partner]) === 0n;
  }

  private amountOf(entry: Entry): Amount {
    const { entries, currencies, currency } = this.books;
    return {
      quantity: entries.decimal(entries.amount[entry]),
      commodity: this.names.commodity(currencies[currency[entry]]),
    };
  }

  private atBank(entry: Entry): Posting {
    const { entries, ids, account } = this.books;
    const { file, line } = sourceOf(this.books, entry);
    const posted = entries.booked[entry] === entries.date[entry] ? null : entries.booked[entry];
    return {
      account: this.bookedApart.has(entry) ? NOT_BOOKED : this.names.own[account[entry]],
      amount: this.amountOf(entry),
      source: { id: ids.of(entry), file, line, posted },
    };
  }

  private otherSide(entry: Entry, partner: Entry): Posting {
    const { quantity, commodity } = this.amountOf(entry);
    const amount = { quantity: negate(quantity), commodity };
    const kind = this.books.kinds.of(entry);
    if (kind === "trade") return this.holding(entry, amount);
    if (kind !== "transfer") {
      const root = kind === "income" ? "Income" : "Expenses";
      return { account: this.names.category(root, this.books.labels.category(entry)), amount };
    }
    if (partner === NO_ENTRY) return { account: TRANSFERS, amount };
    return { account: this.cancel(entry, partner) ? IN_TRANSIT : CONVERSION, amount };
  }

  /** The units that a trade buys or sells, at what was paid for them. Where the export gives none, the money itself. */
  private holding(entry: Entry, paid: Amount): Posting {
    const { entries } = this.books;
    const column = entries.file(entry).rows.quantity;
    const [symbol, units] = [entries.coded(entry, "symbol").toUpperCase(), column?.units[entries.index[entry]] ?? 0n];
    const commodity = symbol === "" ? paid.commodity : this.names.commodity(symbol);
    if (!column || units === 0n || commodity === paid.commodity) return { account: INVESTMENTS, amount: paid };
    const direction = BigInt(-entries.sign[entry]);
    // Where no money moves, as in a split, only the printed sign tells which way the units go.
    const quantity = { units: direction === 0n ? units : direction * abs(units), scale: column.scale };
    const totalPrice = { ...paid, quantity: entries.decimal(abs(entries.amount[entry])) };
    return { account: INVESTMENTS, amount: { quantity, commodity }, totalPrice };
  }
}
