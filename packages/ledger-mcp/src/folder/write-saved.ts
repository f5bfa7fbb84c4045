import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join, posix } from "node:path";
import { LedgerError, type SavedFile, userStep } from "@ledger-mcp/core";
import { sameSavedFiles } from "./folder.js";
import { readSaved, requireRealFolder, SAVED_FOLDER } from "./read-saved.js";
import { flushFolder, replaceFile } from "./replace-file.js";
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
    return replaceFile(join(root, path), join(folder, draft), [file.text], () => {
      for (const name of readdirSync(folder))
        if (name.startsWith(DRAFT_PREFIX) && name !== draft) rmSync(join(folder, name), { force: true });
      return sameSavedFiles(readSaved(root), basis);
    });
  } catch (error) {
    // Another writer has deleted the draft.
    if (systemCode(error) === "ENOENT" && existsSync(folder)) return false;
    if (error instanceof LedgerError) throw error;
    throw new LedgerError(
      "IO",
      `${path} could not be saved: ${reasonOf(error)}. What was saved before is unchanged.`,
      userStep("Check that the folder can be written to and that its disk has room."),
    );
  }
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
