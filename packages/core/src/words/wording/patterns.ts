import { fold } from "../../values/text.js";
import { SPENDING_PHRASES } from "./spending-phrases.js";
import { TRANSFER_PHRASES } from "./transfer-phrases.js";

/** A phrase as it appears inside a text's `spacedWords`. */
export interface Pattern {
  readonly text: string;
  readonly means: number;
  readonly rulesOut: number;
}

const UNSPACED_SCRIPT = /[\u3040-\u9fff]/;
const WORD_OR_NUMBER = /[a-z]+|[0-9]+|[^\P{L}a-z]+/gu;
const DIGRAPHS: Readonly<Record<string, string>> = { ä: "ae", ö: "oe", ü: "ue", ø: "oe", å: "aa" };

/** `Card3307 PAYMENT.` becomes `^ card 0 payment $`. */
export function spacedWords(text: string): string {
  const words = (fold(text).match(WORD_OR_NUMBER) ?? []).map((word) => (word[0] <= "9" ? "0" : word));
  return ["^", ...words, "$"].join(" ");
}

function patternText(phrase: string): string {
  const words = spacedWords(phrase).slice(2, -2);
  if (UNSPACED_SCRIPT.test(phrase)) return words;
  const before = phrase.startsWith("^") ? "^ " : phrase.startsWith("*") ? "" : " ";
  const after = phrase.endsWith("$") ? " $" : phrase.endsWith("*") ? "" : " ";
  return before + words + after;
}

export function allPatterns(): Pattern[] {
  return [...TRANSFER_PHRASES, ...SPENDING_PHRASES].flatMap(({ means, rulesOut = 0, phrases }) =>
    phrases.split(/,\s*/).flatMap((phrase) => {
      // Banks that cannot print an umlaut write either UBERWEISUNG or UEBERWEISUNG.
      const spellings = new Set([phrase, phrase.replace(/[äöüøå]/g, (letter) => DIGRAPHS[letter])]);
      return [...spellings].map((spelling) => ({ text: patternText(spelling), means, rulesOut }));
    }),
  );
}
