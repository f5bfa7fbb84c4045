import type { BigIntStats } from "node:fs";
import { join } from "node:path";
import type { SourceFile } from "@ledger-mcp/core";
import type { Exports } from "./folder.js";
import { cannotRead, type ListedFile, listExports, MAX_FILE_BYTES, MIB } from "./list-exports.js";
import { readRegularFile } from "./read-file.js";
import { systemCode } from "./system-errors.js";

// FAT keeps times to 2 s, so a file read that soon after a change may change again and show the same times.
const SETTLING_MS = 2000;

const UNREADABLE = {
  too_large: `It is larger than the limit of ${MAX_FILE_BYTES / MIB} MiB. Export shorter periods, one to a file.`,
  not_regular: "It is not a regular file.",
  changing: "It is still being written. Ask again once the download has finished.",
};

interface Known {
  readonly file: SourceFile;
  /** The stats that stand for this content, or null where the file must be read again to be sure. */
  readonly stats: BigIntStats | null;
}

/** Gives the exports as they are at each call, reading only those that may have changed. */
export function createExportReader(root: string, recursive: boolean): () => Exports {
  const known = new Map<string, Known>();

  function* read(listed: readonly ListedFile[]): Generator<SourceFile> {
    for (const entry of listed) {
      const before = known.get(entry.name);
      if (before?.stats && "stats" in entry && sameStats(before.stats, entry.stats)) {
        yield before.file;
        continue;
      }
      const now = "stats" in entry ? readExport(root, entry.name) : { file: entry, stats: null };
      if (now === null) continue;
      const file = before && sameContent(before.file, now.file) ? before.file : now.file;
      known.set(entry.name, { file, stats: now.stats });
      yield file;
    }
  }

  return () => {
    const { files, passedOver } = listExports(root, recursive);
    const names = new Set(files.map(({ name }) => name));
    for (const name of known.keys()) if (!names.has(name)) known.delete(name);
    return { count: files.length, files: read(files), passedOver };
  };
}

/** Null where the file has gone since it was listed. */
function readExport(root: string, name: string): Known | null {
  try {
    const readAt = Date.now();
    const content = readRegularFile(join(root, name), MAX_FILE_BYTES);
    if (content.status !== "read") return { file: { name, unreadable: UNREADABLE[content.status] }, stats: null };
    const { bytes, stats } = content;
    const settled = [stats.mtimeMs, stats.ctimeMs].every((time) => Math.abs(readAt - Number(time)) > SETTLING_MS);
    return { file: { name, bytes }, stats: settled ? stats : null };
  } catch (error) {
    return systemCode(error) === "ENOENT" ? null : { file: { name, unreadable: cannotRead(error) }, stats: null };
  }
}

function sameStats(a: BigIntStats, b: BigIntStats): boolean {
  return a.size === b.size && a.ino === b.ino && a.mtimeNs === b.mtimeNs && a.ctimeNs === b.ctimeNs;
}

function sameContent(a: SourceFile, b: SourceFile): boolean {
  if ("bytes" in a) return "bytes" in b && Buffer.compare(a.bytes, b.bytes) === 0;
  return "unreadable" in b && a.unreadable === b.unreadable;
}
