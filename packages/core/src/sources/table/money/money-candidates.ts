import { balanceLabelOf } from "../../../words/tables/vocabulary.js";
import { type Column, distinct, fillOf, has, type Pins } from "../structure/columns.js";
import { currenciesIn, currencyNamed } from "./currency-names.js";
import { parseAnyAmount } from "./parse-amount.js";
import { shareOf } from "../csv/sample.js";

const MAX_NUMBER_COLUMNS = 12;

/** Columns that may hold a row's money, with how strongly their headers and looks suggest it. */
export interface Candidate {
  readonly amount?: Column;
  readonly debit?: Column;
  readonly credit?: Column;
  readonly isNamed: boolean;
  readonly prior: number;
}

export function columnsOf({ amount, debit, credit }: Candidate): Column[] {
  return [amount, debit, credit].filter((column) => column !== undefined);
}

export function isNonZero(cell: string): boolean {
  return /[1-9１-９]/.test(cell);
}

export function hasNegatives(column: Column): boolean {
  return column.filled.some((cell) => /^[^\d]|\D$/.test(cell) && (parseAnyAmount(cell)?.units ?? 0n) < 0n);
}

function hasFractions(column: Column): boolean {
  return column.filled.some((cell) => /[.,]\d\d?(?!\d)/.test(cell));
}

function isNumeric({ kind }: Column): boolean {
  return kind === "number" || kind === "empty";
}

export function isFee(column: Column): boolean {
  return isNumeric(column) && has(column, "fee") && !has(column, "otherNumber", "net", "code", "currency");
}

export function isBalance(column: Column): boolean {
  return (
    column.kind === "number" &&
    has(column, "balance") &&
    !has(column, "otherNumber", "direction") &&
    balanceLabelOf(column.name) !== "opening"
  );
}

/** A number under a header that we do not know, and that looks like no id, code or counter. */
export function isUnnamedNumber(column: Column): boolean {
  const namesMoney = has(column, "amount", "debit", "credit", "balance", "fee", "price");
  const namesOther = has(column, "otherNumber", "code", "id", "reference", "account", "card", "quantity", "date");
  if (column.kind !== "number" || namesMoney || namesOther) return false;
  if (column.filled.some((cell) => /\d[.,]\d|^-/.test(cell.normalize("NFKC")) && !/E\+[1-9]\d/.test(cell))) return true;
  const isCounter = column.cells.every(
    (cell) => /^[０-９]$/.test(cell) || (column.cells.length > 2 && /^\d\d?$/.test(cell)),
  );
  return (
    !isCounter &&
    !column.filled.some((cell) => /^'?0\d|\d{10}|E\+/.test(cell)) &&
    (distinct(column) > 1 || column.filled.length < 3)
  );
}

function rankOf(column: Column, columns: readonly Column[]): number {
  const beside = columns.at(column.index + 1);
  // "Billed amount (in USD)" beside "Billed amount" is there for comparison only.
  const isEquivalent = columns.some(
    (other) =>
      other !== column && has(other, "amount") && has(other, "settled") && column.name.startsWith(`${other.name} `),
  );
  const isBesideOneCurrency =
    beside && distinct(beside) === 1 && fillOf(beside) === 1 && currencyNamed(beside.filled[0]);
  return (
    (has(column, "foreign") ? -3 : has(column, "settled", "account") ? 2 : 0) +
    // Net of fees is what moved, and net of tax is not.
    (/\b(?:ht|ex[ck]l)/i.test(column.name) ? -5 : has(column, "net") ? 1 : 0) +
    (has(column, "otherNumber", "price") ? -5 : 0) +
    (has(column, "currency") && !has(column, "settled", "account", "foreign") ? -1.5 : 0) +
    (currenciesIn(column.name).length === 0 ? 0 : isEquivalent ? -3 : 1) +
    (isBesideOneCurrency ? 0.6 : 0)
  );
}

function gapOf(...sides: Column[]): number {
  return shareOf(sides[0].cells, (_, row) => !sides.some(({ cells }) => /[\d０-９]/.test(cells[row])));
}

function overlapOf(a: Column, b: Column): number {
  return shareOf(a.cells, (cell, row) => isNonZero(cell) && isNonZero(b.cells[row]));
}

function mayHoldMoney(column: Column): boolean {
  if (!isNumeric(column) || isFee(column) || has(column, "balance", "id", "due")) return false;
  if (has(column, "code") && !(has(column, "amount") && has(column, "debit", "credit"))) return false;
  return (
    column.kind !== "empty" || has(column, "amount") || !has(column, "currency", "date", "type", "account", "card")
  );
}

function namedCandidates(columns: readonly Column[]): Candidate[] {
  const usable = columns.filter(mayHoldMoney).slice(0, 100);
  const outgoing = usable.filter((column) => has(column, "debit") && !has(column, "credit"));
  // "Payments" go out beside "Deposits", but come in beside "Charges".
  const repayments =
    usable.some((column) => has(column, "credit")) || outgoing.length !== 2
      ? []
      : outgoing.filter(({ name }) => /^payments?$/i.test(name));
  const debits = outgoing.filter((column) => !repayments.includes(column));
  const credits = [...repayments, ...usable.filter((column) => has(column, "credit") && !has(column, "debit"))];
  const pairs = debits.slice(0, 4).flatMap((debit) =>
    credits.slice(0, 4).map((credit) => ({
      debit,
      credit,
      isNamed: true,
      prior:
        10.75 +
        Math.min(rankOf(debit, columns), rankOf(credit, columns)) -
        8 * gapOf(debit, credit) -
        3 * overlapOf(debit, credit) -
        Math.min(Math.abs(debit.index - credit.index) - 1, 2) * 0.6,
    })),
  );
  const paired = pairs.length > 0 ? [...debits, ...credits] : [];
  const singles = usable
    .filter((column) => has(column, "amount", "debit", "credit", "spending") && !paired.includes(column))
    .filter((column) => column.kind === "number" || column.cells.length === 0)
    .map((amount) => ({
      amount,
      isNamed: true,
      prior:
        10 +
        rankOf(amount, columns) -
        8 * gapOf(amount) +
        (hasNegatives(amount) ? 0.25 : pairs.length > 0 ? -3 : 0) -
        (has(amount, "debit") === has(amount, "credit") ? 0 : 1) -
        6 * shareOf(amount.filled, (cell) => !isNonZero(cell)),
    }));
  return [...pairs, ...singles];
}

function unnamedCandidates(columns: readonly Column[]): Candidate[] {
  const numbers = columns.filter(isUnnamedNumber).slice(0, MAX_NUMBER_COLUMNS);
  const looks = (column: Column): number => (hasFractions(column) ? 2 : 0) + (hasNegatives(column) ? 1 : 0);
  const singles = numbers.map((amount) => ({
    amount,
    isNamed: false,
    prior: 2 + looks(amount) - 8 * gapOf(amount) - (amount.filled.some(isNonZero) ? 0 : 4),
  }));
  // One side's header may be known and the other's not.
  const sides = columns.filter(
    (column) => numbers.includes(column) || (column.kind === "number" && has(column, "debit", "credit")),
  );
  const pairs = sides.flatMap((first, at) =>
    sides.slice(at + 1, at + 3).flatMap((second) => {
      if (overlapOf(first, second) > 0 || ![first, second].every(({ filled }) => filled.some(isNonZero))) return [];
      const isSwapped =
        has(first, "credit") ||
        (has(second, "debit") && !has(first, "debit")) ||
        (hasNegatives(second) && !hasNegatives(first));
      const [debit, credit] = isSwapped ? [second, first] : [first, second];
      const halfNamed = has(first, "debit", "credit") === has(second, "debit", "credit") ? 0 : 4;
      const prior = 3.5 + halfNamed + Math.max(looks(first), looks(second)) - 8 * gapOf(first, second);
      return [{ debit, credit, isNamed: halfNamed > 0, prior }];
    }),
  );
  return [...pairs, ...singles];
}

/** The likeliest first. */
export function candidatesOf(columns: readonly Column[], pins: Pins): Candidate[] {
  const [amount, debit, credit] = [pins.amount?.at(0), pins.debit?.at(0), pins.credit?.at(0)];
  if (amount ?? (debit && credit)) return [{ amount, debit, credit, isNamed: true, prior: 20 }];
  const taken = Object.entries(pins).flatMap(([key, pinned]) => (key === "debit" || key === "credit" ? [] : pinned));
  const all = [...namedCandidates(columns), ...unnamedCandidates(columns)]
    .filter((candidate) => !columnsOf(candidate).some((column) => taken.includes(column)))
    .toSorted((a, b) => b.prior - a.prior);
  // With no number anywhere, the column named as the amount is the one whose cells are at fault.
  const unreadable = columns.filter(
    (column) => has(column, "amount") && column.kind === "text" && !has(column, "type", "description", "date"),
  );
  if (unreadable.length === 1 && !columns.some(({ kind }) => kind === "number") && all.length === 0)
    return [{ amount: unreadable[0], isNamed: true, prior: 10 }];
  if (!debit && !credit)
    return all
      .filter((candidate) => (candidate.amount ? !pins.amount : !pins.debit && !pins.credit))
      .slice(0, MAX_NUMBER_COLUMNS);
  const pinned = debit ?? credit;
  const pair = all.find((other) => !other.amount && columnsOf(other).some((side) => side === pinned));
  const partner = pair && !(pins.debit && pins.credit) ? columnsOf(pair).find((side) => side !== pinned) : undefined;
  return [{ debit: debit ?? partner, credit: credit ?? partner, isNamed: true, prior: 20 }];
}
