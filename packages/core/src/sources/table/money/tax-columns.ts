import { abs, add, type Decimal, subtract, ZERO } from "../../../values/decimal.js";
import { taxWordsOf } from "../../../words/tables/vocabulary.js";
import { type Column, has, type Pins } from "../structure/columns.js";
import { parseAnyAmount } from "./parse-amount.js";

/** "VAT 19%" heads the tax at that rate, and "VAT %" heads the rate. */
const BARE_PERCENT = /(?<!\d ?)%/;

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

/** Whether in most rows the parts add up to the whole, but for a rounding in the last place. */
function addUp(parts: readonly Column[], whole: Column): boolean {
  const sizeAt = (column: Column, row: number): Decimal => {
    const { units, scale } = parseAnyAmount(column.cells[row]) ?? ZERO;
    return { units: abs(units), scale };
  };
  const agreeing = whole.cells.filter((_, row) => {
    const sum = parts.reduce((total, part) => add(total, sizeAt(part, row)), ZERO);
    const off = subtract(sum, sizeAt(whole, row));
    return abs(off.units) <= 1n;
  });
  return agreeing.length * 2 > whole.cells.length;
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
  for (const net of nets) {
    const tax = taxes.find((column) => addUp([net, column], amount));
    if (tax) return { net: [net], tax: [tax] };
    // With a column for each rate, the tax is what the total has over the net.
    if (taxes.length > 1 && addUp([net, ...taxes], amount)) return { net: [net] };
  }
  // The mapping chose the net over a total that the file has, so the tax is neither in the amount nor to be added.
  if (others.some((total) => taxes.some((tax) => addUp([amount, tax], total))) && namesNet(amount)) return {};
  const amounts = taxes.filter((column) => !holdsRates(column));
  const tax = amounts.length === 1 ? amounts : amounts.filter((column) => has(column, "gross")).slice(0, 1);
  // "Net amount" beside a subtotal is what is left to pay, and no sign that the tax is still to add.
  const net = named.length === 0 && namesNet(amount) ? [amount] : named.slice(0, 1);
  return { net, tax };
}
