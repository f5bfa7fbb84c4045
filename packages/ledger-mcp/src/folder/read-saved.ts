import { isUtf8 } from "node:buffer";
import { lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { LedgerError, type SavedFile, userStep } from "@ledger-mcp/core";
import { byName } from "./folder.js";
import { MAX_FILE_BYTES, MIB } from "./list-exports.js";
import { readRegularFile } from "./read-file.js";
import { reasonOf, systemCode } from "./system-errors.js";

export const SAVED_FOLDER = ".ledger-mcp";
const DOCUMENTS = new Set(["decisions.json", "reconciliations.json", "settings.json"]);
const MAPPING = /^[^.].*\.json$/;

const UNUSABLE = {
  too_large: `it is larger than ${MAX_FILE_BYTES / MIB} MiB`,
  not_regular: "it is not a regular file",
  changing: "another program is writing to it",
};

/** The files under `.ledger-mcp/`. One that cannot be read is an error: figures without it could be wrong. */
export function readSaved(root: string): SavedFile[] {
  const top = namesIn(root, SAVED_FOLDER);
  const mappings = top.includes("mappings") ? namesIn(root, `${SAVED_FOLDER}/mappings`) : [];
  return [
    ...top.filter((name) => DOCUMENTS.has(name)),
    ...mappings.filter((name) => MAPPING.test(name)).map((name) => `mappings/${name}`),
  ]
    .flatMap((name) => readSavedFile(root, name) ?? [])
    .toSorted(byName);
}

/** Throws unless `path` is a real folder, since a link would lead reads and writes out of the user's. */
export function requireRealFolder(root: string, path: string): void {
  const stats = lstatSync(join(root, path));
  if (stats.isSymbolicLink()) throw unusable(path, "it is a symbolic link, and links are never followed");
  if (!stats.isDirectory()) throw unusable(path, "it is not a folder");
}

function namesIn(root: string, path: string): string[] {
  try {
    requireRealFolder(root, path);
    return readdirSync(join(root, path));
  } catch (error) {
    if (error instanceof LedgerError) throw error;
    if (systemCode(error) === "ENOENT") return [];
    throw unusable(path, reasonOf(error));
  }
}

function readSavedFile(root: string, name: string): SavedFile | null {
  const path = `${SAVED_FOLDER}/${name}`;
  let content;
  try {
    content = readRegularFile(join(root, path), MAX_FILE_BYTES);
  } catch (error) {
    if (systemCode(error) === "ENOENT") return null;
    throw unusable(path, reasonOf(error));
  }
  if (content.status !== "read") throw unusable(path, UNUSABLE[content.status]);
  // Decoding it anyway would replace the user's letters, and the next save would make that permanent.
  if (!isUtf8(content.bytes)) throw unusable(path, "it is not UTF-8 text");
  return { name, text: content.bytes.toString() };
}

function unusable(path: string, why: string): LedgerError {
  return new LedgerError(
    "BAD_SETTINGS",
    `${path} cannot be used: ${why}. It has not been changed.`,
    userStep("Repair it or move it away."),
  );
}
