import { z } from "zod";
import type { Books } from "../../ledger/books.js";
import { type Explanation, inRef } from "../../query/explanation.js";
import type { Figure } from "../../query/ref.js";
import { plural } from "../../values/text.js";
import { figureOf, groupTotals, rowsAfter } from "./groups.js";
import { totalsInput } from "./schema.js";

export function explainTotals(books: Books, { query, group, field, currency }: Figure): Explanation {
  const args = inRef(totalsInput, query);
  const { current, previous, groups } = groupTotals(books, args);
  const keys = args.group_by === "none" ? [] : Array.isArray(group) ? group : [group];
  const found = groups.find((own) => own.currency === currency && own.keys.every((key, place) => key === keys[place]));
  const rowsOf = {
    total: () => found?.postings ?? [],
    previous: () => found?.previous ?? [],
    remainder: () =>
      rowsAfter(books, groups, args.offset, current.valuation.inCurrency(current.selection.postings, currency)),
  };
  const postings = rowsOf[inRef(z.enum(["total", "previous", "remainder"]), field)]();
  const side = field === "previous" && previous ? previous : current;
  const value = side.valuation.format(figureOf(side, postings, currency ?? ""), currency ?? "");
  const terms = side.periods
    ? [{ what: `The sum of these rows, divided by ${plural(side.periods, "period")}`, amount: value, currency }]
    : [];
  return { value, postings, terms, ...side };
}
