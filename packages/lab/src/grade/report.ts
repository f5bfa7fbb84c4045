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
  /** Each wrong or incomplete decision, wrong cause and wrong figure, in words. */
  readonly faults: readonly string[];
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
