import { z } from "zod";
import { type Export, exportInput, exportLedger } from "./export/export.js";
import type { ReportData } from "./export/report/report-data.js";
import { report, reportInput } from "./export/report/report.js";
import type { Books } from "./ledger/books.js";
import { openBooks } from "./ledger/open-books.js";
import { filterShape } from "./query/filters.js";
import { select } from "./query/select.js";
import { fullTransactionOf, type Transaction } from "./query/transaction.js";
import { balances } from "./reports/balances/balances.js";
import { cashflow } from "./reports/cashflow/cashflow.js";
import { check } from "./reports/check.js";
import { configure } from "./reports/configure/configure.js";
import { explain } from "./reports/explain/explain.js";
import { importCsv } from "./reports/import-csv.js";
import { listTransactions } from "./reports/list-transactions.js";
import { match } from "./reports/match/match.js";
import { overview } from "./reports/overview.js";
import { reconcile } from "./reports/reconcile/reconcile.js";
import { recurring } from "./reports/recurring/recurring.js";
import { totals } from "./reports/totals/totals.js";
import type { SourceFile } from "./rows/file-reading.js";
import { createFolderReader, type DetailedFolderReader } from "./rows/folder-reader.js";
import type { Change, SavedFile } from "./saved/document.js";
import { readSettings } from "./saved/settings.js";
import { schemas } from "./schemas.js";
import { parseArguments } from "./values/arguments.js";
import { lazy } from "./values/lazy.js";
import { currencySchema } from "./values/schemas.js";

export interface LedgerInput {
  readonly files: readonly SourceFile[];
  /** The files under `.ledger-mcp/`. */
  readonly saved?: readonly SavedFile[];
  /** Assumed for rows that name none. */
  readonly currency?: string;
  /** How many of the folder's entries were not read, by kind, for `overview` to tell. */
  readonly passedOver?: Readonly<Record<string, number>>;
  /** The size that a result keeps within, as JSON. Default 24,000. */
  readonly maxResultBytes?: number;
}

type Schemas = typeof schemas;
export type ToolName = keyof Schemas;
export type ToolArguments<Name extends ToolName> = z.input<Schemas[Name]["input"]>;
export type ToolResult<Name extends ToolName> = z.output<Schemas[Name]["output"]>;

type Query<Name extends ToolName> = (args?: ToolArguments<Name>) => ToolResult<Name>;

/** It changes nothing itself: the caller stores `write`, if there is one, and opens the ledger again. */
type Command<Name extends ToolName> = (args?: ToolArguments<Name>) => Change<ToolResult<Name>>;

const filtersSchema = z.strictObject(filterShape);

/** One method for each tool. Each checks its arguments and throws a `LedgerError` that says what to do next. */
export interface Ledger {
  readonly importCsv: Command<"import_csv">;
  readonly listTransactions: Query<"list_transactions">;
  readonly totals: Query<"totals">;
  readonly cashflow: Query<"cashflow">;
  readonly explain: Query<"explain">;
  readonly overview: Query<"overview">;
  readonly check: Query<"check">;
  readonly balances: Query<"balances">;
  readonly recurring: Query<"recurring">;
  readonly reconcile: Command<"reconcile">;
  readonly match: Command<"match">;
  readonly configure: Command<"configure">;
  /** Every transaction that matches, oldest first, with no paging. */
  readonly transactions: (filters?: z.input<typeof filtersSchema>) => Iterable<Transaction>;
  /** The figures and rows of the report page. */
  readonly report: (args?: z.input<typeof reportInput>) => ReportData;
  /** The cleaned ledger as CSV, an hledger journal or a Beancount file. */
  readonly export: (args: z.input<typeof exportInput>) => Export;
}

/** Opens ledgers one after another, and does no work twice for a `SourceFile` object that it is given again. */
export interface LedgerCache {
  /** Reads one file ahead of `open`, so that a caller can report progress between files. */
  prepare(file: SourceFile, saved: readonly SavedFile[]): void;
  open(input: LedgerInput): Ledger;
}

const optionsSchema = z.object({
  currency: currencySchema.optional(),
  maxResultBytes: z.int().positive().default(24_000),
});

export function openLedger(input: LedgerInput): Ledger {
  return ledgerOf(createFolderReader(), input);
}

export function createLedgerCache(): LedgerCache {
  const reader = createFolderReader();
  let last: { files: readonly SourceFile[]; rest: readonly unknown[]; ledger: Ledger } | undefined;
  const same = (a: readonly unknown[], b: readonly unknown[]): boolean =>
    a.length === b.length && a.every((item, place) => item === b[place]);
  return {
    prepare: (file, saved) => reader.prepare(file, saved),
    open(input) {
      const { files, saved = [], currency, passedOver, maxResultBytes } = input;
      const rest = [
        currency,
        maxResultBytes,
        JSON.stringify(passedOver),
        ...saved.flatMap(({ name, text }) => [name, text]),
      ];
      if (!last || !same(last.files, files) || !same(last.rest, rest))
        last = { files: [...files], rest, ledger: ledgerOf(reader, input) };
      return last.ledger;
    },
  };
}

function ledgerOf(reader: DetailedFolderReader, input: LedgerInput): Ledger {
  const { currency = null, maxResultBytes } = parseArguments(optionsSchema, input);
  const [files, saved] = [[...input.files], [...(input.saved ?? [])]];
  const books = lazy(() =>
    openBooks({
      files: reader.read(files, saved),
      saved,
      givenCurrency: currency,
      passedOver: input.passedOver ?? {},
      maxResultBytes,
    }),
  );
  const tool =
    <Schema extends z.ZodType, Result>(
      { input }: { input: Schema },
      run: (books: Books, args: z.output<Schema>) => Result,
    ) =>
    (args: unknown): Result => {
      const parsed = parseArguments(input, args);
      return run(books(), parsed);
    };
  return {
    importCsv(args) {
      const parsed = parseArguments(schemas.import_csv.input, args);
      const assumedCurrency = currency ?? readSettings(saved).currency ?? null;
      return importCsv({ files, saved, reader, assumedCurrency, maxResultBytes }, parsed);
    },
    listTransactions: tool(schemas.list_transactions, listTransactions),
    totals: tool(schemas.totals, totals),
    cashflow: tool(schemas.cashflow, cashflow),
    explain: tool(schemas.explain, explain),
    overview: tool(schemas.overview, overview),
    check: tool(schemas.check, check),
    balances: tool(schemas.balances, balances),
    reconcile: tool(schemas.reconcile, reconcile),
    configure: tool(schemas.configure, configure),
    recurring: tool(schemas.recurring, recurring),
    match: tool(schemas.match, match),
    report: tool({ input: reportInput }, report),
    export: tool({ input: exportInput }, exportLedger),
    transactions: tool({ input: filtersSchema }, function* (own, filters) {
      for (const entry of select(own, filters, "list").entries) yield fullTransactionOf(own, entry);
    }),
  };
}
