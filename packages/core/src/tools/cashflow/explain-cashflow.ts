import type { Books } from "../../ledger/books.js";
import { type Explanation, inRef } from "../../query/explanation.js";
import { byPeriod } from "../../query/grouping.js";
import type { Figure } from "../../query/ref.js";
import { select } from "../../query/select.js";
import { Valuation } from "../../query/valuation.js";
import { keep } from "../../values/collections.js";
import { periodKey } from "../../values/periods.js";
import { fieldSchema, isPartOf } from "./flow.js";
import { cashflowInput } from "./schema.js";

export function explainCashflow(books: Books, { query, group, field, currency }: Figure): Explanation {
  const args = inRef(cashflowInput, query);
  const selection = select(books, args, "sum");
  const period = byPeriod(books, selection.postings, args.period).find(
    ([own]) => periodKey(args.period, own) === group,
  );
  const list = group === null ? selection.postings : (period?.[1] ?? []);
  const valuation = new Valuation(books, list, args.convert_to);

  const postings = keep(
    Uint32Array.from(valuation.inCurrency(list, currency)),
    isPartOf(books, inRef(fieldSchema, field)),
  );
  return { value: valuation.total(postings, currency ?? "").total, postings, selection, valuation };
}
