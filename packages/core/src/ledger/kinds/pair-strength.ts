import type { Entry } from "../entries.js";
import { partyWords } from "../../words/wording/plain-words.js";
import { ANY_TRANSFER, NAMED, SILENT, type TransferEvidence } from "./transfer-evidence.js";

/** Too little for one pair, but enough where the same two rows mirror each other again and again. */
export const DOUBTFUL = 0.5;

const INSTITUTION = /\bbank\b|checking|savings|banc|financ|finanz|credit|kredit|card|karte|carte|\bfcu\b/i;

/** Two firms may both be a "Brewing Ltd", so a shared word or two is not enough. */
function nameOneParty(one: readonly string[], other: readonly string[]): boolean {
  const [fewer, more] = one.length <= other.length ? [one, other] : [other, one];
  return (
    fewer.length > 0 && (fewer.every((word) => more.includes(word)) || (fewer[0] === more[0] && fewer[1] === more[1]))
  );
}

/** The sum of both legs' strengths: below `SILENT` where something says otherwise. */
export function pairStrength(evidence: TransferEvidence, a: Entry, b: Entry): number {
  const { entries, accounts } = evidence.stage;
  const { mentions } = evidence;
  const [first, second] = [evidence.legStrength(a, b), evidence.legStrength(b, a)];
  const [strong, weak] = [Math.max(first, second), Math.min(first, second)];
  if (weak < SILENT || strong === NAMED) return strong + weak;
  const [loud, quiet] = first > second ? [a, b] : [b, a];
  const [loudWords, quietWords] = [partyWords(mentions.text(loud)), partyWords(mentions.text(quiet))];
  if (nameOneParty(loudWords, quietWords)) return Math.max(strong + weak, DOUBTFUL);
  if (strong === SILENT) return SILENT;

  const isUnusual = !evidence.isRound(quiet);
  const isWithBank = (leg: Entry): boolean => INSTITUTION.test(mentions.text(leg));
  const ifSo = (isSound: boolean): number => (isSound ? strong + weak : DOUBTFUL);
  if (strong > ANY_TRANSFER) {
    const isHinted =
      mentions.hintsAt(loud, accounts.index[quiet]) || (evidence.arrivesOnCard(loud) && isWithBank(quiet));
    return ifSo(weak > SILENT || quietWords.length === 0 || isHinted || isUnusual);
  }
  if (weak === SILENT)
    return quietWords.length > 0 ? SILENT : ifSo(loudWords.length === 0 || isWithBank(loud) || isUnusual);
  if (quietWords.length === 0 || loudWords.length === 0) return strong + weak;
  // Where a bank calls every payment a transfer, its payee column says who was paid.
  if (entries.text(a, "payee") !== "" && entries.text(b, "payee") !== "") return SILENT;
  return ifSo(isWithBank(a) || isWithBank(b) || isUnusual);
}

/** Equal for pairs that run between the same two accounts under the same names. */
export function routeOf({ stage: { entries, accounts }, mentions }: TransferEvidence, a: Entry, b: Entry): string {
  const legs = entries.sign[a] < 0 ? [a, b] : [b, a];
  return legs.map((leg) => `${accounts.index[leg]} ${partyWords(mentions.text(leg)).slice(0, 3).join(" ")}`).join("\n");
}
