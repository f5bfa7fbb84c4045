import { availableParallelism } from "node:os";
import { LedgerError, openLedger } from "@ledger-mcp/core";
import { type Command, Option } from "commander";
import { z } from "zod";
import { type DiskFolder, diskFolder } from "../folder/disk-folder.js";
import { createSession, type Session } from "../session.js";

const MIN_RESULT_BYTES = 4000;
const DEFAULT_RESULT_BYTES = 24_000;
const MAX_DEFAULT_THREADS = 4;
const MAX_THREADS = 16;
const THREADS_ERROR = `--threads must be a whole number from 1 to ${MAX_THREADS}.`;
const CURRENCY_HELP = "the currency to assume where a file names none, such as USD";

const folderOptionsSchema = z.object({
  dir: z.string({ error: "--dir is missing: it names the folder that holds your banks' exports." }),
  assumeCurrency: z.string().optional(),
  recursive: z.boolean().default(false),
  readOnly: z.boolean().default(false),
  threads: z.coerce
    .number(THREADS_ERROR)
    .int(THREADS_ERROR)
    .min(1, THREADS_ERROR)
    .max(MAX_THREADS, THREADS_ERROR)
    .optional(),
  maxResultBytes: z.coerce
    .number({ error: "--max-result-bytes must be a number." })
    .int("--max-result-bytes must be a whole number.")
    .min(MIN_RESULT_BYTES, `--max-result-bytes must be at least ${MIN_RESULT_BYTES}.`)
    .optional(),
});

export type FolderOptions = z.output<typeof folderOptionsSchema>;

/** Commands whose `--currency` is the one to assume. In the others it is the tool's own argument. */
const assumingCurrency = new WeakSet<Command>();

/** Adds the options that say which folder to read and how. Call it after the command's own options are added. */
export function addFolderOptions(command: Command): Command {
  const currencyIsTaken = command.options.some(({ long }) => long === "--currency");
  command.optionsGroup("The folder:").option("--dir <folder>", "the folder that holds your banks' exports");
  if (!currencyIsTaken) assumingCurrency.add(command.option("--currency <code>", CURRENCY_HELP));
  return command
    .addOption(new Option("--assume-currency <code>", CURRENCY_HELP).hideHelp(!currencyIsTaken))
    .option("--recursive", "read subfolders too")
    .option("--read-only", "refuse to save anything")
    .option("--threads <n>", `how many read a large folder (default: one for each core, 2 to ${MAX_DEFAULT_THREADS})`)
    .option("--max-result-bytes <n>", `the size at which a page of results ends (default: ${DEFAULT_RESULT_BYTES})`);
}

/** The folder's options, which may stand before a subcommand's name or after it. */
function optionsOf<Options>(command: Command, schema: z.ZodType<Options>): Options {
  const given = (level: Command | null): object => {
    if (level === null) return {};
    const options = level.opts();
    const assumed = assumingCurrency.has(level) && options.currency !== undefined;
    return { ...(assumed && { assumeCurrency: options.currency }), ...options };
  };
  const parsed = schema.safeParse({ ...given(command.parent), ...given(command) });
  if (parsed.success) return parsed.data;
  throw new LedgerError("INVALID_ARGUMENT", parsed.error.issues[0].message, "See ledger-mcp --help.");
}

export function maxResultBytesOf(command: Command): number {
  return optionsOf(command, folderOptionsSchema.pick({ maxResultBytes: true })).maxResultBytes ?? DEFAULT_RESULT_BYTES;
}

export interface OpenFolder {
  readonly options: FolderOptions;
  readonly folder: DiskFolder;
  readonly session: Session;
}

export function openFolder(command: Command): OpenFolder {
  const options = optionsOf(command, folderOptionsSchema);
  const { dir, recursive, assumeCurrency: currency, readOnly, maxResultBytes } = options;
  // Opening no files checks the options, so that a wrong one stops the start instead of failing every call.
  openLedger({ files: [], currency, maxResultBytes });
  const folder = diskFolder(dir, { recursive });
  const threads = {
    // Two even on one core, so that the server can answer while a large file is read.
    count: options.threads ?? Math.min(Math.max(availableParallelism(), 2), MAX_DEFAULT_THREADS),
    // The build leaves it beside every other part of the program.
    script: new URL("read-worker.js", import.meta.url),
  };
  return { options, folder, session: createSession(folder, { currency, readOnly, maxResultBytes, threads }) };
}
