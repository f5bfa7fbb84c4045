import { z } from "zod";
import type { Books } from "../../ledger/books.js";
import type { Entry } from "../../ledger/entries.js";
import { purposeReason } from "../../ledger/purposes/reason.js";
import { type Explanation, termSchema } from "../../query/explanation.js";
import { findTransaction } from "../../query/find-transaction.js";
import { fitting, pagedResult, pageShape, pagingShape } from "../../query/page.js";
import { figureSchema, isOfInputs, readRef } from "../../query/ref.js";
import { fileEntry, fileSchema, footShape, frameOf, headShape } from "../../query/result.js";
import { select } from "../../query/select.js";
import { Valuation } from "../../query/valuation.js";
import { invalidArgument } from "../../values/arguments.js";
import { groupBy, type IndexList, keep } from "../../values/collections.js";
import { LedgerError } from "../../values/errors.js";
import { userStep } from "../../values/step.js";
import { clip } from "../../values/text.js";
import type { Caveat } from "../../values/warning.js";
import { type Context, defineQuery } from "../tool.js";
import { explainedRow, explainedRowSchema, quoteEntry, quoteSchema } from "./explained-row.js";
import { explainFigure } from "./explainers.js";

const SIDE_LIST_SHARE = 0.15;

const explainInput = z.strictObject({
  ref: z.string().optional().describe("The ref beside a figure in any result, copied exactly"),
  ids: z.array(z.string()).min(1).max(500).optional().describe("Or the ids of transactions"),
  ...pagingShape,
});

const explainedFileSchema = fileSchema.extend({
  header: z.array(z.string()),
  mapping: z.record(z.string(), z.unknown()).nullable(),
});

const explainOutput = z.object({
  ...headShape,
  figure: figureSchema.nullable().describe("As first reported"),
  value_now: z.string().nullable().describe("The figure from today's files"),
  sum_matches_figure: z.boolean().nullable(),
  input_hash_matches: z.boolean().nullable(),
  sums: z.array(z.object({ currency: z.string(), total: z.string(), count: z.int() })),
  terms: z.array(termSchema).optional().describe("What the figure holds beside its rows"),
  terms_omitted: z.int().optional(),
  rates: z.array(quoteSchema).optional(),
  rows: z.array(
    explainedRowSchema.extend({ purpose_reason: z.string().nullable().describe("What decided its purpose") }),
  ),
  ...pageShape,
  ...footShape,
  files: z.array(explainedFileSchema).describe("The files of this page's rows"),
});

type Args = z.output<typeof explainInput>;
type Result = z.infer<typeof explainOutput>;

export const explainTool = defineQuery({
  name: "explain",
  title: "The rows behind a figure",
  description: `Shows where a figure came from. Use it for "which rows make up that total?". Give the ref that stands beside any figure in a result: it is worked out again from today's files, and its rows are listed with their file, line and original cells. The refs under left_out show what was not counted, and why.
Or give transaction ids to see their original cells, the other exports that hold them and what changed, paired or placed them.`,
  input: explainInput,
  output: explainOutput,
  run: explain,
});

function explain(args: Args, context: Context): Result {
  const { books } = context;
  if ((args.ref === undefined) === (args.ids === undefined)) throw invalidArgument("Give either ref or ids.");
  const read = args.ref === undefined ? null : readRef(args.ref);
  const explanation = read ? explainFigure(context, read.figure) : ofIds(books, args.ids ?? []);
  const { postings, selection, value, terms = [], quotes = [] } = explanation;
  const entries = books.postings.entriesOf(postings);
  const sameInputs = read && isOfInputs(books, read.inputHashStart);
  const sameValue = read && value === read.figure.value;
  if (read && !sameValue && entries.length === 0 && terms.length === 0)
    throw new LedgerError(
      "NOT_FOUND",
      `Today's files and settings give no rows for that figure, which was ${clip(read.figure.value ?? "null", 120)}.`,
      "Repeat the call that gave it, and use the new ref.",
    );

  const valuation = explanation.valuation ?? new Valuation(books, postings, undefined);
  const caveats = [
    ...valuation.rates.caveats,
    ...(explanation.caveats ?? []),
    ...(sameValue === false ? [CHANGED] : []),
  ];
  const { head, foot } = frameOf(books, "explain", selection, { ...explanation, caveats });
  const sideBytes = books.inputs.maxResultBytes * SIDE_LIST_SHARE;
  const shownTerms = fitting(terms, sideBytes);
  const body = {
    figure: read?.figure ?? null,
    value_now: value,
    sum_matches_figure: sameValue,
    input_hash_matches: sameInputs,
    sums: fitting(
      valuation.byCurrency(postings).map(([currency, own]) => ({ currency, ...valuation.total(own, currency) })),
      sideBytes,
    ),
    ...(terms.length > 0 ? { terms: shownTerms } : {}),
    ...(shownTerms.length < terms.length ? { terms_omitted: terms.length - shownTerms.length } : {}),
    ...(quotes.length > 0 ? { rates: fitting([...new Set(quotes)].map(quoteEntry), sideBytes) } : {}),
  };
  const onPage = (count: number): Entry[] => Array.from(entries.slice(args.offset, args.offset + count));
  const cells = cellsOf(context, onPage(args.limit));
  const counted = groupBy(
    keep(Uint32Array.from(postings), (posting) => cells.has(books.postings.entry[posting])),
    (posting) => books.postings.entry[posting],
  );
  const { page_files: files, ...result } = pagedResult(books, { head, foot: { ...foot, files: [] } }, args, {
    count: entries.length,
    itemAt(index) {
      const parts = counted.get(entries[index]) ?? [];
      return {
        ...explainedRow(books, parts, cells.get(entries[index]) ?? [], valuation),
        purpose_reason: purposeReason(parts.map((part) => books.postings.placing(part))),
      };
    },
    body: (rows) => ({ ...body, rows, page_files: filesOf(context, onPage(rows.length)) }),
  });
  return { ...result, files, files_omitted: result.file_count - files.length };
}

const CHANGED: Caveat = {
  code: "figure_changed",
  message: "The files or settings have changed since that figure was reported, and so has the figure.",
  step: userStep("Use the figure from today's files, which is value_now."),
};

function ofIds(books: Books, ids: readonly string[]): Explanation {
  const entries = [...new Set(ids.map((id) => findTransaction(books, id)))];
  const account = [...new Set(entries.map((entry) => books.accounts.of(entry).name))];
  return {
    value: null,
    postings: books.postings.ofAll(entries),
    selection: select(books, account.length <= 10 ? { account } : {}, "list"),
  };
}

function cellsOf({ books: { entries }, outcomeOf }: Context, list: IndexList): Map<Entry, string[]> {
  return new Map(
    [...groupBy(list, (entry) => entries.downloadOf(entry).file)].flatMap(([file, own]) => {
      const cells = outcomeOf(file).cellsAt(own.map((entry) => entries.rows(entry).offset[entries.index[entry]]));
      return own.map((entry, place): [Entry, string[]] => [entry, cells[place]]);
    }),
  );
}

function filesOf({ books: { entries, inputs }, outcomeOf }: Context, list: IndexList): Result["files"] {
  const used = new Set(Array.from(list, (entry) => entries.downloadOf(entry).file));
  return inputs.files
    .filter((file) => used.has(file))
    .map((file) => {
      const { header, mapping } = outcomeOf(file);
      const names = header.map((name) => clip(name, 80));
      return { ...fileEntry(file), header: fitting(names, inputs.maxResultBytes * SIDE_LIST_SHARE), mapping };
    });
}
