import type { Watch } from "../session.js";

const CLEAR_LINE = "\r\u001B[K";

/** Shows a long read on `stream`, where that is a terminal, and wipes the line afterwards. */
export async function withProgress<T>(
  work: (watch: Watch) => Promise<T>,
  stream: NodeJS.WriteStream = process.stderr,
): Promise<T> {
  if (!stream.isTTY) return work({});
  let shown = false;
  try {
    return await work({
      onProgress(filesRead, fileCount) {
        shown = true;
        stream.write(`${CLEAR_LINE}Read ${filesRead} of ${fileCount} files`);
      },
    });
  } finally {
    if (shown) stream.write(CLEAR_LINE);
  }
}
