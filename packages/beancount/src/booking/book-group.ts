import type { Posting } from "../entries.js";
import type { Problems } from "../problems.js";
import { isBare, isPlain, type TransactionDraft } from "../syntax/drafts.js";
import type { Options } from "../syntax/options.js";
import { ensure } from "../values/collections.js";
import type { Day } from "../values/day.js";
import { type Decimal, HALF, ZERO } from "../values/decimal.js";
import { Amount, Cost, weightOf } from "../values/position.js";
import type { CurrencyGroup, Leg } from "./currency-groups.js";
import type { Holding } from "./holding.js";
import type { Holdings } from "./holdings.js";
import { costOfOne, Sales } from "./reductions.js";
import { roundedFor, toleranceOf } from "./tolerances.js";

export interface Booking {
  readonly holdings: Holdings;
  readonly options: Options;
  readonly problems: Problems;
}

function posting(leg: Leg, number: Decimal, cost: Cost | null, price: Amount | null, isInterpolated = false): Posting {
  const { account, currency, flag, meta, line } = leg;
  return { account, number, currency, cost, price, flag, meta, line, isInterpolated };
}

function blanksIn({ number, cost, price }: Leg): number {
  const inCost = cost ? Number(!cost.each) + Number(cost.total === undefined) : 0;
  return Number(!number) + inCost + Number(price !== null && !price.number);
}

/** A leg without blanks, as a posting that makes or adds to a lot if it has a cost. */
function settled(leg: Leg, number: Decimal, currency: string, date: Day | null, isInterpolated: boolean): Posting {
  const each = leg.cost && costOfOne(leg.cost, number);
  const cost = leg.cost && each && new Cost(each, currency, leg.cost.date ?? date, leg.cost.label);
  const price = leg.price?.number ? new Amount(leg.price.number, currency) : null;
  return posting(leg, number, cost, price, isInterpolated);
}

/** Fills a leg's one blank so that it weighs `weight`. Null if it has nothing to hold; a string says why it cannot. */
function filled(
  leg: Leg,
  weight: Decimal,
  currency: string,
  entry: TransactionDraft,
  options: Options,
): Posting | string | null {
  const { number, cost, price } = leg;
  if (!number) {
    if (weight.isZero) return null;
    const rate = cost ? cost.each : price?.number;
    if (rate?.isZero) return "Cannot infer units from a total cost, or a cost or price of zero";
    const units = rate ? weight.minus(cost?.total ?? ZERO).dividedBy(rate) : weight;
    return settled(leg, roundedFor(units, toleranceOf(entry.postings, leg.currency, options)), currency, null, true);
  }
  const known = (change: Partial<Leg>): Posting => settled({ ...leg, ...change }, number, currency, entry.date, true);
  if (cost?.each && cost.total === undefined)
    return known({ cost: { ...cost, total: weight.minus(cost.each.times(number)) } });
  if (cost?.each) return "Cannot infer price for postings with units held at cost";
  if (number.isZero) return cost ? null : "Cannot infer a price for no units";
  if (cost) return known({ cost: { ...cost, each: weight.minus(cost.total ?? ZERO).dividedBy(number) } });
  return known({ price: { number: weight.dividedBy(number).abs(), currency } });
}

/** The commonest transaction, an amount and then a bare account, booked as `bookGroup` would. Null for any other. */
export function bookPair({ postings }: TransactionDraft, options: Options): Posting[] | null {
  if (postings.length !== 2 || options.defaultTolerances.size > 0 || options.toleranceMultiplier !== HALF) return null;
  const first = postings[0];
  if (!isPlain(first) || first.number.isZero || !isBare(postings[1])) return null;
  const { account, flag, meta, line } = postings[1];
  const number = first.number.negated();
  return [
    first,
    { account, number, currency: first.currency, cost: null, price: null, flag, meta, line, isInterpolated: true },
  ];
}

/** Matches sales to lots, and fills in the one number that may be blank. Null if the group cannot be booked. */
export function bookGroup(
  entry: TransactionDraft,
  { currency, legs }: CurrencyGroup,
  booking: Booking,
): Posting[] | null {
  const { holdings, options, problems } = booking;
  const fail = ({ line }: Leg, message: string): null => {
    problems.add("InterpolationError", { file: entry.file, line }, message);
    return null;
  };
  const postings: Posting[] = [];
  let sales: Map<Holding, Sales> | undefined;
  let blank: { leg: Leg; place: number } | undefined;
  for (const leg of legs) {
    if (isPlain(leg)) {
      postings.push(leg);
      continue;
    }
    const { number, cost, price } = leg;
    if (number && cost) {
      const holding = holdings.of(leg.account, leg.currency);
      const sale = ensure((sales ??= new Map()), holding, () => new Sales(holding, leg.currency));
      if (sale.reduces(number)) {
        const taken = sale.sell(number, cost);
        if (!Array.isArray(taken)) {
          problems.add(taken.type, entry, taken.message);
          return null;
        }
        if (price && !price.number) return fail(leg, "Cannot infer price for postings with units held at cost");
        const soldAt = price?.number ? new Amount(price.number, currency) : null;
        for (const part of taken) postings.push(posting(leg, part.number, part.cost, soldAt));
        continue;
      }
    }
    const blanks = blanksIn(leg);
    if (number && blanks === 0) postings.push(settled(leg, number, currency, entry.date, false));
    else if (!blank && blanks === 1) blank = { leg, place: postings.length };
    else return fail(blank?.leg ?? leg, `Too many missing numbers for currency group '${currency}'`);
  }
  if (blank) {
    const made = filled(blank.leg, residualOf(postings).negated(), currency, entry, options);
    if (typeof made === "string") return fail(blank.leg, made);
    if (made) postings.splice(blank.place, 0, made);
  }
  for (const { number, currency: commodity, cost, line } of postings) {
    if (!cost || (!number.isZero && cost.number.sign >= 0)) continue;
    const problem = number.isZero ? `Amount is zero: "0 ${commodity}"` : `Cost is negative: "${cost.toString()}"`;
    problems.add("InterpolationError", { file: entry.file, line: line ?? entry.line }, problem);
  }
  return postings;
}

/** The weight of postings that all weigh in one currency. A sum that passes through zero forgets its decimal places. */
function residualOf(postings: readonly Posting[]): Decimal {
  let sum = ZERO;
  for (const each of postings) {
    const weight = each.cost || each.price ? weightOf(each).number : each.number;
    sum = sum.isZero ? weight : sum.plus(weight);
  }
  return sum;
}
