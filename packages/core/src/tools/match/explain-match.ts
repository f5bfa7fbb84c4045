import { z } from "zod";
import { total } from "../../analysis/match/engine/amounts.js";
import type { Item, Line } from "../../analysis/match/engine/types.js";
import type { Taxed } from "../../analysis/match/entry-tax.js";
import { transactionWithId } from "../../analysis/match/saved-decisions.js";
import { differenceOf, type Share } from "../../analysis/match/standing.js";
import type { TaxShare } from "../../analysis/match/tax.js";
import type { Books } from "../../ledger/books.js";
import { type Explanation, inRef, type Term } from "../../query/explanation.js";
import { RateLog } from "../../query/rate-log.js";
import type { Figure } from "../../query/ref.js";
import { formatDay } from "../../values/calendar.js";
import type { IndexList } from "../../values/collections.js";
import { formatMoney } from "../../values/currencies.js";
import { matchCaveats } from "./caveats.js";
import { type Matching, matchingOf } from "./matching.js";
import { pricesUsed } from "./prices-used.js";
import { matchQuery, taxQuery } from "./schema.js";
import { showEntry } from "./show-match.js";
import { groupsOf, sharesByCurrency, SUMMARY_FIELDS } from "./summary.js";
import { sumOfShares, taxReport } from "./tax-report.js";

type Part = Pick<Share, "items" | "lines" | "amount">;

/** The bank's rows of a figure are its `rows`, and the entries of the books its `terms`. */
export function explainMatch(books: Books, figure: Figure): Explanation {
  if (figure.field === "tax") return explainTax(books, figure);
  const matching = matchingOf(books, inRef(matchQuery, figure.query));
  const group = inRef(z.string().nullable(), figure.group);
  const currency = figure.currency ?? "";
  const parts =
    figure.field === "difference"
      ? oneMatch(books, matching, group ?? "")
      : groupsOf(sharesByCurrency(matching).get(currency), inRef(z.enum(SUMMARY_FIELDS), figure.field), matching).get(
          group,
        );
  const { scale } = matching.register;
  const priced = pricesUsed(new RateLog(books.prices), parts ?? []);
  const values = priced.map(({ line, currency: own }): Term => {
    const { file, line: at } = books.entries.source(line.index);
    const paid = `${formatMoney({ units: line.amount, scale }, line.currency ?? "")} ${line.currency}`;
    const amount = formatMoney({ units: line.worthIn(own) ?? 0n, scale }, own);
    return { what: `Value of ${paid} on ${formatDay(line.date)}`, amount, currency: own, file, line: at };
  });
  return {
    value: formatMoney({ units: total(parts ?? []), scale }, currency),
    postings: postingsOf(
      books,
      (parts ?? []).flatMap(({ lines }) => lines),
    ),
    selection: matching.selection,
    terms: [...(parts ?? []).flatMap(({ items }) => items).map((item) => termOf(matching, item)), ...values],
    quotes: priced.flatMap(({ rate }) => rate.quotes),
    caveats: matchCaveats(books, matching),
  };
}

/** The terms add up to the figure: each is an entry's tax, or the share of it that a payment carries. */
function explainTax(books: Books, figure: Figure): Explanation {
  const { matching, groups, caveats } = taxReport(books, inRef(taxQuery, figure.query));
  const currency = figure.currency ?? "";
  const { shares = [] } = groups.find((group) => group.key === figure.group && group.currency === currency) ?? {};
  const sum = (own: readonly TaxShare[], part: keyof Taxed): string =>
    sumOfShares(own, part, matching.register.scale, currency);
  const paid = shares.flatMap(({ entry, line }) => (line ? [{ items: [entry], lines: [line] }] : []));
  return {
    value: sum(shares, "tax"),
    postings: postingsOf(
      books,
      paid.flatMap(({ lines }) => lines),
    ),
    selection: matching.selection,
    terms: shares.map((share) => {
      const term = termOf(matching, share.entry);
      const what = `${term.what}: tax in ${sum([share], "gross")} ${share.line ? "paid" : "invoiced"} on ${formatDay(share.day)}`;
      return { ...term, what, amount: sum([share], "tax") };
    }),
    quotes: pricesUsed(new RateLog(books.prices), paid).flatMap(({ rate }) => rate.quotes),
    caveats: [...caveats, ...matchCaveats(books, matching)],
  };
}

function termOf(matching: Matching, item: Item): Term {
  const { reference, party, amount, currency, source } = showEntry(matching, item);
  return { what: `${reference} ${party}`.trim(), amount, currency, file: source.file, line: source.line };
}

function postingsOf({ postings }: Books, lines: readonly Line[]): IndexList {
  return postings.ofAll(Uint32Array.from(new Set(lines.map(({ index }) => index))).sort());
}

function oneMatch(books: Pick<Books, "repeats" | "ids">, { register, matches }: Matching, id: string): Part[] {
  const entry = register.byId.get(id);
  const row = transactionWithId(books, id);
  const match = matches.find(({ items, lines }) =>
    entry ? items.some(({ index }) => index === entry.index) : lines.some(({ index }) => index === row),
  );
  const amount = match ? differenceOf(match) : null;
  return match && amount !== null ? [{ items: match.items, lines: match.lines, amount }] : [];
}
