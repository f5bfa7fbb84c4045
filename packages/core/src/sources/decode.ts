import iconv from "iconv-lite";
import { LEGACY_ENCODINGS, type LegacyEncoding } from "./encodings.js";

export interface DecodedText {
  readonly encoding: string;
  readonly text: string;
}

const SAMPLE_BYTES = 8192;
const NOT_ASCII = /[\u0080-\uffff]/g;

export function decode(bytes: Uint8Array, encoding: string): string {
  const text = iconv.decode(bytes, encoding);
  // Some exports are padded with NUL, or end in the end-of-file mark of DOS.
  let end = text.length;
  while (end > 0 && (text.charCodeAt(end - 1) === 0 || text.charCodeAt(end - 1) === 26)) end--;
  return text.slice(0, end);
}

function wideEncoding(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return bytes[2] === 0 && bytes[3] === 0 ? "utf-32le" : "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const start = bytes.subarray(0, 2048);
  const zeros = [0, 0];
  start.forEach((byte, index) => (zeros[index % 2] += byte === 0 ? 1 : 0));
  const [even, odd] = zeros;
  if (odd * 8 > start.length && even * 8 < odd) return "utf-16le";
  return even * 8 > start.length && odd * 8 < even ? "utf-16be" : undefined;
}

/** The first lines that hold a byte outside ASCII: the only ones that tell encodings apart. */
function tellingLines(bytes: Uint8Array): Uint8Array {
  const kept: number[] = [];
  for (let index = 0, done = 0; index < bytes.length && kept.length < SAMPLE_BYTES; index++) {
    if (bytes[index] < 0x80) continue;
    let start = index;
    while (start > done && index - start < 200 && bytes[start - 1] !== 10) start--;
    while (index < bytes.length && index - start < 2000 && bytes[index] !== 10) index++;
    kept.push(...bytes.subarray(start, index), 10);
    done = index;
  }
  return Uint8Array.from(kept);
}

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

function usualShare(sample: Uint8Array, { name, usual, overBytes, misplaced }: LegacyEncoding): number {
  const text = iconv.decode(sample, overBytes ? "latin1" : name);
  const unusual = Math.min(...usual.map((pattern) => count(text.replace(pattern, ""), NOT_ASCII)));
  return 1 - (unusual + (misplaced ? count(text, misplaced) : 0)) / count(text, NOT_ASCII);
}

/** `knownWords` counts the header words in a text, which settle what the letters alone cannot. */
export function detectAndDecode(bytes: Uint8Array, knownWords: (text: string) => number): DecodedText {
  const wide = wideEncoding(bytes);
  if (wide) return { encoding: wide, text: decode(bytes, wide) };
  const text = decode(bytes, "utf-8");
  if (!text.includes("\uFFFD")) return { encoding: "utf-8", text };

  const sample = tellingLines(bytes);
  const asUtf8 = iconv.decode(sample, "utf-8");
  const broken = count(asUtf8, /\uFFFD/g) - count(iconv.decode(sample, "latin1"), /\xef\xbf\xbd/g);
  // A field cut to a length in bytes leaves a broken character in a file that is UTF-8 all the same.
  if (broken * 3 <= count(asUtf8, NOT_ASCII)) return { encoding: "utf-8", text };

  let best = { name: "windows-1252", score: -Infinity };
  for (const encoding of LEGACY_ENCODINGS) {
    const decoded = iconv.decode(sample, encoding.name);
    // One accented letter before a plain one is also a valid two-byte character.
    const isThin = encoding.overBytes && count(decoded, /[\u0080-\uffff]{2}/g) === 0;
    const damage = decoded.includes("\uFFFD") || isThin ? 0.5 : 0;
    const score = usualShare(sample, encoding) - damage + Math.min(knownWords(decoded), 8) * 0.15;
    if (score > best.score + 0.02) best = { name: encoding.name, score };
  }
  return { encoding: best.name, text: decode(bytes, best.name).replace(/^ï»¿/, "") };
}
