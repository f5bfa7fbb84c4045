import { formatDecimal, negate } from "../../../values/decimal.js";
import { clip, quote } from "../../../values/text.js";
import { holds } from "../../balance-proof.js";
import type { Attempt } from "./choose-money.js";
import { type Column, has, label } from "../structure/columns.js";
import type { Inference, Strength } from "../structure/decisions.js";
import { hasNegatives, isNonZero } from "./money-candidates.js";
import { parseAnyAmount } from "./parse-amount.js";
import { countOf } from "../csv/sample.js";
import {
  arePlainLabels,
  areRoundSums,
  flowWorded,
  looksLikeSpending,
  saying,
  type WordedRow,
  type WordedRows,
  wordsAgree,
} from "./sign-wording.js";
import type { Flow } from "../../../words/tables/vocabulary.js";

export type Sign = "as_is" | "inverted";

export interface SignContext {
  readonly columns: readonly Column[];
  readonly looksLikeCard: boolean;
  readonly looksLikeBank: boolean;
  readonly known: Sign | undefined;
}

const FEW_ROWS = 3;

function found(status: Strength, value: Sign, evidence: string): Inference<Sign> {
  return { status, value, evidence };
}

/** Where some amounts are marked `CR`, `DR` or `+` and the others bare, the bare ones go the other way. */
function byMarkers({ candidate: { amount }, plan, flows }: Attempt): Inference<Sign> | undefined {
  if (!amount) return undefined;
  if (plan.direction?.isPartial)
    return found("moot", "as_is", "Purchases are money out, and other rows are as printed.");
  const printed = amount.cells.map(parseAnyAmount);
  const marks = printed.map(
    (value, row): Flow | undefined =>
      value?.flow ?? (plan.direction ? (flows?.flows[row] ?? (plan.direction.mayBeBlank ? undefined : 1)) : undefined),
  );
  const bare = printed.filter((value, row) => value && value.units !== 0n && !marks[row]);
  if (bare.length === 0)
    return printed.some((value) => value?.flow) || plan.direction
      ? found("moot", "as_is", "Each row is marked as money in or money out.")
      : undefined;
  if (hasNegatives(amount)) return undefined;
  if (marks.includes(1))
    return found("proved", "inverted", "Credits are marked, so the unmarked amounts are spending.");
  if (marks.includes(-1)) return found("likely", "as_is", "Debits are marked, so the unmarked amounts are money in.");
  const plussed = countOf(bare, (value) => value?.plus === true);
  if (plussed === 0) return undefined;
  return plussed === bare.length
    ? found("likely", "as_is", "Every amount has a plus sign.")
    : found("likely", "inverted", "Credits have a plus sign, so the unsigned amounts are spending.");
}

function byFlowColumn({ flows, amounts }: Attempt): Inference<Sign> | undefined {
  if (!flows) return undefined;
  const votes = amounts.flatMap(({ units }, row) =>
    flows.flows[row] && units !== 0n ? [units > 0n === (flows.flows[row] === 1)] : [],
  );
  const agreeing = countOf(votes, (agrees) => agrees);
  if (agreeing * 3 > votes.length && agreeing * 3 < votes.length * 2) return undefined;
  if (votes.length === 0) return undefined;
  const isAsIs = agreeing * 2 > votes.length;
  return found(
    "proved",
    isAsIs ? "as_is" : "inverted",
    `The rows that ${label(flows.column)} calls money out are ${isAsIs ? "negative" : "positive"}, and money in the opposite.`,
  );
}

/** Some files repeat each signed amount under debit or under credit. */
function bySides({ amounts, candidate }: Attempt, columns: readonly Column[]): Inference<Sign> | undefined {
  const sides = columns.filter((column) => column !== candidate.amount && column.kind === "number");
  const debit = sides.find((column) => has(column, "debit") && !has(column, "credit", "fee"));
  const credit = sides.find((column) => has(column, "credit") && !has(column, "debit"));
  const holdsRows = (side: Column, way: bigint): boolean =>
    amounts.every(({ units }, row) => isNonZero(side.cells[row]) === units * way > 0n);
  return debit && credit && holdsRows(debit, -1n) && holdsRows(credit, 1n)
    ? found("likely", "as_is", `The positive amounts stand under ${label(credit)} as well.`)
    : undefined;
}

/** A card's repayment and a salary are money in, whatever their printed sign. */
function byWording({ positive, negative }: WordedRows, looksLikeCard: boolean): Inference<Sign> | undefined {
  const [paidIn, paidOut] = [saying(positive, "repayment"), saying(negative, "repayment")];
  const earned = saying(positive, "earnings").filter(({ wording }) => !wording.has("moneyOut") && !wording.has("shop"));
  // A current account pays cards too; there, most other rows are negative as well.
  const otherNegatives = countOf(negative, (row) => flowWorded(row) !== 1);
  const isMostlyPositive = positive.length >= Math.max(otherNegatives, negative.length === 1 ? 1 : 2);
  if (paidOut.length > 0 && paidIn.length + earned.length === 0 && isMostlyPositive)
    return found("likely", "inverted", `${quote(paidOut[0].text)} is a payment to a card, and is printed as negative.`);
  if (paidIn.length > 0 && paidOut.length === 0 && (negative.length > 0 || paidIn.length === positive.length))
    return found("likely", "as_is", `${quote(paidIn[0].text)} is money in, and is printed as positive.`);
  const isThin = earned.length * 4 < positive.length && positive.length > negative.length * 2;
  if (
    earned.length <= saying(negative, "earnings").length ||
    looksLikeCard ||
    isThin ||
    (positive.length > negative.length && looksLikeSpending(positive))
  )
    return undefined;
  return found("likely", "as_is", `${quote(earned[0].text)} is money in, and is printed as positive.`);
}

function question({ positive, negative }: WordedRows): Inference<Sign> {
  const shown = [...positive.slice(0, 2), ...negative.slice(0, 1)];
  const reading = (inverted: boolean): string =>
    shown
      .map(({ amount, text }) => ({ amount: inverted ? negate(amount) : amount, text: clip(text, 40) }))
      .map(({ amount, text }) => `${text} ${formatDecimal(amount)} is money ${amount.units > 0n ? "in" : "out"}`.trim())
      .join(", ");
  return {
    status: "open",
    question:
      "Card exports often print purchases as positive, and nothing here shows whether this file does. Is a positive amount money in (as_is) or spending (inverted)?",
    choices: [
      { value: "as_is", reading: reading(false) },
      { value: "inverted", reading: reading(true) },
    ],
  };
}

/** Half the rows or more are positive: a card's purchases, or the credits of a savings or business account. */
function whenMostlyPositive(
  { candidate, balance, plan, proof }: Attempt,
  rows: WordedRows,
  context: SignContext,
): Inference<Sign> {
  const { amount, debit } = candidate;
  const { positive, negative } = rows;
  const strength = positive.length + negative.length <= FEW_ROWS ? "weak" : "likely";
  if (amount && (has(amount, "spending") || (has(amount, "debit") && !has(amount, "credit") && negative.length === 0)))
    return found("likely", "inverted", `${label(amount)} names its amounts as spending.`);
  if (holds(proof) && proof.opposite) return found("likely", "inverted", "The balance falls by each positive amount.");

  if (!context.looksLikeCard && saying(positive, "bankCredit").length * 3 >= positive.length)
    return found(strength, "as_is", "Positive rows are transfers, or quote invoices.");
  const isEven = positive.length === negative.length;
  if (looksLikeSpending(positive) && !(isEven && looksLikeSpending(negative))) return question(rows);
  if (wordsAgree(context.looksLikeCard ? { positive, negative: saying(negative, "moneyIn", "shop") } : rows))
    return found(strength, "as_is", "The rows' wording agrees with their signs.");
  if (debit && hasNegatives(debit)) return found("likely", "as_is", "The column of money out prints a minus.");
  if (context.looksLikeCard) return question(rows);
  if (balance) return found("likely", "as_is", "The file has a running balance, and no sign of being a card's.");
  if (context.looksLikeBank)
    return found("likely", "as_is", "Its columns or its name are those of a bank account, not of a card.");
  // A card's negative rows are few, and are its repayments and refunds.
  if (negative.length >= 5 && negative.length * 2 > positive.length && saying(negative, "repayment").length === 0)
    return found("likely", "as_is", "Too many rows are negative for them to be a card's refunds.");
  if (saying(positive, "bankCredit").length * 6 >= positive.length)
    return found("assumed", "as_is", "Some positive rows are transfers, or quote invoices.");
  if (plan.fee) return found(strength, "as_is", "A fee is taken from each amount, as from takings.");
  const credits = countOf(negative, (row) => flowWorded(row) === 1);
  if (credits === 0 && negative.some((row) => flowWorded(row) === -1))
    return found(strength, "as_is", "Fees, rent or withdrawals are negative.");
  if (credits === 0 && areRoundSums(positive))
    return found("weak", "as_is", "The positive amounts are large round sums, unlike purchases.");
  if (isEven) return found("weak", "as_is", "Amounts have both signs, and nothing suggests a card.");
  return arePlainLabels([...positive, ...negative])
    ? found("assumed", "as_is", "Nothing suggests a card.")
    : question(rows);
}

/** A bookkeeper's export debits the bank account for money in. A card's debt also rises with debits, but by no salary. */
function byColumns({ proof }: Attempt, { positive, negative }: WordedRows): Inference<Sign> {
  const isBookkeepers =
    holds(proof) &&
    proof.opposite &&
    saying(negative, "earnings").length > 0 &&
    saying(positive, "earnings", "repayment").length === 0 &&
    !looksLikeSpending(negative);
  return isBookkeepers
    ? found("likely", "inverted", "Earnings stand under debit, and raise the balance.")
    : found("moot", "as_is", "Money out and money in have a column each.");
}

export function findSign(attempt: Attempt, rows: WordedRows, context: SignContext): Inference<Sign> {
  const { candidate, amounts } = attempt;
  const [positives, negatives] = [
    countOf(amounts, ({ units }) => units > 0n),
    countOf(amounts, ({ units }) => units < 0n),
  ];
  if (positives + negatives === 0) return found("moot", "as_is", "No row moves money.");
  if (!candidate.amount && candidate.isNamed) return byColumns(attempt, rows);
  const known = context.known && found("likely", context.known, "This bank's layout is known.");
  const shown =
    byMarkers(attempt) ??
    byFlowColumn(attempt) ??
    known ??
    bySides(attempt, context.columns) ??
    byWording(rows, context.looksLikeCard);
  if (shown) return shown;
  if (positives >= negatives) return whenMostlyPositive(attempt, rows, context);
  // A quiet month on a card that prints purchases as positive holds little but its repayment and refunds.
  const isCredit = ({ wording }: WordedRow): boolean =>
    wording.has("repayment") || (context.looksLikeCard && wording.has("moneyIn"));
  if (rows.negative.every(isCredit) && !context.looksLikeBank) return question(rows);
  return found(
    positives + negatives <= FEW_ROWS ? "weak" : "likely",
    "as_is",
    "Most amounts are negative, as spending is.",
  );
}
