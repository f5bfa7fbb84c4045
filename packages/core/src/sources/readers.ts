import { perObject } from "../values/lazy.js";
import { camtReader } from "./camt/camt-reader.js";
import { MAX_FILE_BYTES, UnreadableFile } from "./limits.js";
import { mt940Reader } from "./mt940/mt940-reader.js";
import { ofxReader } from "./ofx/ofx-reader.js";
import { qifReader } from "./qif/qif-reader.js";
import type { Reader } from "./reader.js";
import type { SourceFile } from "./reading.js";
import { csvReader } from "./table/csv/csv-reader.js";
import { pdfReader } from "./table/pdf/pdf-reader.js";
import { sheetReader } from "./table/sheet/sheet-reader.js";

/** Every format but CSV, which takes any file that none of these recognises. */
const READERS: readonly Reader[] = [pdfReader, ofxReader, camtReader, sheetReader, qifReader, mt940Reader];

const START_BYTES = 4096;

/** Whether a file of this name is worth opening. */
export function mayBeExport(name: string): boolean {
  const lower = name.toLowerCase();
  return [csvReader, ...READERS].some(({ endings }) => endings.some((ending) => lower.endsWith(`.${ending}`)));
}

function startOf(bytes: Uint8Array): string {
  // Without its zeros, the ASCII of UTF-16 reads as any other.
  return Buffer.from(bytes.subarray(0, START_BYTES))
    .toString("latin1")
    .replaceAll("\0", "")
    .replace(/^(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)?\s*/, "");
}

export function readerFor(bytes: Uint8Array): Reader {
  const start = startOf(bytes);
  return (bytes.length <= MAX_FILE_BYTES && READERS.find((reader) => reader.recognises(start))) || csvReader;
}

/**
 * The file as `openLedger` takes it. A spreadsheet or a PDF is unpacked by a library that loads only now; any other
 * file comes back as it is. One file object always gives one result, so a cache still knows it.
 */
export const loadFile = perObject(async (file: SourceFile): Promise<SourceFile> => {
  if ("unreadable" in file || file.unpacked) return file;
  try {
    const unpacked = await readerFor(file.bytes).unpack?.(file.bytes, startOf(file.bytes));
    return unpacked ? { ...file, unpacked } : file;
  } catch (error) {
    if (error instanceof UnreadableFile) return { ...file, unpacked: { failure: error.message } };
    throw error;
  }
});
