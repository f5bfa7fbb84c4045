import type { Watch } from "../session.js";

const CLEAR_LINE = "\r\u001B[K";

/** Shows a long read on stderr, where that is a terminal, and wipes the line afterwards. */
export async function withProgress<T>(work: (watch: Watch) => Promise<T>): Promise<T> {
  if (!process.stderr.isTTY) return work({});
  let shown = false;
  try {
    return await work({
      onProgress(filesRead, fileCount) {
        shown = true;
        process.stderr.write(`${CLEAR_LINE}Read ${filesRead} of ${fileCount} files`);
      },
    });
  } finally {
    if (shown) process.stderr.write(CLEAR_LINE);
  }
}
