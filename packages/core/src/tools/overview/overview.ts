import { z } from "zod";

import { findingsOf } from "../../analysis/audit/findings.js";
import type { Pocket } from "../../ledger/balances/pocket.js";
import type { Books } from "../../ledger/books.js";
import { latestMonth, mainCurrency } from "../../query/folder-defaults.js";
import { type PagedList, pagedResult, pageShape, pagingShape } from "../../query/page.js";
import { fileEntry, footShape, frameOf, headShape } from "../../query/result.js";
import { select } from "../../query/select.js";
import { accountTypeSchema } from "../../saved/settings.js";
import { invalidArgument } from "../../values/arguments.js";
import { formatDay } from "../../values/calendar.js";
import { groupBy } from "../../values/collections.js";
import { periodSchema } from "../../values/schemas.js";
import { hull, spanOfDays } from "../../values/spans.js";
import { clip, compareText } from "../../values/text.js";
import { countFindings, findingCountSchema } from "../check/check.js";
import { savedItems, savedItemSchema } from "../configure/saved-items.js";
import { quoteEntry, quoteSchema } from "../explain/explained-row.js";
import { defineQuery } from "../tool.js";
import { explainHighlight, highlightLines, highlightSchema } from "./highlight-lines.js";

const MAX_EVIDENCE = 4;
const MAX_PASSED_OVER_KINDS = 20;

const overviewInput = z.strictObject({
  list: z
    .enum(["accounts", "files", "categories", "prices", "settings", "highlights"])
    .default("accounts")
    .describe("Default accounts"),
  period: periodSchema.optional().describe("For highlights: 2026-02, 2026-Q1. Default: the latest month"),
  ...pagingShape,
});

const accountSchema = z.object({
  account: z.string(),
  currency: z.string(),
  currency_assumed: z.boolean(),
  type: accountTypeSchema.nullable(),
  first_day: z.string(),
  last_day: z.string(),
  count: z.int(),
  file_count: z.int(),
  has_balance: z.boolean(),
  evidence: z.array(z.string()),
  evidence_omitted: z.int().optional(),
});

const overviewOutput = z.object({
  ...headShape,
  main_currency: z.string().nullable().describe("The known currency with the most transactions"),
  assumed_currency: z.string().nullable().describe("Given to rows that name none"),
  first_day: z.string().nullable(),
  last_day: z.string().nullable(),
  transaction_count: z.int(),
  uncategorized_count: z.int().describe("Transactions with no category, transfers aside"),
  needs_attention: z.array(findingCountSchema).describe("check lists these"),
  passed_over: z.record(z.string(), z.int()).describe("What the folder holds that is not read"),
  accounts: z.array(accountSchema).optional(),
  categories: z.array(z.object({ category: z.string().nullable(), count: z.int() })).optional(),
  prices: z
    .array(quoteSchema.extend({ first_date: z.string(), count: z.int() }))
    .optional()
    .describe("The latest of each"),
  settings: z.array(savedItemSchema).optional(),
  period: z.string().optional(),
  highlights: z.array(highlightSchema).optional(),
  ...pageShape,
  ...footShape,
});

type Result = z.infer<typeof overviewOutput>;

export const overviewTool = defineQuery({
  name: "overview",
  title: "Accounts, dates covered and what needs attention",
  description: `Start here. Lists the accounts found in the folder, with their currency, dates and number of transactions, and says what needs attention, such as a file that could not be read.
Use list to see the files, the categories in use, the prices, or the saved settings with the ids that configure removes. highlights answers "anything odd last month?". The names given here are the ones that other tools' filters take.`,
  input: overviewInput,
  output: overviewOutput,
  run: (args, { books }) => overview(books, args),
  explain: explainHighlight,
});

function overview(books: Books, args: z.output<typeof overviewInput>): Result {
  const selection = select(books, {}, "list");
  if (args.period !== undefined && args.list !== "highlights")
    throw invalidArgument("period goes with list: highlights.");
  const period = args.list === "highlights" ? (args.period ?? latestMonth(books)) : undefined;
  const frame = frameOf(books, "overview", period ? select(books, { from: period, to: period }, "sum") : selection);
  const facts = factsOf(books, selection.entries);
  const paged = <Item, Body extends object>(
    items: readonly Item[],
    body: PagedList<Item, Body>["body"],
  ): ReturnType<typeof pagedResult<Item, typeof facts & Body>> =>
    pagedResult(books, frame, args, {
      count: items.length,
      itemAt: (index) => items[index],
      body: (page) => ({ ...facts, ...body(page) }),
    });

  switch (args.list) {
    case "accounts":
      return paged(
        books.pockets.map((pocket) => accountEntry(books, pocket)),
        (accounts) => ({ accounts }),
      );
    case "categories": {
      const categories = [...groupBy(selection.entries, (entry) => books.labels.category(entry))]
        .map(([category, rows]) => ({ category, count: rows.length }))
        .sort((a, b) => (a.category === null ? 1 : b.category === null ? -1 : compareText(a.category, b.category)));
      return paged(categories, (page) => ({ categories: page }));
    }
    case "prices": {
      const series = books.prices().all();
      const prices = series.map((quotes) => ({
        ...quoteEntry(quotes[quotes.length - 1]),
        first_date: formatDay(quotes[0].day),
        count: quotes.length,
      }));
      return paged(prices, (page) => ({ prices: page }));
    }
    case "highlights":
      return paged(period ? highlightLines(books, period) : [], (highlights) => ({
        ...(period && { period }),
        highlights,
      }));
    case "settings":
      return paged(savedItems(books), (settings) => ({ settings }));
    case "files": {
      const { page: files, ...result } = pagedResult(books, { ...frame, foot: { ...frame.foot, files: [] } }, args, {
        count: books.inputs.files.length,
        itemAt: (index) => fileEntry(books.inputs.files[index]),
        body: (page) => ({ ...facts, page }),
      });
      return { ...result, files, files_omitted: result.file_count - files.length };
    }
  }
}

type Facts = Pick<
  Result,
  | "main_currency"
  | "assumed_currency"
  | "first_day"
  | "last_day"
  | "transaction_count"
  | "uncategorized_count"
  | "needs_attention"
  | "passed_over"
>;

function factsOf(books: Books, counted: Uint32Array): Facts {
  const { pockets, kinds, labels } = books;

  const { firstDay, lastDay } = hull(pockets.map((pocket) => daysOf(books, pocket)));
  const isUncategorized = (entry: number): boolean => kinds.of(entry) !== "transfer" && labels.category(entry) === null;
  const passedOver = Object.entries(books.inputs.passedOver).sort(
    ([a, many], [b, more]) => more - many || compareText(a, b),
  );
  return {
    main_currency: mainCurrency(books),
    assumed_currency: books.inputs.assumedCurrency,
    first_day: pockets.length > 0 ? formatDay(firstDay) : null,
    last_day: pockets.length > 0 ? formatDay(lastDay) : null,
    transaction_count: counted.length,
    uncategorized_count: counted.reduce((count, entry) => count + (isUncategorized(entry) ? 1 : 0), 0),
    needs_attention: countFindings(findingsOf(books)),
    passed_over: Object.fromEntries(
      passedOver.slice(0, MAX_PASSED_OVER_KINDS).map(([kind, count]) => [clip(kind, 40), count]),
    ),
  };
}

/** By the rows' own dates, which is what `from` and `to` go by. */
function daysOf({ entries: { date } }: Pick<Books, "entries">, pocket: Pocket): { firstDay: number; lastDay: number } {
  const rows = [pocket.entries, pocket.funded].filter(({ length }) => length > 0);
  return rows.length === 0
    ? pocket
    : hull(rows.map((list) => spanOfDays(new Int32Array(list).map((entry) => date[entry]))));
}

function accountEntry(
  books: Pick<Books, "inputs" | "entries" | "accounts" | "currencies">,
  pocket: Pocket,
): z.infer<typeof accountSchema> {
  const { name, type, evidence } = books.accounts.list[pocket.account];
  const { firstDay, lastDay } = daysOf(books, pocket);
  return {
    account: name,
    currency: pocket.currency,
    currency_assumed: books.currencies.assumedIn.get(pocket.account) === pocket.currency,
    type,
    first_day: formatDay(firstDay),
    last_day: formatDay(lastDay),
    count: pocket.entries.length + pocket.funded.length,
    file_count: pocket.downloads.length,
    has_balance: pocket.checkpoints.length > 0,
    evidence: evidence.slice(0, MAX_EVIDENCE),
    ...(evidence.length > MAX_EVIDENCE ? { evidence_omitted: evidence.length - MAX_EVIDENCE } : {}),
  };
}
