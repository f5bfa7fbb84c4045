import { randomUUID } from "node:crypto";
import { closeSync, lstatSync, openSync, readlinkSync, readSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { LedgerError, mayBeExport } from "@ledger-mcp/core";
import { expandHome } from "../../folder/disk-folder.js";
import { SAVED_FOLDER } from "../../folder/read-saved.js";
import { replaceFile } from "../../folder/replace-file.js";
import { reasonOf } from "../../folder/system-errors.js";

/** How each file that we write begins: a report, a journal or Beancount file, and a CSV. */
const OUR_OWN =
  /^(<!doctype html>\n<!-- Written by ledger-mcp|; Written by ledger-mcp|\uFEFFid,date,posted,amount,currency,.*,sha256[a-z_,]*\r\n)/;
const START_BYTES = 512;

/** The real path that `out` leads to, provided that writing there loses nothing and changes no later answer. */
export function checkedOutputPath(out: string, root: string, readOnly: boolean): string {
  if (out === "") throw new LedgerError("INVALID_ARGUMENT", "--out is empty.", "Give --out the file to write.");
  const refusal = (why: string, nextStep: string): LedgerError =>
    new LedgerError("INVALID_ARGUMENT", `${JSON.stringify(out)} was not written: ${why}.`, nextStep);
  try {
    const path = followLinks(expandHome(out));
    const existing = statSync(path, { throwIfNoEntry: false });
    const isInFolder = isInside(path, root);
    if (existing && !existing.isFile()) throw refusal("it is not a regular file", "Give --out the name of a file.");
    if (isInside(path, join(root, SAVED_FOLDER)))
      throw refusal(`${SAVED_FOLDER} is for saved settings`, "Give --out a file somewhere else.");
    // Subfolders count even without --recursive, since the server may be run with it.
    if (isInFolder && mayBeExport(path))
      throw refusal(
        existing
          ? "it is in the folder of exports, which are never written over"
          : "it would be read back in as a bank's export",
        "Give --out a file outside the folder that --dir names.",
      );
    if (existing && existing.size > 0 && !OUR_OWN.test(startOf(path)))
      throw refusal(
        "it exists, and is not a file that ledger-mcp wrote",
        "Give --out another name, or remove that file.",
      );
    if (isInFolder && readOnly)
      throw new LedgerError(
        "READ_ONLY",
        "With --read-only nothing is written in the folder.",
        "Give --out a file outside it.",
      );
    return path;
  } catch (error) {
    throw error instanceof LedgerError ? error : cannotWrite(out, error);
  }
}

export function writeOutput(path: string, chunks: Iterable<string>): void {
  const draft = join(dirname(path), `.ledger-mcp-${randomUUID()}.tmp`);
  try {
    replaceFile(path, draft, chunks);
  } catch (error) {
    throw error instanceof LedgerError ? error : cannotWrite(path, error);
  }
}

/** Also follows a link to a file that does not exist yet. */
function followLinks(path: string): string {
  // This throws for a loop of links, so the recursion ends.
  if (statSync(path, { throwIfNoEntry: false })) return realpathSync.native(path);
  const folder = realpathSync.native(dirname(path));
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? followLinks(resolve(folder, readlinkSync(path))) : join(folder, basename(path));
}

/** Compares folders by identity, since one folder has many spellings on a disk that ignores case. */
function isInside(path: string, folder: string): boolean {
  const wanted = statSync(folder, { bigint: true, throwIfNoEntry: false });
  if (!wanted) return (path + sep).startsWith(folder + sep);
  for (let child = path; dirname(child) !== child; child = dirname(child)) {
    const { dev, ino } = statSync(dirname(child), { bigint: true });
    if (dev === wanted.dev && ino === wanted.ino) return true;
  }
  return false;
}

function startOf(path: string): string {
  const descriptor = openSync(path, "r");
  try {
    const bytes = Buffer.alloc(START_BYTES);
    return bytes.toString("utf8", 0, readSync(descriptor, bytes));
  } finally {
    closeSync(descriptor);
  }
}

function cannotWrite(path: string, error: unknown): LedgerError {
  return new LedgerError(
    "IO",
    `${JSON.stringify(path)} cannot be written: ${reasonOf(error)}.`,
    "Check that its folder exists, can be written to and has room.",
  );
}
