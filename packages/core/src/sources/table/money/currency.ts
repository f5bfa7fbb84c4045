import { type Decimal, isSameSize, ZERO } from "../../../values/decimal.js";
import { holds } from "../../balance-proof.js";
import { best, shareOf } from "../csv/sample.js";
import { type Column, fillOf, has, isFilledAlike, label, pinnedOr } from "../structure/columns.js";
import type { Survey } from "../structure/survey.js";
import type { Attempt } from "./choose-money.js";
import { currenciesIn, currenciesSharing, currencyNamed } from "./currency-names.js";
import { columnsOf, isNonZero } from "./money-candidates.js";
import { parseAnyAmount } from "./parse-amount.js";

/** Where a file names its currency. A code beside a row's amount comes first, then its cell, then `stated`. */
export interface CurrencySource {
  readonly column: Column | undefined;
  readonly spare: Column | undefined;
  /** Named once for all rows, in a header or a title. */
  readonly stated: string | undefined;
  readonly possible: readonly string[] | null;
  readonly evidence: string | undefined;
}

const KANA = /[\u3040-\u30ff\uff66-\uff9f]/;
const SCRIPTS: readonly (readonly [RegExp, string])[] = [
  [/[\u3040-\u30ff\uff66-\uff9f]|日付|取引|残高/, "JPY"],
  [/[\uac00-\ud7af]/, "KRW"],
  [/[额账户记时间]/, "CNY"],
  [/[\u4e00-\u9fff]/, "CNY TWD HKD JPY"],
  [/[\u0e00-\u0e7f]/, "THB"],
  [/[\u05d0-\u05ea]/, "ILS"],
  [/[а-я]{4}/i, "RUB UAH BYN KZT BGN RSD MKD KGS UZS EUR"],
];

export function currenciesOfScript(text: string): string[] | undefined {
  return SCRIPTS.find(([script]) => script.test(text))?.[1].split(" ");
}

export function holdsCurrencies(column: Column): boolean {
  if (column.kind !== "text") return false;
  const isNamed = has(column, "currency");
  const isCode = (cell: string): boolean =>
    currencyNamed(cell) === undefined
      ? isNamed && /^[A-Z]{3,5}$/.test(cell)
      : isNamed || cell === cell.toUpperCase() || currenciesIn(cell).length > 0;
  return (
    (isNamed || !has(column, "description", "payee", "note", "category", "type", "code", "symbol")) &&
    shareOf([...new Set(column.filled)], isCode) >= (isNamed ? 0.5 : 0.9)
  );
}

function findColumn(columns: readonly Column[], own: readonly Column[]): Column | undefined {
  const otherAmounts = columns.filter(
    (column) =>
      !own.includes(column) &&
      (has(column, "amount", "foreign") || (has(column, "otherNumber") && has(column, "price"))) &&
      !has(column, "fee", "balance") &&
      (column.kind === "number" || column.kind === "empty"),
  );
  const distance = (column: Column, to: readonly Column[]): number =>
    Math.min(...to.map(({ index }) => Math.abs(column.index - index - 0.25)));
  const isOwnForeign = own.some((column) => has(column, "foreign"));
  // Without a header, an amount before conversion shows by being filled in just the rows that name a currency.
  const comesWithOtherAmount = (column: Column): boolean =>
    column.name === "" &&
    fillOf(column) < 1 &&
    columns.some((other) => other.kind === "number" && !own.includes(other) && isFilledAlike(other, column));
  const isForeign = (column: Column): boolean =>
    (has(column, "foreign") && !isOwnForeign) ||
    has(column, "fee", "otherParty") ||
    comesWithOtherAmount(column) ||
    (fillOf(column) < 1 && distance(column, otherAmounts) < distance(column, own));
  const candidates = columns.filter((column) => holdsCurrencies(column) && !isForeign(column));
  const isSettled = own.some((column) => has(column, "settled", "account"));
  const chosen = best(
    candidates,
    (column) =>
      (has(column, "settled", "account") && (isSettled || otherAmounts.length === 0) ? 3 : 0) +
      fillOf(column) * 3 +
      (has(column, "currency") ? 1 : 0) -
      Math.min(distance(column, own), 8) / 2,
  );
  // The only currency column may belong to the amount before conversion.
  const differs = (other: Column): boolean =>
    other.cells.some((cell, row) => cell !== "" && !isUnconverted(other, own, row));
  const belongsElsewhere =
    chosen &&
    !has(chosen, "settled", "account") &&
    !columns.some((column) => has(column, "currency") && has(column, "foreign") && column.kind === "text") &&
    otherAmounts.some(
      (other) =>
        has(other, "amount") &&
        !has(other, "otherNumber") &&
        distance(chosen, [other]) < distance(chosen, own) &&
        (has(other, "foreign") ||
          (isSettled && !has(other, "gross") && !own.some((column) => has(column, "net", "gross")))) &&
        differs(other),
    );
  return belongsElsewhere ? undefined : chosen;
}

/**
 * A column names the currency before conversion where two amounts agree in just the rows of one currency.
 * That one is the account's.
 */
function homeCurrency(column: Column, columns: readonly Column[], own: readonly Column[]): string | undefined {
  const codes = codesIn(column);
  if (new Set(codes).size < 2) return undefined;
  return columns
    .filter((other) => other.kind === "number" && has(other, "amount") && !own.includes(other))
    .filter((other) => !has(other, "gross", "net", "fee", "balance", "settled", "account"))
    .map((other) => {
      const codesWhere = (agrees: boolean): string[] =>
        codes.filter((_, row) => codes[row] !== "" && isUnconverted(other, own, row) === agrees);
      const [home, converted] = [only(codesWhere(true)), codesWhere(false)];
      return home && converted.length > 0 && !converted.includes(home) ? currencyNamed(home) : undefined;
    })
    .find((code) => code !== undefined);
}

/** Whether a balance passes from one currency's row to another's. One that is emptied first may be a wallet's, with one for each. */
function carriesOver(currency: Column, balance: Column | undefined): boolean {
  const codes = codesIn(currency);
  const named = [...codes.keys()].filter((row) => codes[row] !== "");
  const holdsMoney = (row: number): boolean => isNonZero(balance?.cells[row] ?? "");
  return named
    .slice(1)
    .some((row, place) => codes[row] !== codes[named[place]] && [row, named[place]].every(holdsMoney));
}

function codesIn({ cells }: Column): string[] {
  return cells.map((cell) => currencyNamed(cell) ?? cell);
}

/** A foreign amount of zero or nothing says that the row was not converted. */
function isUnconverted(other: Column, own: readonly Column[], row: number): boolean {
  const amountIn = ({ cells }: Column): Decimal => parseAnyAmount(cells[row]) ?? ZERO;
  return amountIn(other).units === 0n || own.some((column) => isSameSize(amountIn(column), amountIn(other)));
}

function only(codes: readonly string[]): string | undefined {
  return new Set(codes).size === 1 ? codes[0] : undefined;
}

export function findCurrency({ candidate, balance, proof }: Attempt, table: Survey): CurrencySource {
  const { columns, pins, titles, rows } = table;
  const own = columnsOf(candidate);
  // One balance that runs through all rows puts them in one currency, whatever a column says.
  const isOneBalance = holds(proof) && proof.steps > 1 && proof.confirmed === rows.length - 1;
  const kana = KANA.exec(rows.slice(0, 20).join())?.[0] ?? "";
  const script = currenciesOfScript(columns.map(({ name }) => name).join(" ") || titles.join(" ") || kana);
  const unitsOf = (cells: readonly string[]): string[] => cells.flatMap((cell) => parseAnyAmount(cell)?.unit ?? []);
  const amounts = own.flatMap(({ filled }) => filled.slice(0, 50));
  const units = [...new Set(unitsOf([...amounts, ...(balance?.filled.slice(0, 50) ?? [])]))];
  // A code beside some amounts only marks the foreign ones.
  const isBesideSome = new Set(unitsOf(amounts.filter(isNonZero)).map((unit) => unit === "")).size > 1;
  const signs = [...units, ...own.flatMap(({ name }) => name.match(/[$¥￥元]|\bkr\b/g) ?? [])];
  const shared = signs.map(currenciesSharing).find((codes) => codes !== undefined);
  const narrowed = shared && script ? shared.filter((code) => script.includes(code)) : undefined;
  const possible = (narrowed?.length ? narrowed : shared) ?? script ?? null;

  const inHeader = only(own.flatMap(({ name }) => currenciesIn(name)));
  const found = inHeader ? undefined : findColumn(columns, own);
  const varying = found ?? columns.find(holdsCurrencies);
  const home = varying && homeCurrency(varying, columns, own);
  const column = pinnedOr(pins.currency, () =>
    found && (home !== undefined || (isOneBalance && carriesOver(found, balance))) ? undefined : found,
  );
  const sources: [string | undefined, string][] = [
    [inHeader, "The amount's header names it."],
    [home, "It is the currency of the rows that were not converted."],
    [
      isBesideSome ? undefined : only(units.flatMap((unit) => currencyNamed(unit) ?? [])),
      "It stands beside the numbers.",
    ],
    [balance && only(currenciesIn(balance.name)), "The balance's header names it."],
    [shared && only(possible ?? []), "The sign names it in this language."],
    [only(titles.flatMap(currenciesIn).filter((code) => !shared || shared.includes(code))), "A title row names it."],
  ];
  const [stated, reason] = sources.find(([code]) => code !== undefined) ?? [];
  const besideSides =
    own.length === 2 ? own.flatMap(({ index }) => columns.at(index + 1) ?? []).filter(holdsCurrencies) : [];
  const spare = column && besideSides.includes(column) ? besideSides.find((other) => other !== column) : undefined;
  const besideSome = units.some(currencyNamed) ? "It stands beside some amounts." : undefined;
  const evidence = column ? `${label(column)} names it for each row.` : (reason ?? besideSome);
  return { column, spare, stated, possible, evidence };
}
