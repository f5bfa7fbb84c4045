import { z } from "zod";
import type { Books } from "../../ledger/books.js";
import { type Explanation, inRef } from "../../query/explanation.js";
import type { Figure } from "../../query/ref.js";
import { formatMoney } from "../../values/currencies.js";
import { matchCaveats } from "./caveats.js";
import { total } from "../../analysis/match/engine/amounts.js";
import { type Matching, matchingOf } from "./matching.js";
import { transactionWithId } from "../../analysis/match/saved-decisions.js";
import { matchQuery } from "./schema.js";
import { showEntry } from "./show-match.js";
import { differenceOf, type Share } from "../../analysis/match/standing.js";
import { groupsOf, sharesByCurrency, SUMMARY_FIELDS } from "./summary.js";

type Part = Pick<Share, "items" | "lines" | "amount">;

/** The bank's rows of a figure are its `rows`, and the entries of the books its `terms`. */
export function explainMatch(books: Books, figure: Figure): Explanation {
  const matching = matchingOf(books, inRef(matchQuery, figure.query));
  const group = inRef(z.string().nullable(), figure.group);
  const currency = figure.currency ?? "";
  const parts =
    figure.field === "difference"
      ? oneMatch(books, matching, group ?? "")
      : groupsOf(sharesByCurrency(matching).get(currency), inRef(z.enum(SUMMARY_FIELDS), figure.field), matching).get(
          group,
        );
  const terms = (parts ?? [])
    .flatMap(({ items }) => items)
    .map((item) => {
      const { reference, party, amount, currency: own, source } = showEntry(matching, item);
      return { what: `${reference} ${party}`.trim(), amount, currency: own, file: source.file, line: source.line };
    });
  return {
    value: formatMoney({ units: total(parts ?? []), scale: matching.register.scale }, currency),
    postings: books.postings.ofAll(
      Uint32Array.from((parts ?? []).flatMap(({ lines }) => lines.map(({ index }) => index))).sort(),
    ),
    selection: matching.selection,
    terms,
    caveats: matchCaveats(books, matching),
  };
}

function oneMatch(books: Pick<Books, "repeats" | "ids">, { register, matches }: Matching, id: string): Part[] {
  const entry = register.byId.get(id);
  const row = transactionWithId(books, id);
  const match = matches.find(({ items, lines }) =>
    entry ? items.some(({ index }) => index === entry.index) : lines.some(({ index }) => index === row),
  );
  const amount = match ? differenceOf(match) : null;
  return match && amount !== null ? [{ ...match, amount }] : [];
}
