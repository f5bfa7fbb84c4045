import { abs, type Decimal, unitsAt } from "../values/decimal.js";

/** How well some amounts explain a running balance. A step leads from one printed balance to the next. */
export interface Proof {
  readonly steps: number;
  readonly confirmed: number;
  readonly newestFirst: boolean | undefined;
  /** The balance falls where the amounts are positive. */
  readonly opposite: boolean;
}

export interface BalanceRun {
  readonly amounts: readonly Decimal[];
  readonly balances: readonly (Decimal | undefined)[];
  /** Rows of one account and currency share a key. */
  readonly keys: readonly string[];
}

/** Calls `step` with each balance's change, the sum of the amounts that led to it, and the last of those rows. */
function walk(
  { amounts, balances, keys }: BalanceRun,
  backward: boolean,
  step: (change: bigint, moved: bigint, row: number) => void,
): void {
  const scale = [...amounts, ...balances].reduce((most, value) => Math.max(most, value?.scale ?? 0), 0);
  const open = new Map<string, { balance: bigint; moved: bigint }>();
  for (let count = 0; count < amounts.length; count++) {
    const row = backward ? amounts.length - 1 - count : count;
    const [last, printed] = [open.get(keys[row]), balances[row]];
    if (last) last.moved += unitsAt(amounts[row], scale);
    if (!printed) continue;
    const balance = unitsAt(printed, scale);
    // Nothing moved and nothing changed: any two columns of zeros would pass.
    if (last && (last.moved !== 0n || balance !== last.balance)) step(balance - last.balance, last.moved, row);
    open.set(keys[row], { balance, moved: 0n });
  }
}

export function prove(chain: BalanceRun): Proof {
  const [forward, backward] = [false, true].map((isBackward) => {
    const tally = { steps: 0, same: 0, opposite: 0 };
    walk(chain, isBackward, (change, moved) => {
      tally.steps++;
      if (change === moved) tally.same++;
      else if (change === -moved) tally.opposite++;
    });
    return tally;
  });
  // Equal amounts fit both "forward" and "backward and opposite"; the plain reading wins a tie.
  const opposite = Math.max(forward.opposite, backward.opposite) > Math.max(forward.same, backward.same);
  const [down, up] = opposite ? [forward.opposite, backward.opposite] : [forward.same, backward.same];
  return {
    steps: (up > down ? backward : forward).steps,
    confirmed: Math.max(down, up),
    newestFirst: up === down ? undefined : up > down,
    opposite,
  };
}

export function holds(proof: Proof | undefined): proof is Proof {
  return proof !== undefined && proof.confirmed > 0 && (proof.confirmed * 2 >= proof.steps || proof.confirmed >= 5);
}

/** For amounts printed without a sign: whether the balance rose at each row whose size explains its change. */
export function risesBySize(chain: BalanceRun): Map<number, boolean> {
  const [forward, backward] = [false, true].map((isBackward) => {
    const rises = new Map<number, boolean>();
    walk(chain, isBackward, (change, moved, row) => {
      if (abs(change) === abs(moved)) rises.set(row, change > 0n);
    });
    return rises;
  });
  return backward.size > forward.size ? backward : forward;
}
