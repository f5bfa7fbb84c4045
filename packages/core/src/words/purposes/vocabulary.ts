export const SPENDING_PURPOSES = [
  "groceries",
  "dining",
  "transport",
  "travel",
  "shopping",
  "home",
  "housing",
  "utilities",
  "health",
  "insurance",
  "entertainment",
  "software",
  "education",
  "childcare",
  "pets",
  "personal_care",
  "charity",
  "taxes",
  "fees",
  "cash",
  "services",
  "people",
] as const;

export const INCOME_PURPOSES = ["wages", "sales", "interest", "dividends", "benefits", "taxes", "people"] as const;

export type Purpose = (typeof SPENDING_PURPOSES)[number] | (typeof INCOME_PURPOSES)[number];

export const PURPOSES: readonly Purpose[] = [...new Set([...SPENDING_PURPOSES, ...INCOME_PURPOSES])];

/**
 * Entries with commas between them, under what they point to. Those under `none` point nowhere, and keep a shorter
 * entry inside them from counting: "apple pay" is no purchase from Apple.
 */
export type PurposeTable = Readonly<Partial<Record<Purpose | "none", string>>>;

export function listsOf(table: PurposeTable): [Purpose | null, string][] {
  return [...PURPOSES, null].flatMap((purpose) => {
    const list = table[purpose ?? "none"];
    return list === undefined ? [] : [[purpose, list]];
  });
}
