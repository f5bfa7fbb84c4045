import { z } from "zod";
import { HIGHLIGHT_KINDS } from "../../analysis/highlights/highlight.js";
import { offUsual, highlightsIn } from "../../analysis/highlights/highlights.js";
import type { Books } from "../../ledger/books.js";
import { type Explanation, inRef } from "../../query/explanation.js";
import { rangeOf } from "../../query/filters.js";
import { type Figure, makeRef } from "../../query/ref.js";
import { select } from "../../query/select.js";
import { formatDay } from "../../values/calendar.js";
import { formatMoney } from "../../values/currencies.js";
import { periodSchema } from "../../values/schemas.js";
import { plural } from "../../values/text.js";

export const highlightSchema = z.object({
  kind: z.enum(HIGHLIGHT_KINDS),
  message: z.string(),
  currency: z.string(),
  amount: z.string(),
  usual: z.string().nullable().describe("Null with too few earlier periods"),
  difference: z.string().describe("amount less usual; the list goes by its size"),
  ref: z.string(),
  usual_ref: z.string().nullable(),
});

export type HighlightLine = z.infer<typeof highlightSchema>;

export function highlightLines(books: Books, period: string): HighlightLine[] {
  return highlightsIn(books, rangeOf({ from: period, to: period })).map((highlight) => {
    const { kind, key, message, currency, postings, usual } = highlight;
    const money = (units: bigint): string => formatMoney(books.entries.decimal(units), currency);
    const ref = (field: string, units: bigint): string =>
      makeRef(books, { tool: "overview", query: { period }, group: [kind, key], field, currency, value: money(units) });
    const amount = books.postings.sum(postings);
    return {
      kind,
      message,
      currency,
      amount: money(amount),
      usual: usual && money(usual.amount),
      difference: money(offUsual(books, highlight)),
      ref: ref("amount", amount),
      usual_ref: usual && ref("usual", usual.amount),
    };
  });
}

export function explainHighlight(books: Books, { query, group, field, currency }: Figure): Explanation {
  const { period } = inRef(z.strictObject({ period: periodSchema }), query);
  const [kind, key] = inRef(z.tuple([z.string(), z.string()]), group);
  const selection = select(books, { from: period, to: period }, "sum");
  const found = highlightsIn(books, selection.scope).find(
    (own) => own.kind === kind && own.key === key && own.currency === currency,
  );
  const money = (units: bigint): string => formatMoney(books.entries.decimal(units), currency ?? "");
  if (found && inRef(z.enum(["amount", "usual"]), field) === "amount") {
    const terms = found.postings.length === 0 ? [{ what: found.message, amount: null, currency }] : [];
    return { value: money(books.postings.sum(found.postings)), postings: found.postings, selection, terms };
  }
  if (!found?.usual) return { value: null, postings: [], selection };
  const { amount, postings, periods } = found.usual;
  const terms = periods && [
    { what: `The median of these ${plural(periods.length, "period")}`, amount: money(amount), currency },
    ...periods.map(({ firstDay, lastDay, total }) => ({
      what: `${formatDay(firstDay)} to ${formatDay(lastDay)}`,
      amount: money(total),
      currency,
    })),
  ];
  return { value: money(amount), postings, selection, terms };
}
