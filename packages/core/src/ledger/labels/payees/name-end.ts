import { MONTHS } from "../../../words/tables/months.js";
import { CLOSING_FORMS, COMMON_CURRENCIES, LEGAL_FORMS, TAILS } from "../../../words/payees/bank-words.js";
import { TRADES } from "../../../words/payees/merchants.js";
import { isMasked, isNameBeforeNumber } from "./name-start.js";
import {
  CITIES,
  CITY_CLOSERS,
  CITY_OPENERS,
  DOUBTFUL_REGION_CODES,
  REGION_CODES,
} from "../../../words/payees/places.js";
import { setOf } from "../../../words/word-list.js";
import { BREAK, COMMA, HYPHEN, SPACE, STAR, type Word } from "./words.js";

const WEB_ADDRESS = /\.(?:com|net|org|io|ai|tv|co|uk|de|fr|nl|es|it|ca|au|se|dk|no|eu|app)$/;
/** Words that introduce the number after them. */
const BEFORE_NUMBERS =
  setOf(`on, am, vom, den, le, du, el, del, no, nr, nº, n°, store, str, unit, branch, card, karte, carte,
  date, cb, cd, carta, order, for, x, pas`);
/** Alone these are no name, so a short number after one is part of it: Studio 54. */
const NUMBERED_NAMES = setOf(
  `studio, cafe, club, bar, pier, route, motel, hotel, salon, bistro, gallery, forever, formula`,
);
const ZELLE_REFERENCE = /^(?:jpm|bac|wfct)[a-z\d]{8,}$/;
const MAX_CITY_WORDS = 3;

function isWebAddress({ key }: Word): boolean {
  return key.includes(".") && WEB_ADDRESS.test(key);
}

function endsName(words: readonly Word[], start: number, index: number): boolean {
  const word = words[index];
  const previous = words[index - 1];
  if (word.gap === BREAK || isMasked(word) || isWebAddress(previous)) return true;
  if (previous.digits >= 3 || (CLOSING_FORMS.has(previous.key) && index - start > 1)) return true;
  if (word.key.length <= 2 && word.gap === SPACE && index - start === 1 && NUMBERED_NAMES.has(previous.key))
    return false;
  if (word.digits > 0) return !isNameBeforeNumber(word) || word.gap === STAR;
  // After one word a star may follow a processor that we do not know; after more it opens the details of an order.
  if (word.gap === STAR && index - start > 1) return true;
  if (word.gap === COMMA && index - start > 1 && !LEGAL_FORMS.has(word.key)) return true;
  if (word.gap === SPACE && isWebAddress(word) && (index - start > 1 || word.key.includes(previous.key))) return true;
  if (words[0].key === "zelle" && (word.key === "for" || ZELLE_REFERENCE.test(word.key))) return true;
  // A short word between hyphens is a syllable of the name.
  if (word.gap === HYPHEN && word.key.length <= 3 && words[index + 1]?.gap === HYPHEN && words[index + 1].digits === 0)
    return false;
  return TAILS.longestAt(words, index) !== undefined;
}

/** The index after the last word of the name that begins at `start`. */
export function nameEnd(words: readonly Word[], start: number): number {
  let end = start + 1;
  while (end < words.length && !endsName(words, start, end)) end++;
  const stoppedAtNumber = end < words.length && (words[end].digits > 0 || isMasked(words[end]));
  if (stoppedAtNumber) while (end - start > 1 && introducesNumber(words[end - 1])) end--;
  if (end - start > 2 && words[end - 1].key === "credit") end--;
  if (end - start > 2 && MONTHS.has(words[end - 1].key) && words[end - 1].key !== "may") end--;
  return withoutPlace(words, start, end);
}

function introducesNumber({ key, gap }: Word): boolean {
  return (
    BEFORE_NUMBERS.has(key) || MONTHS.has(key) || COMMON_CURRENCIES.has(key) || (key.length === 1 && gap !== HYPHEN)
  );
}

/** Drops a closing "OAKLAND CA". Without the code, a town cannot be told from a name until names are compared. */
function withoutPlace(words: readonly Word[], start: number, end: number): number {
  let codeStart = end;
  let isCertain = false;
  while (codeStart - start > 1 && end - codeStart < 2) {
    const { key } = words[codeStart - 1];
    if (key.length > 3 || !(REGION_CODES.has(key) || DOUBTFUL_REGION_CODES.has(key))) break;
    isCertain ||= REGION_CODES.has(key);
    codeStart--;
  }
  if (codeStart === end) return end;
  for (let cityStart = Math.max(start + 1, codeStart - MAX_CITY_WORDS); cityStart < codeStart; cityStart++) {
    const city = words.slice(cityStart, codeStart).map(({ key }) => key);
    if (CITIES.has(city.join(" "))) return cityStart;
  }
  // Two words are a whole name more often than a name and a code: LINDA MA, SUSHI LA.
  if (!isCertain || (end - start === 2 && words[codeStart].key.length === 2)) return end;
  // An unknown town is dropped only where two words are left: "UBER EATS CA" has no town.
  let cityStart = codeStart - 1;
  if (cityStart - start < 2 || TRADES.has(words[cityStart].key)) return codeStart;
  if (cityStart - start > 2 && CITY_CLOSERS.has(words[cityStart].key)) cityStart--;
  if (cityStart - start > 1 && CITY_OPENERS.has(words[cityStart - 1].key)) cityStart--;
  return cityStart;
}
