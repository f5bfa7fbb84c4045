import { fold } from "../../values/text.js";

/** Chinese and Japanese print no spaces, so each of their characters is a word. */
const NAME_WORD = /[a-z]+|[0-9]+|[\u3040-\u9fff]|[^\P{L}a-z\u3040-\u9fff]+|\*/gu;
const APOSTROPHES = /['’`´]/g;
const LONG_NUMBER = /\d{3,}/g;
const UMLAUT_DIGRAPHS = /([aou])e/g;
const SPACES_AND_DIGRAPHS = / |(?<=[aou])e/g;

/** Store numbers and references say nothing of a purpose, so texts that differ only in them are worked on once. */
export function withoutNumbers(text: string): string {
  return text.replace(LONG_NUMBER, (digits) => "0".repeat(digits.length));
}

/** A text's words as brands are looked up by. A processor's `*` is one; "and" is none, since `&` is none. */
export function brandWords(text: string): string[] {
  return (fold(text).replace(APOSTROPHES, "").match(NAME_WORD) ?? []).filter((word) => word !== "and");
}

/** The key of a name in a table, which is written as `brandWords` gives it. */
export function brandKey(name: string): string {
  if (/^[a-z ]*$/.test(name) && !name.includes("and")) return name.replace(SPACES_AND_DIGRAPHS, "");
  return (/\d|[aou]e|\band\b|[^ -~]/.test(name) ? brandWords(name).map(keyPart).join("") : name).replaceAll(" ", "");
}

/** One word's share of a brand's key. Keys hold no spaces, so WAL-MART meets Walmart, and MUELLER meets Müller. */
export function keyPart(word: string): string {
  return word === "*" ? "" : withoutNumbers(word).replace(UMLAUT_DIGRAPHS, "$1");
}
