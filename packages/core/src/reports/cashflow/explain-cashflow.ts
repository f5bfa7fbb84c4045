import type { Books } from "../../ledger/books.js";
import type { Entry } from "../../ledger/entries.js";
import { type Explanation, inRef } from "../../query/explanation.js";
import { byPeriod, inCurrency } from "../../query/grouping.js";
import type { Figure } from "../../query/ref.js";
import { select } from "../../query/select.js";
import { Valuation } from "../../query/valuation.js";
import { keep } from "../../values/collections.js";
import { periodKey } from "../../values/periods.js";
import { type Field, fieldSchema } from "./flow.js";
import { cashflowInput } from "./schema.js";

export function explainCashflow(books: Books, { query, group, field, currency }: Figure): Explanation {
  const args = inRef(cashflowInput, query);
  const selection = select(books, args, "sum");
  const period = byPeriod(books, selection.entries, args.period).find(([own]) => periodKey(args.period, own) === group);
  const list = group === null ? selection.entries : (period?.[1] ?? []);
  const valuation = new Valuation(books, list, args.convert_to);
  const isOf = (entry: Entry, ...kinds: string[]): boolean => kinds.includes(books.kinds.of(entry));
  const tests: Record<Field, (entry: Entry) => boolean> = {
    inflow: (entry) => books.entries.sign[entry] > 0,
    outflow: (entry) => books.entries.sign[entry] <= 0,
    net: () => true,
    income: (entry) => isOf(entry, "income"),
    spending: (entry) => isOf(entry, "spending", "refund"),
    other: (entry) => isOf(entry, "transfer", "trade"),
  };
  const entries = keep(Uint32Array.from(inCurrency(valuation, list, currency)), tests[inRef(fieldSchema, field)]);
  return { value: valuation.format(valuation.sum(entries), currency ?? ""), entries, selection, valuation };
}
