import { z } from "zod";
import type { Books } from "../../ledger/books.js";
import type { Units } from "../../ledger/entries.js";
import { KIND, KINDS } from "../../ledger/kinds/kinds.js";
import type { Posting, Postings } from "../../ledger/postings/postings.js";
import { blockByBlock } from "../../query/blocks.js";
import type { Valuation } from "../../query/valuation.js";
import type { IndexList } from "../../values/collections.js";
import { perObject } from "../../values/lazy.js";

export const fieldSchema = z.enum(["inflow", "outflow", "net", "income", "spending", "other"]);
export type Field = z.infer<typeof fieldSchema>;
export type Cashflow = Record<Field, bigint>;

/** Tests whether a posting counts toward a field. */
export function isPartOf(
  { postings: { sign, kind } }: Pick<Books, "postings">,
  field: Field,
): (posting: Posting) => boolean {
  const tests: Record<Field, (posting: Posting) => boolean> = {
    inflow: (posting) => sign[posting] > 0,
    outflow: (posting) => sign[posting] <= 0,
    net: () => true,
    income: (posting) => kind[posting] === KIND.income,
    spending: (posting) => kind[posting] === KIND.spending || kind[posting] === KIND.refund,
    other: (posting) => kind[posting] === KIND.transfer || kind[posting] === KIND.trade,
  };
  return tests[field];
}

/** For each kind, the money out and then the money in. */
function sumsByKind({ sign, kind }: Postings, amount: Units, list: IndexList, sums: Units): Units {
  for (let place = 0; place < list.length; place++) {
    const posting = list[place];
    sums[kind[posting] * 2 + (sign[posting] > 0 ? 1 : 0)] += amount[posting];
  }
  return sums;
}

const unconvertedSums = perObject(({ entries, postings }: Pick<Books, "entries" | "postings">) =>
  blockByBlock((piece) => sumsByKind(postings, postings.amount, piece, entries.newSums(KINDS.length * 2))),
);

export function cashflowIn(
  books: Pick<Books, "entries" | "postings">,
  valuation: Valuation,
  list: IndexList,
): Cashflow {
  const sums = valuation.newSums(KINDS.length * 2);
  if (valuation.target) sumsByKind(books.postings, valuation.amount, list, sums);
  else
    for (const piece of unconvertedSums(books)(list))
      for (let place = 0; place < sums.length; place++) sums[place] += piece[place];
  const ofKind = (code: number): bigint => sums[code * 2] + sums[code * 2 + 1];
  const ofSide = (side: number): bigint => KINDS.reduce((sum, _, code) => sum + sums[code * 2 + side], 0n);
  return {
    inflow: ofSide(1),
    outflow: ofSide(0),
    net: ofSide(0) + ofSide(1),
    income: ofKind(KIND.income),
    spending: ofKind(KIND.spending) + ofKind(KIND.refund),
    other: ofKind(KIND.transfer) + ofKind(KIND.trade),
  };
}

export function addFlows(flows: readonly Cashflow[]): Cashflow {
  const total = { inflow: 0n, outflow: 0n, net: 0n, income: 0n, spending: 0n, other: 0n };
  for (const flow of flows) for (const field of fieldSchema.options) total[field] += flow[field];
  return total;
}
