import type { Books } from "../../ledger/books.js";
import { COUNTED } from "../../ledger/repeats/overlap.js";
import { findSighting, findTransaction } from "../../query/find-transaction.js";
import { type Edit, listOf, type Rule } from "../../saved/settings.js";
import { invalidArgument } from "../../values/arguments.js";
import { add, compareDecimals, parseDecimal, whole, ZERO } from "../../values/decimal.js";
import type { ConfigureArgs } from "./schema.js";

type Given<Entry> = Omit<Entry, "id"> & { id?: string };

/** The accounts that a call's entries depend on. */
export function accountsNamedIn({ rules = [], budgets = [], expected = [] }: ConfigureArgs): string[] {
  return [
    ...[...rules, ...budgets].flatMap(({ when }) => listOf(when?.account)),
    ...expected.map(({ account }) => account),
  ];
}

export function checkedRule(rule: Given<Rule>): Given<Rule> {
  if (!rule.set && !rule.split) throw invalidArgument("A rule needs set or split.");
  const percents = (rule.split ?? []).map(({ percent = 0 }) => parseDecimal(String(percent)));
  if (compareDecimals(percents.reduce(add, ZERO), whole(100)) > 0)
    throw invalidArgument("The percents of a split come to more than 100.");
  return rule;
}

export function withWholeIds(books: Pick<Books, "entries" | "repeats" | "ids">, edit: Given<Edit>): Given<Edit> {
  const { entries, repeats, ids } = books;
  if ((edit.set ?? edit.split ?? edit.repays ?? edit.pair_with ?? edit.counted) === undefined)
    throw invalidArgument("An edit needs set, split, repays, pair_with or counted.");
  if (edit.repays !== undefined && (edit.split ?? edit.pair_with ?? edit.set?.kind))
    throw invalidArgument("A repayment is divided as what it repays is, so it takes no split, pair_with or kind.");
  const costs = [...new Set(listOf(edit.repays).map((id) => ids.of(findTransaction(books, id))))];
  const sighting = findSighting(books, edit.transaction);
  if (edit.pair_with === undefined)
    return { ...edit, transaction: ids.of(sighting), ...(costs.length > 0 && { repays: costs }) };
  const [leg, other] = [repeats.original[sighting], findTransaction(books, edit.pair_with)];
  if (
    entries.sign[leg] * entries.sign[other] !== -1 ||
    [leg, other].some((entry) => repeats.standing[entry] !== COUNTED)
  )
    throw invalidArgument("pair_with needs two counted transactions, one of money out and one of money in.");
  if (edit.set?.kind && edit.set.kind !== "transfer")
    throw invalidArgument("A paired transaction is a transfer, so it takes no other kind.");
  return { ...edit, transaction: ids.of(sighting), pair_with: ids.of(other) };
}
