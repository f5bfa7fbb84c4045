import { type Entry, type Movement, type Settlement, type Side, sum } from "../world/history.js";
import type { Rates } from "../world/rates.js";
import type { World } from "../world/world.js";

export interface TrueMatch {
  readonly side: Side;
  readonly entries: readonly Entry[];
  readonly movements: readonly Movement[];
  readonly outcome: string;
}

const DAYS_OF_GRACE = 14;

/** The movements that some export shows. */
export function exported({ exports }: World): Set<Movement> {
  return new Set(exports.flatMap(({ lines }) => [...lines.values()]));
}

/**
 * What each payer meant, as far as the exports reach: a payment in a missing export, or in the next year, leaves its
 * entry unpaid. Rent, wages and card purchases are left out, since calling them unknown earns nothing.
 */
export function answerKey(world: World): TrueMatch[] {
  const seen = exported(world);
  const settled = world.history.settlements.flatMap((settlement): TrueMatch[] => {
    const { side, entries, payments } = settlement;
    const movements = payments.filter((payment) => seen.has(payment));
    if (movements.length === 0)
      return entries.map((entry) => ({ side, entries: [entry], movements, outcome: "unpaid" }));
    return [{ side, entries, movements, outcome: causeOf(settlement, movements, world.rates) }];
  });
  const strays = [...seen].filter(({ nature }) => nature === "stray");
  return [
    ...settled,
    ...strays.map((stray): TrueMatch => ({
      side: stray.amount > 0 ? "receivables" : "payables",
      entries: [],
      movements: [stray],
      outcome: "unknown",
    })),
  ];
}

function causeOf({ entries, quoting, isDisputed }: Settlement, payments: readonly Movement[], rates: Rates): string {
  if (entries.length > 1) return "combined_payment";
  const [{ amount: owed, isForeign }] = entries;
  const paid = Math.abs(
    sum(payments.map(({ amount, day }) => ({ amount: isForeign ? rates.valued(amount, day) : amount }))),
  );
  const off = Math.abs(paid - owed) * 100;
  const isNear = isForeign ? off <= owed * 3 : off < owed;
  if (payments.length > 1) return paid > owed && !isNear ? "duplicate" : "instalments";
  if (paid !== owed && isNear) return "fx_rounding";
  if (paid < owed) return isDisputed ? "dispute" : "partial_payment";
  if (paid > owed) return "overpayment";
  if (payments[0].day > entries[0].due + DAYS_OF_GRACE) return "timing";
  return quoting.includes(payments[0]) ? "exact" : "missing_reference";
}
