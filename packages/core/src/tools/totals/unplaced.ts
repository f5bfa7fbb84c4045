import type { Books } from "../../ledger/books.js";
import { inVocabulary } from "../../ledger/purposes/choices.js";
import { PLACEABLE_KINDS } from "../../ledger/purposes/placing.js";
import type { Filters } from "../../query/filters.js";
import { makeRef } from "../../query/ref.js";
import { select } from "../../query/select.js";
import { Valuation } from "../../query/valuation.js";
import { listOf } from "../../saved/settings.js";
import { nextStep } from "../../values/step.js";
import { plural } from "../../values/text.js";
import type { Caveat } from "../../values/warning.js";
import { INCOME_PURPOSES, SPENDING_PURPOSES } from "../../words/purposes/vocabulary.js";
import { dimensionsOf } from "./groups.js";
import type { TotalsArgs } from "./schema.js";

export interface Unplaced {
  readonly sumIn: (currency: string) => { total: string; count: number; ref: string };
  readonly caveats: readonly Caveat[];
}

/** The rows that match but for having no purpose. Any of them could belong to a figure that goes by purpose. */
export function unplacedIn(books: Books, args: TotalsArgs, filters: Filters): Unplaced | undefined {
  const asked = listOf(filters.purpose);
  if (!dimensionsOf(args).includes("purpose") && asked.every((name) => name === null)) return undefined;
  const query = { ...filters, purpose: null, kind: filters.kind ?? kindsOf(asked) };
  const { postings, entries } = select(books, query, "sum");
  const valuation = new Valuation(books, postings, args.convert_to);
  const byCurrency = new Map(valuation.byCurrency(postings));
  const { from, to, kind } = query;
  const caveat: Caveat = {
    code: "unplaced",
    message: `No purpose is known for ${plural(entries.length, "transaction")}, so a purpose's total may be too small. The summary has their sum as unplaced.`,
    step: nextStep("List their payees, largest first, and give those a purpose with configure.", "totals", {
      ...(from && { from }),
      ...(to && { to }),
      kind,
      purpose: null,
      group_by: "payee",
      sort: "largest",
    }),
  };
  return {
    caveats: entries.length > 0 ? [caveat] : [],
    sumIn(currency) {
      const { total, count } = valuation.total(byCurrency.get(currency) ?? [], currency);
      const figure = {
        query: { ...query, convert_to: args.convert_to },
        group: null,
        field: "total",
        currency,
        value: total,
      };
      return { total, count, ref: makeRef(books, { tool: "totals", ...figure }) };
    },
  };
}

/** Unplaced income cannot be groceries. */
function kindsOf(asked: readonly (string | null)[]): NonNullable<Filters["kind"]> {
  const roots = asked.map((name) => inVocabulary(name ?? "").split(":")[0]);
  const hasAny = (purposes: readonly string[]): boolean => roots.some((root) => purposes.includes(root));
  const [isSpending, isIncome] = [hasAny(SPENDING_PURPOSES), hasAny(INCOME_PURPOSES)];
  return isSpending === isIncome ? PLACEABLE_KINDS : isSpending ? "spending" : "income";
}
