import { type Ledger, LedgerError, type Step } from "@ledger-mcp/core";
import type { Command } from "commander";
import type { z } from "zod";
import { addFlags } from "../flags.js";
import { addFolderOptions, openFolder } from "../folder-options.js";
import { describedCommand } from "../help.js";
import { withProgress } from "../progress.js";
import { skippedCurrency } from "../skipped-currency.js";
import { stepForPerson } from "../steps.js";
import { plainText } from "../terminal-text.js";
import { checkedOutputPath, writeOutput } from "./output-file.js";

interface FileContent {
  readonly chunks: Iterable<string>;
  readonly transaction_count: number;
  readonly complete: boolean;
  readonly warnings: readonly { readonly code: string; readonly message: string; readonly step: Step }[];
}

interface FileCommand<Input extends z.ZodType = z.ZodType> {
  readonly name: string;
  readonly title: string;
  readonly input: Input;
  /** The ledger validates `args`. */
  create(this: void, ledger: Ledger, args: z.input<Input>): FileContent;
}

/** A subcommand that writes one file from the ledger, and says what the reader of that file should know. */
export function fileCommand<Input extends z.ZodType>(definition: FileCommand<Input>): Command {
  const { name, title, input, create }: FileCommand = definition;
  const command = describedCommand({ name, title });
  command.option("--out <file>", "The file to write. Only one that ledger-mcp wrote is ever replaced. Required.");
  const readArguments = addFlags(command, input);
  return addFolderOptions(command).action(async () => {
    const { out } = command.opts<{ out?: string }>();
    if (out === undefined) throw new LedgerError("INVALID_ARGUMENT", "--out is missing.", "Give it the file to write.");
    const { session, folder, options } = openFolder(command);
    const path = checkedOutputPath(out, folder.root, options.readOnly);
    const ledger = await withProgress((watch) => session.ledger(watch));
    const args = readArguments();
    const { chunks, transaction_count: count, complete, warnings } = create(ledger, args);
    writeOutput(path, chunks);
    for (const { code, message, step } of warnings)
      process.stderr.write(`Warning: ${plainText(`${message} ${stepForPerson(step, code)}`)}\n`);
    const wayOut = skippedCurrency({ warnings }, args);
    const caution = complete ? "" : ` ${wayOut?.message ?? "Its figures may be incomplete: see the warnings."}`;
    process.stdout.write(`Wrote ${plainText(path)} from ${count} transaction${count === 1 ? "" : "s"}.${caution}\n`);
  });
}
