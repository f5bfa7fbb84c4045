import type { Books } from "../../ledger/books.js";
import type { Posting } from "../../ledger/postings/postings.js";
import { type Explanation, inRef } from "../../query/explanation.js";
import { byPeriod } from "../../query/grouping.js";
import type { Figure } from "../../query/ref.js";
import { select } from "../../query/select.js";
import { Valuation } from "../../query/valuation.js";
import type { Kind } from "../../saved/settings.js";
import { keep } from "../../values/collections.js";
import { periodKey } from "../../values/periods.js";
import { type Field, fieldSchema } from "./flow.js";
import { cashflowInput } from "./schema.js";

export function explainCashflow(books: Books, { query, group, field, currency }: Figure): Explanation {
  const args = inRef(cashflowInput, query);
  const selection = select(books, args, "sum");
  const period = byPeriod(books, selection.postings, args.period).find(
    ([own]) => periodKey(args.period, own) === group,
  );
  const list = group === null ? selection.postings : (period?.[1] ?? []);
  const valuation = new Valuation(books, list, args.convert_to);
  const isOf =
    (...kinds: Kind[]) =>
    (posting: Posting): boolean =>
      kinds.includes(books.postings.kindOf(posting));
  const tests: Record<Field, (posting: Posting) => boolean> = {
    inflow: (posting) => books.postings.sign[posting] > 0,
    outflow: (posting) => books.postings.sign[posting] <= 0,
    net: () => true,
    income: isOf("income"),
    spending: isOf("spending", "refund"),
    other: isOf("transfer", "trade"),
  };
  const postings = keep(Uint32Array.from(valuation.inCurrency(list, currency)), tests[inRef(fieldSchema, field)]);
  return { value: valuation.total(postings, currency ?? "").total, postings, selection, valuation };
}
