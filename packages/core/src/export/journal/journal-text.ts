import type { Books } from "../../ledger/books.js";
import type { Head } from "../../query/result.js";
import type { Selection } from "../../query/select.js";
import { formatDecimal } from "../../values/decimal.js";
import { compareText } from "../../values/text.js";
import { oneLine } from "../one-line.js";
import { keepsAccountsWhole } from "../whole-accounts.js";
import { bankBalances } from "./bank-balances.js";
import type { Amount, Directive, JournalDialect } from "./journal.js";
import { Names } from "./names.js";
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
  const unstated = pockets.filter(({ checkpoints }) => checkpoints.length === 0);

  const notes = [
    "Written by ledger-mcp. The next export to this file replaces it.",
    `Inputs: ${head.input_hash}`,
    ...(Object.keys(filters).length > 0 ? [`Filters: ${JSON.stringify(filters)}`] : []),
    ...(head.complete ? [] : ["This ledger may be incomplete."]),
    ...head.warnings.map(({ message }) => `Warning: ${message}`),
    ...new Set(
      unstated.map(({ account }) => `Nothing states a balance for ${names.own[account]}, so it starts at zero.`),
    ),
  ];
  yield paragraph(notes.map((note) => `; ${oneLine(note)}`));
  // Made twice rather than kept: declarations come first, and a million transactions would fill the heap.
  yield paragraph(declarations(merged(rows(), ofBalances), dialect));
  for (const directive of merged(rows(), ofBalances))
    yield paragraph(directive.type === "assertion" ? dialect.assertion(directive) : dialect.transaction(directive));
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

function declarations(directives: Iterable<Directive>, dialect: JournalDialect): string[] {
  const accounts = new Set<string>();
  const places = new Map<string, number>();
  const note = ({ quantity, commodity }: Amount): void => {
    const [, fraction] = formatDecimal(quantity).split(".");
    places.set(commodity, Math.max(places.get(commodity) ?? 0, fraction.length));
  };
  let firstDay = Infinity;
  for (const directive of directives) {
    firstDay = Math.min(firstDay, directive.day);
    for (const posting of directive.type === "assertion" ? [directive] : directive.postings) {
      accounts.add(posting.account);
      note(posting.amount);
    }
  }
  const commodities = new Map([...places].sort(([a], [b]) => compareText(a, b)));
  return dialect.declare(firstDay, [...accounts].sort(compareText), commodities);
}
