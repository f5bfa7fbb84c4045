import { LEGAL_FORMS } from "../../../words/payees/bank-words.js";
import { oneSlipApart, startsCode, type Token } from "./tokens.js";
import { EVERYDAY_WORDS, FILLER_WORDS, GENERIC_WORDS, SILENT_WORDS } from "../../../words/invoice-words.js";

/**
 * How surely a bank line names a party. For Heron Works Ltd: `HERON WORKS` in full, `HERON WRKS` shortened, `HERON` in
 * part, and `HERON FOODS` doubtfully, since it may well be somebody else. `OSPREY WORKS` names it only faintly.
 */
export const [UNNAMED, FAINT, DOUBTFUL, IN_PART, SHORTENED, IN_FULL] = [0, 1, 2, 3, 4, 5];

export interface Likeness {
  readonly level: number;
  /** How many letters agree, which tells Heron Works from Heron. */
  readonly letters: number;
  /** The whole name is one word, and the line has no more of it. Many a stranger's name starts with that word too. */
  readonly isOneWord?: boolean;
}

export interface NameWord {
  /** Müller, MULLER and MUELLER have one key. */
  readonly key: string;
  readonly isFiller: boolean;
  /** Whether a bar, a comma or the like parts it from the word before, so that the two are not one name. */
  readonly startsField: boolean;
}

export interface Name {
  /** All its words but the legal form, joined. */
  readonly key: string;
  /** The words that tell it from other names. */
  readonly core: readonly string[];
  readonly initials: string;
  readonly isOneWord: boolean;
  readonly hasLegalForm: boolean;
}

const NO_LIKENESS: Likeness = { level: UNNAMED, letters: 0 };
const DIGRAPHS = /([aou])e|(a)a/g;
const FIELD_BREAK = /[|/,;:*]|\s[-\s]/;
const COMPASS_POINT = /^(?:(n)orth|(s)outh)(?:(e)ast|(w)est)(?:ern)?$/;
const MIN_CUT_LETTERS = 8;

/** One letter is "and" only between two words of a name. Anywhere else it is an initial. */
function isSilent(tokens: readonly Token[], at: number): boolean {
  const { text } = tokens[at];
  if (text.length > 1 || !SILENT_WORDS.has(text)) return SILENT_WORDS.has(text);
  const isWord = (token: Token | undefined): boolean => token !== undefined && !token.isNumber;
  return (
    isWord(tokens[at - 1]) &&
    !FILLER_WORDS.has(tokens[at - 1].text) &&
    isWord(tokens[at + 1]) &&
    !FIELD_BREAK.test(tokens[at + 1].gap)
  );
}

export function nameWordsOf(tokens: readonly Token[]): NameWord[] {
  return tokens.flatMap(({ text, isNumber, gap }, at) =>
    isSilent(tokens, at)
      ? []
      : {
          key: isNumber ? text : text.replace(DIGRAPHS, "$1$2"),
          isFiller: isNumber || FILLER_WORDS.has(text) || (text.length <= 3 && startsCode(tokens, at)),
          startsField: FIELD_BREAK.test(gap),
        },
  );
}

export function nameOf(tokens: readonly Token[]): Name {
  const keysWithout = (...lists: ReadonlySet<string>[]): string[] =>
    nameWordsOf(tokens.filter(({ text }) => !lists.some((list) => list.has(text)))).map(({ key }) => key);
  const firstNotEmpty = (...choices: string[][]): string[] => choices.find((words) => words.length > 0) ?? [];
  const words = firstNotEmpty(keysWithout(LEGAL_FORMS), keysWithout());
  return {
    key: words.join(""),
    core: firstNotEmpty(keysWithout(LEGAL_FORMS, GENERIC_WORDS), words),
    initials: words.length >= 3 ? words.map((word) => word[0]).join("") : "",
    isOneWord: words.length === 1,
    hasLegalForm: tokens.some(({ text }) => LEGAL_FORMS.has(text)),
  };
}

/** A word without its later vowels and doubled letters, as clerks shorten it. */
export function skeleton(word: string): string {
  return (word[0] + word.slice(1).replace(/[aeiou]/g, "")).replace(/(.)\1/g, "$1");
}

export function compareLikeness(a: Likeness, b: Likeness): number {
  // Among sure readings the longer wins: HERON WORKS NORT is Heron Works North cut short, not Heron Works.
  const bothSure = a.level >= SHORTENED && b.level >= SHORTENED;
  return bothSure ? a.letters - b.letters || a.level - b.level : a.level - b.level || a.letters - b.letters;
}

export function likeness(name: Name, words: readonly NameWord[]): Likeness {
  let best = NO_LIKENESS;
  for (let start = 0; start < words.length; start++)
    for (const found of [letterByLetter(name, words, start), wordByWord(name, words, start)])
      if (compareLikeness(found, best) > 0) best = found;
  return best;
}

/** Blind to spaces, which banks drop and insert, and to a cut at the end of a fixed-width field. */
function letterByLetter(name: Name, words: readonly NameWord[], start: number): Likeness {
  const { key, core, initials } = name;
  if (words[start].key === initials && !words[start].isFiller) return { level: IN_PART, letters: initials.length };
  let letters = 0;
  let end = start;
  while (end < words.length && letters < key.length && key.startsWith(words[end].key, letters))
    letters += words[end++].key.length;
  // A party called Bill or Transfer is not named by every line that holds the word.
  if (letters === key.length) {
    // Nor is Green & Co by J GREEN. Two letters may be the name's own, taken for a legal form as in A B CONSULTING.
    const isInitial = (at: number): boolean => words[at]?.key.length === 1;
    const isSurname = followsOther(words, start) && core.length === 1 && isInitial(start - 1) && !isInitial(start - 2);
    if (end === start + 1 && (words[start].isFiller || isSurname)) return { level: DOUBTFUL, letters };
    const isOneWord = name.isOneWord && !(name.hasLegalForm && hasLegalFormBeside(words, start, end));
    return { level: IN_FULL, letters, isOneWord };
  }
  const rest = key.slice(letters);
  if (end < words.length && words[end].key.startsWith(rest)) {
    const extra = words[end].key.slice(rest.length);
    if (LEGAL_FORMS.has(extra) || (core.length > 1 && key.length >= 10)) return { level: IN_FULL, letters: key.length };
  }
  const cutInLaterWord = core.length === 1 || letters > key.indexOf(core[0]) + core[0].length;
  if (letters < MIN_CUT_LETTERS || !cutInLaterWord || goesOn(words, end)) return NO_LIKENESS;
  return { level: SHORTENED, letters, isOneWord: name.isOneWord };
}

/** Blind to order, for OKAFOR RITA, and to abbreviation, for R OKAFOR and NORTHGATE DNTL. */
function wordByWord({ core, isOneWord }: Name, words: readonly NameWord[], start: number): Likeness {
  const missing = new Set(core);
  let [letters, longestWhole, abbreviations, slips] = [0, 0, 0, 0];
  let end = start;
  for (; end < words.length && missing.size > 0; end++) {
    const { key, isFiller } = words[end];
    let meant = missing.has(key) ? key : undefined;
    if (meant !== undefined) longestWhole = Math.max(longestWhole, isFiller ? 0 : key.length);
    else if (isFiller) break;
    else if ((meant = [...missing].find((word) => abbreviates(key, word)))) abbreviations += key.length >= 4 ? 1 : 0;
    else if ((meant = [...missing].find((word) => word.length >= 5 && oneSlipApart(key, word)))) slips++;
    else break;
    missing.delete(meant);
    letters += key.length;
  }
  const found = end - start;
  if (found === 0) return NO_LIKENESS;
  const isAnchored = longestWhole >= 3 || abbreviations >= 2;
  if (missing.size === 0 && isAnchored && found > 1) return { level: slips > 0 ? IN_PART : SHORTENED, letters };
  if (longestWhole < 4 && abbreviations < 2 && !(missing.size === 0 && letters >= 6)) return NO_LIKENESS;
  // A surname or a brand may stand for the whole name. A word from its middle does not.
  if (found === 1 && missing.has(core[0]) && missing.has(core[core.length - 1])) return { level: FAINT, letters };
  const hasStrangerBefore = followsOther(words, start);
  if (missing.has(core[0]) && (hasStrangerBefore || goesOn(words, end))) return { level: FAINT, letters };
  if (found === 1 && EVERYDAY_WORDS.has(words[start].key)) return { level: FAINT, letters };
  // K MARTIN is not Martin Bell.
  if (found === 1 && hasStrangerBefore) return { level: DOUBTFUL, letters };
  // A word that is cut short is where the bank's field ended, whatever follows.
  const isCut = found > 1 && words[end - 1].key.length > 1 && !core.includes(words[end - 1].key);
  if (!isCut && goesOn(words, end)) return { level: DOUBTFUL, letters };
  return { level: found > 1 && slips === 0 && !missing.has(core[0]) ? SHORTENED : IN_PART, letters, isOneWord };
}

/** After the name, or before it as in ООО РОМАШКА and A B CONSULTING. */
function hasLegalFormBeside(words: readonly NameWord[], start: number, end: number): boolean {
  const before = words.slice(Math.max(0, start - 2), start).map(({ key }) => key);
  return [words[end]?.key, before.at(-1), before.join("")].some((key) => key && LEGAL_FORMS.has(key));
}

function abbreviates(short: string, word: string): boolean {
  if (word.startsWith(short) || short === word.replace(COMPASS_POINT, "$1$2$3$4")) return true;
  if (short.length === 2) return word.length > 3 && short === word[0] + word.at(-1);
  if (short.length < 3 || short[0] !== word[0] || /[aeiou]/.test(short.slice(1))) return false;
  let at = 0;
  for (const letter of word) if (letter === short[at]) at++;
  return at === short.length;
}

/** Whether the name on the line began with another word. The O of S/O, a standing order, is no initial. */
function followsOther(words: readonly NameWord[], at: number): boolean {
  if (at === 0 || words[at].startsField) return false;
  const { key, isFiller, startsField } = words[at - 1];
  return !isFiller && !(key.length === 1 && startsField && words[at - 2]?.key.length === 1);
}

/** Whether the name on the line goes on with a word that is not the party's. */
function goesOn(words: readonly NameWord[], at: number): boolean {
  return at < words.length && !words[at].isFiller && !words[at].startsField;
}
