import type { BookingMethod, Entry, Posting, Transaction } from "../entries.js";
import type { Problems } from "../problems.js";
import { type Draft, isPlain, type PostingDraft, type TransactionDraft } from "../syntax/drafts.js";
import type { Options } from "../syntax/options.js";
import { bookGroup, type Booking, bookPair } from "./book-group.js";
import { currencyGroups } from "./currency-groups.js";
import { Holdings } from "./holdings.js";

function needsNoBooking(draft: TransactionDraft): draft is Transaction<PostingDraft & Posting> {
  const { postings } = draft;
  return postings.every((posting) => isPlain(posting) && posting.currency === postings[0].currency);
}

/** Spelt out, since a spread is slow and gives the copy another shape. */
function withPostings(draft: TransactionDraft, postings: readonly Posting[]): Transaction {
  const { type, file, line, date, meta, flag, payee, narration, tags, links } = draft;
  return { type, file, line, date, meta, flag, payee, narration, tags, links, postings };
}

/** As in Beancount, the postings come out grouped by the currency that they weigh in. */
function bookTransaction(draft: TransactionDraft, booking: Booking): Transaction | null {
  if (needsNoBooking(draft)) return draft;
  const pair = bookPair(draft, booking.options);
  if (pair) return withPostings(draft, pair);
  const groups = currencyGroups(draft, booking.holdings, booking.problems);
  const booked = groups?.map((group) => bookGroup(draft, group, booking));
  if (!booked?.every((group) => group !== null)) return null;
  return withPostings(draft, booked.length === 1 ? booked[0].slice() : booked.flat());
}

/** Turns sorted drafts into entries. A transaction that cannot be booked is reported and left out. */
export function book(drafts: readonly Draft[], options: Options, problems: Problems): Entry[] {
  const methods = new Map<string, BookingMethod>();
  for (const draft of drafts) if (draft.type === "open" && draft.booking) methods.set(draft.account, draft.booking);
  const holdings = new Holdings((account) => methods.get(account) ?? options.booking);
  const booking = { holdings, options, problems };

  const entries: Entry[] = [];
  for (const draft of drafts) {
    const entry = draft.type === "transaction" ? bookTransaction(draft, booking) : draft;
    if (entry) entries.push(entry);
    if (entry?.type !== "transaction") continue;
    for (const { account, number, currency, cost } of entry.postings) holdings.of(account, currency).add(number, cost);
  }
  return entries;
}
