import { abs, add, type Decimal, subtract, ZERO } from "../../../values/decimal.js";
import { taxWordsOf } from "../../../words/tables/vocabulary.js";
import { best, countOf } from "../csv/sample.js";
import { type Column, has, type Pins } from "../structure/columns.js";
import { parseAnyAmount } from "./parse-amount.js";

/** "VAT 19%" heads the tax at that rate, and "VAT %" heads the rate. */
const BARE_PERCENT = /(?<!\d ?)%/;
const MAX_TRIED = 12;

function namesTax(column: Column): boolean {
  const words = new Set(taxWordsOf(column.name));
  return words.has("tax") && words.size === 1 && !BARE_PERCENT.test(column.name);
}

function namesNet({ name }: Column): boolean {
  const words = new Set(taxWordsOf(name));
  return words.has("net") && !words.has("gross") && !words.has("other");
}

/** Whether a column of a list of invoices holds amounts of tax, by its header. */
export function holdsTax(column: Column): boolean {
  return namesTax(column) && !column.filled.some((cell) => cell.includes("%"));
}

/** The share of rows in which the parts add up to the whole, but for a rounding in the last place. */
function agreement(parts: readonly Column[], whole: Column): number {
  const sizeAt = (column: Column, row: number): Decimal => {
    const { units, scale } = parseAnyAmount(column.cells[row]) ?? ZERO;
    return { units: abs(units), scale };
  };
  const agreeing = countOf([...whole.cells.keys()], (row) => {
    const sum = parts.reduce((total, part) => add(total, sizeAt(part, row)), ZERO);
    const off = subtract(sum, sizeAt(whole, row));
    return abs(off.units) <= 1n;
  });
  return agreeing / Math.max(1, whole.cells.length);
}

const addUp = (parts: readonly Column[], whole: Column): boolean => agreement(parts, whole) > 0.5;

const ofOneRate = (columns: readonly Column[]): Column[] => columns.filter(({ name }) => /\d ?%/.test(name));

/** The sets of these columns that may together be one figure: those of each rate, or all, as GST and PST are. */
function togetherOf(columns: readonly Column[]): Column[][] {
  return [ofOneRate(columns), [...columns]].filter(({ length }) => length > 1);
}

/** A column headed only "VAT" may hold 19 or 20 in every row, whatever the amounts are. */
function holdsRates(column: Column): boolean {
  const values = column.filled.flatMap((cell) => parseAnyAmount(cell) ?? []);
  const isRate = ({ units, scale }: Decimal): boolean => {
    const one = 10n ** BigInt(scale);
    return units >= 0n && units <= 27n * one && (units * 10n) % one === 0n;
  };
  return (
    !has(column, "amount") &&
    values.some(({ units }) => units !== 0n) &&
    values.every(isRate) &&
    new Set(column.filled).size <= 4
  );
}

/**
 * The net and tax columns of a list of invoices whose total is `amount`. Where the file has no total, `amount` is its
 * net column, and is given as `net` too.
 */
export function taxPins(numbers: readonly Column[], amount: Column | undefined): Pins {
  if (!amount) return {};
  const others = numbers.filter((column) => column !== amount);
  const taxes = others.filter(holdsTax);
  const named = others.filter(namesNet);
  const nets = [...named, ...others.filter((column) => has(column, "amount", "price") && !namesTax(column))];
  const alone = (columns: readonly Column[]): Column[][] => columns.slice(0, MAX_TRIED).map((column) => [column]);
  const pairs = [...togetherOf(named), ...alone(nets)].flatMap((net) =>
    [...togetherOf(taxes), ...alone(taxes)].map((tax) => ({ net, tax })),
  );
  const pair = best(pairs, ({ net, tax }) => agreement([...net, ...tax], amount));
  if (pair && addUp([...pair.net, ...pair.tax], amount)) return pair;
  // The mapping chose the net over a total that the file has, so the tax is neither in the amount nor to be added.
  if (others.some((total) => taxes.some((tax) => addUp([amount, tax], total))) && namesNet(amount)) return {};
  const amounts = taxes.filter((column) => !holdsRates(column));
  const totalTax = amounts.filter((column) => has(column, "gross")).slice(0, 1);
  const tax = amounts.length === 1 ? amounts : totalTax.length > 0 ? totalTax : ofOneRate(amounts);
  // "Net amount" beside a subtotal is what is left to pay, and no sign that the tax is still to add.
  if (named.length === 0) return { net: namesNet(amount) ? [amount] : [], tax };
  return { net: ofOneRate(named).length === named.length ? named : named.slice(0, 1), tax };
}
