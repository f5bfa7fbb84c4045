import { fold } from "../../../values/text.js";

/** A word of a description, with its place in the text. */
export interface Word {
  /** Without case, accents, or full stops and brackets at its ends. */
  readonly key: string;
  readonly start: number;
  readonly end: number;
  readonly digits: number;
  readonly letters: number;
  /** What parts it from the word before. */
  readonly gap: number;
}

export const [SPACE, HYPHEN, COMMA, DASH, STAR, BREAK] = [0, 1, 2, 3, 4, 5];
const [LETTER, DIGIT, MARK, EDGE_MARK] = [6, 7, 8, 9];

/** A name is near the start, so a very long description costs no more than this. */
const MAX_CHARACTERS = 240;

const CLASS_OF_ASCII = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code);
  if (/[a-z]/i.test(character)) return LETTER;
  if (/\d/.test(character)) return DIGIT;
  if ("-/_".includes(character)) return HYPHEN;
  if (character === ",") return COMMA;
  if (character === "*") return STAR;
  if ("\\|;:#~\t\r\n".includes(character)) return BREAK;
  if ('.()[]"'.includes(character)) return EDGE_MARK;
  return code <= 32 ? SPACE : MARK;
});

function classAt(text: string, index: number): number {
  const code = text.charCodeAt(index);
  if (code < 128) return CLASS_OF_ASCII[code];
  // En and em dashes, bullets and middle dots part a name from its details.
  return code === 0x2013 || code === 0x2014 || code === 0x2022 || code === 0xb7 ? DASH : LETTER;
}

export function payeeWordsOf(text: string): Word[] {
  const words: Word[] = [];
  const length = Math.min(text.length, MAX_CHARACTERS);
  const folded = fold(text.slice(0, length));
  const isAligned = folded.length === length;
  let index = 0;
  while (index < length) {
    let gap = SPACE;
    let spaces = 0;
    let hyphens = 0;
    for (let kind; index < length && (kind = classAt(text, index)) <= BREAK; index++) {
      if (kind === SPACE) spaces++;
      else if (kind === HYPHEN) hyphens++;
      if (gap !== STAR) gap = kind === STAR ? STAR : Math.max(gap, kind);
    }
    if (gap === HYPHEN && spaces > 0) gap = DASH;
    if (gap !== STAR && (hyphens > 1 || spaces > (gap === DASH ? 2 : 1))) gap = BREAK;

    const start = index;
    let digits = 0;
    let letters = 0;
    for (let kind; index < length && (kind = classAt(text, index)) > BREAK; index++) {
      if (kind === LETTER) letters++;
      else if (kind === DIGIT) digits++;
    }
    let from = start;
    let to = index;
    while (from < to && classAt(text, from) === EDGE_MARK) from++;
    while (from < to && classAt(text, to - 1) === EDGE_MARK) to--;
    if (from === to) continue;
    const key = isAligned ? folded.slice(from, to) : fold(text.slice(from, to));
    words.push({ key, start, end: index, digits, letters, gap });
  }
  return words;
}
