/** What the grader finds. It is for the person watching, and reaches no tool. */
export interface Grade {
  /** Matches in the answer key. */
  readonly expected: number;
  /** Decisions with exactly the rows of one of those, and how many of them also have its outcome. */
  readonly found: number;
  readonly rightCause: number;
  /** Decisions that pair rows which do not belong together. */
  readonly wrong: number;
  /** Decisions that leave out rows of their match, such as `unpaid` for an entry that was paid. */
  readonly incomplete: number;
  /** Decisions that say `ambiguous`. */
  readonly flagged: number;
  readonly byOutcome: readonly { readonly outcome: string; readonly expected: number; readonly right: number }[];
  readonly figures: { readonly checked: number; readonly right: number };
  readonly wrongFigures: readonly Figure[];
  /** The worst kinds first. */
  readonly mistakes: readonly Mistake[];
}

export interface Figure {
  readonly name: string;
  readonly expected: string;
  readonly found: string;
}

export const MISTAKE_KINDS = ["wrong", "wrong cause", "incomplete", "flagged", "missed"] as const;

/** A decision that is not a match of the key with its outcome, or a match of the key that no decision touches. */
export interface Mistake {
  readonly kind: (typeof MISTAKE_KINDS)[number];
  /** The true outcome of its first row. */
  readonly cause: string;
  readonly saved: (Answer & { readonly reason: string }) | null;
  /** Where each of its rows belongs. */
  readonly truth: readonly Answer[];
}

/** An outcome, with its entries and bank lines in words. */
export interface Answer {
  readonly outcome: string;
  readonly entries: readonly string[];
  readonly lines: readonly string[];
}

/** Fractions from 0 to 1; null where nothing has been decided. */
export interface Scores {
  readonly coverage: number;
  readonly precision: number | null;
  readonly causeAccuracy: number | null;
}

type Counts = Pick<Grade, "expected" | "found" | "rightCause" | "wrong" | "incomplete">;

export function scoresOf({ expected, found, rightCause, wrong, incomplete }: Counts): Scores {
  const decided = found + wrong + incomplete;
  return {
    coverage: found / expected,
    precision: decided === 0 ? null : found / decided,
    causeAccuracy: found === 0 ? null : rightCause / found,
  };
}

/** Rounded down, so that 100% means all. */
export function percent(fraction: number | null): string {
  return fraction === null ? "–" : `${(Math.floor(fraction * 1000 + 1e-9) / 10).toFixed(1)}%`;
}

export function describeGrade(grade: Grade): string {
  const { coverage, precision, causeAccuracy } = scoresOf(grade);
  return [
    `Coverage        ${percent(coverage)} (${grade.found} of ${grade.expected} matches)`,
    `Precision       ${percent(precision)} (${grade.wrong} wrong, ${grade.incomplete} incomplete; ${grade.flagged} flagged as ambiguous)`,
    `Cause accuracy  ${percent(causeAccuracy)} (${grade.rightCause} of ${grade.found})`,
    `Ledger figures  ${grade.figures.right} of ${grade.figures.checked} right`,
  ].join("\n");
}

/** A line for each wrong figure and each mistake. */
export function describeFaults({ wrongFigures, mistakes }: Grade): string[] {
  const inWords = ({ outcome, entries, lines }: Answer): string =>
    `${outcome} of ${[...entries, ...lines].join(" + ")}`;
  return [
    ...wrongFigures.map(({ name, expected, found }) => `figure: ${name} is ${expected}, not ${found}`),
    ...mistakes.map(
      ({ kind, saved, truth }) =>
        `${kind}: ${saved ? inWords(saved) : "nothing saved"}; in truth ${truth.map(inWords).join(", and ")}`,
    ),
  ];
}
