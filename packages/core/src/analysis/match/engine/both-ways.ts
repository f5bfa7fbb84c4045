import { groupBy } from "../../../values/collections.js";
import { sameCurrency, total } from "./amounts.js";
import { matchLines } from "./match-lines.js";
import { foreignLines } from "./settlement.js";
import type { Item, Line, Match, Problem } from "./types.js";

const DAYS_TO_COME_BACK = 60;

/**
 * Matches the lines in the direction of the books, then looks among the others for money that went back: a credit note
 * paid out, a payment that bounced, a second payment returned.
 */
export function matchBothWays(problem: Problem): Match[] {
  const matches = matchLines({ ...problem, lines: problem.lines.filter(({ amount }) => amount > 0n) });
  const stands = matches.flatMap(standIns);
  const sizes = new Set(stands.map(({ item }) => item.amount));
  const back = problem.lines.filter(({ amount }) => amount < 0n && sizes.has(-amount));
  if (back.length === 0) return matches;

  const [standOf, lineOf] = [
    new Map(stands.map((stand) => [stand.item, stand])),
    new Map(back.map((line) => [line.index, line])),
  ];
  const mirrored = matchLines({
    ...problem,
    decided: [],
    items: stands.map(({ item }) => item),
    lines: back.map((line) => ({ ...line, amount: -line.amount })),
  });
  const returns = mirrored.flatMap(({ items, lines }) => {
    const [stand, line] = [standOf.get(items[0]), lineOf.get(lines[0]?.index)];
    if (!stand || !line || items.length + lines.length > 2 || stand.item.amount !== -line.amount) return [];
    if (!sameCurrency(stand.item, line)) return [];
    const days = line.date - stand.item.date;
    return stand.match.outcome === "unpaid" || (days >= 0 && days <= DAYS_TO_COME_BACK)
      ? [{ match: stand.match, line }]
      : [];
  });
  const byMatch = groupBy(returns, ({ match }) => match);
  return matches.map((match) => {
    const [first] = byMatch.get(match) ?? [];
    return first ? withReturn(match, first.line) : match;
  });
}

/** What could come back of a match, as if it were owed the other way. */
function standIns(match: Match): { match: Match; item: Item }[] {
  const { items, lines, outcome } = match;
  if (items.length === 0) return [];
  if (outcome === "unpaid" && items[0].amount < 0n) return [{ match, item: { ...items[0], amount: -items[0].amount } }];
  const last = lines.at(-1);
  if (!last) return [];
  const excess = total(lines) - total(items);
  // Foreign money can be followed back only whole, since no excess is exact in its currency.
  const isExcess = (outcome === "duplicate" || outcome === "overpayment") && foreignLines(items, lines).length === 0;
  const [amount, currency] = [isExcess ? excess : last.amount, last.currency ?? items[0].currency];
  return [{ match, item: { ...items[0], date: last.date, due: null, amount, currency, note: "" } }];
}

function withReturn(match: Match, line: Line): Match {
  const { items, lines, outcome, evidence } = match;
  if (outcome === "unpaid")
    return {
      ...match,
      lines: [line],
      outcome: "exact",
      evidence: ["The credit note was paid out, to the same party and in full."],
    };
  if (outcome === "duplicate" || (outcome === "overpayment" && foreignLines(items, lines).length === 0))
    return { ...match, lines: [...lines, line], evidence: [...evidence, "What was paid too much went back."] };
  // It may have bounced, or been refunded for a reason that the books do not show.
  const reason = "It was paid, but the same amount then went back to the payer.";
  const candidates = [{ items, lines: [...lines, line], evidence: [...evidence, reason] }];
  return { items, lines: [], outcome: "ambiguous", evidence: [reason], candidates };
}
