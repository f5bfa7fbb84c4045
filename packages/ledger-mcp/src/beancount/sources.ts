import { statSync } from "node:fs";
import { LedgerError } from "@ledger-mcp/core";
import type { Command } from "commander";
import { maxResultBytesOf, openFolder } from "../command-line/folder-options.js";
import { expandHome } from "../folder/disk-folder.js";
import { reasonOf } from "../folder/system-errors.js";
import type { Sources } from "./call.js";

export function addLedgerOption(command: Command): Command {
  return command
    .optionsGroup("A Beancount ledger:")
    .option("--ledger <file>", "its main file (default: BEANCOUNT_LEDGER, if there is no --dir)");
}

function whyUnreadable(path: string): string | null {
  try {
    return statSync(path).isFile() ? null : "it is not a file";
  } catch (error) {
    return reasonOf(error);
  }
}

/** The folder and the ledger that a command names, before or after its own name. */
export function openSources(command: Command): Sources {
  const { dir, ledger }: { dir?: string; ledger?: string } = { ...command.parent?.opts(), ...command.opts() };
  const named = ledger ?? (dir === undefined ? process.env.BEANCOUNT_LEDGER || undefined : undefined);
  if (dir === undefined && named === undefined)
    throw new LedgerError(
      "INVALID_ARGUMENT",
      "--dir is missing: it names the folder that holds your banks' exports. For a Beancount ledger, give --ledger.",
      "See ledger-mcp --help.",
    );
  const path = named === undefined ? null : expandHome(named);
  const why = path && whyUnreadable(path);
  if (why)
    throw new LedgerError(
      "NOT_FOUND",
      `The ledger ${path} cannot be read: ${why}.`,
      "Give --ledger the path of its main file.",
    );
  return {
    ledger: path,
    session: dir === undefined ? null : openFolder(command).session,
    maxResultBytes: maxResultBytesOf(command),
  };
}
