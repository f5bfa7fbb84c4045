import { NO_DAY } from "../../../values/calendar.js";
import { type Decimal, isSameSize, subtract, ZERO } from "../../../values/decimal.js";
import { type BalanceLabel, balanceLabelOf, namesCashAction, saysSummary } from "../../../words/tables/vocabulary.js";
import { isDate } from "../dates/parse-date.js";
import { isPlaceholder, parseAnyAmount } from "../money/parse-amount.js";
import type { CellReader } from "./cell-reader.js";
import { textAt } from "./row-of-cells.js";

/** Whether a dated row is a balance or a sum. Other cells count only where the description says nothing. */
export function labelOf(cells: readonly string[], { layout }: CellReader): BalanceLabel | undefined {
  let label: BalanceLabel | undefined;
  let isDescribed = false;
  for (const { index } of layout.description) {
    const cell = cells[index] ?? "";
    if (cell === "") continue;
    label = balanceLabelOf(cell);
    isDescribed = true;
    // A payee beside the word "Balance" is a payment of one.
    if (!label) return undefined;
  }
  return isDescribed ? label : labelAnywhere(cells);
}

/** Whether a dated row calls itself a total, as a shop's name may too. */
export function saysTotal(cells: readonly string[], { layout }: CellReader): boolean {
  const text = textAt(cells, layout.description.at(0));
  return text.length <= "totale".length && /^(totale?|summe|summa|sum)$/i.test(text);
}

function labelAnywhere(cells: readonly string[]): BalanceLabel | undefined {
  return cells.map(balanceLabelOf).find((label) => label !== undefined);
}

/** For a row with an amount and no date: whether it is a total, and no transaction that lost its date. */
export function isTotal(cells: readonly string[]): boolean {
  const words = cells.filter(
    (cell) => /\p{L}{2}|[\u3040-\u9fff]/u.test(cell) && !/^[A-Z]{3}$/.test(cell) && !parseAnyAmount(cell),
  );
  return words.length === 0
    ? !cells.some((cell) => /^\d+[./-]\d+[./-]/.test(cell))
    : labelAnywhere(cells) !== undefined || words.some(saysSummary);
}

/** Whether a line of words names the sums on the line below, as "Opening balance, Debits, Credits" does. */
export function headsSums(cells: readonly string[]): boolean {
  return cells.some((cell) => balanceLabelOf(cell) ?? saysSummary(cell)) && !cells.some((cell) => /\d/.test(cell));
}

/** For a row with neither a date nor an amount in their columns: whether it was meant as a transaction all the same. */
export function looksLikeTransaction(cells: readonly string[], reader: CellReader): boolean {
  const date = textAt(cells, reader.layout.date);
  const amount = textAt(cells, reader.moneyColumn(cells));
  if (cells.every((cell) => /^[-*=_]*$/.test(cell))) return false;
  if (cells.length === 1) return /^\d[\d./-]*$|^"?[\d./-]{6,10}"?[,;\t|]/.test(cells[0]);
  const fillsEveryCell = cells.length > 2 && !cells.includes("");
  const isRowLike =
    /^\d[\d./-]*$/.test(date) || (date !== "" && !isDate(amount) && (/\d/.test(amount) || fillsEveryCell));
  const isShifted =
    cells.length > 2 &&
    cells.some((cell) => isDate(cell)) &&
    cells.some((cell) => /\d[.,]\d\d$/.test(cell) && parseAnyAmount(cell));
  return ((isRowLike && (amount !== "" || /\d[./-]\d+[./-]/.test(date))) || isShifted) && !cells.some(saysSummary);
}

/** Sorting a sheet whole, or joining two exports by hand, can leave transactions among the titles. */
export function isRowAboveHeader(cells: readonly string[], reader: CellReader, width: number): boolean {
  if (cells.length !== width || (reader.date(cells) ?? NO_DAY) === NO_DAY || cells.some(saysSummary)) return false;
  const money = reader.money(cells);
  return money !== null && "units" in money && /\p{L}/u.test(reader.description(cells)) && !labelOf(cells, reader);
}

/** For a row with a balance and no amount: whether its money may stand in a column that is not read. */
export function holdsOtherMoney(cells: readonly string[], { layout }: CellReader): boolean {
  const balance = cells[layout.balance?.index ?? -1];
  return cells.some(
    (cell) => cell !== balance && /\d[.,]\d/.test(cell.normalize("NFKC")) && (parseAnyAmount(cell)?.units ?? 0n) !== 0n,
  );
}

/** Whether a word such as "NaN" stands where the amount should. */
export function hasLostAmount(cells: readonly string[], reader: CellReader): boolean {
  return /^\p{L}.*\p{L}$/u.test(textAt(cells, reader.moneyColumn(cells)));
}

/** For a row with no amount: whether it is a broker's notice, split or transfer of units, and no payment that lost it. */
export function movesNoCash(cells: readonly string[], reader: CellReader): boolean {
  const { symbol, type } = reader.layout;
  const action = type ? textAt(cells, type) : reader.description(cells);
  return symbol !== undefined && action !== "" && !namesCashAction(action) && !hasLostAmount(cells, reader);
}

/** For a row with no amount: the change in its balance, where its description quotes just that much. */
export function quotedChange(
  cells: readonly string[],
  reader: CellReader,
  before: Decimal | undefined,
  after: Decimal | undefined,
): Decimal | undefined {
  const change = before && after && subtract(after, before);
  const quoted = reader.description(cells).match(/\d[\d.,]*[.,]\d\d(?!\d)/g) ?? [];
  return change && quoted.some((text) => isSameSize(parseAnyAmount(text) ?? ZERO, change)) ? change : undefined;
}

/** For the oldest row, with a balance and no amount: whether it may be an opening balance or a notice. */
export function mayOpen(cells: readonly string[], reader: CellReader): boolean {
  const description = reader.description(cells);
  return (
    description === "" || saysSummary(description) || /^comment\b|\b(open(ed|ing)|forward|b\/f)\b/i.test(description)
  );
}

/** The text of a row that only carries on the description above it. */
export function continuationOf(cells: readonly string[], { layout }: CellReader): string | undefined {
  const isOnlyDescription = cells.every(
    (cell, index) => isPlaceholder(cell) || layout.description.some((column) => column.index === index),
  );
  return isOnlyDescription && cells.length > 1 ? cells.filter((cell) => !isPlaceholder(cell)).join(" ") : undefined;
}
