import { constants, crc32, inflateRawSync, inflateSync } from "node:zlib";
import { MAX_UNPACKED_BYTES, UnreadableFile } from "../limits.js";

/** Unpacks a file's parts ahead of a library that would do so without bound, and that checks no sums. */
export class Unpacking {
  private left = MAX_UNPACKED_BYTES;

  /** Undefined where the bytes are no deflate stream. Whatever follows the stream is ignored. */
  inflate(bytes: Uint8Array): Uint8Array | undefined {
    try {
      const part = inflateRawSync(bytes, { maxOutputLength: this.left + 1, finishFlush: constants.Z_SYNC_FLUSH });
      if ((this.left -= part.length) >= 0) return part;
    } catch (error) {
      if (!(error instanceof RangeError)) return undefined;
    }
    throw new UnreadableFile("It unpacks to more than the limit of 200 MiB. Export shorter periods.");
  }
}

/** For a zlib stream, which ends in a sum of its own. */
export function passesChecksum(stream: Uint8Array): boolean {
  try {
    inflateSync(stream, { maxOutputLength: MAX_UNPACKED_BYTES });
    return true;
  } catch {
    return false;
  }
}

export function hasChecksum(bytes: Uint8Array, checksum: number): boolean {
  return crc32(bytes) === checksum;
}
