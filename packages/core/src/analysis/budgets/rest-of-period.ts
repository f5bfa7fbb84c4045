import type { Books } from "../../ledger/books.js";
import type { Entry } from "../../ledger/entries.js";
import { sumUnits } from "../../values/averages.js";
import type { Day } from "../../values/calendar.js";
import { abs, roundedQuotient } from "../../values/decimal.js";
import { lazy } from "../../values/lazy.js";
import type { Span } from "../../values/spans.js";
import type { Coming } from "../forecast/events.js";
import { DORMANT_DAYS, historiesAsOf, type History, minorUnits, type Movement } from "../forecast/history.js";
import { ordinaryOf, ordinaryThrough } from "../forecast/ordinary.js";
import { dueDays, type Habits, habitsOf } from "../forecast/streams.js";

/** The habits of each account that is in use, as a day ends. Budgets of one call share it. */
export type Future = readonly { readonly history: History; readonly habits: () => Habits }[];

export interface RestOfPeriod {
  /** Charges of series, which come once whatever the pace so far. */
  readonly bills: readonly Coming[];
  /** All else, at its usual rate, in the currency's minor unit. */
  readonly ordinary: bigint;
}

export const NOTHING_MORE: RestOfPeriod = { bills: [], ordinary: 0n };

export function futureAfter(books: Books, day: Day): Future {
  return historiesAsOf(books, "spending", day)
    .filter(({ lastDay, movements }) => day - lastDay <= DORMANT_DAYS && movements.length > 0)
    .map((history) => ({ history, habits: lazy(() => habitsOf(history)) }));
}

/** What spending like `postings` will add within the span, after each account's last known day. */
export function restOfPeriod(
  books: Pick<Books, "entries" | "postings">,
  future: Future,
  currency: string,
  postings: Uint32Array,
  span: Span,
): RestOfPeriod {
  const shares = new Map<Entry, bigint>();
  for (const posting of postings) {
    const entry = books.postings.entry[posting];
    shares.set(entry, (shares.get(entry) ?? 0n) + books.postings.amount[posting]);
  }
  const shareOf = ({ entry }: Movement): bigint => minorUnits(books.entries.decimal(shares.get(entry) ?? 0n), currency);
  const used = future.filter(({ history }) => history.movements.some(({ entry }) => shares.has(entry)));
  const bills = used.flatMap(({ history, habits }) =>
    habits().streams.flatMap((stream) => {
      const last = stream.members[stream.members.length - 1];
      if (!shares.has(last.entry)) return [];
      const amount = roundedQuotient(abs(stream.amount) * shareOf(last), last.size);
      return dueDays(stream, history.lastDay, span.lastDay)
        .filter((day) => day >= span.firstDay)
        .map((day): Coming => ({ day, amount, description: last.payee, basis: "recurring", rows: [last.entry] }));
    }),
  );
  const ordinary = used.map(({ history, habits }) => {
    const own = habits().others.filter(({ entry }) => shares.has(entry));
    const rate = ordinaryOf(
      history,
      own.map((movement) => ({ ...movement, amount: shareOf(movement) })),
    );
    return (
      ordinaryThrough(rate, history.lastDay, span.lastDay) - ordinaryThrough(rate, history.lastDay, span.firstDay - 1)
    );
  });
  return { bills: bills.sort((a, b) => a.day - b.day), ordinary: sumUnits(ordinary) };
}
