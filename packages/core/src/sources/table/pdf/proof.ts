import { abs, add, compareDecimals, type Decimal, negate, subtract, ZERO } from "../../../values/decimal.js";
import type { PdfPart, PrintedNote, RowCandidate } from "./outline.js";
import { printedValue, type TriedRow } from "./row-rules.js";
import type { PrintedFigure } from "./scan-line.js";

/** Rows that the part's own balances or totals bear out. */
export interface Proven {
  /** As printed, without those that moved nothing. */
  readonly rows: readonly TriedRow[];
  /** A positive balance is owed, as on a card. */
  readonly isDebt: boolean;
  readonly by: "its running balance" | "its opening and closing balances" | "its totals";
  readonly opening?: PrintedNote;
  readonly closing?: PrintedNote;
}

const equal = (a: Decimal, b: Decimal): boolean => compareDecimals(a, b) === 0;

/** A balance from the holder's side. */
export function heldIn(figure: PrintedFigure, isDebt: boolean): Decimal {
  return isDebt && !figure.flow ? negate(figure.amount) : printedValue(figure);
}

/** The balances that may open the part: the first that says so, and the bare ones just outside its rows. */
export function openingsOf({ notes }: PdfPart, first: ScannedRange): PrintedNote[] {
  const named = notes.find(({ kind }) => kind === "opening");
  if (named) return notes.filter(({ kind, line }) => kind === "opening" && line === named.line).slice(0, 4);
  const balances = notes.filter(({ kind }) => kind === "balance" || kind === "closing");
  return balances.filter(({ line }) => line.index < first.from).slice(-1);
}

interface ScannedRange {
  readonly from: number;
  readonly to: number;
}

function rangeOf(rows: readonly { readonly candidate: RowCandidate }[]): ScannedRange {
  return { from: rows[0].candidate.line.index, to: rows[rows.length - 1].candidate.line.index };
}

/** `isWhole` is false where dated lines after these rows are left out, which only a closing balance excuses. */
export function proveRows(
  part: PdfPart,
  tried: readonly TriedRow[],
  isDebt: boolean,
  isWhole: boolean,
): Proven | undefined {
  const rows = tried.filter(({ amount }) => amount.units !== 0n);
  if (rows.length === 0) return undefined;
  const range = rangeOf(tried);
  const held = ({ figure }: PrintedNote): Decimal => heldIn(figure, isDebt);
  const openings = openingsOf(part, range);
  const mayLackOpening = openings.every(({ kind }) => kind !== "opening");
  for (const ordered of [tried, tried.toReversed()])
    for (const opening of [...openings, ...(mayLackOpening ? [undefined] : [])]) {
      const walk = walked(ordered, opening && held(opening), isDebt);
      if (!walk) continue;
      const outside = part.notes.filter(({ line }) => line.index < range.from || line.index > range.to);
      const closings = outside.filter(
        (note) =>
          note !== opening &&
          (note.kind === "closing" || note.kind === "balance" || (note.kind === "total" && isDebt && !mayLackOpening)),
      );
      const closing = closings.findLast((note) => equal(held(note), walk.reached));
      const isMissed = (side: readonly PrintedNote[]): boolean =>
        side.some(({ kind }) => kind === "closing") && !side.some((note) => walk.passed(held(note)));
      const [above, below] = [true, false].map((isAbove) =>
        closings.filter(({ line }) => line.index < range.from === isAbove),
      );
      if (isMissed(above) || (below.some(({ kind }) => kind === "closing") && !closing)) continue;
      const isChained = walk.steps >= (opening ? 1 : 2) && walk.endsOnBalance && (isWhole || closing !== undefined);
      if (isChained) return { rows, isDebt, by: "its running balance", opening, closing };
      // Two bare balances could be either way round.
      const isNamed = opening?.kind === "opening" || (opening && closing && closing.line.index > range.to);
      if (closing && isNamed) return { rows, isDebt, by: "its opening and closing balances", opening, closing };
    }
  const sumOf = (flow: bigint): Decimal =>
    rows.reduce(
      (sum, { amount }) => (amount.units * flow > 0n ? add(sum, { ...amount, units: abs(amount.units) }) : sum),
      ZERO,
    );
  const isTotalled = (kind: PrintedNote["kind"], sum: Decimal): boolean =>
    part.notes.some(
      ({ kind: own, figure: { amount } }) => own === kind && equal({ ...amount, units: abs(amount.units) }, sum),
    );
  return isWhole && isTotalled("in", sumOf(1n)) && isTotalled("out", sumOf(-1n))
    ? { rows: rows.map((row) => ({ ...row, balance: undefined })), isDebt, by: "its totals" }
    : undefined;
}

interface Walk {
  readonly reached: Decimal;
  readonly steps: number;
  readonly endsOnBalance: boolean;
  readonly passed: (balance: Decimal) => boolean;
}

/** Follows the balance through the rows, oldest first. Undefined where a printed balance disagrees. */
function walked(rows: readonly TriedRow[], opening: Decimal | undefined, isDebt: boolean): Walk | undefined {
  const [first] = rows;
  const start = opening ?? (first.balance && subtract(heldIn(first.balance, isDebt), first.amount));
  if (!start) return undefined;
  const balances = [start];
  let steps = opening ? 0 : -1;
  for (const { amount, balance } of rows) {
    const reached = add(balances[balances.length - 1], amount);
    if (balance && !equal(heldIn(balance, isDebt), reached)) return undefined;
    if (balance) steps++;
    balances.push(reached);
  }
  return {
    steps,
    reached: balances[rows.length],
    endsOnBalance: rows[rows.length - 1].balance !== undefined,
    passed: (wanted) => balances.some((balance) => equal(balance, wanted)),
  };
}

/** With no rule at all: each amount is the figure, or the sum of those, by which the balance at the line's end moves. */
export function byBalanceChanges(part: PdfPart, candidates: readonly RowCandidate[], isDebt: boolean): TriedRow[][] {
  if (candidates.length === 0) return [];
  const openings = openingsOf(part, rangeOf(candidates.map((candidate) => ({ candidate }))));
  return openings.flatMap((opening) =>
    [false, true].flatMap((isBackward) => {
      const rows: TriedRow[] = [];
      let before = heldIn(opening.figure, isDebt);
      for (const candidate of isBackward ? candidates.toReversed() : candidates) {
        const [balance, ...others] = candidate.line.figures.toReversed();
        const amount = subtract(heldIn(balance, isDebt), before);
        const sizes = others.map((other) => ({ ...other.amount, units: abs(other.amount.units) }));
        const size = { ...amount, units: abs(amount.units) };
        const figure = others[sizes.findIndex((other) => equal(other, size))];
        if (!figure && !equal(sizes.reduce(add, ZERO), size)) return [];
        rows.push({ candidate, amount, balance, figure });
        before = heldIn(balance, isDebt);
      }
      return [isBackward ? rows.toReversed() : rows];
    }),
  );
}
