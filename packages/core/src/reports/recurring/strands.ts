import { groupBy } from "../../values/collections.js";
import type { Day } from "../../values/calendar.js";
import { type Cadence, MONTHLY } from "./cadences.js";
import { areWithin, bestRhythm, type Charge, follow, isRegular, type Rhythm } from "./rhythm.js";

/** Charges of one series, among a payee's others. */
export interface Strand<C extends Charge> {
  readonly cadence: Cadence;
  readonly members: readonly C[];
}

/** Charges at one price. Fewer than three have no cadence of their own, but may begin or continue a strand. */
interface Piece<C extends Charge> {
  readonly cadence?: Cadence;
  readonly members: readonly C[];
}

const MAX_PARALLEL_STRANDS = 3;
const MAX_SLIP_AT_PRICE_STEP_DAYS = 5;

export function without<C extends Charge>(charges: readonly C[], strands: readonly Strand<C>[]): readonly C[] {
  if (strands.length === 0) return charges;
  const taken = new Set(strands.flatMap(({ members }) => members));
  return charges.filter((charge) => !taken.has(charge));
}

/** Up to three monthly series that no price tells apart, such as two phones on one plan. They must explain it all. */
export function parallelStrands<C extends Charge>(charges: readonly C[]): Rhythm<C>[] {
  const strands: Rhythm<C>[] = [];
  let rest = charges;
  while (rest.length >= 3 && strands.length < MAX_PARALLEL_STRANDS) {
    const rhythm = follow(rest, 0, MONTHLY);
    if (rhythm.members.length < 3 || !isRegular(rhythm) || rhythm.meanSlipDays > 1.7) break;
    strands.push(rhythm);
    rest = without(rest, [rhythm]);
  }
  return strands.length > 1 && rest.length <= charges.length / 10 ? strands : [];
}

/** The series among a payee's charges that a repeated price gives away, each followed through its price steps. */
export function strandsByPrice<C extends Charge>(charges: readonly C[]): Strand<C>[] {
  const rhythms: Rhythm<C>[] = [];
  const short: Piece<C>[] = [];
  for (const members of groupBy(charges, ({ size }) => size).values()) {
    if (members.length < 3) short.push({ members });
    else {
      const rhythm = bestRhythm(members);
      rhythms.push(...(rhythm === undefined ? parallelStrands(members) : [rhythm]));
    }
  }
  const others = rhythms.reduce((count, { members }) => count - members.length, charges.length);
  const strands = rhythms.filter((rhythm) => rhythm.members.length >= chargesNeeded(rhythm, others));
  return strands.length === 0 ? [] : joinPieces(strands, short, others > charges.length / 2);
}

/** The more else is bought from a payee, the likelier it is that a few equal charges line up by chance. */
function chargesNeeded({ cadence, meanSlipDays, skips, breaks }: Rhythm<Charge>, others: number): number {
  if (others < 3) return 3;
  const isExact = cadence === MONTHLY && meanSlipDays <= 1.5 && skips + breaks === 0;
  return (isExact ? 2 : 5) + String(others).length;
}

function joinPieces<C extends Charge>(
  strands: readonly Strand<C>[],
  short: readonly Piece<C>[],
  isShop: boolean,
): Strand<C>[] {
  const pieces: Piece<C>[] = [...strands, ...short];
  const byEdge = {
    1: groupBy(pieces, (piece) => edgeOf(piece, -1).day),
    [-1]: groupBy(pieces, (piece) => edgeOf(piece, 1).day),
  };
  const used = new Set<Piece<C>>();

  const neighbour = (from: Piece<C>, cadence: Cadence, direction: 1 | -1): Piece<C> | undefined => {
    const edge = edgeOf(from, direction);
    const due = Math.round(edge.day + direction * cadence.days);
    for (const day of daysAround(due, Math.min(cadence.slipDays, MAX_SLIP_AT_PRICE_STEP_DAYS))) {
      const found = byEdge[direction].get(day)?.find((piece) => {
        if (used.has(piece) || !keeps(piece, cadence)) return false;
        const { size } = piece.members[0];
        // At a shop, some single purchase is bound to fall near the day.
        if (isShop && piece.members.length === 1)
          return (
            direction === 1 &&
            from.cadence !== undefined &&
            Math.abs(day - due) <= 1 &&
            size > edge.size &&
            areWithin(size, edge.size, 25n)
          );
        return areWithin(size, edge.size, 100n);
      });
      if (found !== undefined) return found;
    }
    return undefined;
  };

  return strands.flatMap((strand) => {
    if (used.has(strand)) return [];
    used.add(strand);
    const joined: Piece<C>[] = [strand];
    for (const direction of [1, -1] as const) {
      for (
        let piece = neighbour(strand, strand.cadence, direction);
        piece;
        piece = neighbour(piece, strand.cadence, direction)
      ) {
        used.add(piece);
        joined.push(piece);
      }
    }
    return [
      { cadence: strand.cadence, members: joined.flatMap(({ members }) => members).sort((a, b) => a.day - b.day) },
    ];
  });
}

/** The last charge going forward in time, the first going back. */
function edgeOf<C extends Charge>({ members }: Piece<C>, direction: 1 | -1): C {
  return members[direction === 1 ? members.length - 1 : 0];
}

function keeps({ cadence, members }: Piece<Charge>, wanted: Cadence): boolean {
  if (cadence !== undefined) return cadence === wanted;
  return members.length === 1 || Math.abs(members[1].day - members[0].day - wanted.days) <= wanted.slipDays;
}

/** Nearest first. */
function daysAround(day: Day, reach: number): Day[] {
  const days = [day];
  for (let distance = 1; distance <= reach; distance++) days.push(day + distance, day - distance);
  return days;
}
