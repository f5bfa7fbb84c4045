export const PROFILE_NAMES = ["clean", "realistic", "nightmare"] as const;
export type ProfileName = (typeof PROFILE_NAMES)[number];

/** What a payer does about an entry. */
export type Fate =
  | "pays"
  | "pays late"
  | "never pays"
  | "pays part"
  | "pays in instalments"
  | "pays twice"
  | "pays several at once"
  | "pays less a credit note"
  | "pays too much"
  | "rounds"
  | "disputes";

export type Quoting = "in full" | "loosely" | "not at all" | "with a slip" | "the last one";
export type Naming = "in full" | "cut short" | "abbreviated" | "first word" | "alias";

type Weights<Choice> = readonly (readonly [Choice, number])[];

export interface Profile {
  readonly invoices: number;
  readonly bills: number;
  readonly fates: Weights<Fate>;
  /** For a payment of one entry's whole amount, and for any other, which payers tend to explain better. */
  readonly quoting: { readonly whole: Weights<Quoting>; readonly other: Weights<Quoting> };
  readonly naming: Weights<Naming>;
  /** Percentages: of parties with an alias, of entries with a round amount, of payments through a go-between. */
  readonly aliases: number;
  readonly roundAmounts: number;
  readonly goBetweens: number;
  /** Counts on each side of the books: parties with a near namesake, with a fixed monthly fee, and abroad. */
  readonly namesakes: number;
  readonly retainers: number;
  readonly foreigners: number;
  /** Lines that no entry explains: from strangers, from strangers with an entry's amount, and from known parties. */
  readonly strays: { readonly plain: number; readonly equalAmount: number; readonly knownParty: number };
  /** How many characters of a message the bank keeps. */
  readonly messageWidth: number;
  readonly localFormats: boolean;
  readonly overlappingExports: boolean;
  readonly pendingRows: boolean;
  readonly missingExport: boolean;
  /** Whether the list of bills fails to say that its names are suppliers. */
  readonly vagueBooks: boolean;
}

// prettier-ignore
export const PROFILES: Readonly<Record<ProfileName, Profile>> = {
  clean: {
    invoices: 60, bills: 40,
    fates: [["pays", 80], ["pays late", 10], ["never pays", 10]],
    quoting: { whole: [["in full", 1]], other: [["in full", 1]] },
    naming: [["in full", 1]],
    aliases: 0, roundAmounts: 0, goBetweens: 0, namesakes: 0, retainers: 0, foreigners: 0,
    strays: { plain: 2, equalAmount: 0, knownParty: 0 },
    messageWidth: 140,
    localFormats: false, overlappingExports: false, pendingRows: false, missingExport: false, vagueBooks: false,
  },
  realistic: {
    invoices: 110, bills: 70,
    fates: [
      ["pays", 50], ["pays late", 10], ["never pays", 6], ["pays part", 5], ["pays in instalments", 6], ["pays twice", 3],
      ["pays several at once", 8], ["pays less a credit note", 2], ["pays too much", 2], ["rounds", 4], ["disputes", 4],
    ],
    quoting: {
      whole: [["in full", 40], ["loosely", 35], ["not at all", 23], ["with a slip", 2]],
      other: [["in full", 50], ["loosely", 43], ["not at all", 7]],
    },
    naming: [["in full", 55], ["cut short", 35], ["abbreviated", 6], ["first word", 4]],
    aliases: 12, roundAmounts: 12, goBetweens: 0, namesakes: 1, retainers: 1, foreigners: 1,
    strays: { plain: 4, equalAmount: 2, knownParty: 0 },
    messageWidth: 60,
    localFormats: true, overlappingExports: true, pendingRows: true, missingExport: false, vagueBooks: false,
  },
  nightmare: {
    invoices: 170, bills: 110,
    fates: [
      ["pays", 28], ["pays late", 14], ["never pays", 9], ["pays part", 8], ["pays in instalments", 10], ["pays twice", 4],
      ["pays several at once", 12], ["pays less a credit note", 3], ["pays too much", 3], ["rounds", 5], ["disputes", 4],
    ],
    quoting: {
      whole: [["in full", 12], ["loosely", 25], ["not at all", 50], ["with a slip", 8], ["the last one", 5]],
      other: [["in full", 15], ["loosely", 35], ["not at all", 50]],
    },
    naming: [["in full", 20], ["cut short", 40], ["abbreviated", 20], ["first word", 20]],
    aliases: 30, roundAmounts: 35, goBetweens: 5, namesakes: 4, retainers: 2, foreigners: 2,
    strays: { plain: 6, equalAmount: 8, knownParty: 6 },
    messageWidth: 18,
    localFormats: true, overlappingExports: true, pendingRows: true, missingExport: true, vagueBooks: true,
  },
};
