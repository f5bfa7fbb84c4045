import { z } from "zod";
import type { Books } from "../ledger/books.js";
import type { Entries } from "../ledger/entries.js";
import { filterShape } from "../query/filters.js";
import { pagedResult, pageShape, pagingShape } from "../query/page.js";
import { footShape, frameOf, headShape } from "../query/result.js";
import { select } from "../query/select.js";
import { listedTransactionSchema, transactionOf } from "../query/transaction.js";
import { keep } from "../values/collections.js";
import { abs, compareUnits } from "../values/decimal.js";

export const listTransactionsInput = z.strictObject({
  ...filterShape,
  sort: z
    .enum(["oldest", "newest", "largest", "smallest"])
    .default("oldest")
    .describe("Default oldest. largest and smallest go by size, ignoring sign"),
  ...pagingShape,
});

export const listTransactionsOutput = z.object({
  ...headShape,
  transactions: z.array(listedTransactionSchema),
  ...pageShape,
  ...footShape,
});

type Args = z.output<typeof listTransactionsInput>;

export function listTransactions(books: Books, args: Args): z.infer<typeof listTransactionsOutput> {
  const selection = select(books, args, "list");
  const sorted = sortedStart(books.entries, selection.entries, args.sort, args.offset + args.limit);
  return pagedResult(books, frameOf(books, "list_transactions", selection), args, {
    count: selection.entries.length,
    itemAt: (index) => transactionOf(books, sorted[index]),
    body: (transactions) => ({ transactions }),
  });
}

/** At least the first `count` entries in the given order. */
function sortedStart(entries: Entries, list: Uint32Array, sort: Args["sort"], count: number): Uint32Array {
  if (sort === "oldest") return list;
  if (sort === "newest") return list.toReversed();
  const direction = sort === "largest" ? -1 : 1;
  const compare = (a: number, b: number): number =>
    direction * compareUnits(abs(entries.amount[a]), abs(entries.amount[b])) || a - b;
  if (list.length <= count * 16) return list.toSorted(compare);
  // Any `count` entries bound the first `count`, and a sample's best bound them closely: the rest need no sorting.
  const step = Math.floor(Math.sqrt(list.length / count));
  const bound = list.filter((_, place) => place % step === 0).sort(compare)[count - 1];
  return keep(list, (entry) => compare(entry, bound) <= 0).sort(compare);
}
