import type { Books } from "../../ledger/books.js";
import type { Entry } from "../../ledger/entries.js";
import type { Posting } from "../../ledger/postings/postings.js";
import { formatRate } from "../../ledger/prices.js";
import { type Figure, makeRef } from "../../query/ref.js";
import type { Valuation } from "../../query/valuation.js";
import { formatDay } from "../../values/calendar.js";
import type { IndexList } from "../../values/collections.js";
import { formatMoney } from "../../values/currencies.js";
import { add, type Decimal } from "../../values/decimal.js";
import { clip } from "../../values/text.js";
import { oneLine } from "../one-line.js";
import type { ReportFigure, ReportRow, ReportRowSet } from "./report-data.js";

/** About 7 MB of page, which a phone still opens at once. */
export const ROW_LIMIT = 20_000;

export type PartName = ReportFigure["other_parts"][number]["part"];

/** Where a tool gives the same figure. */
export type Address = Omit<Figure, "value" | "currency">;

const NOT_LISTED = -1;

/** The rows that the page holds, and the figures that point into them. */
export class RowTable {
  readonly rows: readonly ReportRow[];
  readonly omitted: number;
  private readonly books: Books;
  private readonly valuation: Valuation;
  private readonly places: Int32Array;

  /** Holds all of `essential`, and as many of the newest of `wanted` as the limit leaves room for. */
  constructor(books: Books, valuation: Valuation, essential: readonly Entry[], wanted: readonly IndexList[]) {
    const isWanted = new Uint8Array(books.entries.length);
    for (const list of wanted) for (const entry of list) isWanted[entry] = 1;
    const kept = new Set(essential);
    let omitted = 0;
    for (let entry = isWanted.length - 1; entry >= 0; entry--) {
      if (isWanted[entry] === 0 || kept.has(entry)) continue;
      if (kept.size < ROW_LIMIT) kept.add(entry);
      else omitted++;
    }
    const listed = books.postings.ofAll(Uint32Array.from(kept).sort());
    this.books = books;
    this.valuation = valuation;
    this.omitted = omitted;
    this.rows = Array.from(listed, (posting) => rowOf(books, valuation, posting));
    this.places = new Int32Array(books.postings.length).fill(NOT_LISTED);
    listed.forEach((posting, place) => (this.places[posting] = place));
  }

  rowSet(list: IndexList): ReportRowSet {
    const rows: number[] = [];
    for (const posting of list) if (this.places[posting] !== NOT_LISTED) rows.push(this.places[posting]);
    return { rows: rows.sort((a, b) => a - b), count: list.length };
  }

  /** The sum of the postings in `list`, converted where the report is. */
  flow(list: IndexList, currency: string, address: Address | null): ReportFigure {
    const { valuation } = this;
    const { target } = valuation;
    if (!target) return this.figure(list, currency, address);
    const converting = address && { ...address, query: { ...address.query, convert_to: target } };
    const sum = (own: IndexList): Decimal => valuation.decimal(valuation.sum(own));
    return { ...this.figure(list, currency, converting, [], sum), is_converted: true };
  }

  /** The sum of the postings in `list`, and `parts`. */
  figure(
    list: IndexList,
    currency: string,
    address: Address | null,
    parts: readonly (readonly [PartName, Decimal])[] = [],
    sumOf = (own: IndexList): Decimal => this.books.entries.decimal(this.books.postings.sum(own)),
  ): ReportFigure {
    const rowSet = this.rowSet(list);
    const total = parts.reduce((sum, [, amount]) => add(sum, amount), sumOf(list));
    const value = formatMoney(total, currency);
    const shown = [...parts];
    if (rowSet.rows.length < list.length) {
      const unlisted = list.filter((posting) => this.places[posting] === NOT_LISTED);
      shown.push(["past_row_limit", sumOf(unlisted)]);
    }
    return {
      value,
      ...rowSet,
      other_parts: shown.map(([part, amount]) => ({ part, amount: formatMoney(amount, currency) })),
      ref: address && makeRef(this.books, { ...address, currency, value }),
    };
  }
}

function rowOf(
  books: Pick<Books, "entries" | "accounts" | "currencies" | "postings">,
  valuation: Valuation,
  posting: Posting,
): ReportRow {
  const { entries, postings } = books;
  const entry = postings.entry[posting];
  const { file, line } = books.entries.source(entry);
  const currency = books.currencies.of(entry);
  const conversion = valuation.conversionOf(entry);
  const part = postings.part(posting);
  return {
    date: formatDay(entries.date[entry]),
    description: oneLine(clip(entries.description(entry))),
    payee: postings.payee(posting),
    category: postings.category(posting),
    purpose: postings.purpose(posting),
    kind: postings.kindOf(posting),
    ...(part && { full_amount: formatMoney(entries.decimal(entries.amount[entry]), currency) }),
    ...(part?.note && { note: part.note }),
    account: books.accounts.of(entry).name,
    amount: formatMoney(entries.decimal(postings.amount[posting]), currency),
    currency,
    ...(conversion && {
      converted: {
        amount: valuation.format(valuation.amount[posting], conversion.currency),
        currency: conversion.currency,
        rate: formatRate(conversion.rate),
      },
    }),
    file,
    line,
  };
}
