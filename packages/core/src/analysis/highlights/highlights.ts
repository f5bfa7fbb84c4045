import type { Books } from "../../ledger/books.js";
import { formatDay } from "../../values/calendar.js";
import { abs, compareUnits } from "../../values/decimal.js";
import { contains, type Span } from "../../values/spans.js";
import { compareText } from "../../values/text.js";
import { doubleCharges } from "../audit/double-charges.js";
import { Baseline } from "./baseline.js";
import { type Highlight, payeeText, sizeText, usualRow } from "./highlight.js";
import { seriesNews } from "./series-news.js";
import { unusualSpending } from "./unusual-spending.js";

export function offUsual({ postings }: Pick<Books, "postings">, highlight: Highlight): bigint {
  return postings.sum(highlight.postings) - (highlight.usual?.amount ?? 0n);
}

/** What was unusual in a span, the furthest from its usual first. */
export function highlightsIn(books: Books, span: Span): Highlight[] {
  const single = [...seriesNews(books, span), ...chargedTwice(books, span)];
  const told = new Set(single.flatMap(({ postings }) => [...books.postings.entriesOf(postings)]));
  const currencies = [...new Set(books.pockets.map(({ currency }) => currency))];
  const size = (highlight: Highlight): bigint => abs(offUsual(books, highlight));
  return [
    ...single,
    ...currencies.flatMap((currency) => unusualSpending(books, new Baseline(books, span, currency), told)),
  ].sort((a, b) => compareUnits(size(b), size(a)) || compareText(a.message, b.message));
}

function chargedTwice(books: Books, span: Span): Highlight[] {
  return doubleCharges(books).flatMap(({ rows = [], firstDay }): Highlight[] => {
    if (!contains(span, firstDay)) return [];
    const [first] = rows;
    const currency = books.currencies.of(first);
    const times = rows.length === 2 ? "twice" : `${rows.length} times`;
    const message = `${payeeText(books, first)} charged ${sizeText(books, books.entries.amount[first], currency)} ${times} on ${formatDay(firstDay)}.`;
    return [
      {
        kind: "double_charge",
        key: books.ids.of(first),
        currency,
        message,
        postings: books.postings.ofAll(rows),
        usual: usualRow(books, first),
      },
    ];
  });
}
