import { formatDecimal, negate } from "../../../values/decimal.js";
import { clip, quote } from "../../../values/text.js";
import { signWordsOf } from "../../../words/tables/vocabulary.js";
import { holds } from "../../balance-proof.js";
import { countOf } from "../csv/sample.js";
import { type Column, has, label } from "../structure/columns.js";
import { type Inference, inferred, type Strength, undecided } from "../structure/decisions.js";
import type { Survey } from "../structure/survey.js";
import type { Attempt } from "./choose-money.js";
import { isSellers } from "./direction.js";
import { hasNegatives, isNonZero } from "./money-candidates.js";
import { parseAnyAmount } from "./parse-amount.js";
import {
  arePlainLabels,
  isOneAmongMany,
  looksLikeSpending,
  saying,
  thanksForPayment,
  type WordedRow,
  type WordedRows,
  wordsAgree,
} from "./sign-wording.js";

export type Sign = "as_is" | "inverted";

export type SignContext = Pick<Survey, "columns" | "known"> & Record<"looksLikeCard" | "looksLikeBank", boolean>;

function strengthOf({ positive, negative }: WordedRows): Strength {
  return positive.length + negative.length <= 3 ? "weak" : "likely";
}

/** Where some amounts are marked `CR`, `DR` or `+` and the others bare, the bare ones go the other way. */
function byMarkers({ candidate: { amount }, plan, flows }: Attempt): Inference<Sign> | undefined {
  if (!amount) return undefined;
  if (plan.direction?.unsigned)
    return inferred("moot", "as_is", "Purchases are money out, and other rows are as printed.");
  const printed = amount.cells.map(parseAnyAmount);
  const unworded = plan.direction?.mayBeBlank ? undefined : 1;
  const marks = printed.map((value, row) => value?.flow ?? (plan.direction && (flows?.flows[row] ?? unworded)));
  const bare = printed.filter((value, row) => value && value.units !== 0n && !marks[row]);
  if (bare.length === 0)
    return printed.some((value) => value?.flow) || plan.direction
      ? inferred("moot", "as_is", "Each row is marked as money in or money out.")
      : undefined;
  if (hasNegatives(amount)) return undefined;
  if (marks.includes(1))
    return inferred("proved", "inverted", "Credits are marked, so the unmarked amounts are spending.");
  if (marks.includes(-1))
    return inferred("likely", "as_is", "Debits are marked, so the unmarked amounts are money in.");
  const plussed = countOf(bare, (value) => value?.plus === true);
  if (plussed === 0) return undefined;
  return plussed === bare.length
    ? inferred("likely", "as_is", "Every amount has a plus sign.")
    : inferred("likely", "inverted", "Credits have a plus sign, so the unsigned amounts are spending.");
}

function byFlowColumn({ flows, amounts }: Attempt): Inference<Sign> | undefined {
  if (!flows) return undefined;
  const votes = amounts.flatMap(({ units }, row) =>
    flows.flows[row] && units !== 0n ? [units > 0n === (flows.flows[row] === 1)] : [],
  );
  const agreeing = countOf(votes, (agrees) => agrees);
  if (Math.abs(agreeing * 2 - votes.length) * 3 < Math.max(1, votes.length)) return undefined;
  const isAsIs = agreeing * 2 > votes.length;
  const evidence = `The rows that ${label(flows.column)} calls money out are ${isAsIs ? "negative" : "positive"}, and money in the opposite.`;
  return inferred("proved", isAsIs ? "as_is" : "inverted", evidence);
}

/** Some files repeat each signed amount under debit or under credit. */
function bySides({ amounts, candidate }: Attempt, columns: readonly Column[]): Inference<Sign> | undefined {
  const sides = columns.filter((column) => column !== candidate.amount && column.kind === "number");
  const debit = sides.find((column) => has(column, "debit") && !has(column, "credit", "fee"));
  const credit = sides.find((column) => has(column, "credit") && !has(column, "debit"));
  const holdsRows = (side: Column, way: bigint): boolean =>
    amounts.every(({ units }, row) => isNonZero(side.cells[row]) === units * way > 0n);
  return debit && credit && holdsRows(debit, -1n) && holdsRows(credit, 1n)
    ? inferred("likely", "as_is", `The positive amounts stand under ${label(credit)} as well.`)
    : undefined;
}

/** A card's repayment and a salary are money in, whatever their printed sign. */
function byWording({ positive, negative }: WordedRows, looksLikeCard: boolean): Inference<Sign> | undefined {
  const [paidIn, paidOut] = [saying(positive, "repayment"), saying(negative, "repayment")];
  const earned = saying(positive, "earnings").filter(({ wording }) => !wording.has("moneyOut") && !wording.has("shop"));
  // A current account pays cards too; there, most other rows are negative as well.
  const otherNegatives = countOf(negative, ({ flow }) => flow !== 1);
  const isMostlyPositive = positive.length >= Math.max(otherNegatives, negative.length === 1 ? 1 : 2);
  if (paidOut.length > 0 && paidIn.length + earned.length === 0 && isMostlyPositive)
    return inferred(
      "likely",
      "inverted",
      `${quote(paidOut[0].text)} is a payment to a card, and is printed as negative.`,
    );
  if (paidIn.length > 0 && paidOut.length === 0 && (negative.length > 0 || paidIn.length === positive.length))
    return inferred("likely", "as_is", `${quote(paidIn[0].text)} is money in, and is printed as positive.`);
  const isThin = earned.length * 4 < positive.length && positive.length > negative.length * 2;
  // No shop is called just "Payroll".
  const isBare = ({ text }: WordedRow): boolean => !text.includes(" ") && signWordsOf(text).has("earnings");
  const isOneWord = isOneAmongMany(earned.length, { positive, negative }) && !isBare(earned[0]);
  const isOutweighed = isThin || isOneWord || (positive.length > negative.length && looksLikeSpending(positive));
  if (earned.length <= saying(negative, "earnings").length || looksLikeCard || isOutweighed) return undefined;
  return inferred("likely", "as_is", `${quote(earned[0].text)} is money in, and is printed as positive.`);
}

function question({ positive, negative }: WordedRows): Inference<Sign> {
  const shown = [...positive.slice(0, 2), ...negative.slice(0, 1)];
  const reading = (sign: Sign): string =>
    shown
      .map(({ amount, text }) => ({ amount: sign === "inverted" ? negate(amount) : amount, text: clip(text, 40) }))
      .map(({ amount, text }) => `${text} ${formatDecimal(amount)} is money ${amount.units > 0n ? "in" : "out"}`.trim())
      .join(", ");
  return undecided(
    "Card exports often print purchases as positive, and nothing here shows whether this file does. Is a positive amount money in (as_is) or spending (inverted)?",
    ["as_is", "inverted"],
    reading,
  );
}

/** Half the rows or more are positive: a card's purchases, or the credits of a savings or business account. */
function whenMostlyPositive(
  { candidate, balance, proof }: Attempt,
  rows: WordedRows,
  context: SignContext,
): Inference<Sign> {
  const { amount } = candidate;
  const { positive, negative } = rows;
  const strength = strengthOf(rows);
  if (amount && (has(amount, "spending") || (has(amount, "debit") && !has(amount, "credit") && negative.length === 0)))
    return inferred("likely", "inverted", `${label(amount)} names its amounts as spending.`);
  if (holds(proof) && proof.opposite)
    return inferred("likely", "inverted", "The balance falls by each positive amount.");

  const transfers = saying(positive, "bankCredit").length;
  if (!context.looksLikeCard && transfers * 3 >= positive.length && !isOneAmongMany(transfers, rows))
    return inferred(strength, "as_is", "Positive rows are transfers, or quote invoices.");
  const isEven = positive.length === negative.length;
  if (looksLikeSpending(positive) && !(isEven && looksLikeSpending(negative))) return question(rows);
  if (wordsAgree(context.looksLikeCard ? { positive, negative: saying(negative, "moneyIn", "shop") } : rows))
    return inferred(strength, "as_is", "The rows' wording agrees with their signs.");

  if (context.looksLikeCard) return question(rows);
  if (balance) return inferred("likely", "as_is", "The file has a running balance, and no sign of being a card's.");
  if (context.looksLikeBank)
    return inferred("likely", "as_is", "Its columns or its name are those of a bank account, not of a card.");
  if (isEven) return inferred("weak", "as_is", "Amounts have both signs, and nothing suggests a card.");
  return negative.length > 0 && arePlainLabels([...positive, ...negative])
    ? inferred("assumed", "as_is", "Nothing suggests a card.")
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
    ? inferred("likely", "inverted", "Earnings stand under debit, and raise the balance.")
    : inferred("moot", "as_is", "Money out and money in have a column each.");
}

/** A known layout's sign, unless the rows show that the bank has changed it, or that this is another bank's file. */
function byLayout({ positive, negative }: WordedRows, known: SignContext["known"]): Inference<Sign> | undefined {
  if (!known?.sign) return undefined;
  const [moneyIn, moneyOut] = known.sign === "as_is" ? [positive, negative] : [negative, positive];
  const isRepaidOut = known.card && moneyOut.some(thanksForPayment) && !moneyIn.some(thanksForPayment);
  const isShoppingIn = moneyIn.length > Math.max(3, moneyOut.length * 2) && looksLikeSpending(moneyIn);
  return isRepaidOut || (known.card && isShoppingIn)
    ? undefined
    : inferred("likely", known.sign, "This bank's layout is known.");
}

export function findSign(attempt: Attempt, rows: WordedRows, context: SignContext): Inference<Sign> {
  const { candidate, amounts } = attempt;
  const positives = countOf(amounts, ({ units }) => units > 0n);
  const negatives = countOf(amounts, ({ units }) => units < 0n);
  if (positives + negatives === 0) return inferred("moot", "as_is", "No row moves money.");
  if (!candidate.amount && candidate.isNamed) return byColumns(attempt, rows);

  const shown =
    byMarkers(attempt) ??
    byFlowColumn(attempt) ??
    bySides(attempt, context.columns) ??
    byLayout(rows, context.known) ??
    (isSellers(context.columns)
      ? inferred("likely", "as_is", "It is a payment service's, which signs each row.")
      : undefined) ??
    byWording(rows, context.looksLikeCard);
  // Words say that positive amounts come in, and yet they lower the balance: the file may print no signs at all.
  const fallsByEach = negatives === 0 && holds(attempt.proof) && attempt.proof.opposite && !context.looksLikeCard;
  if (shown) return fallsByEach && shown.status !== "open" && shown.value === "as_is" ? question(rows) : shown;
  if (positives >= negatives) return whenMostlyPositive(attempt, rows, context);
  // A quiet month on a card that prints purchases as positive holds little but its repayment and refunds.
  const isCredit = ({ wording }: WordedRow): boolean =>
    wording.has("repayment") || (context.looksLikeCard && wording.has("moneyIn"));
  const thanked = rows.negative.find(thanksForPayment);
  const isOnlyRepaid = negatives > 1 && rows.negative.every(thanksForPayment) && !context.looksLikeBank;
  if (thanked && (context.looksLikeCard || isOnlyRepaid) && positives === 0)
    return inferred("weak", "inverted", `${quote(thanked.text)} is a payment to a card, and is printed as negative.`);
  const isRepaid = thanked !== undefined && (context.looksLikeCard || !attempt.balance);
  if ((rows.negative.every(isCredit) || isRepaid) && !context.looksLikeBank) return question(rows);
  return inferred(strengthOf(rows), "as_is", "Most amounts are negative, as spending is.");
}
