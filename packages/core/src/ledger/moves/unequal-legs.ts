import { numberIn } from "../../sources/columns.js";
import { groupBy } from "../../values/collections.js";
import { divide, ONE, unitsAt } from "../../values/decimal.js";
import { nearestFirst } from "../day-index.js";
import { Entries, type Entry } from "../entries.js";
import { NAMED, providedAccounts, SILENT, testimonyOf } from "./evidence.js";
import { LegFacts } from "./legs.js";
import { type Legs, Moves } from "./move.js";
import { couldPair, mayShareCurrency, nameOneParty } from "./pair-strength.js";
import { tieBetween } from "./ties.js";

// Bounds the work where hundreds of lone transfers share a few days.
const MAX_COMPARED = 100;
/** What banks on the way may keep: a twentieth, or a flat fee of up to this many whole units and a quarter. */
const FLAT_FEE = 50n;

/** Pairs legs that differ by a fee or a currency, and gives those that probably belong together but are not shown to. */
export function pairUnequalLegs(facts: LegFacts, moves: Moves, seekers: readonly Entry[]): Legs[] {
  const { entries, transferDays } = facts.stage;
  // No fee is taken on the way to a pot, but one is between two banks, which name the holder.
  const mayBearFee = (entry: Entry): boolean => facts.ownRow(entry) !== "pot" || facts.parties.hasHolder(entry);
  const free = seekers.filter((entry) => moves.isFree(entry) && mayBearFee(entry));
  const outs = free.filter((entry) => entries.sign[entry] < 0 && isTelling(facts, entry));
  const credits = new Set([
    ...free.filter((entry) => entries.sign[entry] > 0),
    ...creditsOfStatedAmounts(facts, moves, outs),
  ]);
  const arrivals = groupBy(credits, (entry) => entries.date[entry]);
  const candidates = outs
    .flatMap((out) =>
      nearestFirst(transferDays)
        .flatMap((offset) => arrivals.get(entries.date[out] + offset)?.slice(0, MAX_COMPARED) ?? [])
        .slice(0, MAX_COMPARED)
        .map((arriving) => ({
          out,
          arriving,
          rank: rankOf(facts, out, arriving),
          days: Math.abs(entries.date[arriving] - entries.date[out]),
        }))
        .filter(({ rank }) => rank > UNRELATED),
    )
    .sort((a, b) => b.rank - a.rank || a.days - b.days || a.out - b.out || a.arriving - b.arriving);

  const probable: Legs[] = [];
  const doubted = new Set<Entry>();
  for (const { out, arriving, rank } of candidates) {
    if ([out, arriving].some((leg) => !moves.isFree(leg) || doubted.has(leg))) continue;
    if (rank > PROBABLE) moves.pair(out, arriving, facts.ownRow(out) === "exchange" ? "exchange" : "paired");
    else {
      probable.push([out, arriving]);
      doubted.add(out).add(arriving);
    }
  }
  return probable;
}

function isTelling(facts: LegFacts, entry: Entry): boolean {
  const { transfer, move, isPersonToPerson } = facts.stage.entries.wording(entry);
  if (facts.ownRow(entry) ?? facts.marked(entry) ?? facts.providerAt(entry)?.sort === "wallet") return true;
  return (
    !isPersonToPerson &&
    (transfer !== null || move === "cash" || facts.isToHolder(entry) || providedAccounts(facts, entry).length > 0)
  );
}

/** The rows of money in, however they are worded, whose amount one of these transfers states as its foreign amount. */
function creditsOfStatedAmounts(facts: LegFacts, moves: Moves, outs: readonly Entry[]): Entry[] {
  const { entries } = facts.stage;
  const stated = new Set(
    outs
      .flatMap((out) => numberIn(entries.rows(out).foreignAmount, entries.index[out]) ?? [])
      .map((size) => divide(size, ONE, entries.scale).units),
  );
  const found: Entry[] = [];
  for (let entry = 0; entry < entries.length && stated.size > 0; entry++)
    if (entries.sign[entry] > 0 && stated.has(entries.amount[entry]) && moves.isFree(entry)) found.push(entry);
  return found;
}

const [UNRELATED, PROBABLE, ATTESTED, TIED] = [0, 1, 2, 3];

function rankOf(facts: LegFacts, out: Entry, arriving: Entry): number {
  const { stage } = facts;
  const { entries, accounts } = stage;
  const isOneCurrency = mayShareCurrency(stage, out, arriving);
  // Equal amounts have been judged already.
  if (isOneCurrency && (couldPair(stage, out, arriving) || !isShortByAFee(entries, out, arriving))) return UNRELATED;
  if ([out, arriving].every((leg) => facts.ownRow(leg) === "exchange")) {
    if (isOneCurrency) return UNRELATED;
    return tieBetween(stage, out, arriving)
      ? TIED
      : entries.date[out] === entries.date[arriving]
        ? ATTESTED
        : UNRELATED;
  }
  if (accounts.index[out] === accounts.index[arriving]) return UNRELATED;
  const strengths = [testimonyOf(facts, out, arriving).strength, testimonyOf(facts, arriving, out).strength];
  const [strong, weak] = [Math.max(...strengths), Math.min(...strengths)];
  if (weak < SILENT || strong === SILENT) return UNRELATED;
  if (tieBetween(stage, out, arriving)) return TIED;

  // A purchase at a checkout wallet bears no fee, and money does not arrive long before it leaves.
  if (facts.providerAt(arriving)?.sort === "checkout" || (entries.date[arriving] < entries.date[out] && strong < NAMED))
    return UNRELATED;
  if ([out, arriving].some((leg) => facts.marked(leg))) return UNRELATED;
  const isOneParty = nameOneParty(facts, out, arriving);
  const areNameless = [out, arriving].every(
    (leg, place) => strengths[place] === NAMED || facts.parties.strangers(leg).length === 0 || facts.isToHolder(leg),
  );
  if (strong === NAMED && weak > SILENT && (areNameless || (isOneCurrency && !facts.ownRow(arriving)))) return ATTESTED;
  if (!isOneParty && !areNameless) return UNRELATED;
  if (strong === NAMED) return isOneCurrency ? ATTESTED : PROBABLE;
  if ([out, arriving].every((leg) => facts.isToHolder(leg)) || (isOneParty && isOneCurrency && weak > SILENT))
    return ATTESTED;
  return weak > SILENT || isOneParty ? PROBABLE : UNRELATED;
}

function isShortByAFee(entries: Entries, out: Entry, arriving: Entry): boolean {
  const [sent, lost] = [-entries.amount[out], -entries.amount[out] - entries.amount[arriving]];
  return (
    lost >= 0n &&
    (lost * 20n <= sent || (lost <= unitsAt({ units: FLAT_FEE, scale: 0 }, entries.scale) && lost * 4n <= sent))
  );
}
