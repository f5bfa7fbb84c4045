import { closeSync, fsyncSync, openSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { systemCode } from "./system-errors.js";

// Windows refuses to rename over a file while another program, such as a virus scanner, has it open.
const IN_USE = new Set(["EPERM", "EBUSY", "EACCES"]);
const RETRY_DELAYS_MS = [10, 20, 50, 100, 200, 400, 800, 1600];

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
    if (!renameWhenFree(draft, path, mayReplace)) return false;
  } finally {
    rmSync(draft, { force: true });
  }
  flushFolder(dirname(path));
  return true;
}

function renameWhenFree(draft: string, path: string, mayReplace: () => boolean): boolean {
  // Whoever held the file may have changed it, so each attempt asks again.
  for (let attempt = 0; mayReplace(); attempt++) {
    try {
      renameSync(draft, path);
      return true;
    } catch (error) {
      if (attempt === RETRY_DELAYS_MS.length || !IN_USE.has(systemCode(error) ?? "")) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_DELAYS_MS[attempt]);
    }
  }
  return false;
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
