import type { Day } from "../../values/calendar.js";
import { getOrAdd, groupBy } from "../../values/collections.js";
import { compareDecimals, formatDecimal, ZERO } from "../../values/decimal.js";
import { type Row, RowsBuilder } from "../rows-builder.js";
import { CODES, DAYS, NUMBERS, type StatedBalance, type Statement, TEXTS } from "../statement.js";
import type { Section } from "./section.js";

/** One Statement for each account and each currency that it has statements in, from all of their sections. */
export function joinSections(sections: readonly Section[], defaultCurrency: string | null): Statement[] {
  return [...groupBy(sections, ({ account, currency }) => `${currency}\n${account}`).values()].map((own) => {
    const parts = withoutRepeats(own);
    const rows = parts.flatMap((part) => part.rows.map((row) => ({ ...row, currency: row.currency || part.currency })));
    const balances = balancesOf(parts);
    if (rows.length === 0 && own[0].account !== "") rows.push(...placeholderFor(balances, own[0].currency));
    const currencies = new Set([...parts, ...rows].map(({ currency }) => currency));
    const builder = new RowsBuilder(
      [...TEXTS, ...CODES, ...NUMBERS, ...DAYS].filter((name) => rows.some((row) => (row[name] ?? "") !== "")),
    );
    const uses = groupBy(rows, ({ id }) => id);
    // An id that the bank gives to several rows identifies none of them.
    for (const row of rows) builder.push(row.id && uses.get(row.id)?.length !== 1 ? { ...row, id: "" } : row);
    return {
      statedAccount: own[0].account,
      type: parts[0].type,
      defaultCurrency: (rows.length === 0 && parts[0].currency) || defaultCurrency,
      possibleCurrencies: null,
      rows: builder.finish(),
      balances: currencies.size === 1 ? balances : [],
    };
  });
}

/** An account and its currency are known by their rows, so one that only states a balance gets a row that is not posted. */
function placeholderFor(balances: readonly StatedBalance[], currency: string): (Row & { currency: string })[] {
  const description = "Balance of a statement with no transactions";
  return balances.slice(-1).map(({ day, line }) => ({
    row: 0,
    line,
    offset: 0,
    date: day,
    amount: ZERO,
    currency,
    description,
    isNotPosted: true,
  }));
}

/** Downloads pasted into one file repeat each other's rows. A section that opens where one closed repeats none. */
function withoutRepeats(sections: readonly Section[]): readonly Section[] {
  if (sections.length === 1) return sections;
  const copies = new Map<string, number>();
  return sections.map((section, place) => {
    const closed = place > 0 ? sections[place - 1].closing : undefined;
    const continues = closed && section.opening && compareDecimals(closed.amount, section.opening.amount) === 0;
    const own = new Map<string, { count: number; earlier: number }>();
    const rows = section.rows.filter(({ date, amount, description, id, balance, currency, isNotPosted }) => {
      const numbers = [amount, balance].map((number) => number && formatDecimal(number));
      const key = [date, ...numbers, currency || section.currency, isNotPosted, id, description].join("\n");
      const seen = getOrAdd(own, key, () => ({ count: 0, earlier: copies.get(key) ?? 0 }));
      const isNew = ++seen.count > seen.earlier || continues;
      if (isNew) copies.set(key, (copies.get(key) ?? 0) + 1);
      return isNew;
    });
    return rows.length === section.rows.length ? section : { ...section, rows, opening: undefined, closing: undefined };
  });
}

function bookingDays(rows: readonly Row[]): Day[] {
  return rows.filter(({ isNotPosted }) => !isNotPosted).map(({ date, posted }) => Math.max(date, posted ?? date));
}

/** A stated balance is as its day ends, so one is left out where it falls between two rows of a day. */
function balancesOf(sections: readonly Section[]): StatedBalance[] {
  const spans = sections
    .map((section) => {
      const days = bookingDays(section.rows);
      const printed = (section.closing ?? section.opening)?.day ?? 0;
      const first = days.reduce((a, b) => Math.min(a, b), days.at(0) ?? printed + 1);
      return { ...section, first, last: days.reduce((a, b) => Math.max(a, b), days.at(0) ?? printed) };
    })
    .toSorted((a, b) => a.last - b.last);
  const nextRowDays = spans.map(() => Infinity);
  for (let place = spans.length - 1; place > 0; place--)
    nextRowDays[place - 1] = Math.min(nextRowDays[place], spans[place].rows.length > 0 ? spans[place].first : Infinity);
  let lastRowDay = -Infinity;
  return spans.flatMap(({ opening, closing, rows, first, last }, place) => {
    const [before, after] = [lastRowDay, nextRowDays[place]];
    if (rows.length > 0) lastRowDay = last;
    const opens = opening && { ...opening, day: Math.max(Math.min(opening.day, first) - 1, before) };
    const closes = closing && { ...closing, day: Math.max(last, Math.min(closing.day, after - 1)) };
    return [
      ...(opens && opens.day < Math.min(first, after) ? [opens] : []),
      ...(closes && closes.day < after ? [closes] : []),
    ];
  });
}
