import type { Day } from "../../values/calendar.js";
import { groupBy } from "../../values/collections.js";
import type { Cadence } from "./cadences.js";
import { areWithin, type Charge, type Strand } from "./rhythm.js";

/** Charges at one price. Fewer than three have no cadence of their own, but may begin or continue a strand. */
export interface Piece<C extends Charge> {
  readonly cadence?: Cadence;
  readonly members: readonly C[];
}

/** Forward or back in time. */
type Direction = 1 | -1;

const MAX_SLIP_AT_PRICE_STEP_DAYS = 5;

/** Lengthens each strand with the pieces that take up its beat at another price. */
export function joinPieces<C extends Charge>(
  strands: readonly Strand<C>[],
  short: readonly Piece<C>[],
  isShop: boolean,
): Strand<C>[] {
  const pieces: Piece<C>[] = [...strands, ...short];
  const byFirstDay = groupBy(pieces, (piece) => edgeOf(piece, -1).day);
  const byLastDay = groupBy(pieces, (piece) => edgeOf(piece, 1).day);
  const used = new Set<Piece<C>>();

  function neighbour(from: Piece<C>, cadence: Cadence, direction: Direction, beats: number): Piece<C> | undefined {
    const edge = edgeOf(from, direction);
    const due = Math.round(edge.day + direction * beats * cadence.days);
    const continues = (piece: Piece<C>, slipDays: number): boolean => {
      if (used.has(piece) || !keeps(piece, cadence)) return false;
      const { size } = piece.members[0];
      if (beats > 1) return piece.members.length > 1 && areWithin(size, edge.size, 50n);
      if (!isShop || piece.members.length > 1) return areWithin(size, edge.size, 100n);
      // At a shop some single purchase is bound to fall near the day, so only a small, punctual rise will do.
      const isRise = direction === 1 && size > edge.size && areWithin(size, edge.size, 25n);
      return isRise && from.cadence !== undefined && slipDays <= 1;
    };
    for (const day of daysAround(due, Math.min(cadence.slipDays, MAX_SLIP_AT_PRICE_STEP_DAYS))) {
      const candidates = (direction === 1 ? byFirstDay : byLastDay).get(day);
      const found = candidates?.find((piece) => continues(piece, Math.abs(day - due)));
      if (found !== undefined) return found;
    }
    return undefined;
  }

  function onwards(strand: Strand<C>, direction: Direction): C[] {
    const next = (from: Piece<C>): Piece<C> | undefined =>
      neighbour(from, strand.cadence, direction, 1) ?? neighbour(from, strand.cadence, direction, 2);
    const found: Piece<C>[] = [];
    for (let piece = next(strand); piece !== undefined; piece = next(piece)) {
      used.add(piece);
      found.push(piece);
    }
    return found.flatMap(({ members }) => members);
  }

  return strands.flatMap((strand) => {
    if (used.has(strand)) return [];
    used.add(strand);
    const members = [...strand.members, ...onwards(strand, 1), ...onwards(strand, -1)];
    return [{ cadence: strand.cadence, members: members.sort((a, b) => a.day - b.day) }];
  });
}

/** The last charge going forward in time, the first going back. */
function edgeOf<C extends Charge>({ members }: Piece<C>, direction: Direction): C {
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
