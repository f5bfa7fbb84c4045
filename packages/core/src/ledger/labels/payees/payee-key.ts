import { fold } from "../../../values/text.js";
import { LEGAL_FORMS } from "../../../words/payees/bank-words.js";

const WEB_PARTS = /^www\.|\.(?:com|net|org|io|tv|co|uk|de|fr|nl|es|it|ca|au|se|dk|no|eu)\b/g;
const SILENT_MARKS = /[.'’`´]/g;
const WORD = /[\p{L}\p{N}\p{M}]+/gu;
const PLAIN_WORDS = /^[a-z]+(?: [a-z]+)*$/;
const COMPANY_IN_CJK = /株式会社|有限会社|\(株\)|股份有限公司|有限责任公司|有限公司/g;
const DIGRAPHS = /([aou])e/g;
const CONJUNCTIONS = new Set(["and", "und", "et"]);

/** A name's words without case, accents, punctuation, web endings, a leading "the" or a closing legal form. */
export function nameWords(payee: string): string[] {
  const folded = fold(payee);
  const all = PLAIN_WORDS.test(folded)
    ? folded.split(" ")
    : (folded.replace(WEB_PARTS, "").replace(COMPANY_IN_CJK, "").replace(SILENT_MARKS, "").match(WORD) ?? [folded]);
  const words = all.filter((word, index) => index === 0 || !CONJUNCTIONS.has(word));
  while (words.length > 1 && LEGAL_FORMS.has(words[words.length - 1])) words.pop();
  if (words.length > 1 && words[0] === "the") words.shift();
  return words;
}

/** Spaces are left out, and Müller meets MUELLER. */
export function keyOfWords(words: readonly string[]): string {
  return words.join("").replace(DIGRAPHS, "$1");
}

/** Equal for the ways that banks spell one name. */
export function payeeKey(payee: string): string {
  return keyOfWords(nameWords(payee));
}
