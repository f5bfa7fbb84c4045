import { CURRENCY_CODES } from "../../../values/currencies.js";
import { CURRENCY_NAMES, SHARED_SIGNS, WORDLIKE_CODES } from "../../../words/tables/currency-signs.js";

const NAMED = new Map(
  Object.entries(CURRENCY_NAMES).flatMap(([code, names]) => names.split(" ").map((name) => [name, code] as const)),
);
const SHARED = new Map(Object.entries(SHARED_SIGNS).map(([sign, codes]) => [sign, codes.split(" ")]));

function keyOf(sign: string): string {
  return sign.normalize("NFKC").toLowerCase().replace(/\.$/, "");
}

/** The code of the one currency that a code, sign or word names. */
export function currencyNamed(sign: string): string | undefined {
  if (CURRENCY_CODES.has(sign)) return sign;
  if (sign.length > 8) return undefined;
  const key = keyOf(sign);
  return NAMED.get(key) ?? (CURRENCY_CODES.has(key.toUpperCase()) ? key.toUpperCase() : undefined);
}

/** The currencies that share a sign such as `$` or `kr`. */
export function currenciesSharing(sign: string): readonly string[] | undefined {
  return SHARED.get(keyOf(sign));
}

/** The currencies that a header or a title names among its words. */
export function currenciesIn(text: string): string[] {
  const words = text.slice(0, 300).match(/\b[A-Za-z]{1,2}\$(?![a-z])|\p{L}+|\p{Sc}/gu) ?? [];
  const codes = words.map((word) => {
    const isSetApart = text.includes(`(${word})`) || text.endsWith(` in ${word}`);
    if (WORDLIKE_CODES.split(" ").includes(word.toUpperCase()) && !isSetApart && !/^(RON|TRY|PHP)$/.test(word))
      return undefined;
    return /^[a-z]{2}$/i.test(word) && !isSetApart && word !== "TL" ? undefined : currencyNamed(word);
  });
  return [...new Set(codes.filter((code) => code !== undefined))];
}
