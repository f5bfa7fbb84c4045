import { z } from "zod";
import { type Export, exportInput, exportLedger } from "./export/export.js";
import type { ReportData } from "./export/report/report-data.js";
import { report, reportInput } from "./export/report/report.js";
import { type Books, openBooks } from "./ledger/books.js";
import { filterShape } from "./query/filters.js";
import { select } from "./query/select.js";
import { fullTransactionOf, type Transaction } from "./query/transaction.js";
import type { ReadAhead } from "./read-ahead.js";
import type { Change, SavedFile } from "./saved/document.js";
import { readMappings } from "./saved/mappings.js";
import { createFolderReader, type FolderReader } from "./sources/folder-reader.js";
import { isOtherDocument, withOtherDocuments } from "./sources/other-documents.js";
import type { SourceFile } from "./sources/reading.js";
import { TOOLS } from "./tools/list.js";
import { callTool, methodsOf, type ToolMethods, type ToolName } from "./tools/methods.js";
import type { Context, Result } from "./tools/tool.js";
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

const filtersSchema = z.strictObject(filterShape);

/** One method for each tool. Each checks its arguments and throws a `LedgerError` that says what to do next. */
export interface Ledger extends ToolMethods {
  /** Any tool by its name, for a front end that offers them all. */
  readonly call: (tool: ToolName, args?: unknown) => Change<Result>;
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
  isPrepared(file: SourceFile, saved: readonly SavedFile[]): boolean;
  /** In place of `loadFile` and `prepare`, takes what another thread's `readAhead` gave. Gives the file to open with. */
  adopt(file: SourceFile, saved: readonly SavedFile[], ahead: ReadAhead): SourceFile;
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
    prepare: (file, saved) => void reader.alone(file, readMappings(saved)),
    isPrepared: (file, saved) => reader.has(file, readMappings(saved)),
    adopt(file, saved, { unpacked, outcome }) {
      const loaded = unpacked ? { ...file, unpacked } : file;
      reader.adopt(loaded, readMappings(saved), outcome);
      return loaded;
    },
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

function ledgerOf(reader: FolderReader, input: LedgerInput): Ledger {
  const { currency = null, maxResultBytes } = parseArguments(optionsSchema, input);
  const { files, saved = [], passedOver = {} } = input;
  const folder = { files: [...files], saved: [...saved], reader, givenCurrency: currency, passedOver, maxResultBytes };
  const all = lazy(() => reader.outcomes(folder.files, readMappings(folder.saved)));
  const outcomes = lazy(() => all().filter((outcome) => !isOtherDocument(outcome)));
  const books = lazy(() =>
    openBooks({
      ...folder,
      files: outcomes().map(({ reading }) => reading),
      passedOver: withOtherDocuments(passedOver, all()),
    }),
  );
  const context: Context = {
    get books() {
      return books();
    },
    folder,
    outcomeOf: (file) => outcomes()[books().inputs.files.indexOf(file)],
    tools: TOOLS,
  };
  const checked =
    <Schema extends z.ZodType, Made>(schema: Schema, make: (own: Books, args: z.output<Schema>) => Made) =>
    (args: unknown): Made => {
      const parsed = parseArguments(schema, args);
      return make(books(), parsed);
    };
  return {
    ...methodsOf(context),
    call: (tool, args) => callTool(context, tool, args),
    report: checked(reportInput, (_, args) => report(context, args)),
    export: checked(exportInput, exportLedger),
    transactions: checked(filtersSchema, function* (own, filters) {
      for (const entry of select(own, filters, "list").entries) yield fullTransactionOf(own, entry);
    }),
  };
}
