import { lazy } from "../../values/lazy.js";
import { LEGAL_FORMS } from "../payees/bank-words.js";
import { setOf } from "../word-list.js";
import type { Brand, BrandTable } from "./brand-table.js";
import type { Markets } from "./markets.js";
import { keyPart } from "./name-words.js";
import { VENUES } from "./telling/hints.js";

const MAX_BRAND_WORDS = 8;
/** Fewer letters than these begin too many other words. */
const MIN_CUT_LETTERS = 8;
const MIN_GLUED_LETTERS = 8;
/** Any name may have one of these run into it. */
const GLUED_ENDING = /^(?:com|net|uk|us|de|fr|eu|inc|ltd|llc|gmbh|pay|app|online|store|s)$/;
const MAX_KEY_LETTERS = 40;

/** A row's `brandWords`, and where the payee's name lies among them. */
export interface RowWords {
  readonly words: readonly string[];
  readonly nameStart: number;
  readonly nameEnd: number;
}

export interface FoundBrand {
  readonly brand: Brand;
  /** The word after it. */
  readonly end: number;
  /** An unmistakable name, in full, that opens the payee. */
  readonly isCertain: boolean;
}

interface Stretch {
  readonly from: number;
  readonly end: number;
  readonly opensName: boolean;
}

const venues = lazy(() => setOf(VENUES));

export class BrandFinder {
  private readonly table: BrandTable;
  private readonly row: RowWords;
  private readonly markets: Markets;
  private readonly parts: readonly string[];

  constructor(table: BrandTable, row: RowWords, markets: Markets) {
    this.table = table;
    this.row = row;
    this.markets = markets;
    this.parts = row.words.map(keyPart);
  }

  /** The brand that the payee is. In `GOOGLE *YOUTUBE` and `KLARNA*IKEA`, the first only takes the money. */
  ofPayee(): FoundBrand | undefined {
    const { words, nameStart } = this.row;
    const start = words[nameStart] === "the" || words[nameStart] === "www" ? nameStart + 1 : nameStart;
    // What was taken for the bank's wording or a processor may be the start of the name: CARD FACTORY, UBR*TRIP.
    const opening = this.longestAt(0, true);
    const found =
      (opening && opening.end > start ? opening : undefined) ??
      this.longestAt(nameStart, true) ??
      this.longestAt(start, true) ??
      (opening && words[opening.end] === "*" ? opening : undefined);
    if (!found) return this.cutShort(start) ?? this.gluedAt(start) ?? this.afterCode(start);
    if (words[found.end] !== "*") return found;
    const seller = this.longestAt(found.end + 1, true);
    return seller?.isCertain || found.brand.purpose === null ? seller : found;
  }

  /** An unmistakable name anywhere else in the row. */
  elsewhere(): FoundBrand | undefined {
    for (let at = 0; at < this.parts.length;) {
      const found = this.longestAt(at, false);
      if (found?.brand.purpose) return found;
      at = found?.end ?? at + 1;
    }
    return undefined;
  }

  private longestAt(from: number, opensName: boolean): FoundBrand | undefined {
    const { words } = this.row;
    let found: FoundBrand | undefined;
    let key = "";
    for (let end = from + 1; end <= Math.min(words.length, from + MAX_BRAND_WORDS); end++) {
      if (words[end - 1] === "*") continue;
      const brand = this.table.named((key += this.parts[end - 1]), this.markets);
      if (!brand || !this.fits(brand, key, { from, end, opensName })) continue;
      // TESCO EXPRESS is as certain as TESCO.
      const isCertain = opensName && (brand.reach === "anywhere" || found?.isCertain === true);
      found = { brand, end, isCertain };
    }
    return found;
  }

  private fits({ name, reach }: Brand, key: string, { from, end, opensName }: Stretch): boolean {
    const { words, nameEnd } = this.row;
    const next = words[end] ?? "";
    if (venues().has(next)) return false;
    // Initials turn up by chance: the HM of HM COURTS, the C A of S.C.A.
    const isSplitAlike = end - from === name.split(" ").length;
    if (
      /^[a-z]{2}$/.test(key)
        ? !(isSplitAlike && opensName)
        : !isSplitAlike && !opensName && key.length < MIN_GLUED_LETTERS
    )
      return false;
    if (reach === "whole")
      return opensName && (end >= nameEnd || /^(?:[\d*]|com$)/.test(next) || LEGAL_FORMS.has(next));
    return opensName || reach === "anywhere";
  }

  /** As `BARNES & NOB`. */
  private cutShort(start: number): FoundBrand | undefined {
    const { nameEnd } = this.row;
    const key = this.parts.slice(start, nameEnd).join("");
    const brand = key.length >= MIN_CUT_LETTERS ? this.table.startingWith(key, this.markets) : undefined;
    const stopsInWord = brand && !brand.name.split(" ").includes(this.row.words[nameEnd - 1]);
    return brand && stopsInWord ? { brand, end: nameEnd, isCertain: false } : undefined;
  }

  /** A letter or two before the name may be the bank's code for a sort of payment. */
  private afterCode(start: number): FoundBrand | undefined {
    const found = start === 0 || this.parts[start]?.length === 1 ? this.longestAt(start + 1, true) : undefined;
    return this.parts[start]?.length <= 2 && found?.brand.reach === "start" && found.brand.rank === 0
      ? found
      : undefined;
  }

  /** As `SPOTIFYUK`. */
  private gluedAt(start: number): FoundBrand | undefined {
    const word = this.parts[start] ?? "";
    for (let length = Math.min(word.length - 1, MAX_KEY_LETTERS); length >= 4; length--) {
      if (length < MIN_GLUED_LETTERS && !GLUED_ENDING.test(word.slice(length))) continue;
      const brand = this.table.named(word.slice(0, length), this.markets);
      if (brand?.reach === "anywhere") return { brand, end: start + 1, isCertain: false };
    }
    return undefined;
  }
}
