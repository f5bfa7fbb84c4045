import { isWithin } from "../../entries.js";
import type { Day } from "../../values/day.js";
import { type Decimal, ZERO } from "../../values/decimal.js";
import type { Inventory } from "../../values/inventory.js";
import { Amount, costOf, Position, unitsOf } from "../../values/position.js";
import {
  AMOUNT,
  DATE,
  DECIMAL,
  INVENTORY,
  type Parameter,
  POSITION,
  STR,
  type Type,
  type Value,
} from "../values/value.js";
import { binary, type Context, type Overload, type Overloads, ternary, unary } from "./overload.js";

/** Applies a change to all the numbers in a value of one type. */
type Mapper<Holder> = (holder: Holder, change: (number: Decimal) => Decimal) => Value;

const inPosition = ({ number, currency, cost }: Position, change: (number: Decimal) => Decimal): Position =>
  new Position(change(number), currency, cost);

function forEachHolder(
  make: <Holder extends Value>(of: Parameter<Holder>, type: Type, map: Mapper<Holder>) => Overload,
): Overload[] {
  return [
    make(DECIMAL, "decimal", (number, change) => change(number)),
    make(AMOUNT, "amount", ({ number, currency }, change) => new Amount(change(number), currency)),
    make(POSITION, "position", inPosition),
    make(INVENTORY, "inventory", (inventory, change) => inventory.map((position) => inPosition(position, change))),
  ];
}

const negated = (number: Decimal): Decimal => number.negated();

function isDebitAccount(account: string, { ledger }: Context): boolean {
  const { assets, expenses } = ledger.options.roots;
  return isWithin(account, assets) || isWithin(account, expenses);
}

/** A measure of a position, and the sum of it over an inventory. */
function measures(measure: (position: Position, context: Context) => Amount): Overload[] {
  return [
    unary(POSITION, "amount", measure),
    unary(INVENTORY, "inventory", (inventory, context) => inventory.map((position) => measure(position, context))),
  ];
}

function convert(held: Amount | Position, target: string, date: Day | null, { ledger }: Context): Amount {
  return ledger
    .prices()
    .convert(
      held instanceof Amount ? { number: held.number, currency: held.currency, cost: null } : held,
      target,
      date,
    );
}

function conversions<Holder extends Value>(
  of: Parameter<Holder>,
  type: Type,
  run: (holder: Holder, target: string, date: Day | null, context: Context) => Value,
): Overload[] {
  return [
    binary([of, STR], type, (holder, target, context) => run(holder, target, null, context)),
    ternary([of, STR, DATE], type, run),
  ];
}

function only(currency: string, inventory: Inventory): Amount {
  const held = inventory.positions().filter((position) => position.currency === currency);
  return new Amount(
    held.reduce((sum, { number }) => sum.plus(number), ZERO),
    currency,
  );
}

const inCurrency = (position: Position, currency: string): Position | null =>
  position.currency === currency ? position : null;
const currency = [unary(AMOUNT, "str", (amount) => amount.currency)];

export const POSITION_FUNCTIONS: Overloads = {
  abs: forEachHolder((of, type, map) => unary(of, type, (holder) => map(holder, (number) => number.abs()))),
  neg: forEachHolder((of, type, map) => unary(of, type, (holder) => map(holder, negated))),
  possign: forEachHolder((of, type, map) =>
    binary([of, STR], type, (holder, account, context) =>
      isDebitAccount(account, context) ? holder : map(holder, negated),
    ),
  ),
  units: measures(unitsOf),
  cost: measures(costOf),
  value: [
    ...measures((position, { ledger }) => ledger.prices().value(position, null)),
    binary([POSITION, DATE], "amount", (position, date, { ledger }) => ledger.prices().value(position, date)),
    binary([INVENTORY, DATE], "inventory", (all, date, { ledger }) =>
      all.map((each) => ledger.prices().value(each, date)),
    ),
  ],
  convert: [
    ...conversions(AMOUNT, "amount", convert),
    ...conversions(POSITION, "amount", convert),
    ...conversions(INVENTORY, "inventory", (all, ...terms) => all.map((each) => convert(each, ...terms))),
  ],
  getprice: conversions(STR, "decimal", (base, quote, date, { ledger }) =>
    ledger.prices().rate(base.toUpperCase(), quote.toUpperCase(), date),
  ),
  number: [unary(AMOUNT, "decimal", (amount) => amount.number)],
  currency,
  commodity: currency,
  only: [binary([STR, INVENTORY], "amount", only)],
  empty: [unary(INVENTORY, "bool", (inventory) => inventory.size === 0)],
  filter_currency: [
    binary([POSITION, STR], "position", inCurrency),
    binary([INVENTORY, STR], "inventory", (all, wanted) => all.map((each) => inCurrency(each, wanted))),
  ],
};
