import { groupBy } from "../../values/collections.js";
import { MONTHLY, YEARLY } from "./cadences.js";
import { priceSteps } from "./prices.js";
import { areWithin, bestRhythm, type Charge, type Rhythm, type Strand } from "./rhythm.js";
import { parallelStrands, strandsByPrice, without } from "./strands.js";

/** What the wording and the direction of a payee's rows say about them. */
export interface Nature {
  readonly isIncome: boolean;
  /** A direct debit, a standing order, a subscription or pay: nobody chose the day each time. */
  readonly isScheduled: boolean;
}

/** The recurring series among one payee's charges in one account, currency and direction, given in order of day. */
export function findSeries<C extends Charge>(charges: readonly C[], nature: Nature): Strand<C>[] {
  const whole = bestRhythm(charges);
  const single = whole !== undefined && isSeries(whole, nature) ? whole : undefined;
  const found =
    single !== undefined && !mayBeSeveral(single, charges, nature) ? [single] : severalSeries(charges, single, nature);
  const rest = without(charges, found);
  const beside = found.length > 0 && rest.length >= 3 ? strandsByPrice(rest) : [];
  return [...found, ...beside, ...yearlyPairs(without(rest, beside), nature)];
}

/** Two monthly subscriptions at different prices look like one bill twice a month. Pay that varies a little does not. */
function mayBeSeveral({ cadence, members }: Rhythm<Charge>, charges: readonly Charge[], { isIncome }: Nature): boolean {
  // The walk may have crossed from a subscription that stopped to one that went on.
  if (charges.length - members.length >= 3) return true;
  if (cadence.perYear <= 13 || priceSteps(members, cadence) !== null) return false;
  return !isIncome || !areAlike(members, 50n);
}

function severalSeries<C extends Charge>(
  charges: readonly C[],
  single: Rhythm<C> | undefined,
  nature: Nature,
): Strand<C>[] {
  const strands = strandsByPrice(charges);
  const rest = without(charges, strands);
  const varying = strands.length > 0 ? bestRhythm(rest) : undefined;
  if (varying !== undefined && isSeries(varying, nature)) strands.push(varying);
  if (single !== undefined)
    return strands.length > 1 && without(charges, strands).length <= charges.length / 7 ? strands : [single];
  if (strands.length > 0) return strands;
  return parallelStrands(charges).filter(
    (strand) => nature.isScheduled || priceSteps(strand.members, MONTHLY) !== null,
  );
}

function isSeries(rhythm: Rhythm<Charge>, { isIncome, isScheduled }: Nature): boolean {
  const { cadence, members, skips, breaks, meanSlipDays } = rhythm;
  if (members.length < 3) return false;
  if (priceSteps(members, cadence) !== null || isScheduled) return true;
  // The Saturday shop keeps a rhythm too. Without a price or a bank's word for it, it is a habit.
  if (cadence.perYear > 12 && !isIncome) return false;
  return (
    members.length > 5 ||
    (skips + breaks === 0 && meanSlipDays <= cadence.meanSlipDays * 0.7 && areAlike(members, 150n))
  );
}

function areAlike(charges: readonly Charge[], percent: bigint): boolean {
  return charges.every(({ size }, index) => index === 0 || areWithin(size, charges[index - 1].size, percent));
}

const MAX_CHARGES_BESIDE_RENEWAL = 2;
const MAX_RENEWALS = 20;
const MAX_SLIP_OF_CHANGED_RENEWAL_DAYS = 4;

/** Two charges a year apart are a renewal where the payee is not otherwise a habit. */
function yearlyPairs<C extends Charge>(charges: readonly C[], { isScheduled }: Nature): Strand<C>[] {
  if (charges.length > MAX_RENEWALS * 2 + MAX_CHARGES_BESIDE_RENEWAL) return [];
  const slipOf = ([first, second]: readonly C[]): number => Math.abs(second.day - first.day - YEARLY.days);
  if (charges.length === 2 && charges[0].size !== charges[1].size) {
    const isRenewal = isScheduled
      ? slipOf(charges) <= YEARLY.meanSlipDays && areAlike(charges, 50n)
      : slipOf(charges) <= MAX_SLIP_OF_CHANGED_RENEWAL_DAYS && priceSteps(charges, YEARLY) !== null;
    return isRenewal ? [{ cadence: YEARLY, members: charges }] : [];
  }
  const pairs = [...groupBy(charges, ({ size }) => size).values()].filter(
    (members) => members.length === 2 && slipOf(members) <= YEARLY.meanSlipDays,
  );
  return charges.length - pairs.length * 2 > MAX_CHARGES_BESIDE_RENEWAL
    ? []
    : pairs.map((members) => ({ cadence: YEARLY, members }));
}
