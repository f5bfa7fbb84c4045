import { fold } from "../../../values/text.js";

/** A run of letters or of digits, without case or accents. */
export interface Token {
  readonly text: string;
  readonly isNumber: boolean;
  /** What stands between it and the token before. */
  readonly gap: string;
}

/** Remittance text is at most 140 characters in most schemes, and banks add about as much again. */
export const MAX_CHARACTERS = 600;

// Chinese and Japanese have no spaces, so each character is a token and a name is a run of them.
const TOKEN = /\d+|[\u3040-\u9fff]|(?:(?![\u3040-\u9fff])[\p{L}\p{M}])+/gu;
const ASCII_TOKEN = /\d+|[a-z]+/g;
const NOT_ASCII = /[\u0080-\uffff]/;
const SILENT_MARKS = /['’`´]|(?<=\b[a-z])\.(?=[a-z]\b)/g;

export function tokensOf(text: string): Token[] {
  const folded = fold(text.slice(0, MAX_CHARACTERS)).replace(SILENT_MARKS, "");
  const pattern = NOT_ASCII.test(folded) ? TOKEN : ASCII_TOKEN;
  const tokens: Token[] = [];
  let end = 0;
  for (let found; (found = pattern.exec(folded)); end = pattern.lastIndex)
    tokens.push({ text: found[0], isNumber: found[0] < ":", gap: folded.slice(end, found.index) });
  return tokens;
}

/** Whether a token is the letters of something like `SI0042` or `F-25`. */
export function startsCode(tokens: readonly Token[], at: number): boolean {
  return at + 1 < tokens.length && tokens[at + 1].isNumber && !tokens[at + 1].gap.includes(" ");
}

export function joined(tokens: readonly Token[]): string {
  return tokens.map(({ text }) => text).join("");
}

/** Whether one slip of the hand turns `a` into `b`: a character changed, added, lost, or swapped with the next. */
export function oneSlipApart(a: string, b: string): boolean {
  if (a === b || Math.abs(a.length - b.length) > 1) return false;
  let at = 0;
  while (a[at] === b[at]) at++;
  if (a.length !== b.length)
    return a.length > b.length ? a.slice(at + 1) === b.slice(at) : a.slice(at) === b.slice(at + 1);
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at];
  return a.slice(at + (swapped ? 2 : 1)) === b.slice(at + (swapped ? 2 : 1));
}
