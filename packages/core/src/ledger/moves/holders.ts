import { groupBy } from "../../values/collections.js";
import { LegFacts } from "./legs.js";
import { Moves } from "./move.js";
import { nameOneParty, namesInstitution } from "./pair-strength.js";

const MIN_SIGHTINGS = 2;

/** Money that is sent to a name and arrives in the user's own account, again and again, shows that name to be theirs. */
export function holdersShownBy(facts: LegFacts, moves: Moves): string[][] {
  const { entries } = facts.stage;
  const names = [...moves.byLeg].flatMap(([leg, { reason, partner }]) => {
    if (reason !== "paired" && reason !== "paired_on_route") return [];
    const words = [...new Set(facts.parties.strangers(leg))];
    if (
      words.length < 2 ||
      words.length > 3 ||
      facts.providerAt(partner)?.sort === "checkout" ||
      namesInstitution(entries, leg)
    )
      return [];
    return entries.wording(leg).transfer || entries.wording(leg).isPersonToPerson || nameOneParty(facts, leg, partner)
      ? [words]
      : [];
  });
  return [...groupBy(names, (words) => words.join()).values()].flatMap((same) =>
    same.length >= MIN_SIGHTINGS ? [same[0]] : [],
  );
}
