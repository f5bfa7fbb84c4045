/** Code-unit order, the same in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

const NOT_ASCII = /[\u0080-\uffff]/;
const ACCENTS = /[\u0300-\u036f]/g;
// Letters that Unicode does not take apart into a base letter and an accent.
const PLAIN_LETTERS: Readonly<Record<string, string>> = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i" };
const SOLID_LETTERS = /[ßæœøłđı]/g;

/** Text without case, accents or full-width forms, for comparing. */
export function fold(text: string): string {
  if (!NOT_ASCII.test(text)) return text.toLowerCase();
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(ACCENTS, "")
    .replace(SOLID_LETTERS, (letter) => PLAIN_LETTERS[letter])
    .normalize("NFC");
}

const MAX_CELL_CHARACTERS = 300;

/** Text short enough for a result, marked where it was cut. */
export function clip(text: string, limit: number = MAX_CELL_CHARACTERS): string {
  if (text.length <= limit) return text;
  const kept = text.slice(0, limit).replace(/[\ud800-\udbff]$/, "");
  return `${kept}… [${text.length - kept.length} more characters]`;
}

/** A user's text inside one of our messages. */
export function quote(text: string): string {
  return JSON.stringify(clip(text, 80));
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** The size of a value as JSON. */
export function bytesOf(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value));
}

/** A copy that does not keep the whole file's text alive, as a slice of it would. */
export function detached(text: string): string {
  return text.length < 13 ? text : ` ${text}`.slice(1);
}
