import type { Day } from "../../values/calendar.js";
import { type Cadence, CADENCES } from "./cadences.js";

export interface Charge {
  readonly day: Day;
  /** Without its sign, and in one scale for all the charges that are compared. */
  readonly size: bigint;
}

/** Charges of one series, among a payee's others. */
export interface Strand<C extends Charge> {
  readonly cadence: Cadence;
  readonly members: readonly C[];
}

/** The charges that keep to a cadence, and how well they do. */
export interface Rhythm<C extends Charge> extends Strand<C> {
  /** Beats with no charge. */
  readonly skips: number;
  /** Pauses, and moves to another billing day. */
  readonly breaks: number;
  readonly meanSlipDays: number;
  /** The average distance from an even grid. Slips over a weekend cancel out; those of a wrong cadence add up. */
  readonly wanderDays: number;
}

const MAX_BEATS_IN_GAP = 3;
/** One-off charges, such as a joining fee, may come before the first of the series. */
const STARTS_TRIED = 3;

/** Whether one size is at most `percent` more than the other. */
export function areWithin(a: bigint, b: bigint, percent: bigint): boolean {
  return (a > b ? a : b) * 100n <= (a > b ? b : a) * (100n + percent);
}

/** The index of the charge that falls `beats` after the one at `from`: of the same size if any, else the nearest. */
function chargeOnBeat(charges: readonly Charge[], from: number, cadence: Cadence, beats: number): number | undefined {
  const { day, size } = charges[from];
  const due = day + beats * cadence.days;
  let best: number | undefined;
  let bestCost = Infinity;
  for (let index = from + 1; index < charges.length && charges[index].day <= due + cadence.slipDays; index++) {
    const slip = Math.abs(charges[index].day - due);
    if (slip > cadence.slipDays) continue;
    const isNear = areWithin(size, charges[index].size, 50n);
    const cost = slip + (charges[index].size === size ? 0 : isNear ? 100 : 200);
    if (cost < bestCost && (isNear || beats === 1)) [best, bestCost] = [index, cost];
  }
  return best;
}

/** Walks from beat to beat. Where no charge falls on one, it starts again at the next charge. */
export function follow<C extends Charge>(charges: readonly C[], start: number, cadence: Cadence): Rhythm<C> {
  const stretches: C[][] = [[charges[start]]];
  let at = start;
  while (at < charges.length) {
    let next: number | undefined;
    for (let beats = 1; beats <= MAX_BEATS_IN_GAP; beats++) next ??= chargeOnBeat(charges, at, cadence, beats);
    if (next === undefined) {
      const earliest = charges[at].day + cadence.days / 2;
      for (next = at + 1; next < charges.length && charges[next].day < earliest;) next++;
      stretches.push([]);
    }
    at = next;
    if (at < charges.length) stretches[stretches.length - 1].push(charges[at]);
  }
  // A lone charge belongs to the series only at its price: a payment made late, or a subscription taken up again.
  const kept = stretches.filter(
    (stretch, index) =>
      stretch.length > 1 ||
      (stretch.length === 1 &&
        (stretch[0].size === stretches[index - 1]?.at(-1)?.size ||
          stretch[0].size === stretches[index + 1]?.at(0)?.size)),
  );
  return measure(kept, cadence);
}

function measure<C extends Charge>(stretches: readonly (readonly C[])[], cadence: Cadence): Rhythm<C> {
  let [skips, slip, wander] = [0, 0, 0];
  for (const stretch of stretches) {
    const offsets = [0];
    for (let index = 1; index < stretch.length; index++) {
      const gap = stretch[index].day - stretch[index - 1].day;
      const beats = Math.round(gap / cadence.days);
      skips += beats - 1;
      slip += Math.abs(gap - beats * cadence.days);
      offsets.push(offsets[index - 1] + gap - beats * cadence.days);
    }
    const centre = offsets.reduce((sum, offset) => sum + offset) / offsets.length;
    for (const offset of offsets) wander += Math.abs(offset - centre);
  }
  const members = stretches.flat();
  return {
    cadence,
    members,
    skips,
    breaks: stretches.length - 1,
    meanSlipDays: slip / (members.length - stretches.length),
    wanderDays: wander / members.length,
  };
}

/** Whether a rhythm is too regular to be chance. The fewer its charges, the fewer flaws it may have. */
export function isRegular({ cadence, members, skips, breaks, meanSlipDays, wanderDays }: Rhythm<Charge>): boolean {
  const gaps = members.length - 1;
  const isFrequent = cadence.perYear > 12;
  // A bill every 30 days drifts through the month, but each of its gaps is punctual.
  const keepsTime = wanderDays <= cadence.meanSlipDays || (cadence.name === "monthly" && meanSlipDays <= 1);
  // Days that scatter around a fixed one make uneven gaps, but a long run of them is no chance.
  const isAnchored = gaps >= 8 && skips + breaks <= gaps / 8 && wanderDays <= cadence.meanSlipDays * 0.8;
  const slipAllowed = cadence.meanSlipDays * (isAnchored ? 1.4 : isFrequent && gaps < 4 ? 0.6 : 1);
  const flawsAllowed = meanSlipDays <= cadence.meanSlipDays / 2 ? gaps / 3 : gaps / 5;
  return gaps > 0 && keepsTime && meanSlipDays <= slipAllowed && skips + breaks * 1.5 <= flawsAllowed;
}

/** The regular rhythm that takes in most of the charges, which are in order of day, leaving few one-offs. */
export function bestRhythm<C extends Charge>(charges: readonly C[]): Rhythm<C> | undefined {
  if (charges.length < 3) return undefined;
  let best: Rhythm<C> | undefined;
  const spanDays = charges[charges.length - 1].day - charges[0].day;
  for (const cadence of CADENCES) {
    const oneOffsAllowed = Math.floor(charges.length / (cadence.perYear > 13 ? 7 : 4));
    if (charges.length - oneOffsAllowed > spanDays / (cadence.days - cadence.slipDays) + 1) continue;
    if (gapsOfOneBeat(charges, cadence) * 4 < charges.length - 1) continue;
    for (let start = 0; start < STARTS_TRIED && start <= oneOffsAllowed; start++) {
      const rhythm = follow(charges, start, cadence);
      if (charges.length - rhythm.members.length > oneOffsAllowed || !isRegular(rhythm)) continue;
      if (best === undefined || flawsOf(rhythm) < flawsOf(best)) best = rhythm;
    }
  }
  return best;
}

/** Most payees are shops, and this rules them out far faster than following each cadence. */
function gapsOfOneBeat(charges: readonly Charge[], { days, slipDays }: Cadence): number {
  let count = 0;
  for (let index = 1; index < charges.length; index++)
    if (Math.abs(charges[index].day - charges[index - 1].day - days) <= slipDays) count++;
  return count;
}

function flawsOf({ members, skips, breaks, wanderDays }: Rhythm<Charge>): number {
  // A joining fee or a bonus can fall on a beat just before the series begins.
  const startsOddly = members[1].size === members.at(2)?.size && !areWithin(members[0].size, members[1].size, 100n);
  return wanderDays + skips / 4 + breaks + (startsOddly ? 3 : 0) - members.length;
}
