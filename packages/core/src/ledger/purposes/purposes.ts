import type { Kind, LabelChanges, Rule, Settings } from "../../saved/settings.js";
import { Numbering } from "../../values/collections.js";
import { lazy, perObject } from "../../values/lazy.js";
import { placePeerPayment } from "../../words/purposes/place-label.js";
import type { TableHit } from "../../words/purposes/table-hit.js";
import { type Entries, type Entry, NO_ENTRY } from "../entries.js";
import type { Currencies } from "../entry-currencies.js";
import { KIND, type Kinds } from "../kinds/kinds.js";
import type { Labels } from "../labels/labels.js";
import { choiceIn, saysPurpose } from "./choices.js";
import { learnPayees } from "./lessons.js";
import { COST_OF_MOVE, type Placing, type UserChoice } from "./placing.js";
import { tablePlacings } from "./table-placings.js";

export interface PurposeSources {
  readonly entries: Entries;
  readonly currencies: Currencies;
  readonly kinds: Kinds;
  readonly labels: Labels;
}

interface PartLabels extends Pick<LabelChanges, "purpose" | "category"> {
  readonly kind: Kind;
  readonly setBy?: { readonly basis: "edit" | "rule"; readonly id: string };
}

/** What each transaction was for. Nothing is worked out, and no table is read, until a row is asked about. */
export class Purposes {
  private readonly sources: PurposeSources;
  private readonly hasChoices: boolean;
  private readonly hasPayees: boolean;
  private readonly lessonFor: () => (entry: Entry) => UserChoice | undefined;
  private readonly evidence: () => ReturnType<typeof tablePlacings>;
  private readonly distinct = new Numbering<Placing | null>();
  /** For each row, its place among `distinct` plus one; 0 until it is asked about. */
  private readonly placings: () => Uint32Array;

  private readonly byRules = [false, true].map((isIncome) =>
    perObject((rules: readonly Rule[]) => choiceIn(rules, "rule", isIncome)),
  );

  constructor(sources: PurposeSources, { rules, edits }: Pick<Settings, "rules" | "edits">) {
    const { entries, currencies, labels } = sources;
    this.sources = sources;
    this.hasChoices = rules.some(saysPurpose) || edits.some(saysPurpose);
    this.hasPayees = [...rules, ...edits].some(({ set }) => set?.payee !== undefined);
    this.evidence = lazy(() => tablePlacings(entries, currencies));
    this.placings = lazy(() => new Uint32Array(entries.length));
    this.lessonFor = lazy(() =>
      learnPayees({
        labels,
        rows: entries.date.keys(),
        choiceOf: (entry) => (this.isMoveOrTrade(entry) ? undefined : this.choiceFor(entry)),
        isIncome: (entry) => this.isIncome(entry),
      }),
    );
  }

  /** Takes the original of a repeat. Null where nothing speaks. */
  of(entry: Entry): Placing | null {
    return this.distinct.values[(this.placings()[entry] ||= this.distinct.of(this.place(entry)) + 1) - 1];
  }

  /** What a part does not say is as its transaction's. */
  ofPart(entry: Entry, part: PartLabels): Placing | null {
    const { kind, setBy } = part;
    if (!setBy) return part.purpose === "fees" ? COST_OF_MOVE : this.of(entry);
    const choice = choiceIn([{ id: setBy.id, set: part }], setBy.basis, kind === "income");
    if (kind === "transfer" || kind === "trade") return choice && !choice.isByCategory ? choice : null;
    return choice ?? this.of(entry);
  }

  private place(entry: Entry): Placing | null {
    const choice = this.hasChoices ? this.choiceFor(entry) : undefined;
    if (this.isMoveOrTrade(entry)) return choice && !choice.isByCategory ? choice : null;
    if (choice?.basis === "edit") return choice;
    const purchase = this.sources.kinds.purchaseOf(entry);
    const bought = purchase === NO_ENTRY ? null : this.of(purchase);
    // A refund follows its purchase wherever an edit has moved that, even from under a rule for the payee.
    if (bought && (!choice || bought.basis === "edit")) return bought;
    if (choice) return choice;
    const lesson = this.hasChoices ? this.lessonFor()(entry) : undefined;
    // One purchase filed under Gifts does not make a supermarket a gift shop.
    return lesson && !lesson.isByCategory ? lesson : (this.fromTables(entry) ?? lesson ?? null);
  }

  /** What the user says of a shop's row holds for the row that paid for it. */
  private choiceFor(entry: Entry): UserChoice | undefined {
    const naming = this.sources.kinds.namingRow(entry);
    const own = this.choiceOn(entry, this.isIncome(entry));
    return naming === entry || own?.basis === "edit" ? own : (this.choiceOn(naming, this.isIncome(entry)) ?? own);
  }

  private choiceOn(entry: Entry, isIncome: boolean): UserChoice | undefined {
    const { overrides } = this.sources.labels;
    const [edits, rules] = [overrides.edits.get(entry), overrides.rulesOf(entry)];
    return (
      (edits && choiceIn(edits, "edit", isIncome)) ??
      (rules.length > 0 ? this.byRules[isIncome ? 1 : 0](rules) : undefined)
    );
  }

  private fromTables(entry: Entry): TableHit | null {
    const { entries, kinds, labels } = this.sources;
    const payee = this.hasPayees ? labels.changes(entry).payee : undefined;
    const hit = this.evidence()(kinds.namingRow(entry), payee ?? "", this.isIncome(entry));
    const wallet = hit ? undefined : kinds.facts.providerAt(entry);
    return wallet ? placePeerPayment(wallet.name, entries.coded(entry, "type")) : hit;
  }

  private isIncome(entry: Entry): boolean {
    return this.sources.kinds.kind[entry] === KIND.income;
  }

  private isMoveOrTrade(entry: Entry): boolean {
    const kind = this.sources.kinds.kind[entry];
    return kind === KIND.transfer || kind === KIND.trade;
  }
}
