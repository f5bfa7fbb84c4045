import { formatDecimal, negate } from "../values/decimal.js";
import { clip, quote } from "../values/text.js";
import { holds } from "./balance-proof.js";
import type { Attempt } from "./choose-money.js";
import { has, label } from "./columns.js";
import type { Finding } from "./decisions.js";
import { hasNegatives } from "./money-candidates.js";
import { parseAnyAmount } from "./parse-amount.js";
import { countOf } from "./sample.js";
import { type Flow, type Wording, wordingOf } from "./vocabulary.js";

export type Sign = "as_is" | "inverted";

export interface SignContext {
  /** For each sampled row, its description, payee, type and category. */
  readonly texts: readonly (readonly string[])[];
  readonly looksLikeCard: boolean;
  /** It has columns that only a current or savings account has. */
  readonly looksLikeBank: boolean;
  readonly known: Sign | undefined;
}

interface Row {
  readonly index: number;
  readonly isPositive: boolean;
  readonly wording: ReadonlySet<Wording>;
}

const MAX_WORDED_ROWS = 60;
const FEW_ROWS = 3;

/** Some rows of each sign, with what their words say. */
export function wordedRows({ amounts }: Attempt, texts: SignContext["texts"]): Row[] {
  return [true, false].flatMap((isPositive) => {
    const indexes = amounts.flatMap(({ units }, index) => (units !== 0n && units > 0n === isPositive ? [index] : []));
    return indexes
      .slice(0, MAX_WORDED_ROWS)
      .map((index) => ({ index, isPositive, wording: new Set(texts[index].flatMap((text) => [...wordingOf(text)])) }));
  });
}

function found(status: "proved" | "likely" | "weak" | "moot", value: Sign, evidence: string): Finding<Sign> {
  return { status, value, evidence };
}

/** Where some amounts are marked `CR`, `DR` or `+` and the others bare, the bare ones go the other way. */
function byMarkers({ candidate: { amount }, plan, flows }: Attempt): Finding<Sign> | undefined {
  if (!amount) return undefined;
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

function byFlowColumn({ flows, amounts }: Attempt): Finding<Sign> | undefined {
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

function byWording(
  rows: readonly Row[],
  positives: number,
  negatives: number,
  { texts, looksLikeCard }: SignContext,
): Finding<Sign> | undefined {
  const saying = (isPositive: boolean, ...words: Wording[]): Row[] =>
    rows.filter((row) => row.isPositive === isPositive && words.some((word) => row.wording.has(word)));
  const shown = ({ index }: Row): string => quote(texts[index].find((text) => text !== "") ?? "");
  const [paidIn, paidOut] = [saying(true, "cardPayment"), saying(false, "cardPayment")];
  // A current account also pays cards, salaries and pensions; there, most other rows are negative too.
  if (
    paidOut.length > 0 &&
    paidIn.length === 0 &&
    saying(true, "earnings").length === 0 &&
    positives > 0 &&
    positives >= negatives - saying(false, "cardPayment", "moneyIn").length &&
    (positives > 1 || negatives === 1)
  )
    return found("likely", "inverted", `${shown(paidOut[0])} is a payment to a card, and is printed as negative.`);
  if (paidIn.length > 0 && paidOut.length === 0 && (negatives > 0 || paidIn.length === positives))
    return found("proved", "as_is", `${shown(paidIn[0])} is money in, and is printed as positive.`);
  const [earned, unearned] = [
    saying(true, "earnings").filter((row) => !row.wording.has("moneyOut")),
    saying(false, "earnings"),
  ];
  const isThin = earned.length * 4 < Math.min(positives, MAX_WORDED_ROWS) && positives > negatives * 2;
  if (earned.length > unearned.length && !looksLikeCard && !isThin)
    return found("likely", "as_is", `${shown(earned[0])} is money in, and is printed as positive.`);
  return undefined;
}

/** For a file in which positive rows are not the fewer: whether lesser words agree with the printed signs. */
function wordsAgree(rows: readonly Row[]): boolean {
  const flowOf = ({ wording }: Row): Flow | 0 =>
    wording.has("moneyIn") || wording.has("earnings") || wording.has("cardPayment")
      ? 1
      : wording.has("moneyOut")
        ? -1
        : 0;
  const agrees = (row: Row): boolean => flowOf(row) === (row.isPositive ? 1 : -1);
  const against = countOf(rows, (row) => flowOf(row) !== 0 && !agrees(row));
  const sides = [true, false].map((isPositive) => rows.filter((row) => row.isPositive === isPositive));
  return (
    against * 4 < countOf(rows, agrees) &&
    sides.some((side) => side.length > 0 && countOf(side, agrees) * 2 >= side.length)
  );
}

function question({ amounts }: Attempt, texts: SignContext["texts"]): Finding<Sign> {
  const shown = amounts
    .flatMap((amount, row) => (amount.units === 0n ? [] : [{ amount, text: clip(texts[row][0] ?? "", 40) }]))
    .slice(0, 3);
  const reading = (inverted: boolean): string =>
    shown
      .map(({ amount, text }) =>
        `${text} ${formatDecimal(inverted ? negate(amount) : amount)} is money ${amount.units > 0n === inverted ? "out" : "in"}`.trim(),
      )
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

export function findSign(attempt: Attempt, rows: readonly Row[], context: SignContext): Finding<Sign> {
  const { candidate, amounts, proof } = attempt;
  const { amount, debit } = candidate;
  const [positives, negatives] = [
    countOf(amounts, ({ units }) => units > 0n),
    countOf(amounts, ({ units }) => units < 0n),
  ];
  if (positives + negatives === 0) return found("moot", "as_is", "No row moves money.");
  if (!amount && candidate.isNamed) return found("moot", "as_is", "Money out and money in have a column each.");
  const marked = byMarkers(attempt) ?? byFlowColumn(attempt);
  if (marked) return marked;
  if (context.known) return found("likely", context.known, "This bank's layout is known.");
  const worded = byWording(rows, positives, negatives, context);
  if (worded) return worded;
  if (
    amount &&
    positives >= negatives &&
    (has(amount, "spending") || (has(amount, "debit") && !has(amount, "credit") && negatives === 0))
  )
    return found("likely", "inverted", `${label(amount)} names its amounts as spending.`);

  const isFew = positives + negatives <= FEW_ROWS;
  if (negatives > positives) {
    const isAllCredits = rows.every((row) => row.isPositive || row.wording.has("cardPayment"));
    if (isAllCredits && !context.looksLikeBank) return question(attempt, context.texts);
    return found(isFew ? "weak" : "likely", "as_is", "Most amounts are negative, as spending is.");
  }
  if (holds(proof) && proof.opposite) return found("likely", "inverted", "The balance falls by each positive amount.");
  if (wordsAgree(rows)) return found(isFew ? "weak" : "likely", "as_is", "The rows' wording agrees with their signs.");

  const isSpending =
    countOf(rows, (row) => row.isPositive && row.wording.has("moneyOut") && !row.wording.has("moneyIn")) * 2 >
    Math.min(positives, MAX_WORDED_ROWS);
  const isShopping =
    countOf(rows, (row) => row.isPositive && row.wording.has("shop") && !row.wording.has("moneyIn")) * 4 >=
    Math.min(positives, MAX_WORDED_ROWS);
  if (
    isSpending ||
    (isShopping &&
      !rows.some(
        (row) => !row.isPositive && row.wording.has("shop") && !row.wording.has("moneyIn") && positives === negatives,
      ))
  )
    return question(attempt, context.texts);
  if (debit && hasNegatives(debit)) return found("likely", "as_is", "The column of money out prints a minus.");
  if (context.looksLikeCard) return question(attempt, context.texts);
  if (attempt.balance)
    return found("likely", "as_is", "The file has a running balance, and no sign of being a card's.");
  if (context.looksLikeBank)
    return found("likely", "as_is", "The file has the columns of a bank account, not of a card.");
  if (amount && has(amount, "credit", "gross", "net") && !has(amount, "debit") && attempt.plan.fee)
    return found("likely", "as_is", "A fee is taken from each amount, as from takings.");
  return positives === negatives
    ? found("weak", "as_is", "Amounts have both signs, and nothing suggests a card.")
    : question(attempt, context.texts);
}
