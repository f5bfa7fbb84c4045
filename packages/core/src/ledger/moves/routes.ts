import { getOrAdd, groupBy, keep } from "../../values/collections.js";
import { mergeSpans } from "../../values/spans.js";
import { type Entry, NO_ENTRY } from "../entries.js";
import { hashLetters, mix } from "../hashing.js";
import { remembered } from "../labels/label-text.js";
import { COUNTED } from "../repeats/overlap.js";
import { NAMED } from "./evidence.js";
import { LegFacts } from "./legs.js";
import { type Legs, Moves } from "./move.js";
import { pairStrength } from "./pair-strength.js";

const MIRRORED_TIMES = 3;

/** A route is a pair of wordings in two accounts that mirror each other again and again, as a standing order does. */
export class Routes {
  private readonly facts: LegFacts;
  private readonly moves: Moves;
  private readonly alike = new Map<number, Map<number, Entry[]>>();

  constructor(facts: LegFacts, moves: Moves) {
    this.facts = facts;
    this.moves = moves;
  }

  /** Pairs the doubtful legs that lie on a route. Gives the others, less those that are plainly chance. */
  settle(doubtful: readonly Legs[]): Legs[] {
    if (doubtful.length === 0) return [];
    const { facts, moves } = this;
    const { entries } = facts.stage;
    const known = new Set(
      [...moves.byLeg].flatMap(([leg, { partner }]) =>
        entries.sign[leg] < 0 && partner !== NO_ENTRY ? this.routeOf([leg, partner]) : [],
      ),
    );
    return [...this.byRoute(doubtful)].flatMap(([route, pairs]) => {
      const paysVaryingBills = facts.arrivesOnCard(pairs[0][1]) && this.amountsIn(pairs) > 1;
      if (!known.has(route) && pairs.length < MIRRORED_TIMES && !paysVaryingBills) return pairs;
      for (const [out, arriving] of pairs) moves.pair(out, arriving, "paired_on_route");
      return [];
    });
  }

  /** Pairs credits that follow one debit in another account, whatever it comes to. A refund or a coincidence would not. */
  settleVarying(candidates: readonly Legs[]): void {
    for (const pairs of this.byRoute(candidates).values())
      if (this.amountsIn(pairs) >= MIRRORED_TIMES)
        for (const [out, arriving] of pairs) this.moves.pair(out, arriving, "paired_on_route");
  }

  /** Of legs that nothing but their amounts speaks for, those that agree too often for chance. */
  repeated(faint: readonly Legs[]): Legs[] {
    return [...this.byRoute(faint).values()].filter((pairs) => pairs.length >= MIRRORED_TIMES).flat();
  }

  /** Takes a row for a transfer where all that read like it are paired with one account, whose exports lack its days. */
  extend(): void {
    const { facts, moves } = this;
    const { entries, accounts, transferDays } = facts.stage;
    const paired = [...moves.byLeg].filter(([, { reason }]) => reason === "paired" || reason === "paired_on_route");
    const spansOf = remembered((account: number) => mergeSpans(accounts.list[account].downloads));
    const isCovered = (entry: Entry, account: number): boolean =>
      spansOf(account).some(
        ({ firstDay, lastDay }) =>
          firstDay <= entries.date[entry] - transferDays && entries.date[entry] + transferDays <= lastDay,
      );
    for (const legs of groupBy(paired, ([leg]) => `${accounts.index[leg]} ${this.shapeOf(leg)}`).values()) {
      const [[first, { otherAccount, partner }]] = legs;
      // One pair will do where it shows whose account a name stands for.
      const isShown =
        legs.length > 1 || (facts.parties.strangers(first).length > 0 && pairStrength(facts, first, partner) >= NAMED);
      if (!isShown || legs.some(([, move]) => move.otherAccount !== otherAccount)) continue;
      // Without the wallet's export, the bank's debit is all that stands for a purchase.
      if (entries.sign[first] < 0 && facts.providerAt(partner)?.sort === "checkout") continue;
      const lone = this.rowsLike(first).filter((row) => moves.isFree(row) && facts.marked(row) === undefined);
      if (!lone.some((row) => isCovered(row, otherAccount)))
        for (const row of lone) moves.single(row, "on_route", otherAccount);
    }
  }

  /** Leaves out what is plainly chance: the rent goes out every month, and only now and then equals a card payment. */
  private byRoute(candidates: readonly Legs[]): Map<string, Legs[]> {
    const { facts, moves } = this;
    const mirrored = new Set(candidates.flat());
    const isChance = remembered(
      (rows: readonly Entry[]) =>
        rows.filter((row) => mirrored.has(row) || moves.byLeg.has(row)).length * 2 <= rows.length,
    );
    const likely = candidates.filter(
      (legs) => !legs.some((leg) => facts.parties.strangers(leg).length > 0 && isChance(this.rowsLike(leg))),
    );
    return groupBy(likely, (legs) => this.routeOf(legs));
  }

  private amountsIn(pairs: readonly Legs[]): number {
    return new Set(pairs.map(([leg]) => this.facts.stage.entries.amount[leg])).size;
  }

  private routeOf(legs: Legs): string {
    const { parties, stage } = this.facts;
    return legs.map((leg) => `${stage.accounts.index[leg]} ${parties.strangers(leg).slice(0, 2).join(" ")}`).join("\n");
  }

  /** Equal for rows of one direction that differ only in their numbers. */
  private shapeOf(entry: Entry): number {
    const { entries } = this.facts.stage;
    return mix(hashLetters(entries.fullText(entry)), entries.sign[entry]);
  }

  /** The counted rows of the entry's account with its shape, itself among them. */
  private rowsLike(entry: Entry): readonly Entry[] {
    const { accounts, repeats } = this.facts.stage;
    const byShape = getOrAdd(this.alike, accounts.index[entry], () => {
      const counted = accounts
        .of(entry)
        .downloads.flatMap(({ entries }) => [...keep(entries, (row) => repeats.standing[row] === COUNTED)]);
      return groupBy(counted, (row) => this.shapeOf(row));
    });
    return byShape.get(this.shapeOf(entry)) ?? [];
  }
}
