import { z } from "zod";
import { allSeries, type Series } from "../../analysis/recurring/series.js";
import type { Books } from "../../ledger/books.js";
import { type Explanation, inRef, type Term } from "../../query/explanation.js";
import type { Figure } from "../../query/ref.js";
import { select } from "../../query/select.js";
import { formatMoney } from "../../values/currencies.js";
import { quote } from "../../values/text.js";
import { recurringInput, summaryFieldSchema } from "./schema.js";
import { selectSeries, summaryFigure } from "./select-series.js";

export function explainRecurring(books: Books, figure: Figure): Explanation {
  return figure.group === null ? explainSummary(books, figure) : explainSeries(books, figure);
}

function explainSummary(books: Books, { query, field, currency }: Figure): Explanation {
  const { found, selection } = selectSeries(books, inRef(recurringInput, query));
  const own = found.filter(({ pocket }) => pocket.currency === currency);
  const { parts, value } = summaryFigure(own, inRef(summaryFieldSchema, field), currency ?? "");
  const twelfth = { what: "The sum of these yearly amounts, divided by 12", amount: value, currency };
  return {
    value,
    postings: books.postings.ofAll(parts.flatMap(({ basis }) => basis).sort((a, b) => a - b)),
    selection,
    terms: [...(field.startsWith("monthly") ? [twelfth] : []), ...parts.map((part) => yearlyTerm(books, part))],
  };
}

function explainSeries(books: Books, { group, field }: Figure): Explanation {
  const isYearly = inRef(z.enum(["total", "yearly"]), field) === "yearly";
  const sighting = books.ids.find(inRef(z.string(), group));
  const series = allSeries(books).find(({ entries }) => entries.includes(books.repeats.original[sighting]));
  if (series === undefined) return { value: null, postings: [], selection: select(books, {}, "list") };
  const { account, currency } = series.pocket;
  const selection = select(books, { account: books.accounts.list[account].name }, "list");
  if (isYearly)
    return {
      value: formatMoney(series.yearly, currency),
      postings: books.postings.ofAll(series.basis),
      selection,
      terms: [yearlyTerm(books, series)],
    };
  const total = books.entries.decimal(books.entries.sum(series.entries));
  return { value: formatMoney(total, currency), postings: books.postings.ofAll(series.entries), selection };
}

function yearlyTerm({ labels }: Pick<Books, "labels">, { basis, cadence, yearly, pocket: { currency } }: Series): Term {
  const charge = basis.length === 1 ? "the latest charge" : `the average of the latest ${basis.length} charges`;
  const what = `${quote(labels.payee(basis[0]) ?? "")}: ${charge}, times ${cadence.perYear}`;
  return { what, amount: formatMoney(yearly, currency), currency };
}
