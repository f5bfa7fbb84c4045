import { remembering } from "../../../values/lazy.js";
import { MAX_CHARACTERS, type Token, tokensOf } from "./tokens.js";

export interface LineText {
  readonly tokens: readonly Token[];
  /** Equal for lines that differ only in their long numbers. */
  readonly wording: string;
}

const ANY_NUMBER = "0000";
const LONG_NUMBERS = /\d{4,}/g;

function isLongNumber({ isNumber, text }: Token): boolean {
  return isNumber && text.length >= ANY_NUMBER.length;
}

function readWhole(text: string): LineText {
  const tokens = tokensOf(text);
  let wording = "";
  for (const token of tokens) wording += token.gap + (isLongNumber(token) ? "0" : token.text);
  return { tokens, wording };
}

/** A statement repeats a few texts with other long numbers, so each is split once and then given a line's own numbers. */
export function lineTextReader(): (text: string) => LineText {
  const readBlank = remembering((blanked) => {
    const { tokens, wording } = readWhole(blanked);
    const numbers = tokens.filter(isLongNumber);
    return { tokens, wording, blanks: numbers.every(({ text }) => text === ANY_NUMBER) ? numbers.length : null };
  });
  return (text) => {
    if (text.length > MAX_CHARACTERS) return readWhole(text);
    const numbers = text.match(LONG_NUMBERS) ?? [];
    const { tokens, wording, blanks } = readBlank(text.replace(LONG_NUMBERS, ANY_NUMBER));
    // Splitting may make long numbers of its own, as of 1'234.
    if (blanks !== numbers.length) return readWhole(text);
    let next = 0;
    const filled = (token: Token): Token =>
      isLongNumber(token) ? { text: numbers[next++], isNumber: true, gap: token.gap } : token;
    return { tokens: tokens.map(filled), wording };
  };
}
