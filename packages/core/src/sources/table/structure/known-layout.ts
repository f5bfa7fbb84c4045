import { fold } from "../../../values/text.js";
import { KNOWN_LAYOUTS, type KnownLayout } from "./banks.js";

function keyOf(header: string): string {
  return fold(header).replace(/[\s_]+/g, "");
}

/** The entry whose headers are all here, among not many others. */
export function knownLayoutOf(header: readonly string[]): KnownLayout | undefined {
  const present = new Set(header.map(keyOf));
  return KNOWN_LAYOUTS.find(({ headers }) => {
    const wanted = headers.split(",").map(keyOf);
    // A handful of common headers is distinctive only as the whole header.
    return (
      wanted.every((key) => present.has(key)) &&
      (wanted.length > 6 || present.size <= wanted.length * (wanted.join("").length > 40 ? 4 : 1.3))
    );
  });
}
