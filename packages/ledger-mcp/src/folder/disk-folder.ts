import { opendirSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { LedgerError, type SavedFile } from "@ledger-mcp/core";
import { createExportReader } from "./export-reader.js";
import { type Folder, sameSavedFiles } from "./folder.js";
import { readSaved } from "./read-saved.js";
import { reasonOf } from "./system-errors.js";
import { writeSaved } from "./write-saved.js";

export interface DiskFolder extends Folder {
  /** The folder's absolute path, with links resolved. */
  readonly root: string;
}

/** Checks that `dir` can be read, and reads nothing yet. */
export function diskFolder(dir: string, { recursive = false }: { readonly recursive?: boolean } = {}): DiskFolder {
  const root = resolveFolder(dir);
  let lastSaved: readonly SavedFile[] = [];
  return {
    root,
    exports: createExportReader(root, recursive),
    saved() {
      const saved = readSaved(root);
      // The same objects again, so that the core can tell at once that nothing has changed.
      if (!sameSavedFiles(saved, lastSaved)) lastSaved = saved;
      return lastSaved;
    },
    save: (file, basis) => writeSaved(root, file, basis),
  };
}

/** A client starts the server without a shell, so nothing else would expand `~`. */
export function expandHome(path: string): string {
  return resolve(path.replace(/^~(?=$|[/\\])/, () => homedir()));
}

function resolveFolder(dir: string): string {
  const nextStep = "Give --dir the folder that holds your banks' exports.";
  // An unset shell variable must not come to mean the current folder.
  if (dir === "") throw new LedgerError("INVALID_ARGUMENT", "--dir is empty.", nextStep);
  const path = expandHome(dir);
  try {
    opendirSync(path).closeSync();
    return realpathSync(path);
  } catch (error) {
    throw new LedgerError("IO", `Cannot read the folder ${JSON.stringify(path)}: ${reasonOf(error)}.`, nextStep);
  }
}
