import { type Cadence, YEARLY } from "./cadences.js";
import { areWithin, type Charge } from "./rhythm.js";

export interface PriceStep<C extends Charge> {
  readonly before: C;
  readonly after: C;
}

/** A renewal may cost more every time and still have a price. */
const MAX_YEARLY_RISE_PERCENT = 25n;

/** Where the price changed, or null for a bill whose amount varies. One odd charge between equal ones is no change. */
export function priceSteps<C extends Charge>(members: readonly C[], cadence: Cadence): PriceStep<C>[] | null {
  const usual = members.filter(({ size }, index) => {
    const before = members[index - 1]?.size;
    return before === undefined || before === size || before !== members[index + 1]?.size;
  });
  const steps = usual
    .slice(1)
    .flatMap((after, index) => (after.size === usual[index].size ? [] : [{ before: usual[index], after }]));
  if (cadence === YEARLY) {
    const rises = ({ before, after }: PriceStep<C>): boolean =>
      after.size > before.size && areWithin(before.size, after.size, MAX_YEARLY_RISE_PERCENT);
    if (steps.every(rises)) return steps;
  }
  const oddCharges = members.length - usual.length;
  const changesAllowed = Math.max(members.length > 2 ? 1 : 0, (members.length - 1) / 3);
  return steps.length + oddCharges * 1.5 <= changesAllowed ? steps : null;
}
