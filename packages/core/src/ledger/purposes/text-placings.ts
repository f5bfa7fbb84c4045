import { textIn } from "../../sources/columns.js";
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
const BETWEEN_CELLS = "\0";

interface Known {
  /** Without its numbers. */
  readonly text: string;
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
    const text = textOf(entries, entry, givenPayee);
    const hash = hashBlindly(markets * 2 + (isIncome ? 1 : 0), text);
    const place = places.get(hash);
    const same = place === ABSENT ? undefined : known[place];
    if (same?.markets === markets && same.isIncome === isIncome && fits(text, same.text)) return same.hit;
    const blind = withoutNumbers(text);
    const hit = placeTexts(blind.split(BETWEEN_CELLS), markets, isIncome);
    places.swap(hash, known.push({ text: blind, markets, isIncome, hit }) - 1);
    return hit;
  };
}

function textOf(entries: Entries, entry: Entry, givenPayee: string): string {
  const { description, payee, remittance } = entries.rows(entry);
  const index = entries.index[entry];
  if (!payee && !remittance && givenPayee === "") return cut(textIn(description, index));
  return [textIn(description, index), textIn(payee, index), textIn(remittance, index), givenPayee]
    .map(cut)
    .join(BETWEEN_CELLS);
}

function cut(text: string): string {
  return text.length > MAX_CHARACTERS ? text.slice(0, MAX_CHARACTERS) : text;
}

function placeTexts(texts: readonly string[], markets: Markets, isIncome: boolean): TableHit | null {
  const [description, printedPayee = "", remittance = "", givenPayee = ""] = texts;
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
  let hash = start;
  let digits = 0;
  let number = 0;
  for (let at = 0; at < text.length; at++) {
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
  if (text.length !== blind.length) return false;
  for (let at = 0; at < blind.length; at++) {
    if (text.charCodeAt(at) === blind.charCodeAt(at)) continue;
    let first = at;
    let end = at;
    while (first > 0 && isDigit(blind.charCodeAt(first - 1))) first--;
    for (; end < blind.length && isDigit(blind.charCodeAt(end)); end++)
      if (!isDigit(text.charCodeAt(end))) return false;
    if (end === at || end - first < 3) return false;
    at = end - 1;
  }
  return true;
}
