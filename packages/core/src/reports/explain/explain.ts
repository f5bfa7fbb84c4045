import { z } from "zod";
import type { Books } from "../../ledger/books.js";
import type { Entry } from "../../ledger/entries.js";
import { type Explanation, termSchema } from "../../query/explanation.js";
import { findTransaction } from "../../query/find-transaction.js";
import { byCurrency } from "../../query/grouping.js";
import { fitting, pagedResult, pageShape, pagingShape } from "../../query/page.js";
import { figureSchema, readRef } from "../../query/ref.js";
import { fileEntry, fileSchema, footShape, frameOf, headShape } from "../../query/result.js";
import { type EntryList, select } from "../../query/select.js";
import { Valuation } from "../../query/valuation.js";
import type { Caveat } from "../../query/warnings.js";
import { invalidArgument } from "../../values/arguments.js";
import { groupBy } from "../../values/collections.js";
import { LedgerError } from "../../values/errors.js";
import { clip } from "../../values/text.js";
import { explainedRow, explainedRowSchema, quoteEntry, quoteSchema } from "./explained-row.js";
import { explainFigure } from "./explainers.js";

const SIDE_LIST_SHARE = 0.15;

export const explainInput = z.strictObject({
  ref: z.string().optional().describe("The ref beside a figure in any result, copied exactly"),
  ids: z.array(z.string()).min(1).max(500).optional().describe("Or the ids of transactions"),
  ...pagingShape,
});

const explainedFileSchema = fileSchema.extend({
  header: z.array(z.string()),
  mapping: z.record(z.string(), z.unknown()).nullable(),
});

export const explainOutput = z.object({
  ...headShape,
  figure: figureSchema.nullable().describe("As first reported"),
  value_now: z.string().nullable().describe("The figure from today's files"),
  sum_matches_figure: z.boolean().nullable(),
  input_hash_matches: z.boolean().nullable(),
  sums: z.array(z.object({ currency: z.string(), total: z.string(), count: z.int() })),
  terms: z.array(termSchema).optional().describe("What the figure holds beside its rows"),
  terms_omitted: z.int().optional(),
  rates: z.array(quoteSchema).optional(),
  rows: z.array(explainedRowSchema),
  ...pageShape,
  ...footShape,
  files: z.array(explainedFileSchema).describe("The files of this page's rows"),
});

type Args = z.output<typeof explainInput>;
type Result = z.infer<typeof explainOutput>;

export function explain(books: Books, args: Args): Result {
  if ((args.ref === undefined) === (args.ids === undefined)) throw invalidArgument("Give either ref or ids.");
  const read = args.ref === undefined ? null : readRef(args.ref);
  const explanation = read ? explainFigure(books, read.figure) : ofIds(books, args.ids ?? []);
  const { entries, selection, value, terms = [], quotes = [] } = explanation;
  const sameInputs = read && books.inputHash.startsWith(read.inputHashStart);
  const sameValue = read && value === read.figure.value;
  if (read && !sameValue && entries.length === 0 && terms.length === 0)
    throw new LedgerError(
      "NOT_FOUND",
      `Today's files and settings give no rows for that figure, which was ${clip(read.figure.value ?? "null", 120)}.`,
      "Repeat the call that gave it, and use the new ref.",
    );

  const valuation = explanation.valuation ?? new Valuation(books, entries, undefined);
  const caveats = [
    ...valuation.rates.caveats,
    ...(explanation.caveats ?? []),
    ...(sameValue === false ? [CHANGED] : []),
  ];
  const { head, foot } = frameOf(books, "explain", selection, { ...explanation, caveats });
  const sideBytes = books.maxResultBytes * SIDE_LIST_SHARE;
  const shownTerms = fitting(terms, sideBytes);
  const body = {
    figure: read?.figure ?? null,
    value_now: value,
    sum_matches_figure: sameValue,
    input_hash_matches: sameInputs,
    sums: fitting(
      byCurrency(valuation, entries).map(([currency, own]) => ({
        currency,
        total: valuation.format(valuation.sum(own), currency),
        count: own.length,
      })),
      sideBytes,
    ),
    ...(terms.length > 0 ? { terms: shownTerms } : {}),
    ...(shownTerms.length < terms.length ? { terms_omitted: terms.length - shownTerms.length } : {}),
    ...(quotes.length > 0 ? { rates: fitting([...new Set(quotes)].map(quoteEntry), sideBytes) } : {}),
  };
  const onPage = (count: number): Entry[] => Array.from(entries.slice(args.offset, args.offset + count));
  const cells = cellsOf(books, onPage(args.limit));
  const { page_files: files, ...result } = pagedResult(books, { head, foot: { ...foot, files: [] } }, args, {
    count: entries.length,
    itemAt: (index) => explainedRow(books, entries[index], cells.get(entries[index]) ?? [], explanation.valuation),
    body: (rows) => ({ ...body, rows, page_files: filesOf(books, onPage(rows.length)) }),
  });
  return { ...result, files, files_omitted: result.file_count - files.length };
}

const CHANGED: Caveat = {
  code: "figure_changed",
  message: "The files or settings have changed since that figure was reported, and so has the figure.",
  next_step: "Give the user value_now, and say that it has changed.",
};

function ofIds(books: Books, ids: readonly string[]): Explanation {
  const entries = [...new Set(ids.map((id) => findTransaction(books, id)))];
  const account = [...new Set(entries.map((entry) => books.accounts[books.account[entry]].name))];
  return { value: null, entries, selection: select(books, account.length <= 10 ? { account } : {}, "list") };
}

function cellsOf({ entries }: Books, list: EntryList): Map<Entry, string[]> {
  return new Map(
    [...groupBy(list, (entry) => entries.file(entry))].flatMap(([file, own]) => {
      const cells = file.cellsOf(own.map((entry) => entries.index[entry]));
      return own.map((entry, place): [Entry, string[]] => [entry, cells[place]]);
    }),
  );
}

function filesOf(books: Books, list: EntryList): Result["files"] {
  const used = new Set(Array.from(list, (entry) => books.entries.file(entry)));
  return books.files
    .filter((file) => used.has(file))
    .map((file) => ({
      ...fileEntry(file),
      header: fitting(
        file.header.map((name) => clip(name, 80)),
        books.maxResultBytes * SIDE_LIST_SHARE,
      ),
      mapping: file.mapping,
    }));
}
