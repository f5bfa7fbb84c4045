import { type Edit, type Kind, type LabelChanges, listOf, type Rule, type Settings } from "../../saved/settings.js";
import { getOrAdd } from "../../values/collections.js";
import { lazy } from "../../values/lazy.js";
import { type Entry, NO_ENTRY } from "../entries.js";
import type { Ids } from "../ids.js";
import type { Repeats } from "../repeats/repeats.js";
import { matchRules, type RuleInputs, type RuleMatches } from "./rule-matches.js";

const NOTHING: LabelChanges = {};

/** A later change wins for each field, and tags add up. */
function combine(changes: readonly (LabelChanges | undefined)[]): LabelChanges {
  const combined: LabelChanges = {};
  for (const { category, payee, kind, tags } of changes.map((change) => change ?? NOTHING)) {
    if (category !== undefined) combined.category = category;
    if (payee !== undefined) combined.payee = payee;
    if (kind !== undefined) combined.kind = kind;
    if (tags !== undefined) combined.tags = [...new Set([...(combined.tags ?? []), ...tags])].sort();
  }
  return combined;
}

/** What the user's rules and edits say of each transaction. */
export class Overrides {
  /** By the original of the sighting that each names. */
  readonly edits = new Map<Entry, Edit[]>();
  /** Edits that name a row which is not in the folder. */
  readonly stale: Edit[] = [];
  /** The legs that the user has paired. */
  readonly pairs: (readonly [Entry, Entry])[] = [];
  /** Money in that pays back spending, with the edit that says so. */
  readonly repayments = new Map<Entry, { readonly id: string; readonly costs: readonly Entry[] }>();
  readonly setsKinds: boolean;
  private readonly hasRules: boolean;
  private readonly rulesSetKinds: boolean;
  private readonly matches: () => RuleMatches;
  private readonly changesOfList: () => LabelChanges[];

  constructor(inputs: RuleInputs, { rules, edits }: Settings, ids: Ids, repeats: Repeats) {
    this.hasRules = rules.length > 0;
    this.rulesSetKinds = rules.some((rule) => rule.set?.kind);
    this.setsKinds = this.rulesSetKinds || edits.some((edit) => edit.set?.kind ?? edit.repays);
    this.matches = lazy(() => matchRules(inputs, rules));
    this.changesOfList = lazy(() => this.matches().lists.map((list) => combine(list.map((rule) => rule.set))));
    for (const edit of edits) {
      const entry = ids.find(edit.transaction);
      const partner = edit.pair_with === undefined ? undefined : ids.find(edit.pair_with);
      const named = listOf(edit.repays).map((id) => ids.find(id));
      if ([entry, partner, ...named].includes(NO_ENTRY)) this.stale.push(edit);
      if (entry === NO_ENTRY) continue;
      const costs = named.flatMap((cost) => (cost === NO_ENTRY ? [] : repeats.original[cost]));
      if (costs.length > 0) this.repayments.set(repeats.original[entry], { id: edit.id, costs });
      else if (edit.split ?? edit.set?.kind ?? edit.pair_with) this.repayments.delete(repeats.original[entry]);
      getOrAdd(this.edits, repeats.original[entry], () => []).push(edit);
      if (partner !== undefined && partner !== NO_ENTRY)
        this.pairs.push([repeats.original[entry], repeats.original[partner]]);
    }
  }

  rulesOf(entry: Entry): readonly Rule[] {
    return this.hasRules ? this.matches().lists[this.matches().listOf[entry]] : [];
  }

  changes(entry: Entry): LabelChanges {
    const byRules = this.hasRules ? this.changesOfList()[this.matches().listOf[entry]] : NOTHING;
    const edits = this.edits.size > 0 ? this.edits.get(entry) : undefined;
    return edits ? combine([byRules, ...edits.map((edit) => edit.set)]) : byRules;
  }

  /** Spares a sum the matching of rules that set no kind. */
  kind(entry: Entry): Kind | undefined {
    if (this.repayments.has(entry)) return "refund";
    if (this.rulesSetKinds) return this.changes(entry).kind;
    return this.edits.get(entry)?.findLast((edit) => edit.set?.kind)?.set?.kind;
  }
}
