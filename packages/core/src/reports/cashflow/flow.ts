import { z } from "zod";
import type { Books } from "../../ledger/books.js";
import { KIND, KINDS } from "../../ledger/kinds/kinds.js";
import type { EntryList } from "../../query/select.js";
import type { Valuation } from "../../query/valuation.js";

export const fieldSchema = z.enum(["inflow", "outflow", "net", "income", "spending", "other"]);
export type Field = z.infer<typeof fieldSchema>;
export type Flow = Record<Field, bigint>;

export function flowOf({ entries: { sign }, kinds: { kind } }: Books, valuation: Valuation, list: EntryList): Flow {
  const { amount } = valuation;
  // For each kind, the money out and then the money in.
  const sums = valuation.newSums(KINDS.length * 2);
  for (let place = 0; place < list.length; place++) {
    const entry = list[place];
    sums[kind[entry] * 2 + (sign[entry] > 0 ? 1 : 0)] += amount[entry];
  }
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

export function addFlows(flows: readonly Flow[]): Flow {
  const total = { inflow: 0n, outflow: 0n, net: 0n, income: 0n, spending: 0n, other: 0n };
  for (const flow of flows) for (const field of fieldSchema.options) total[field] += flow[field];
  return total;
}
