import { UnreadableFile } from "../../limits.js";
import { hasChecksum, Unpacking } from "../unpacking.js";

const END_MARK = "PK\x05\x06";
const DEFLATED = 8;

/** The names of an archive's parts, once each is known to be whole and all to be within the limit. */
export function checkedParts(bytes: Uint8Array): string[] {
  const zip = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const damaged = new UnreadableFile(
    "It is a workbook or ZIP archive that is cut short or damaged. Download it again.",
  );
  const unpacking = new Unpacking();
  const names: string[] = [];
  const end = zip.lastIndexOf(END_MARK, undefined, "latin1");
  if (end < 0) throw damaged;
  try {
    for (let entry = zip.readUInt32LE(end + 16), left = zip.readUInt16LE(end + 10); left > 0; left--) {
      const [nameLength, extraLength, commentLength] = [28, 30, 32].map((at) => zip.readUInt16LE(entry + at));
      const local = zip.readUInt32LE(entry + 42);
      const start = local + 30 + zip.readUInt16LE(local + 26) + zip.readUInt16LE(local + 28);
      const packed = zip.subarray(start, start + zip.readUInt32LE(entry + 20));
      const method = zip.readUInt16LE(local + 8);
      if (zip.readUInt16LE(entry + 8) % 2 === 1)
        throw new UnreadableFile("It is a ZIP archive with a password. Unpack it, and add the files that it holds.");
      const part = method === DEFLATED ? unpacking.inflate(packed) : packed;
      if (!part || !hasChecksum(part, zip.readUInt32LE(entry + 16))) throw damaged;
      const name = zip.toString("latin1", entry + 46, entry + 46 + nameLength);
      if (name !== zip.toString("latin1", local + 30, local + 30 + nameLength)) throw damaged;
      names.push(name);
      entry += 46 + nameLength + extraLength + commentLength;
    }
  } catch (error) {
    throw error instanceof RangeError ? damaged : error;
  }
  return names;
}
