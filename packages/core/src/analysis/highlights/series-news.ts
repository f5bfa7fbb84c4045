import type { Books } from "../../ledger/books.js";
import { partlyCovered } from "../../query/coverage.js";
import { latestDay } from "../../query/folder-defaults.js";
import { select } from "../../query/select.js";
import type { Kind } from "../../saved/settings.js";
import { type Day, formatDay } from "../../values/calendar.js";
import { add, compareDecimals, multiply, whole, ZERO } from "../../values/decimal.js";
import { contains, type Span } from "../../values/spans.js";
import { historiesAsOf } from "../forecast/history.js";
import { habitsOf } from "../forecast/streams.js";
import { comingDays } from "../forecast/timetable.js";
import { MONTHLY } from "../recurring/cadences.js";
import { allSeries, type Series } from "../recurring/series.js";
import { type Highlight, payeeText, sizeText, usualRow } from "./highlight.js";

const MAX_DAYS_TO_WAIT = 4;
const MAX_MISSED_IN_A_ROW = 3;
// A series shows itself only by its second or third charge.
const CHARGES_WHILE_NEW = 3;
// Interest of a few cents is not pay.
const MIN_PERCENT_OF_INCOME = 5n;

type Run = Pick<Series, "pocket" | "cadence" | "entries">;

/** Subscriptions that began or became dearer in a span, and regular income that did not come. */
export function seriesNews(books: Books, span: Span): Highlight[] {
  const ofKind = (kind: Kind): Series[] =>
    allSeries(books).filter(({ entries }) => books.kinds.of(entries[0]) === kind);
  const [bills, income] = [ofKind("spending"), ofKind("income")];
  const isRecent = span.lastDay >= (latestDay(books) ?? Infinity) - MONTHLY.days;
  const fixed = bills.filter(({ steps }) => steps !== null);
  const isLarge = ({ yearly, pocket }: Series): boolean => {
    const all = income
      .filter((other) => other.pocket.currency === pocket.currency)
      .reduce((sum, other) => add(sum, other.yearly), ZERO);
    return (
      compareDecimals(multiply(yearly, whole(100)), multiply(all, { units: MIN_PERCENT_OF_INCOME, scale: 0 })) >= 0
    );
  };
  return [
    ...[...fixed, ...(isRecent ? pairsSoFar(books, bills) : [])].flatMap((run) =>
      newSubscription(books, run, span, isRecent),
    ),
    ...fixed.flatMap((series) => priceRises(books, series, span)),
    ...income.filter(isLarge).flatMap((series) => missingIncome(books, series, span)),
  ];
}

/** A payee's only two charges, equal and a month apart. */
function pairsSoFar(books: Books, bills: readonly Series[]): Run[] {
  const known = new Set(bills.flatMap(({ entries }) => entries));
  return historiesAsOf(books, "spending").flatMap((history) =>
    habitsOf(history).streams.flatMap(({ cadence, members }) => {
      const [first, second] = members;
      const isPair =
        members.length === 2 && first.size === second.size && first.payee === second.payee && cadence === MONTHLY;
      const isNew = !known.has(first.entry) && books.kinds.of(first.entry) === "spending";
      return isPair && isNew ? { pocket: history.pocket, cadence, entries: [first.entry, second.entry] } : [];
    }),
  );
}

function newSubscription(books: Books, { pocket, cadence, entries }: Run, span: Span, isRecent: boolean): Highlight[] {
  const { date, amount } = books.entries;
  const [first] = entries;
  const charge = (isRecent && entries.length <= CHARGES_WHILE_NEW ? entries : [first]).find((entry) =>
    contains(span, date[entry]),
  );
  if (charge === undefined) return [];
  const before = { firstDay: Math.floor(date[first] - cadence.days - cadence.slipDays), lastDay: date[first] };
  // One that moved from another account, or that the exports just begin with, is not new.
  const payee = books.labels.payee(first);
  const isMoved = allSeries(books).some(
    (other) =>
      other.entries[0] < first &&
      amount[other.entries[other.entries.length - 1]] === amount[first] &&
      books.labels.payee(other.entries[0]) === payee,
  );
  if (isMoved || pocket.firstDay > before.firstDay || partlyCovered(books, [pocket], before).length > 0) return [];
  const { currency } = pocket;
  const message = `${payeeText(books, charge)} looks like a new ${cadence.name} charge of ${sizeText(books, amount[charge], currency)}, since ${formatDay(date[first])}.`;
  return [
    {
      kind: "new_subscription",
      key: books.ids.of(first),
      currency,
      message,
      postings: books.postings.of(charge),
      usual: { amount: 0n, postings: [] },
    },
  ];
}

function priceRises(books: Books, { steps, pocket: { currency } }: Series, span: Span): Highlight[] {
  const { date, amount } = books.entries;
  return (steps ?? [])
    .filter(([before, after]) => contains(span, date[after]) && amount[after] < amount[before])
    .map(([before, after]) => ({
      kind: "price_rise",
      key: books.ids.of(after),
      currency,
      message: `${payeeText(books, after)} rose from ${sizeText(books, amount[before], currency)} to ${sizeText(books, amount[after], currency)} on ${formatDay(date[after])}.`,
      postings: books.postings.of(after),
      usual: usualRow(books, before),
    }));
}

function missingIncome(books: Books, { pocket, cadence, entries }: Series, span: Span): Highlight[] {
  const { date, amount } = books.entries;
  const days = entries.map((entry) => date[entry]);
  const payee = books.labels.payee(entries[0]);
  const cameAround = (due: Day): boolean =>
    select(
      books,
      {
        from: formatDay(Math.ceil(due - cadence.slipDays)),
        to: formatDay(Math.floor(due + cadence.slipDays)),
        payee,
        direction: "in",
      },
      "list",
    ).entries.length > 0;
  return entries.flatMap((last, place) => {
    const until =
      place + 1 < days.length
        ? days[place + 1] - cadence.days / 2
        : pocket.lastDay - Math.min(MAX_DAYS_TO_WAIT, cadence.slipDays);
    if (place === 0 || until < span.firstDay || until - days[place] < cadence.days - cadence.slipDays) return [];
    return comingDays(days.slice(0, place + 1), cadence, true, Math.min(until, span.lastDay))
      .slice(0, MAX_MISSED_IN_A_ROW)
      .filter(
        (due) =>
          due >= span.firstDay &&
          !cameAround(due) &&
          partlyCovered(books, [pocket], { firstDay: due, lastDay: due }).length === 0,
      )
      .map((due): Highlight => ({
        kind: "missing_income",
        key: `${books.ids.of(last)} ${formatDay(due)}`,
        currency: pocket.currency,
        message: `Nothing came from ${payeeText(books, last)} around ${formatDay(due)}, when about ${sizeText(books, amount[last], pocket.currency)} was due.`,
        postings: [],
        usual: usualRow(books, last),
      }));
  });
}
