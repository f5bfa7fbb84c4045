import { passesChecksum, Unpacking } from "../unpacking.js";

/** Whether a page's drawing closes each string that it opens, and has no control character outside them. */
function isWholeDrawing(drawing: string): boolean {
  let depth = 0;
  for (const [mark] of drawing.matchAll(/\\[^]|[()]|[^\s\P{Cc}]/gu)) {
    depth += mark === "(" ? 1 : mark === ")" ? -1 : 0;
    if (depth < 0 || (depth === 0 && mark.length === 1 && mark !== ")")) return false;
  }
  return depth === 0;
}

/**
 * Refuses a file that unpacks past the limit, and tells whether some part is damaged. The library gives up on a page
 * at the damage without a word, and the rows above it still add up.
 */
export function hasDamagedPart(file: Buffer): boolean {
  const unpacking = new Unpacking();
  const isEncrypted = file.includes("/Encrypt");
  let isDamaged = false;
  let done = 0;
  for (let at = file.indexOf("stream"), end; at >= 0 && (end = file.indexOf("endstream", at + 6)) >= 0;) {
    const dictionary = file.toString("latin1", Math.max(0, at - 400), at).replace(/^[^]*\bobj\b/, "");
    const stream = file.subarray(file.indexOf("\n", at) + 1, end);
    isDamaged ||= file.subarray(done, at).includes("\0\0\0\0");
    if (!/\/Subtype\s*\/Image/.test(dictionary)) {
      unpacking.inflate(stream.subarray(2));
      if (/\/Filter\s*\[?\s*\/FlateDecode/.test(dictionary)) isDamaged ||= stream.length > 8 && !passesChecksum(stream);
      else if (!dictionary.includes("/Filter") && /\bBT\s/.test(stream.toString("latin1", 0, 2000)))
        isDamaged ||= !isWholeDrawing(stream.toString("latin1"));
    }
    at = file.indexOf("stream", (done = end + 9));
  }
  return isDamaged && !isEncrypted;
}
