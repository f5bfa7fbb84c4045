// All that a second thread needs, as an entry of its own so that the thread loads nothing else.
import type { SavedFile } from "./saved/document.js";
import { readMappings } from "./saved/mappings.js";
import { createFolderReader, type PlainOutcome } from "./sources/folder-reader.js";
import { loadFile } from "./sources/readers.js";
import type { ReadableFile } from "./sources/reading.js";
import type { Unpacked } from "./sources/unpacked.js";

/** Plain data, whose form may change in any release: hand it to `adopt` of a `LedgerCache`, and never store it. */
export interface ReadAhead {
  readonly unpacked: Unpacked | undefined;
  readonly outcome: PlainOutcome;
}

/** Does what `loadFile` and a cache's `prepare` would. */
export async function readAhead(file: ReadableFile, saved: readonly SavedFile[]): Promise<ReadAhead> {
  const loaded = await loadFile(file);
  const { cellsAt: _, ...outcome } = createFolderReader().alone(loaded, readMappings(saved));
  return { unpacked: "bytes" in loaded && loaded !== file ? loaded.unpacked : undefined, outcome };
}
