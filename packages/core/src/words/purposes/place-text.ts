import { lazy } from "../../values/lazy.js";
import { LEGAL_FORMS } from "../payees/bank-words.js";
import { spacedWords } from "../phrase-matcher.js";
import { setOf } from "../word-list.js";
import { wordingOf } from "../wording/wording.js";
import { BrandFinder, type FoundBrand, type RowWords } from "./find-brand.js";
import { type Markets, marketsNamed } from "./markets.js";
import { brandWords } from "./name-words.js";
import type { TableHit } from "./table-hit.js";
import { TABLES } from "./tables.js";
import { STREETS } from "./telling/hints.js";

/** What a row says in words. */
export interface RowText {
  readonly text: string;
  /** The payee, without the bank's wording. It need not stand in the text. */
  readonly name: string;
  readonly markets: Markets;
}

const streets = lazy(() => setOf(STREETS));
/** What follows one of these is where the business is: CAFÉ DU THÉÂTRE, Apotheke am Kino. */
const BEFORE_PLACE = / (?:at|am|im|an der|de|du|des|del|della|do|da|van|aan) /i;
/** Letters and digits at random, as in 4IOF7K, which spell a short word now and then. */
const REFERENCE = /\b(?=[a-z\d]*\d[a-z])(?![a-z\d]*[a-z]{5})[a-z\d]{5,}\b/gi;
const WORD_BEFORE_AMOUNT = /(?<!\p{L})\p{L}+(?=[: ]+[$€£]?\d+[.,]\d\d(?![.,/]?\d))/gu;

/** What money going out was for, by its text alone. */
export function placeSpending({ text: printed, name, markets }: RowText): TableHit | null {
  const text = printed.replace(REFERENCE, "0");
  const counts = (hit: TableHit): boolean => hit.purpose !== "fees" || !itemisesFee(text, name);
  const bankRow = TABLES.bankRows(text).filter(counts);
  if (bankRow.length > 0) return chargeIn(text, bankRow) ?? bankRow[0];

  const row = rowWords(printed, name);
  const finder = new BrandFinder(TABLES.sellers(), row, markets);
  const found = finder.ofPayee();
  if (found?.isCertain && found.brand.purpose) return department(row, found) ?? brandHit(found);

  const trade = tradeIn(name);
  const { transfer, isScheduled, isPurchase } = wordingOf(text);
  const person = personIn(text, name);
  // Money sent to a Wendy or a Douglas is not spent at one.
  const mayBePerson = person !== null || (transfer !== null && !isScheduled && !isPurchase && !isFirm(text));
  const isOverruled = trade && trade.purpose !== found?.brand.purpose && !found?.brand.name.includes(trade.evidence);
  if (found?.brand.purpose && !mayBePerson && !isOverruled) return department(row, found) ?? brandHit(found);
  return (
    trade ??
    brandHit(finder.elsewhere()) ??
    till(row) ??
    TABLES.trades(text).at(0) ??
    person ??
    (mayBePerson ? undefined : (manglesIn(name) ?? hintIn(name, markets) ?? TABLES.domains(text).at(0))) ??
    TABLES.charges(text).find(counts) ??
    null
  );
}

/** Where money coming in is from. Words come first, since one office pays wages, benefits and refunds. */
export function placeIncome({ text, name, markets }: RowText): TableHit | null {
  const finder = new BrandFinder(TABLES.payers(), rowWords(text, name), markets);
  const words = TABLES.income(text);
  // "Direct deposit" is mostly wages, but tax refunds and pensions come that way too.
  const telling = words.filter(({ evidence }) => !/^dir(?:ect)? dep/.test(evidence));
  return (
    telling.find(({ purpose }) => purpose !== "sales") ??
    brandHit(finder.ofPayee() ?? finder.elsewhere()) ??
    words.at(0) ??
    personIn(text, name)
  );
}

function isFirm(text: string): boolean {
  return brandWords(text).some((word) => word.length > 2 && LEGAL_FORMS.has(word));
}

/** Firms take such payments too, and a row that names nobody may be either's. */
function personIn(text: string, name: string): TableHit | null {
  if (!wordingOf(text).isPersonToPerson || name === "" || isFirm(text)) return null;
  const evidence = brandWords(text).find((word) => wordingOf(word).isPersonToPerson) ?? name;
  return { purpose: "people", basis: "words", evidence };
}

function rowWords(text: string, name: string): RowWords {
  const [words, own] = [brandWords(text), brandWords(name)];
  const places = words.flatMap((word, place) => (word === "*" ? [] : place));
  const first = places.findIndex((_, at) => own.every((word, offset) => words[places[at + offset]] === word));
  if (own.length === 0) return { words, nameStart: 0, nameEnd: words.length };
  if (first < 0) return { words: [...own, ...words], nameStart: 0, nameEnd: own.length };
  return { words, nameStart: places[first], nameEnd: places[first + own.length - 1] + 1 };
}

function brandHit(found: FoundBrand | undefined): TableHit | null {
  return found?.brand.purpose ? { purpose: found.brand.purpose, basis: "brand", evidence: found.brand.name } : null;
}

/** The charge for a withdrawal is no cash. */
function chargeIn(text: string, hits: readonly TableHit[]): TableHit | undefined {
  return [...hits, ...TABLES.charges(text)].find(({ purpose }) => purpose === "fees");
}

/** A payment to somebody that says what it cost, as "FERN CAFE, COMISION 0,00" does, is not itself a fee. */
function itemisesFee(text: string, name: string): boolean {
  if (name === "" || !text.match(WORD_BEFORE_AMOUNT)?.some((word) => wordingOf(word).nature === "fee")) return false;
  const own = brandWords(name);
  const fees = [...TABLES.bankRows(text), ...TABLES.charges(text)];
  return !fees.some(({ evidence }) => own.some((word) => word.startsWith(evidence.split(" ")[0])));
}

/** As KROGER FUEL and TESCO MOBILE. */
function department({ words }: RowWords, { brand, end }: FoundBrand): TableHit | undefined {
  if (brand.purpose !== "groceries" && brand.purpose !== "shopping") return undefined;
  // After a store number comes the town, which may be Mobile or Gas City.
  const isAfterNumber = /^\d/.test(words[end] ?? "");
  const next = words.slice(end, end + 4).filter((word) => !/^[\d*]/.test(word));
  if (isAfterNumber && !/^(?:fuel|petrol|pfs|pharm|optical)/.test(next[0] ?? "")) return undefined;
  const hit = TABLES.departments(next.join(" ")).find(({ evidence }) => next[0].startsWith(evidence.split(" ")[0]));
  return hit && { purpose: hit.purpose, basis: "brand", evidence: `${brand.name} ${hit.evidence}` };
}

/** The last word of a name says what the business is: PET INSURANCE, HOTEL PARKING. */
function tradeIn(name: string): TableHit | undefined {
  return TABLES.trades(name.split(BEFORE_PLACE)[0]).at(-1) ?? TABLES.trades(name).at(-1);
}

/** A telling word that a card has run into the next, or cut short. */
function manglesIn(name: string): TableHit | undefined {
  const parted = name.replace(/(?<=\p{Ll}{3})(?=\p{Lu}\p{Ll})/gu, " ");
  return (parted === name ? undefined : tradeIn(parted)) ?? TABLES.mangled(name);
}

function hintIn(name: string, markets: Markets): TableHit | undefined {
  const words = spacedWords(name).split(" ");
  const isAddress = ({ evidence }: TableHit): boolean => streets().has(words[words.indexOf(evidence) + 1]);
  const isItalianFirm = ({ evidence }: TableHit): boolean => evidence === "spa" && markets === marketsNamed("europe");
  return TABLES.hints(name).findLast((hit) => !isAddress(hit) && !isItalianFirm(hit));
}

function till({ words }: RowWords): TableHit | undefined {
  const hit = TABLES.tills(words[words.indexOf("*") - 1] ?? "").at(0);
  return hit && { ...hit, evidence: `${hit.evidence}*` };
}
