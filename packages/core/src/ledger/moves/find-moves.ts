import type { Entry } from "../entries.js";
import { pairEqualLegs } from "./equal-legs.js";
import { namedAccount } from "./evidence.js";
import { moveConvertedPurchases, pairTiedRows } from "./exchanges.js";
import { findFundingDebits } from "./funded-purchases.js";
import { holdersShownBy } from "./holders.js";
import { LegFacts } from "./legs.js";
import { NO_ACCOUNT } from "./mentions.js";
import { type Legs, type MoveReason, Moves } from "./move.js";
import { LIKELY, pairStrength } from "./pair-strength.js";
import { Routes } from "./routes.js";
import { pairUnequalLegs } from "./unequal-legs.js";

export interface FoundMoves {
  readonly moves: Moves;
  /** Rows in two accounts that are probably one move, of which one or both are still counted. */
  readonly probable: readonly Legs[];
  /** Rows that read as the user's own money moving, and are no transfer for want of another leg. In order. */
  readonly loose: readonly Entry[];
}

/** From the surest evidence to the least: the user's word, ties, equal amounts, unequal ones, and last one leg alone. */
export function findMoves(facts: LegFacts): FoundMoves {
  const { stage } = facts;
  const { entries, overrides } = stage;
  const moves = new Moves(stage);
  for (const [a, b] of overrides.pairs.toReversed())
    if (a !== b && moves.isFree(a) && moves.isFree(b)) moves.pair(a, b, "paired_by_user");
  pairTiedRows(facts, moves);

  const rowsThat = (maySpeak: (entry: Entry) => boolean): Entry[] => {
    const found: Entry[] = [];
    for (let entry = 0; entry < entries.length; entry++)
      if (
        maySpeak(entry) &&
        moves.isFree(entry) &&
        (facts.marked(entry) ?? (entries.sign[entry] !== 0 && !facts.isTrade(entry)))
      )
        found.push(entry);
    return found;
  };
  const routes = new Routes(facts, moves);
  let seekers = rowsThat((entry) => facts.maySpeak(entry));
  findFundingDebits(facts, moves, seekers);
  let equal = pairEqualLegs(facts, moves, routes, seekers);
  const holders = holdersShownBy(facts, moves);
  if (holders.length > 0) {
    facts.parties.addHolders(holders);
    const surname = new RegExp(holders.map((words) => words[words.length - 1]).join("|"), "i");
    seekers = rowsThat((entry) => facts.maySpeak(entry) || surname.test(entries.fullText(entry)));
    equal = pairEqualLegs(facts, moves, routes, seekers);
  }
  // These waited in case a holder's name would show a better partner.
  for (const [out, arriving] of equal)
    if (pairStrength(facts, out, arriving) === LIKELY) moves.pair(out, arriving, "paired");
  const doubted = new Set(equal.flat());
  const unequal = pairUnequalLegs(
    facts,
    moves,
    seekers.filter((entry) => !doubted.has(entry)),
  );
  moveConvertedPurchases(facts, moves);
  routes.extend();

  for (const entry of seekers) if (moves.isFree(entry)) judgeAlone(facts, moves, entry);
  return {
    moves,
    probable: [...equal, ...unequal].filter((legs) => legs.some(moves.isFree)),
    loose: seekers.filter((entry) => moves.isFree(entry) && facts.readsAsOwn(entry)),
  };
}

function judgeAlone(facts: LegFacts, moves: Moves, entry: Entry): void {
  const other = namedAccount(facts, entry);
  const reason = reasonAlone(facts, entry, other);
  if (reason) moves.single(entry, reason, other);
}

function reasonAlone(facts: LegFacts, entry: Entry, other: number): MoveReason | undefined {
  if (facts.marked(entry)) return "marked";
  if (other !== NO_ACCOUNT) return "names_account";
  if (facts.arrivesOnCard(entry)) return "card_payment";
  // What comes from a broker may as well be a pension or a dividend.
  if (facts.isWithBroker(entry) && facts.stage.entries.sign[entry] < 0) return "names_broker";
  const { transfer, isPersonToPerson } = facts.stage.entries.wording(entry);
  const isSent = transfer !== null || isPersonToPerson || facts.providerAt(entry)?.sort === "wallet";
  return facts.ownRow(entry) ?? (isSent && facts.isToHolder(entry) ? "names_holder" : undefined);
}
