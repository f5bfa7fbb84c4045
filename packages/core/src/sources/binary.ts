const SIGNATURES: readonly (readonly [start: string, kind: string])[] = [
  ["\x1f\x8b", "a gzip archive"],
  ["7z\xbc\xaf", "a 7-Zip archive"],
  ["Rar!\x1a", "a RAR archive"],
  ["\x89PNG", "a PNG image"],
  ["\xff\xd8\xff", "a JPEG image"],
  ["GIF8", "a GIF image"],
  ["SQLite format 3", "an SQLite database"],
  ["{\\rtf", "an RTF document"],
];

const TEXT_FORMATS: readonly (readonly [start: RegExp, kind: string])[] = [
  [/^<(\?xml|Document)\b/i, "an XML document"],
  [/^(\[\s*)?\{\s*"[^"]*"\s*:/, "a JSON document"],
];

/** What the bytes are, where their first few name a format that is not text. */
export function binaryKind(bytes: Uint8Array): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 16));
  return SIGNATURES.find(([signature]) => start.startsWith(signature))?.[1];
}

/** What the decoded text is, where it is plainly no table. */
export function foreignTextKind(text: string): string | undefined {
  const start = text.slice(0, 4096).trimStart();
  let controls = 0;
  for (let index = 0; index < start.length; index++) {
    const code = start.charCodeAt(index);
    if (code < 9 || (code > 13 && code < 26)) controls++;
  }
  if (controls > 2 && controls * 50 > start.length) return "binary data";
  return TEXT_FORMATS.find(([pattern]) => pattern.test(start))?.[1];
}
