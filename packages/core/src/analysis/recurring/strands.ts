import { groupBy } from "../../values/collections.js";
import { MONTHLY } from "./cadences.js";
import { joinPieces, type Piece } from "./join-pieces.js";
import { bestRhythm, type Charge, follow, isRegular, type Rhythm, type Strand } from "./rhythm.js";

const MAX_PARALLEL_STRANDS = 3;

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
