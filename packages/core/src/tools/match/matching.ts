import { matchBothWays } from "../../analysis/match/engine/both-ways.js";
import type { Item, Line, Match } from "../../analysis/match/engine/types.js";
import { findOvertaken } from "../../analysis/match/overtaken.js";
import { type BookEntry, chooseFiles, openRegister, type Register } from "../../analysis/match/register.js";
import {
  type DecidedMatch,
  findRulings,
  type Ruling,
  type StaleDecision,
} from "../../analysis/match/saved-decisions.js";
import type { Books } from "../../ledger/books.js";
import type { Entry } from "../../ledger/entries.js";
import { rangeOf } from "../../query/filters.js";
import { select, type Selection } from "../../query/select.js";
import type { Reading } from "../../sources/reading.js";
import type { Day } from "../../values/calendar.js";
import { keep } from "../../values/collections.js";
import { LedgerError } from "../../values/errors.js";
import { perObject } from "../../values/lazy.js";
import { knownNames } from "../../values/nearest.js";
import { contains, hull } from "../../values/spans.js";
import { fold, quote } from "../../values/text.js";
import type { MatchQuery } from "./schema.js";

/** The chosen books against the bank, with the saved decisions applied. */
export interface Matching {
  readonly register: Register;
  readonly files: readonly Reading[];
  readonly selection: Selection;
  readonly asOf: Day | null;
  /** Those with entries by their first entry, then the others by their first line. */
  readonly matches: readonly DecidedMatch[];
  readonly stale: readonly StaleDecision[];
  readonly overtaken: readonly { readonly item: Item; readonly line: Line }[];
}

export function lastBankDay({ entries }: Pick<Books, "entries">): Day | null {
  return entries.downloads.length === 0 ? null : hull(entries.downloads).lastDay;
}

// One is enough for paging and for explaining its figures, and each may hold a million lines.
const lastMatching = perObject<Books, { key?: string; matching?: Matching }>(() => ({}));

export function matchingOf(books: Books, query: MatchQuery): Matching {
  const last = lastMatching(books);
  const key = JSON.stringify([query.file, query.account, query.as_of]);
  if (last.key !== key || !last.matching) last.matching = run(books, query);
  last.key = key;
  return narrowed(last.matching, query);
}

function run(books: Books, { file, account, as_of }: MatchQuery): Matching {
  const { side, files } = chooseFiles(books, file);
  const register = openRegister(books, side);
  const lastDay = rangeOf({ to: as_of }).lastDay;
  const selection = select(books, { account, to: as_of, transfers: "exclude" }, "sum");
  const isChosen = (entry: BookEntry): boolean =>
    entry.date <= lastDay && entry.sightings.some((sighting) => files.includes(sighting.file));

  const { rulings, stale } = findRulings(books, register);
  const rejected = new Set<string>();
  const ruled = new Set<BookEntry | Entry>();
  const decided: DecidedMatch[] = [];
  for (const ruling of rulings) {
    const { decision, entries, transactions } = ruling;
    if (decision.outcome === "rejected") {
      for (const { index } of entries) for (const row of transactions) rejected.add(`${index} ${row}`);
    } else if (transactions.every((row) => books.entries.date[row] <= lastDay)) {
      for (const row of [...entries, ...transactions]) ruled.add(row);
      const inAccounts = transactions.some((row) => selection.scope.accounts[books.accounts.index[row]] === 1);
      if (entries.length > 0 ? entries.some(isChosen) : inAccounts) decided.push(...matchesOf(register, ruling));
    }
  }
  const isLine = (row: Entry): boolean => {
    const kind = books.kinds.of(row);
    return kind !== "trade" && kind !== "transfer" && books.entries.sign[row] !== 0 && !ruled.has(row);
  };
  const found = matchBothWays({
    items: register.entries.filter((entry) => isChosen(entry) && !ruled.has(entry)),
    lines: Array.from(keep(selection.entries, isLine), (row) => register.lineOf(row)),
    scale: register.scale,
    ownReferences: side === "receivables",
    decided,
    isRejected: (item, line) => rejected.size > 0 && rejected.has(`${item.index} ${line.index}`),
  });
  const place = (match: Match): number =>
    match.items.length > 0
      ? match.items.reduce((first, { index }) => Math.min(first, index), Infinity)
      : register.entries.length + firstLine(match).index;
  const matches = [...decided, ...found].sort((a, b) => place(a) - place(b));
  const asOf = as_of === undefined ? lastBankDay(books) : lastDay;
  return { register, files, selection, asOf, matches, stale, overtaken: findOvertaken(register, matches) };
}

function firstLine(match: Match): Line {
  return match.lines[0] ?? match.candidates[0].lines[0];
}

function matchesOf(register: Register, { decision, entries, transactions }: Ruling): DecidedMatch[] {
  const { outcome } = decision;
  if (outcome === "rejected") return [];
  const lines = transactions.map((row) => register.lineOf(row));
  const match = { items: entries, lines, outcome, evidence: ["A saved decision says so."], candidates: [], decision };
  // Rows that are unpaid or unknown together have nothing else in common, and may be different parties'.
  if (outcome === "unpaid") return entries.map((entry) => ({ ...match, items: [entry] }));
  if (outcome === "unknown") return lines.map((line) => ({ ...match, lines: [line] }));
  if (outcome !== "ambiguous" || lines.length === 0) return [match];
  return [{ ...match, lines: [], candidates: [{ items: entries, lines, evidence: ["Flagged for review."] }] }];
}

/** Filters choose among the matches of the whole books, so that no filter changes who paid what. */
function narrowed(matching: Matching, query: MatchQuery): Matching {
  const { from, to, party } = query;
  if (from === undefined && to === undefined && party === undefined) return matching;
  const range = rangeOf(query);
  const wanted = fold(party ?? "");
  const isParty = (item: Item): boolean => fold(item.party).includes(wanted);
  const { entries } = matching.register;
  if (party !== undefined && !entries.some(isParty))
    throw new LedgerError(
      "NOT_FOUND",
      `No entry's party holds ${quote(party)}. ${knownNames(
        party,
        entries.map((entry) => entry.party),
      )}`,
      "Use a name that is listed, or a part of one.",
    );
  const matches = matching.matches.filter((match) =>
    match.items.length > 0
      ? match.items.some((item) => contains(range, item.date) && isParty(item))
      : contains(range, firstLine(match).date) &&
        (party === undefined ||
          match.candidates.some(({ items }) => items.some(isParty)) ||
          fold(firstLine(match).text()).includes(wanted)),
  );
  return { ...matching, matches };
}
