import { closeSync, fsyncSync, openSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

/**
 * Replaces `path` in one step, by way of a `draft` on the same disk. A failure leaves what was there, and so does any
 * other hard link to it. `mayReplace` has the last word, once the draft is whole.
 */
export function replaceFile(
  path: string,
  draft: string,
  chunks: Iterable<string>,
  mayReplace: () => boolean = () => true,
): boolean {
  const descriptor = openSync(draft, "wx", statSync(path, { throwIfNoEntry: false })?.mode);
  try {
    try {
      for (const chunk of chunks) writeFileSync(descriptor, chunk);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    if (!mayReplace()) return false;
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
  flushFolder(dirname(path));
  return true;
}

/** Makes a new name outlast a power cut, where the system can: Windows and some network disks cannot. */
export function flushFolder(path: string): void {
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
