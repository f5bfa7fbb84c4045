import { total } from "../../analysis/match/engine/amounts.js";
import { type BookEntry, referenceKey, type Register } from "../../analysis/match/register.js";
import { transactionWithId } from "../../analysis/match/saved-decisions.js";
import type { Books } from "../../ledger/books.js";
import type { Entry } from "../../ledger/entries.js";
import { markOf } from "../../ledger/former-ids/marks.js";
import { COUNTED } from "../../ledger/repeats/repeats.js";
import { findTransaction } from "../../query/find-transaction.js";
import type { Decision } from "../../saved/decisions.js";
import { invalidArgument } from "../../values/arguments.js";
import { formatDay } from "../../values/calendar.js";
import { groupBy } from "../../values/collections.js";
import { formatDecimal } from "../../values/decimal.js";
import { LedgerError } from "../../values/errors.js";
import { knownNames } from "../../values/nearest.js";
import { sha256 } from "../../values/sha256.js";
import { quote } from "../../values/text.js";
import { lastBankDay } from "./matching.js";
import type { DecisionInput, MatchResult } from "./schema.js";

const ID_DIGITS = 10;

/** The saved decisions as they would be after a call, and what that changes. */
export function decide(
  books: Pick<Books, "inputs" | "entries" | "accounts" | "repeats" | "ids">,
  register: Register,
  inputs: readonly DecisionInput[],
  remove: readonly string[],
): { decisions: Decision[]; counts: NonNullable<MatchResult["decisions"]> } {
  const saved = books.inputs.decisions;
  const [savedIds, removed] = [new Set(saved.map(({ id }) => id)), new Set(remove)];
  for (const id of removed)
    if (!savedIds.has(id))
      throw new LedgerError(
        "NOT_FOUND",
        `No saved decision has the id ${quote(id)}.`,
        "Take the id from a match's decision, or from stale_decisions.",
      );

  const byReference = groupBy(register.entries, ({ reference }) => referenceKey(reference));
  const added = inputs.map((input, at) => {
    const entries = [...new Set(input.entries.flatMap((name) => findEntries(register, byReference, name)))];
    const transactions = [...new Set(input.transactions.map((id) => findTransaction(books, id)))];
    const fault = faultOf(books, register, input, entries, transactions);
    if (fault !== null) throw invalidArgument(`decisions.${at}: ${fault}`);
    return record(books, register, input, entries, transactions);
  });
  const rowsOf = ({ entries, transactions }: Decision): [string[], Entry[]] => [
    entries.map(({ id }) => id),
    transactions.map((id) => transactionWithId(books, id)),
  ];
  const claimed = new Set<string | Entry>();
  const rejectedWith = new Map<string, Entry[]>();
  for (const [at, decision] of added.entries()) {
    const [entries, transactions] = rowsOf(decision);
    if (decision.outcome === "rejected")
      for (const id of entries) rejectedWith.set(id, [...(rejectedWith.get(id) ?? []), ...transactions]);
    else
      for (const row of [...entries, ...transactions]) {
        if (claimed.has(row))
          throw invalidArgument(
            `decisions.${at} is about a row that an earlier decision of this call is about too.`,
            "Put all the entries and transactions of one match in one decision.",
          );
        claimed.add(row);
      }
  }
  const addedById = new Map(added.map((decision) => [decision.id, decision]));
  const isReplaced = (old: Decision): boolean => {
    if (addedById.has(old.id)) return true;
    if (old.books !== register.side || old.outcome === "rejected") return false;
    const [entries, transactions] = rowsOf(old);
    const isRejected = entries.some((id) => rejectedWith.get(id)?.some((entry) => transactions.includes(entry)));
    return isRejected || [...entries, ...transactions].some((row) => claimed.has(row));
  };
  const remaining = saved.filter(({ id }) => !removed.has(id));
  const kept = remaining.filter((old) => !isReplaced(old));
  return {
    decisions: [...kept, ...addedById.values()],
    counts: { added: addedById.size, replaced: remaining.length - kept.length, removed: removed.size },
  };
}

function findEntries(
  { byId, entries }: Register,
  byReference: ReadonlyMap<string, BookEntry[]>,
  name: string,
): BookEntry[] {
  const withId = byId.get(name.trim());
  if (withId) return [withId];
  const found = (referenceKey(name) === "" ? undefined : byReference.get(referenceKey(name))) ?? [];
  if (found.length === 0) {
    const known = knownNames(
      name,
      entries.map(({ reference }) => reference),
    );
    throw new LedgerError(
      "NOT_FOUND",
      `No entry has the reference or id ${quote(name)}. ${known}`,
      "Take the entry's id from a match.",
    );
  }
  if (found.some(({ party, date }) => party !== found[0].party || date !== found[0].date))
    throw invalidArgument(`${found.length} entries have the reference ${quote(name)}.`, "Give the entry's id instead.");
  return found;
}

function faultOf(
  books: Pick<Books, "repeats">,
  register: Register,
  { outcome }: DecisionInput,
  entries: readonly BookEntry[],
  transactions: readonly Entry[],
): string | null {
  const [hasEntries, hasTransactions] = [entries.length > 0, transactions.length > 0];
  const apart = "To keep an entry and a transaction apart, give the outcome rejected.";
  if (!hasEntries && !hasTransactions) return "it names no entry and no transaction.";
  if (transactions.some((entry) => books.repeats.standing[entry] !== COUNTED))
    return "a pending or declined row pays nothing.";
  if (outcome === "unpaid") return hasTransactions ? `unpaid takes no transactions. ${apart}` : null;
  if (outcome === "unknown") return hasEntries ? `unknown takes no entries. ${apart}` : null;
  if (outcome === "ambiguous") return null;
  if (!hasEntries) return `${outcome} needs at least one entry.`;
  // A credit note may cancel an invoice, and a dispute may hold up all of one.
  const needsNoPayment = outcome === "dispute" || (total(entries) === 0n && outcome !== "rejected");
  if (!hasTransactions) return needsNoPayment ? null : `${outcome} needs at least one transaction.`;
  const isReversed = total(entries) * total(transactions.map((entry) => register.lineOf(entry))) < 0n;
  return isReversed && outcome !== "rejected" ? `the money goes the wrong way for ${register.side}.` : null;
}

function record(
  books: Pick<Books, "entries" | "accounts" | "repeats" | "ids">,
  { side, scale }: Register,
  { outcome, reason }: DecisionInput,
  entries: readonly BookEntry[],
  rows: readonly Entry[],
): Decision {
  const inOrder = entries.toSorted((a, b) => a.index - b.index);
  const transactions = rows.toSorted((a, b) => a - b).map((entry) => books.ids.of(entry));
  const knownTo = lastBankDay(books);
  return {
    id: `d${sha256(JSON.stringify([side, inOrder.map(({ id }) => id), transactions, outcome === "rejected"])).slice(0, ID_DIGITS)}`,
    books: side,
    entries: inOrder.map(({ id, reference, party, date, amount }) => ({
      id,
      reference,
      party,
      date: formatDay(date),
      amount: formatDecimal({ units: amount, scale }),
    })),
    transactions,
    marks: rows.length > 0 ? rows.map((entry) => markOf(books, books.ids.of(entry), entry)) : undefined,
    outcome,
    reason,
    known_to: knownTo === null ? null : formatDay(knownTo),
  };
}
