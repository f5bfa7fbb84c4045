import type { LabelChanges } from "../../saved/settings.js";
import { type Entries, type Entry, NO_ENTRY } from "../entries.js";
import type { Kinds } from "../kinds/kinds.js";
import type { Overrides } from "./overrides.js";
import { printedCategory } from "./rule-matches.js";

const NO_TAGS: readonly string[] = [];

/** Payee, category and tags, after rules and edits. */
export class Labels {
  readonly overrides: Overrides;
  private readonly entries: Entries;
  private readonly basePayee: (entry: Entry) => string | null;
  private readonly kinds: Kinds;

  constructor(entries: Entries, basePayee: (entry: Entry) => string | null, overrides: Overrides, kinds: Kinds) {
    this.entries = entries;
    this.basePayee = basePayee;
    this.overrides = overrides;
    this.kinds = kinds;
  }

  payee(entry: Entry): string | null {
    return this.changes(entry).payee ?? this.basePayee(this.kinds.namingRow(entry));
  }

  category(entry: Entry): string | null {
    const { category } = this.changes(entry);
    const purchase = this.kinds.purchaseOf(entry);
    if (purchase === NO_ENTRY) return category === undefined ? printedCategory(this.entries, entry) : category;
    // A refund follows its purchase wherever an edit has moved that, even from under a rule for the payee.
    const isEdited = (row: Entry): boolean =>
      this.overrides.edits.get(row)?.some((edit) => edit.set?.category !== undefined) ?? false;
    if (category !== undefined && (isEdited(entry) || !isEdited(purchase))) return category;
    return this.category(purchase) ?? printedCategory(this.entries, entry);
  }

  tags(entry: Entry): readonly string[] {
    return this.changes(entry).tags ?? NO_TAGS;
  }

  /** What the user says of a shop's row holds for the row that paid for it. */
  changes(entry: Entry): LabelChanges {
    const [own, naming] = [this.overrides.changes(entry), this.kinds.namingRow(entry)];
    return naming === entry ? own : { ...this.overrides.changes(naming), ...own };
  }
}
