import { randomUUID } from "node:crypto";
import { closeSync, fsyncSync, mkdirSync, openSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { LedgerError, type SavedFile } from "@ledger-mcp/core";
import { sameSavedFiles } from "./folder.js";
import { readSaved, requireRealFolder, SAVED_FOLDER } from "./read-saved.js";
import { reasonOf, systemCode } from "./system-errors.js";

const DRAFT_PREFIX = ".draft-";

/**
 * Replaces one saved file atomically, unless any has changed since `basis` was read. It is safe between processes.
 *
 * A writer puts down its draft, deletes every other draft, checks `basis` and renames the draft into place. Of two
 * writers, one looks for drafts after the other's exists. It then either deletes that draft, so that the other's rename
 * fails, or finds it renamed already, so that its own check fails. No lock is held, so a kill can leave none behind.
 */
export function writeSaved(root: string, file: SavedFile, basis: readonly SavedFile[]): boolean {
  const folder = join(root, SAVED_FOLDER);
  const path = `${SAVED_FOLDER}/${file.name}`;
  const draft = DRAFT_PREFIX + randomUUID();
  try {
    for (const needed of new Set([SAVED_FOLDER, posix.dirname(path)])) makeFolder(root, needed);
    try {
      writeDurably(join(folder, draft), file.text);
      for (const name of readdirSync(folder))
        if (name.startsWith(DRAFT_PREFIX) && name !== draft) rmSync(join(folder, name), { force: true });
      if (!sameSavedFiles(readSaved(root), basis) || !renameIfPresent(join(folder, draft), join(root, path)))
        return false;
    } finally {
      rmSync(join(folder, draft), { force: true });
    }
  } catch (error) {
    if (error instanceof LedgerError) throw error;
    throw new LedgerError(
      "IO",
      `${path} could not be saved: ${reasonOf(error)}. What was saved before is unchanged.`,
      "Ask the user to check that the folder can be written to and that its disk has room, then call again.",
    );
  }
  flushFolder(join(root, posix.dirname(path)));
  return true;
}

function makeFolder(root: string, path: string): void {
  try {
    mkdirSync(join(root, path));
    flushFolder(join(root, posix.dirname(path)));
  } catch (error) {
    if (systemCode(error) !== "EEXIST") throw error;
  }
  requireRealFolder(root, path);
}

function writeDurably(path: string, text: string): void {
  const descriptor = openSync(path, "wx");
  try {
    writeFileSync(descriptor, text);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

function renameIfPresent(from: string, to: string): boolean {
  try {
    renameSync(from, to);
    return true;
  } catch (error) {
    if (systemCode(error) === "ENOENT") return false;
    throw error;
  }
}

/** Makes a new name outlast a power cut, where the system can: Windows and some network disks cannot. */
function flushFolder(path: string): void {
  try {
    const descriptor = openSync(path, "r");
    try {
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
  } catch {
    // The save itself has succeeded, so it must not be reported as failed.
  }
}
