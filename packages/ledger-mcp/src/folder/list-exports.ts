import { type BigIntStats, type Dirent, lstatSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { LedgerError, mayBeExport, userStep } from "@ledger-mcp/core";
import { byName } from "./folder.js";
import { reasonOf, systemCode } from "./system-errors.js";

export const MIB = 1024 * 1024;
export const MAX_FILE_BYTES = 50 * MIB;
const MAX_FOLDER_BYTES = 512 * MIB;
const MAX_FILES = 1000;
const MAX_KINDS_PASSED_OVER = 20;

export type ListedFile =
  | { readonly name: string; readonly stats: BigIntStats }
  | { readonly name: string; readonly unreadable: string };

export interface Listing {
  readonly files: readonly ListedFile[];
  readonly passedOver: Record<string, number>;
}

// Excel marks an open workbook with a `~$` file, which Windows hides.
const HIDDEN = /^(\.|~\$)/;
const EXTENSION = /\.[a-z0-9]{1,10}$/;

// iCloud leaves `.visa.csv.icloud` in place of a file that it has taken off the disk.
const CLOUD_STAND_IN = /^\.(.+)\.icloud$/;
const IN_CLOUD = "It is only in iCloud. Choose Download Now or Keep Downloaded for it in the Finder.";
const LINKED = "It is a link, and links are never followed. Put a copy of what it leads to in its place.";

/** The exports under `root`, by name, without opening any. */
export function listExports(root: string, recursive: boolean): Listing {
  const files: ListedFile[] = [];
  const kinds = new Map<string, number>();
  let folderBytes = 0;

  const passOver = (kind: string): void => void kinds.set(kind, (kinds.get(kind) ?? 0) + 1);
  const add = (file: ListedFile): void => {
    files.push(file);
    // A file over its own limit is never read, so it must not stop the others.
    if ("stats" in file && file.stats.size <= MAX_FILE_BYTES) folderBytes += Number(file.stats.size);
    if (files.length > MAX_FILES) throw overLimit(`${MAX_FILES} exports`);
    if (folderBytes > MAX_FOLDER_BYTES) throw overLimit(`${MAX_FOLDER_BYTES / MIB} MiB of exports`);
  };
  const visit = (prefix: string, entries: readonly Dirent[]): void => {
    for (const entry of entries) {
      const inCloud = CLOUD_STAND_IN.exec(entry.name)?.[1] ?? "";
      if (mayBeExport(inCloud) && !HIDDEN.test(inCloud) && !entries.some((other) => other.name === inCloud))
        add({ name: prefix + inCloud, unreadable: IN_CLOUD });
      if (HIDDEN.test(entry.name)) continue;
      const name = prefix + entry.name;
      try {
        // On Windows, a file that a cloud service keeps in step may be listed as a link, and is none.
        const kind = entry.isSymbolicLink() ? lstatSync(join(root, name)) : entry;
        if (kind.isSymbolicLink() && mayBeExport(name)) add({ name, unreadable: LINKED });
        else if (kind.isSymbolicLink() && recursive && leadsToFolder(join(root, name)))
          add({ name: `${name}/`, unreadable: LINKED });
        else if (kind.isSymbolicLink()) passOver("symlinks");
        else if (kind.isDirectory() && recursive) visit(`${name}/`, entriesOf(join(root, name)));
        else if (kind.isDirectory()) passOver("folders");
        else if (!kind.isFile()) passOver("other");
        else if (mayBeExport(name)) add({ name, stats: lstatSync(join(root, name), { bigint: true }) });
        else passOver(EXTENSION.exec(entry.name.toLowerCase())?.[0] ?? "other");
      } catch (error) {
        if (error instanceof LedgerError) throw error;
        const shown = entry.isDirectory() ? `${name}/` : name;
        // A name that is not UTF-8 cannot be found again once it is decoded. Anything else not found has just gone.
        if (name.includes("\uFFFD")) add({ name: shown, unreadable: "Its name is not valid UTF-8. Rename it." });
        else if (systemCode(error) !== "ENOENT") add({ name: shown, unreadable: cannotRead(error) });
      }
    }
  };

  visit("", rootEntries(root));
  return { files: files.toSorted(byName), passedOver: commonest(kinds) };
}

export function cannotRead(error: unknown): string {
  return `It cannot be read: ${reasonOf(error)}.`;
}

function leadsToFolder(link: string): boolean {
  return statSync(link, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

function entriesOf(path: string): Dirent[] {
  return readdirSync(path, { withFileTypes: true });
}

function rootEntries(root: string): Dirent[] {
  try {
    return entriesOf(root);
  } catch (error) {
    throw new LedgerError(
      "IO",
      `The folder of exports cannot be read: ${reasonOf(error)}.`,
      userStep("Check the folder that --dir names."),
    );
  }
}

function overLimit(limit: string): LedgerError {
  return new LedgerError(
    "LIMIT",
    `The folder holds more than ${limit}, which is the limit.`,
    userStep("Move some exports out of the folder, such as those of earlier years."),
  );
}

/** The counts in an order that does not depend on the disk's, with rare kinds gathered under "other". */
function commonest(kinds: ReadonlyMap<string, number>): Record<string, number> {
  const ranked = [...kinds].map(([name, count]) => ({ name, count })).sort((a, b) => b.count - a.count || byName(a, b));
  const counts: Record<string, number> = {};
  for (const [rank, { name, count }] of ranked.entries()) {
    const kind = rank < MAX_KINDS_PASSED_OVER ? name : "other";
    counts[kind] = (counts[kind] ?? 0) + count;
  }
  return counts;
}
