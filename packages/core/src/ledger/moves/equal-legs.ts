import { getOrAdd } from "../../values/collections.js";
import type { Entry } from "../entries.js";
import { isTrade } from "../kinds/trades.js";
import { AGAINST, ANY_TRANSFER, NAMED, OWN_WORDING } from "./evidence.js";
import { LegFacts } from "./legs.js";
import { type Legs, Moves } from "./move.js";
import { Opposites } from "./opposites.js";
import { couldPair, DOUBTFUL, FAINT, pairStrength } from "./pair-strength.js";
import { Routes } from "./routes.js";

// The best-attested pairs form first, so that a weaker one cannot take a leg from them.
const STRENGTHS = [NAMED + NAMED, NAMED + OWN_WORDING, NAMED, OWN_WORDING, ANY_TRANSFER];

/** Pairs legs of opposite amounts, and gives those that probably belong together but are not shown to. */
export function pairEqualLegs(facts: LegFacts, moves: Moves, routes: Routes, seekers: readonly Entry[]): Legs[] {
  const { stage } = facts;
  if (stage.accounts.list.length < 2) return [];
  const doubted = new Set<Entry>();
  const opposites = new Opposites(stage, seekers, (entry) => !moves.isFree(entry) || doubted.has(entry));
  const strengths = new Map<number, number>();
  const strengthOf = (a: Entry, b: Entry): number =>
    getOrAdd(strengths, a * stage.entries.length + b, () =>
      isTrade(stage.entries, b) ? AGAINST : pairStrength(facts, a, b),
    );
  const reaches = (least: number) => (a: Entry, b: Entry) => couldPair(stage, a, b) && strengthOf(a, b) >= least;
  for (const least of STRENGTHS) opposites.pair(reaches(least), (a, b) => moves.pair(a, b, "paired"));

  const candidates = (least: number): Legs[] => {
    const found: Legs[] = [];
    opposites.pair(reaches(least), (a, b) => {
      found.push(stage.entries.sign[a] < 0 ? [a, b] : [b, a]);
      doubted.add(a).add(b);
    });
    return found;
  };
  return [...routes.settle(candidates(DOUBTFUL)), ...routes.repeated(candidates(FAINT))];
}
