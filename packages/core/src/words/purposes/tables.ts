import { lazy } from "../../values/lazy.js";
import { type BrandList, BrandTable } from "./brand-table.js";
import { BRITISH_BRANDS } from "./brands/britain.js";
import { CANADIAN_BRANDS } from "./brands/canada.js";
import {
  AFRICAN_BRANDS,
  EAST_ASIAN_BRANDS,
  INDIAN_BRANDS,
  LATIN_AMERICAN_BRANDS,
  OCEANIAN_BRANDS,
} from "./brands/elsewhere.js";
import { EUROPEAN_BRANDS } from "./brands/europe.js";
import { EUROPEAN_BILLERS } from "./brands/european-billers.js";
import { NORTH_AMERICAN_BRANDS } from "./brands/north-america.js";
import { BRAND_INDEX } from "./brands/open-index.js";
import { PAYER_BRANDS } from "./brands/payers.js";
import { WORLD_BRANDS } from "./brands/world.js";
import { CATEGORY_WORDS, INCOME_CATEGORY_WORDS } from "./categories.js";
import { mangledWords } from "./mangled-words.js";
import { EVERYWHERE, marketsNamed } from "./markets.js";
import { BANK_ROW_WORDS, CHARGE_WORDS, INCOME_WORDS } from "./telling/bank-rows.js";
import { CARE_AND_LEISURE_WORDS } from "./telling/care-and-leisure.js";
import { FOOD_AND_TRAVEL_WORDS } from "./telling/food-and-travel.js";
import { DEPARTMENTS, DOMAINS, HINTS, TILLS, WHOLE_HINTS } from "./telling/hints.js";
import { HOUSEHOLD_WORDS } from "./telling/household.js";
import { wordTable } from "./word-table.js";

const OWN_BRANDS: readonly BrandList[] = [
  [EVERYWHERE, WORLD_BRANDS],
  [marketsNamed("us", "canada"), NORTH_AMERICAN_BRANDS],
  [marketsNamed("canada"), CANADIAN_BRANDS],
  [marketsNamed("britain"), BRITISH_BRANDS],
  [marketsNamed("europe", "eurasia"), EUROPEAN_BRANDS],
  [marketsNamed("europe"), EUROPEAN_BILLERS],
  [marketsNamed("oceania"), OCEANIAN_BRANDS],
  [marketsNamed("latinAmerica"), LATIN_AMERICAN_BRANDS],
  [marketsNamed("india"), INDIAN_BRANDS],
  [marketsNamed("eastAsia"), EAST_ASIAN_BRANDS],
  [marketsNamed("africa"), AFRICAN_BRANDS],
];

const TRADE_WORDS = [FOOD_AND_TRAVEL_WORDS, HOUSEHOLD_WORDS, CARE_AND_LEISURE_WORDS];

/** Every table but the open index is model-labelled. Each is text until it is first asked something. */
export const TABLES = {
  sellers: lazy(() => new BrandTable(OWN_BRANDS, BRAND_INDEX)),
  payers: lazy(() => new BrandTable([[EVERYWHERE, PAYER_BRANDS]])),
  bankRows: wordTable(BANK_ROW_WORDS),
  trades: wordTable(...TRADE_WORDS),
  departments: wordTable(DEPARTMENTS),
  tills: wordTable(TILLS),
  hints: wordTable(HINTS, WHOLE_HINTS),
  domains: wordTable(DOMAINS),
  mangled: mangledWords([...TRADE_WORDS, WHOLE_HINTS]),
  charges: wordTable(CHARGE_WORDS),
  income: wordTable(INCOME_WORDS),
  categories: wordTable(CATEGORY_WORDS, BANK_ROW_WORDS, ...TRADE_WORDS),
  incomeCategories: wordTable(INCOME_CATEGORY_WORDS, INCOME_WORDS),
};
