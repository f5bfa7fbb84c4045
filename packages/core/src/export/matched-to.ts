import { sideOfFile } from "../analysis/match/register.js";
import type { Books } from "../ledger/books.js";
import type { Entry } from "../ledger/entries.js";
import { matchingOf } from "../tools/match/matching.js";
import { getOrAdd, groupBy } from "../values/collections.js";

/** For each transaction that `match` is sure of, or that a decision settles, the invoices or bills that it pays. */
export function matchedTo(books: Books): ReadonlyMap<Entry, ReadonlySet<string>> {
  const paid = new Map<Entry, Set<string>>();
  for (const [side, files] of groupBy(books.inputs.files, sideOfFile)) {
    if (side === null) continue;
    const { matches, register } = matchingOf(books, { file: files.map(({ name }) => name) });
    for (const { items, lines } of matches)
      for (const line of lines)
        for (const { index, reference } of items.toSorted((a, b) => a.index - b.index))
          getOrAdd(paid, line.index, () => new Set()).add(reference || register.entries[index].id);
  }
  return paid;
}
