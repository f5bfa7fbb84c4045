import { isUnknownCurrency } from "../../values/currencies.js";
import { paysCard } from "../../words/wording/wording.js";
import { Entries, type Entry } from "../entries.js";
import type { Stage } from "../kinds/stage.js";
import { AGAINST, ANY_TRANSFER, NAMED, OWN_WORDING, SILENT, testimonyOf } from "./evidence.js";
import { LegFacts } from "./legs.js";
import { tieBetween } from "./ties.js";

/** Enough, unless the name on one leg is mostly paid without such an answer. */
export const LIKELY = 0.75;
/** Too little for one pair, but enough where the same two rows mirror each other again and again. */
export const DOUBTFUL = 0.5;
/** A deposit from nobody. It proves nothing, but is worth a question where it mirrors one payment again and again. */
export const FAINT = 0.25;
/** A transfer and a row that name two parties. They are one move only where they follow each other through many amounts. */
export const AS_STRANGERS = 0.1;
/** A credit on a card that reads as a shop's refund. It is a payment only where it mirrors one debit bill after bill. */
export const AS_REFUND = -0.5;

const INSTITUTION = /\bbank\b|checking|savings|banc|financ|finanz|credit(?! transfer)|kredit|card|karte|carte|\bfcu\b/i;
/** A payment to a person arrives at once. One that comes later is the friend paying back. */
const PROMPT_DAYS = 1;
const PAYOUT_DAYS = 3;

export function namesInstitution(entries: Entries, entry: Entry): boolean {
  return INSTITUTION.test(entries.fullText(entry));
}

/** One name holds the other, or both have the same two words at or near their start. */
export function nameOneParty({ parties }: LegFacts, a: Entry, b: Entry): boolean {
  const [fewer, more] = [parties.names(a), parties.names(b)].sort((one, other) => one.length - other.length);
  return (
    fewer.length > 0 &&
    (fewer.every((word) => more.includes(word)) ||
      fewer
        .slice(0, 2)
        .some((word, place) => more.includes(word) && more[more.indexOf(word) + 1] === (fewer[place + 1] ?? "")))
  );
}

/** The sum of both legs' strengths: below `SILENT` where something says otherwise. */
export function pairStrength(facts: LegFacts, a: Entry, b: Entry): number {
  const { entries, accounts } = facts.stage;
  const [first, second] = [testimonyOf(facts, a, b).strength, testimonyOf(facts, b, a).strength];
  const [strong, weak] = [Math.max(first, second), Math.min(first, second)];
  if (weak < SILENT) {
    const [debit, credit, byDebit] = entries.sign[a] < 0 ? [a, b, first] : [b, a, second];
    if (byDebit < SILENT || !facts.isUnexplainedOnCard(credit) || facts.marked(credit) === false) return AGAINST;
    return paysCard(entries.wording(debit)) ? LIKELY : AS_REFUND;
  }
  if (strong > SILENT && tieBetween(facts.stage, a, b)) return NAMED + OWN_WORDING;
  if ([a, b].every((leg) => facts.parties.hasHolder(leg))) return Math.max(strong + weak, OWN_WORDING);
  const [loud, quiet] = first > second ? [a, b] : [b, a];
  const [isLoudNameless, isQuietNameless] = [loud, quiet].map((leg) => facts.parties.strangers(leg).length === 0);
  const isEitherNameless = [isLoudNameless, isQuietNameless].includes(true);
  const isOneParty = nameOneParty(facts, a, b);
  // A rule speaks for one row, and must not take a shop's refund or the rent with it.
  // Nor does the card that topped a wallet up show which of that account's debits did it.
  const namesOnlyAnAccount = facts.marked(loud)
    ? weak === SILENT
    : facts.ownRow(loud) === "wallet" && weak <= ANY_TRANSFER;
  if (strong === NAMED && (isQuietNameless || !namesOnlyAnAccount)) return strong + weak;

  // A pot's money stays at its bank, and only now and then has an export to arrive in.
  const pots = [a, b].filter((leg) => facts.ownRow(leg) === "pot" && entries.wording(leg).move !== "own");
  if (strong < NAMED && pots.length === 1)
    return isOneParty || facts.parties.strangers(pots[0] === a ? b : a).length === 0 ? LIKELY : SILENT;
  // What leaves for an account of one's own arrives in one, whoever is named as its sender.
  const isIntoOwn = (entries.wording(loud).move === "own" || facts.isToHolder(loud)) && entries.sign[quiet] > 0;
  const daysUnderWay = (entries.date[b] - entries.date[a]) * entries.sign[b];
  if ([a, b].every((leg) => entries.wording(leg).isPersonToPerson) && weak === ANY_TRANSFER) {
    if (daysUnderWay < 0 || daysUnderWay > PROMPT_DAYS || !(isEitherNameless || isOneParty)) return AGAINST;
    return (isLoudNameless && isQuietNameless) || isIntoOwn ? strong + weak : DOUBTFUL;
  }
  if (isOneParty) {
    // Nobody else sends a sum back, whole and to another account, on the day that they get it.
    const isOneName = [a, b].every((leg) => facts.parties.names(leg).length > 1);
    if (daysUnderWay === 0 && (isOneName || entries.fullText(a) === entries.fullText(b)))
      return strong + weak + ANY_TRANSFER;
    const isFromWallet = [a, b].some((leg) => facts.providerAt(leg));
    return isFromWallet && (daysUnderWay < 0 || daysUnderWay > PAYOUT_DAYS)
      ? SILENT
      : Math.max(strong + weak, DOUBTFUL);
  }
  const faintly = facts.parties.strangers(entries.sign[a] > 0 ? a : b).length === 0 ? FAINT : SILENT;
  if (strong === SILENT) return faintly;

  const isUnusual = !facts.isRound(quiet);
  const isWithBank = (leg: Entry): boolean => namesInstitution(entries, leg);
  const ifSo = (isSound: boolean): number => (isSound ? strong + weak : DOUBTFUL);
  if (strong === NAMED && facts.marked(loud)) return isWithBank(quiet) ? strong : SILENT;
  if (strong > ANY_TRANSFER) {
    const isHinted =
      facts.mentions.hintsAt(loud, accounts.index[quiet]) || (facts.arrivesOnCard(loud) && isWithBank(quiet));
    if (
      weak > ANY_TRANSFER ||
      isQuietNameless ||
      isHinted ||
      isUnusual ||
      isIntoOwn ||
      (weak > SILENT && isWithBank(quiet))
    )
      return strong + weak;
    // Where a bank calls every payment a transfer, its payee column says who was paid.
    return weak > SILENT && entries.text(quiet, "payee") === "" && !entries.wording(quiet).isScheduled
      ? LIKELY
      : DOUBTFUL;
  }
  if (weak === SILENT)
    return isQuietNameless
      ? ifSo(isLoudNameless || isWithBank(loud) || isUnusual)
      : faintly || (entries.sign[loud] < 0 ? AS_STRANGERS : SILENT);
  if (isEitherNameless) return strong + weak;
  if ([a, b].every((leg) => entries.text(leg, "payee") !== "")) return AS_STRANGERS;
  return ifSo([a, b].some(isWithBank) || isUnusual);
}

/** Whether two rows have the accounts, amounts and currencies of a transfer, with or without their stated fees. */
export function couldPair(stage: Stage, a: Entry, b: Entry): boolean {
  const { entries, accounts } = stage;
  return (
    accounts.index[a] !== accounts.index[b] && entries.moved(a) === -entries.moved(b) && mayShareCurrency(stage, a, b)
  );
}

export function mayShareCurrency({ currencies }: Stage, a: Entry, b: Entry): boolean {
  return currencies.index[a] === currencies.index[b] || [a, b].some((leg) => isUnknownCurrency(currencies.of(leg)));
}
