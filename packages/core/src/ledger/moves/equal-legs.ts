import { getOrAdd } from "../../values/collections.js";
import type { Entry } from "../entries.js";
import { AGAINST, ANY_TRANSFER, NAMED, OWN_WORDING } from "./evidence.js";
import { LegFacts } from "./legs.js";
import { type Legs, Moves } from "./move.js";
import { Opposites } from "./opposites.js";
import { AS_REFUND, AS_STRANGERS, couldPair, DOUBTFUL, FAINT, pairStrength } from "./pair-strength.js";
import { Routes } from "./routes.js";

// The best-attested pairs form first, so that a weaker one cannot take a leg from them.
const STRENGTHS = [NAMED + NAMED, NAMED + OWN_WORDING, NAMED, OWN_WORDING, ANY_TRANSFER];

/** Pairs legs of opposite amounts, and gives those that probably belong together but are not shown to. */
export function pairEqualLegs(facts: LegFacts, moves: Moves, routes: Routes, seekers: readonly Entry[]): Legs[] {
  const { stage } = facts;
  if (stage.accounts.list.length === 1) return [];
  const opposites = new Opposites(stage, seekers, moves.isFree);
  const strengths = new Map<number, number>();
  const strengthOf = (a: Entry, b: Entry): number =>
    getOrAdd(strengths, a * stage.entries.length + b, () => (facts.isTrade(b) ? AGAINST : pairStrength(facts, a, b)));
  const pairs = (least: number, most: number = Infinity, without: readonly Legs[] = []): Legs[] =>
    opposites.pairs((a, b) => couldPair(stage, a, b) && strengthOf(a, b) >= least && strengthOf(a, b) <= most, without);
  for (const least of STRENGTHS) for (const [out, arriving] of pairs(least)) moves.pair(out, arriving, "paired");
  // A route outweighs one likely pair that happens to fall on a nearer day.
  routes.settle(pairs(DOUBTFUL, DOUBTFUL));
  for (const strength of [AS_STRANGERS, AS_REFUND]) routes.settleVarying(pairs(strength, strength));
  const doubtful = pairs(DOUBTFUL);
  return [...routes.settle(doubtful), ...routes.repeated(pairs(FAINT, Infinity, doubtful))];
}
