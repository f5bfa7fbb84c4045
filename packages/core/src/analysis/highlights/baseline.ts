import type { Pocket } from "../../ledger/balances/pocket.js";
import type { Books } from "../../ledger/books.js";
import { partlyCovered } from "../../query/coverage.js";
import { datedIn } from "../../query/grouping.js";
import { select } from "../../query/select.js";
import { medianUnits } from "../../values/averages.js";
import type { IndexList } from "../../values/collections.js";
import { spansBefore } from "../../values/periods.js";
import { daysIn, hull, type Span } from "../../values/spans.js";
import type { Usual } from "./highlight.js";

const PERIODS_COMPARED = 12;

/** One currency's spending in a period, beside the earlier periods of that length. */
export class Baseline {
  readonly span: Span;
  readonly currency: string;
  /** In the period. */
  readonly current: Uint32Array;
  /** In it and in the earlier ones. */
  readonly all: Uint32Array;
  private readonly books: Books;
  private readonly earlier: readonly Span[];

  constructor(books: Books, span: Span, currency: string) {
    this.books = books;
    this.span = span;
    this.currency = currency;
    this.earlier = spansBefore(span, PERIODS_COMPARED);
    this.all = datedIn(
      books,
      select(books, { kind: "spending", currency }, "sum").postings,
      hull([span, ...this.earlier]),
    );
    this.current = this.inPeriod(this.all);
  }

  inPeriod(postings: Uint32Array): Uint32Array {
    return datedIn(this.books, postings, this.span);
  }

  /** Whether the exports of these postings' accounts cover all of a span. */
  isCovered(postings: IndexList, span: Span): boolean {
    return partlyCovered(this.books, this.pocketsOf(postings), span).length === 0;
  }

  /**
   * The median of the earlier periods, or null with too few. Only those count that the exports cover for the accounts
   * of `like`: a card whose export starts late must not look like a spree.
   */
  usualOf(postings: Uint32Array, like: IndexList): Required<Usual> | null {
    const { books } = this;
    const pockets = this.pocketsOf(like);
    const spans = this.earlier.filter((span) => partlyCovered(books, pockets, span).length === 0).reverse();
    if (spans.length < Math.min(3, Math.ceil(180 / daysIn(this.span)))) return null;
    const lists = spans.map((span) => datedIn(books, postings, span));
    const periods = spans.map((span, place) => ({ ...span, total: books.postings.sum(lists[place]) }));
    return {
      amount: medianUnits(periods.map(({ total }) => total)),
      postings: lists.flatMap((list) => [...list]),
      periods,
    };
  }

  private pocketsOf(list: IndexList): Pocket[] {
    const { accounts, postings, pockets } = this.books;
    const used = new Set(Array.from(list, (posting) => accounts.index[postings.entry[posting]]));
    return pockets.filter(({ account, currency }) => used.has(account) && currency === this.currency);
  }
}
