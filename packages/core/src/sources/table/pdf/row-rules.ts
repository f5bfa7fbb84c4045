import { abs, add, type Decimal, negate, ZERO } from "../../../values/decimal.js";
import type { HeaderColumn } from "./labels.js";
import type { RowCandidate } from "./outline.js";
import type { PrintedFigure } from "./scan-line.js";

/** One way to read a candidate. The amount is the effect on the holder's money, and the balance is as printed. */
export interface TriedRow {
  readonly candidate: RowCandidate;
  readonly amount: Decimal;
  readonly balance: PrintedFigure | undefined;
  /** The figure that gives the amount. */
  readonly figure: PrintedFigure | undefined;
}

export interface RowRule {
  /** Whether the page itself names each row's direction, in a column, a marker or a heading. */
  readonly isExplicit: boolean;
  readonly read: (candidate: RowCandidate) => TriedRow | undefined;
}

export const sizeIn = ({ amount }: PrintedFigure, flow: number): Decimal => ({
  units: abs(amount.units) * BigInt(flow),
  scale: amount.scale,
});

export const printedValue = (figure: PrintedFigure): Decimal =>
  figure.flow ? sizeIn(figure, figure.flow) : figure.amount;

type Signer = (figure: PrintedFigure, candidate: RowCandidate) => Decimal | undefined;

const SIGNERS: readonly (readonly [sign: Signer, isExplicit: boolean])[] = [
  [printedValue, false],
  // As a card prints them: a bare amount is a purchase.
  [(figure) => (figure.flow || figure.hasPlus ? sizeIn(figure, figure.flow ?? 1) : negate(figure.amount)), false],
  [(figure) => negate(figure.amount), false],
  [(figure, { flow }) => flow && sizeIn(figure, flow), true],
];

/** Which of a line's figures are its amount and its balance, where no header says. */
const PICKS: readonly ((figures: readonly PrintedFigure[]) => readonly (PrintedFigure | undefined)[])[] = [
  (figures) => (figures.length > 1 ? figures.slice(-2) : figures),
  (figures) => figures.slice(-1),
  (figures) => figures.slice(0, 1),
];

type Placer = (figure: PrintedFigure, columns: readonly HeaderColumn[]) => HeaderColumn | undefined;

const gap = (figure: PrintedFigure, { left, right }: HeaderColumn): number =>
  Math.max(left, figure.left) - Math.min(right, figure.right);

/** Numbers may stand under their header, or at the far right of a column whose header is at its left. */
const PLACERS: readonly Placer[] = [
  (figure, columns) => columns.toSorted((a, b) => gap(figure, a) - gap(figure, b)).at(0),
  (figure, columns) => columns.findLast(({ left }) => left < figure.right),
];

function byColumns(place: Placer, sign: Signer, takesFees: boolean): RowRule["read"] {
  return (candidate) => {
    let [amount, isRow] = [ZERO, false];
    let [balance, own]: (PrintedFigure | undefined)[] = [];
    for (const figure of candidate.line.figures) {
      const role = place(figure, candidate.header?.columns ?? [])?.role ?? "text";
      if (role === "text" || (role === "fee" && !takesFees)) continue;
      isRow = true;
      if (role === "balance") balance = figure;
      else {
        const moved = role === "amount" ? sign(figure, candidate) : sizeIn(figure, role === "credit" ? 1 : -1);
        if (!moved) return undefined;
        amount = add(amount, moved);
        if (moved.units !== 0n) own ??= figure;
      }
    }
    return isRow ? { candidate, amount, balance, figure: own } : undefined;
  };
}

/** Every rule worth trying on these candidates, the likeliest first. */
export function rulesFor(candidates: readonly RowCandidate[]): RowRule[] {
  const roles = new Set(
    [...new Set(candidates.map(({ header }) => header))].flatMap(
      (header) => header?.columns.map(({ role }) => role) ?? [],
    ),
  );
  const isMarked = candidates.some(({ line }) => line.figures[0].flow !== undefined);
  const hasTwoSides = roles.has("debit") && roles.has("credit");
  const signers = roles.has("amount") ? SIGNERS : hasTwoSides ? SIGNERS.slice(0, 1) : [];
  const columnRules = signers.flatMap(([sign, isExplicit]) =>
    PLACERS.flatMap((place) =>
      (roles.has("fee") ? [false, true] : [false]).map((takesFees) => ({
        isExplicit: isExplicit || hasTwoSides,
        read: byColumns(place, sign, takesFees),
      })),
    ),
  );
  const placeRules = SIGNERS.filter((_, place) => place !== 2 || !isMarked).flatMap(([sign, isExplicit]) =>
    PICKS.map((pick): RowRule => ({
      isExplicit: isExplicit || isMarked,
      read(candidate) {
        const [figure, balance] = pick(candidate.line.figures);
        const amount = figure && sign(figure, candidate);
        return amount && { candidate, amount, balance, figure };
      },
    })),
  );
  return [...columnRules, ...placeRules];
}
