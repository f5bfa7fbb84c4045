import { groupBy } from "../../values/collections.js";
import { LegFacts } from "./legs.js";
import { Moves } from "./move.js";
import { nameOneParty, namesInstitution } from "./pair-strength.js";

const MIN_SIGHTINGS = 2;

/** Money that is sent to a name and arrives in the user's own account, again and again, shows that name to be theirs. */
export function holdersShownBy(facts: LegFacts, moves: Moves): (readonly string[])[] {
  const { entries } = facts.stage;
  const names = [...moves.byLeg].flatMap(([leg, { reason, partner }]) => {
    if (reason !== "paired" && reason !== "paired_on_route") return [];
    // Where both legs give the name, what follows it on either is a message or a reference.
    const [own, others] = [leg, partner].map((entry) => facts.parties.strangers(entry));
    const shared = own.filter((word) => others.includes(word));
    const words = shared.length > 1 && own.length > shared.length ? shared.slice(0, 2) : own;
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
