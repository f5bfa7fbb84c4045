// Control characters start escape codes, and direction marks would reorder the figures printed after them.
const UNSAFE = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

/** Text from a file as one line that a terminal will only show. */
export function plainText(text: string): string {
  return text.replace(/[\t\r\n]+/g, " ").replace(UNSAFE, "\uFFFD");
}

/** The same JSON value, with the unsafe characters that `JSON.stringify` lets through escaped too. */
export function jsonForTerminal(json: string): string {
  return json.replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
