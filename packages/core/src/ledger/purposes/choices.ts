import type { LabelChanges } from "../../saved/settings.js";
import { placeCategory, purposeSpelt } from "../../words/purposes/place-label.js";
import type { UserChoice } from "./placing.js";

/** What a rule, an edit or a part of a split says, with the id that it is saved under. */
export interface Setting {
  readonly id: string;
  readonly set?: Pick<LabelChanges, "purpose" | "category">;
}

export function saysPurpose({ set }: Setting): boolean {
  return set?.purpose !== undefined || Boolean(set?.category);
}

/** `Groceries:Organic` is `groceries:Organic`, so that one purpose is never two groups. */
export function inVocabulary(name: string): string {
  const [first, ...below] = name.split(":");
  return [purposeSpelt(first) ?? first, ...below].join(":");
}

/** The last purpose among these settings, else what their last category fits, else that category itself. */
export function choiceIn(
  settings: readonly Setting[],
  basis: "edit" | "rule",
  isIncome: boolean,
): UserChoice | undefined {
  const named = settings.findLast(({ set }) => set?.purpose !== undefined);
  if (named) {
    const purpose = named.set?.purpose ?? null;
    return { purpose: purpose && inVocabulary(purpose), basis, evidence: named.id, isByCategory: false };
  }
  const last = settings.findLast(({ set }) => set?.category !== undefined);
  const category = last?.set?.category;
  if (!last || !category) return undefined;
  const purpose = purposeSpelt(category) ?? placeCategory(category, isIncome)?.purpose ?? inVocabulary(category);
  return { purpose, basis, evidence: last.id, isByCategory: true };
}
