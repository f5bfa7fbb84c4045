import { includes } from "../../values/collections.js";
import { invariant } from "../../values/errors.js";
import type { Books } from "../books.js";
import { type Entry, NO_ENTRY } from "../entries.js";
import { type Posting, Postings } from "./postings.js";

/** An account of the books: one of the user's, a category, or one that holds money between the legs of a move. */
export type BookAccount =
  | { readonly type: "own"; readonly entry: Entry }
  /** A wallet's row that a bank paid for goes through the account of moves with one leg, as the bank's debit does. */
  | { readonly type: "funded"; readonly entry: Entry }
  | { readonly type: "income" | "expenses"; readonly category: string | null }
  /** `elsewhere` takes a move whose other leg is not among the rows. */
  | { readonly type: "move_costs" | "in_transit" | "conversion" | "elsewhere" }
  | { readonly type: "investments"; readonly entry: Entry };

export interface Debit {
  readonly account: BookAccount;
  /** In the units of `Entries` and the currency of the transaction. A credit is negative. */
  readonly amount: bigint;
  readonly purpose?: string | null;
}

export interface BookedTransaction {
  /** One row, or both legs of a move that leaves and arrives on one day. */
  readonly rows: readonly Entry[];
  /** They sum to zero. */
  readonly debits: readonly Debit[];
}

type Sources = Pick<Books, "entries" | "currencies" | "kinds" | "postings">;

/** Both sides of each of these transactions, which are in the ledger's order. */
export function* doubleEntry(books: Sources, chosen: Uint32Array): Generator<BookedTransaction> {
  const { entries, currencies, kinds, postings } = books;
  for (const entry of chosen) {
    const partner = includes(chosen, kinds.partner(entry)) ? kinds.partner(entry) : NO_ENTRY;
    const cancels = partner !== NO_ENTRY && currencies.index[entry] === currencies.index[partner];
    const isJoined = cancels && entries.date[partner] === entries.date[entry];
    if (isJoined && partner < entry) continue;
    const rows = isJoined ? [entry, partner] : [entry];
    const between = partner === NO_ENTRY ? "elsewhere" : cancels ? "in_transit" : "conversion";
    const parts = rows
      .flatMap((row) => postings.of(row))
      .filter((part) => !isJoined || postings.kindOf(part) !== "transfer");
    const debits = [
      ...rows.map((row): Debit => ({
        account: { type: entries.isFundedElsewhere(row) ? "funded" : "own", entry: row },
        amount: entries.amount[row],
      })),
      ...parts.map((part) => ({
        account: accountOf(postings, part, { type: between }),
        amount: -postings.amount[part],
        purpose: postings.placing(part)?.purpose,
      })),
    ];
    invariant(debits.reduce((sum, { amount }) => sum + amount, 0n) === 0n, "a transaction's postings sum to zero");
    yield { rows, debits };
  }
}

function accountOf(postings: Postings, posting: Posting, ofMove: BookAccount): BookAccount {
  const [kind, category] = [postings.kindOf(posting), postings.category(posting)];
  if (kind === "transfer") return ofMove;
  if (kind === "trade") return { type: "investments", entry: postings.entry[posting] };
  if (category === null && postings.part(posting)?.purpose === "fees") return { type: "move_costs" };
  return { type: kind === "income" ? "income" : "expenses", category };
}
