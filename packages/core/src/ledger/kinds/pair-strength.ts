import type { Entry } from "../entries.js";
import { partyWords } from "./plain-words.js";
import { ANY_TRANSFER, NAMED, SILENT, type TransferEvidence } from "./transfer-evidence.js";

/** Something speaks for the pair, but a row names a party that nothing ties to the other account. */
export const DOUBTFUL = 0.5;

const LENDER = /bank|banc|financ|finanz|credit|kredit|card|karte|carte|\bfcu\b/i;

/** The rent can equal a round transfer by chance, but hardly one of 612.48. */
function isRound({ stage: { entries } }: TransferEvidence, entry: Entry): boolean {
  return entries.amount[entry] % (5n * 10n ** BigInt(entries.scale)) === 0n;
}

/** Two firms may both be a "Brewing Ltd", so a shared word or two is not enough. */
function nameOneParty(one: readonly string[], other: readonly string[]): boolean {
  const [fewer, more] = one.length <= other.length ? [one, other] : [other, one];
  return (
    fewer.length > 0 && (fewer.every((word) => more.includes(word)) || (fewer[0] === more[0] && fewer[1] === more[1]))
  );
}

/** The sum of both legs' strengths: below `SILENT` where something says otherwise. */
export function pairStrength(evidence: TransferEvidence, a: Entry, b: Entry): number {
  const { entries, account } = evidence.stage;
  const { mentions } = evidence;
  const [first, second] = [evidence.legStrength(a, b), evidence.legStrength(b, a)];
  const [strong, weak] = [Math.max(first, second), Math.min(first, second)];
  if (weak < SILENT || strong === SILENT || strong === NAMED) return strong + weak;
  const [loud, quiet] = first > second ? [a, b] : [b, a];
  const [loudWords, quietWords] = [partyWords(mentions.text(loud)), partyWords(mentions.text(quiet))];
  if (nameOneParty(loudWords, quietWords)) return strong + weak;

  let isSound: boolean;
  if (strong > ANY_TRANSFER) {
    const paysLender = evidence.arrivesOnCard(loud) && LENDER.test(mentions.text(quiet));
    isSound = weak > SILENT || quietWords.length === 0 || paysLender || mentions.hintsAt(loud, account[quiet]);
    isSound ||= !isRound(evidence, quiet);
  } else if (weak === SILENT)
    isSound = quietWords.length === 0 && (loudWords.length === 0 || !isRound(evidence, quiet));
  else {
    // Where a bank calls every payment a transfer, its payee column says who was paid.
    const hasPayees = entries.text(a, "payee") !== "" && entries.text(b, "payee") !== "";
    isSound = quietWords.length === 0 || loudWords.length === 0 || (!hasPayees && !isRound(evidence, quiet));
  }
  return isSound ? strong + weak : DOUBTFUL;
}

/** Equal for pairs that run between the same two accounts under the same names. */
export function routeOf({ stage: { entries, account }, mentions }: TransferEvidence, a: Entry, b: Entry): string {
  const legs = entries.sign[a] < 0 ? [a, b] : [b, a];
  return legs.map((leg) => `${account[leg]} ${partyWords(mentions.text(leg)).slice(0, 3).join(" ")}`).join("\n");
}
