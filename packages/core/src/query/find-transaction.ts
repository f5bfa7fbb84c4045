import type { Books } from "../ledger/books.js";
import type { Entry } from "../ledger/entries.js";
import { MIN_ID_PREFIX } from "../ledger/ids.js";
import { invalidArgument } from "../values/arguments.js";
import { LedgerError } from "../values/errors.js";
import { nextStep } from "../values/step.js";
import { quote } from "../values/text.js";

const NEXT_STEP = nextStep("Take the id from the list of transactions.", "list_transactions");

/** The row with this id or unique start of one. It may be a repeat: `repeats.original` has its transaction. */
export function findSighting(books: Pick<Books, "ids">, id: string): Entry {
  const prefix = id.trim().toLowerCase();
  if (prefix.length < MIN_ID_PREFIX)
    throw invalidArgument(`${quote(id)} is too short: give at least ${MIN_ID_PREFIX} characters of an id.`, NEXT_STEP);
  const found = books.ids.startingWith(prefix);
  if (found.length === 0) throw new LedgerError("NOT_FOUND", `No transaction has the id ${quote(id)}.`, NEXT_STEP);
  if (found.length > 1)
    throw invalidArgument(`${found.length} ids start with ${quote(id)}: give the whole id.`, NEXT_STEP);
  return found[0];
}

export function findTransaction(books: Pick<Books, "repeats" | "ids">, id: string): Entry {
  return books.repeats.original[findSighting(books, id)];
}
