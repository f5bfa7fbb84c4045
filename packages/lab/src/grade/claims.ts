import { decimal, type Entry, isoDate, type Movement } from "../world/history.js";
import type { TrueMatch } from "./answer-key.js";
import { type Answer, type Grade, type Mistake, MISTAKE_KINDS } from "./report.js";

/** A decision in the world's terms. A row that the world does not have is undefined. */
export interface Claim {
  readonly side: string;
  readonly entries: readonly (Entry | undefined)[];
  readonly movements: readonly (Movement | undefined)[];
  readonly outcome: string;
  readonly reason: string;
}

type Row = Entry | Movement | undefined;
type Rows = Pick<Claim, "entries" | "movements">;

const OUTSIDE_THE_BOOKS = "outside the books";
const NO_SUCH_ROW = "a row that the world lacks";

const rowsOf = ({ entries, movements }: Rows): Row[] => [...entries, ...movements];

export function gradeClaims(
  key: readonly TrueMatch[],
  claims: readonly Claim[],
): Omit<Grade, "figures" | "wrongFigures"> {
  const matchOf = new Map<Row, TrueMatch>(key.flatMap((match) => rowsOf(match).map((row) => [row, match])));
  const outcomes = new Map<TrueMatch, string>();
  const touched = new Set<TrueMatch | undefined>();
  const mistakes: Mistake[] = [];
  for (const claim of claims) {
    const rows = new Set(rowsOf(claim));
    const matches = [...new Set([...rows].map((row) => matchOf.get(row)))];
    const [match] = matches;
    // Rent and wages are unknown to the books, and so is a customer's payment to the bills.
    if (claim.outcome === "unknown" && match?.side !== claim.side) continue;
    for (const each of matches) touched.add(each);
    const fault = (kind: Mistake["kind"]): void => {
      const outside = {
        outcome: OUTSIDE_THE_BOOKS,
        entries: claim.entries.filter((row) => !matchOf.has(row)),
        movements: claim.movements.filter((row) => !matchOf.has(row)),
      };
      const truth = matches.map((each) => inWords(each ?? outside));
      mistakes.push({ kind, cause: truth[0].outcome, saved: { ...inWords(claim), reason: claim.reason }, truth });
    };
    if (claim.outcome === "ambiguous") fault("flagged");
    else if (!match || matches.length > 1) fault("wrong");
    else if (rows.size < rowsOf(match).length) fault("incomplete");
    else {
      outcomes.set(match, claim.outcome);
      if (claim.outcome !== match.outcome) fault("wrong cause");
    }
  }
  for (const match of key)
    if (!touched.has(match))
      mistakes.push({ kind: "missed", cause: match.outcome, saved: null, truth: [inWords(match)] });

  const ofKind = (wanted: Mistake["kind"]): Mistake[] => mistakes.filter(({ kind }) => kind === wanted);
  const isRight = (match: TrueMatch): boolean => outcomes.get(match) === match.outcome;
  return {
    expected: key.length,
    found: outcomes.size,
    rightCause: key.filter(isRight).length,
    wrong: ofKind("wrong").length,
    incomplete: ofKind("incomplete").length,
    flagged: ofKind("flagged").length,
    byOutcome: [...new Set(key.map(({ outcome }) => outcome))].sort().map((outcome) => {
      const own = key.filter((match) => match.outcome === outcome);
      return { outcome, expected: own.length, right: own.filter(isRight).length };
    }),
    mistakes: MISTAKE_KINDS.flatMap(ofKind),
  };
}

function inWords({ outcome, entries, movements }: Rows & Pick<Claim, "outcome">): Answer {
  return { outcome, entries: entries.map(entryInWords), lines: movements.map(lineInWords) };
}

function entryInWords(entry: Entry | undefined): string {
  if (!entry) return NO_SUCH_ROW;
  const { reference, party, day, amount, isForeign, note } = entry;
  return `${reference} ${party} ${isoDate(day)} ${decimal(amount)}${isForeign ? " in foreign money" : ""}${note && ` (${note})`}`;
}

function lineInWords(line: Movement | undefined): string {
  return line ? `${isoDate(line.day)} "${`${line.name} ${line.message}`.trim()}" ${decimal(line.amount)}` : NO_SUCH_ROW;
}
