import { z } from "zod";
import type { Books } from "../../ledger/books.js";
import type { Entries } from "../../ledger/entries.js";
import { filterShape } from "../../query/filters.js";
import { pagedResult, pageShape, pagingShape } from "../../query/page.js";
import { footShape, frameOf, headShape } from "../../query/result.js";
import { select } from "../../query/select.js";
import { listedTransactionSchema, transactionOf } from "../../query/transaction.js";
import { keep } from "../../values/collections.js";
import { abs, compareUnits } from "../../values/decimal.js";
import { defineQuery } from "../tool.js";

const listTransactionsInput = z.strictObject({
  ...filterShape,
  sort: z
    .enum(["oldest", "newest", "largest", "smallest"])
    .default("oldest")
    .describe("Default oldest. largest and smallest go by size, ignoring sign"),
  ...pagingShape,
});

const listTransactionsOutput = z.object({
  ...headShape,
  transactions: z.array(listedTransactionSchema),
  ...pageShape,
  ...footShape,
});

type Args = z.output<typeof listTransactionsInput>;

export const listTransactionsTool = defineQuery({
  name: "list_transactions",
  title: "Find single transactions",
  description: `Lists single transactions that match the filters, each with its file and line. Use it to find something: "when did I last pay the dentist?" (text, sort: newest), "my biggest purchases" (kind: spending, direction: out, sort: largest), "was I refunded?" (text, kind: refund).
Never add the rows up: totals gives any sum, count or average for the same filters. Transfers are included, and a transaction in several exports is listed once.`,
  input: listTransactionsInput,
  output: listTransactionsOutput,
  run: (args, { books }) => listTransactions(books, args),
});

function listTransactions(books: Books, args: Args): z.infer<typeof listTransactionsOutput> {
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
