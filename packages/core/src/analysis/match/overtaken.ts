import { parseIsoDay } from "../../values/calendar.js";
import { matchLines } from "./engine/match-lines.js";
import type { Item, Line } from "./engine/types.js";
import type { Register } from "./register.js";
import type { DecidedMatch } from "./saved-decisions.js";
import { differenceOf, headingOf } from "./standing.js";

/**
 * A decision that something is open still holds when the money comes, so its coming must be told. These are the entries
 * of such decisions that a later, unexplained line would otherwise pay, with that line.
 */
export function findOvertaken(
  { side, scale }: Register,
  matches: readonly DecidedMatch[],
): { item: Item; line: Line }[] {
  const knownTo = new Map<Item, number>();
  for (const match of matches) {
    if (!match.decision || headingOf(match) !== "open") continue;
    const rest = match.items.length === 1 ? [{ ...match.items[0], amount: -(differenceOf(match) ?? 0n) }] : match.items;
    for (const item of rest) knownTo.set(item, parseIsoDay(match.decision.known_to ?? "") ?? -Infinity);
  }
  if (knownTo.size === 0) return [];
  const earliest = [...knownTo.values()].reduce((a, b) => Math.min(a, b));
  const unexplained = matches
    .filter(({ outcome, decision }) => (outcome === "unknown" || outcome === "ambiguous") && !decision)
    .flatMap((match) => [match, ...match.candidates].flatMap((pairing) => pairing.lines));
  const lines = [...new Set(unexplained.filter(({ date }) => date > earliest))].sort((a, b) => a.index - b.index);
  return matchLines({ items: [...knownTo.keys()], lines, scale, ownReferences: side === "receivables" })
    .flatMap((match) => (match.outcome === "ambiguous" ? match.candidates : [match]))
    .flatMap(({ items, lines: paying }) =>
      items.flatMap((item) =>
        paying.filter(({ date }) => date > (knownTo.get(item) ?? Infinity)).map((line) => ({ item, line })),
      ),
    );
}
