import type { Pocket } from "../../ledger/balances/pocket.js";
import type { Books } from "../../ledger/books.js";
import type { Head } from "../../query/result.js";
import type { Selection } from "../../query/select.js";
import { formatDecimal } from "../../values/decimal.js";
import { compareText } from "../../values/text.js";
import { oneLine } from "../one-line.js";
import { keepsAccountsWhole } from "../whole-accounts.js";
import { bankBalances } from "./bank-balances.js";
import type { Amount, Directive, JournalDialect, PriceDirective } from "./journal.js";
import { Lots } from "./lots.js";
import { Names, REALISED_GAINS } from "./names.js";
import { journalTransactions } from "./transactions.js";

export function* journalText(
  books: Books,
  selection: Selection,
  head: Head,
  dialect: JournalDialect,
): Generator<string> {
  const { scope, filters } = selection;
  const names = new Names(dialect, books.accounts.list);
  const pockets = scope.pockets.filter(({ currency }) => scope.hasCurrency(currency));
  const balances = keepsAccountsWhole(filters) ? pockets.map((own) => bankBalances(books, names, own, scope)) : [];
  const ofBalances = balances.flatMap(({ directives }) => directives).sort((a, b) => placeOf(a) - placeOf(b));
  const bookedApart = new Set(balances.flatMap((own) => own.bookedApart));
  const rows = (): Iterable<Directive> => journalTransactions(books, names, selection.entries, bookedApart);

  const notes = [
    "Written by ledger-mcp. The next export to this file replaces it.",
    `Inputs: ${head.input_hash}`,
    ...(Object.keys(filters).length > 0 ? [`Filters: ${JSON.stringify(filters)}`] : []),
    ...(head.complete ? [] : ["This ledger may be incomplete."]),
    ...head.warnings.map(({ message }) => `Warning: ${message}`),
  ];
  yield paragraph(notes.map((note) => `; ${oneLine(note)}`));
  yield paragraph(dialect.options(commonestCurrencies(pockets).map((currency) => names.commodity(currency))));
  // Made twice rather than kept: declarations come first, and a million transactions would fill the heap.
  const [lots, prices] = [new Lots(), pricesUpTo(books, names, scope.lastDay)];
  yield paragraph(declarations(merged(rows(), ofBalances), prices, dialect, lots));
  if (prices.length > 0) yield paragraph(prices.map((price) => dialect.price(price)));
  for (const directive of merged(rows(), ofBalances))
    yield paragraph(
      directive.type === "assertion" ? dialect.assertion(directive) : dialect.transaction(lots.marked(directive)),
    );
}

function commonestCurrencies(pockets: readonly Pocket[]): string[] {
  const rows = new Map<string, number>();
  for (const { currency, entries } of pockets) rows.set(currency, (rows.get(currency) ?? 0) + entries.length);
  return [...rows].sort(([a, inA], [b, inB]) => inB - inA || compareText(a, b)).map(([currency]) => currency);
}

/** Oldest first. Of two on one day the later counts, in both programs as here. */
function pricesUpTo({ prices }: Pick<Books, "prices">, names: Names, lastDay: number): PriceDirective[] {
  const quotes = prices()
    .all()
    .flat()
    .filter(({ day }) => day <= lastDay);
  return quotes
    .sort((a, b) => a.day - b.day)
    .map(({ day, symbol, price, currency }) => ({
      day,
      commodity: names.commodity(symbol),
      price: { quantity: price, commodity: names.commodity(currency) },
    }));
}

function paragraph(lines: readonly string[]): string {
  return `${lines.join("\n")}\n\n`;
}

/** hledger checks an assertion against what comes before it in the file, so it goes after all else on its day. */
function placeOf({ day, type }: Directive): number {
  return day * 2 + (type === "assertion" ? 1 : 0);
}

function* merged(rows: Iterable<Directive>, others: readonly Directive[]): Generator<Directive> {
  let next = 0;
  for (const row of rows) {
    while (next < others.length && placeOf(others[next]) <= placeOf(row)) yield others[next++];
    yield row;
  }
  yield* others.slice(next);
}

/** Also shows `lots` every trade, if the dialect keeps them. */
function declarations(
  directives: Iterable<Directive>,
  prices: readonly PriceDirective[],
  dialect: JournalDialect,
  lots: Lots,
): string[] {
  const accounts = new Set<string>();
  const places = new Map<string, number>();
  const note = ({ quantity, commodity }: Amount): void => {
    const [, fraction] = formatDecimal(quantity).split(".");
    places.set(commodity, Math.max(places.get(commodity) ?? 0, fraction.length));
  };
  let firstDay = prices.at(0)?.day ?? Infinity;
  for (const directive of directives) {
    firstDay = Math.min(firstDay, directive.day);
    for (const posting of directive.type === "assertion" ? [directive] : directive.postings) {
      accounts.add(posting.account);
      note(posting.amount);
    }
    if (dialect.keepsLots && directive.type === "transaction")
      for (const posting of directive.postings) lots.see(posting);
  }
  if (lots.hasSales) accounts.add(REALISED_GAINS);
  for (const name of prices.flatMap(({ commodity, price }) => [commodity, price.commodity]))
    if (!places.has(name)) places.set(name, 2);
  const commodities = new Map([...places].sort(([a], [b]) => compareText(a, b)));
  return dialect.declare(firstDay, [...accounts].sort(compareText), commodities);
}
