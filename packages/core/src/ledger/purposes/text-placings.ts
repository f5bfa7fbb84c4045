import { EVERYWHERE, marketOf, type Markets } from "../../words/purposes/markets.js";
import { withoutNumbers } from "../../words/purposes/name-words.js";
import { placeIncome, placeSpending } from "../../words/purposes/place-text.js";
import type { TableHit } from "../../words/purposes/table-hit.js";
import type { Entries, Entry } from "../entries.js";
import type { Currencies } from "../entry-currencies.js";
import { ABSENT, HashTable, mix } from "../hashing.js";
import { cleanPayee } from "../labels/payees/clean-payee.js";

/** What a row is for stands near its start, so a very long one costs no more than this. */
const MAX_CHARACTERS = 300;
const ZERO = 48;

interface Known {
  /** Without their numbers. */
  readonly texts: readonly string[];
  readonly markets: Markets;
  readonly isIncome: boolean;
  readonly hit: TableHit | null;
}

/** What each row's words say of its purpose. A million rows hold few texts but for their numbers, so each is read once. */
export function textPlacings(
  entries: Entries,
  currencies: Currencies,
): (entry: Entry, givenPayee: string, isIncome: boolean) => TableHit | null {
  const marketsOfCurrency = currencies.codes.map((code) => marketOf(code) || EVERYWHERE);
  const places = new HashTable();
  const known: Known[] = [];
  return (entry, givenPayee, isIncome) => {
    const markets = marketsOfCurrency[currencies.index[entry]];
    const texts = [
      entries.description(entry),
      entries.text(entry, "payee"),
      entries.text(entry, "remittance"),
      givenPayee,
    ];
    const hash = texts.reduce(hashBlindly, mix(markets, isIncome ? 1 : 0));
    const place = places.get(hash);
    const same = place === ABSENT ? undefined : known[place];
    if (
      same?.markets === markets &&
      same.isIncome === isIncome &&
      texts.every((text, at) => fits(text, same.texts[at]))
    )
      return same.hit;
    const blind = texts.map((text) => withoutNumbers(text.slice(0, MAX_CHARACTERS)));
    const hit = placeTexts(blind, markets, isIncome);
    places.swap(hash, known.push({ texts: blind, markets, isIncome, hit }) - 1);
    return hit;
  };
}

function placeTexts(texts: readonly string[], markets: Markets, isIncome: boolean): TableHit | null {
  const [description, printedPayee, remittance, givenPayee] = texts;
  const place = isIncome ? placeIncome : placeSpending;
  const text = [description.includes(printedPayee) ? "" : printedPayee, description, remittance].join(" ").trim();
  return (
    (givenPayee === "" ? null : place({ text: givenPayee, name: givenPayee, markets })) ??
    place({ text, name: cleanPayee(description, printedPayee), markets })
  );
}

const isDigit = (code: number): boolean => code >= ZERO && code <= ZERO + 9;

/** Equal for texts that are equal `withoutNumbers`. */
function hashBlindly(start: number, text: string): number {
  let [hash, digits, number] = [start, 0, 0];
  for (let at = 0, end = Math.min(text.length, MAX_CHARACTERS); at < end; at++) {
    const code = text.charCodeAt(at);
    if (isDigit(code)) number = ++digits < 3 ? number * 64 + code : digits;
    else {
      hash = Math.imul(hash ^ code ^ (number << 8), 0x01000193);
      digits = number = 0;
    }
  }
  return mix(hash, number);
}

/** Whether `withoutNumbers` makes `blind` of the text, without building that string. */
function fits(text: string, blind: string): boolean {
  if (Math.min(text.length, MAX_CHARACTERS) !== blind.length) return false;
  for (let at = 0; at < blind.length; at++) {
    if (text.charCodeAt(at) === blind.charCodeAt(at)) continue;
    let [first, end] = [at, at];
    while (isDigit(blind.charCodeAt(first - 1))) first--;
    for (; isDigit(blind.charCodeAt(end)); end++) if (!isDigit(text.charCodeAt(end))) return false;
    if (end === at || end - first < 3) return false;
    at = end - 1;
  }
  return true;
}
