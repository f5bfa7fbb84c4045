// Line ends and terminal escapes, and the marks that reorder the text after them.
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu;

/** A user's text with nothing in it that could start a line or hide one. */
export function oneLine(text: string): string {
  return text.replace(UNPRINTABLE, " ").trim();
}
