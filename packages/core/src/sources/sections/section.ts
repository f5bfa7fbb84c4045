import type { AccountType } from "../../saved/settings.js";
import { add, type Decimal, subtract } from "../../values/decimal.js";
import { signWordsOf } from "../../words/tables/vocabulary.js";
import type { Row } from "../rows-builder.js";
import type { StatedBalance } from "../statement.js";

/** One statement as a file prints it. A file may hold many of one account, such as one for each day. */
export interface Section {
  account: string;
  /** "" where it names none. */
  currency: string;
  type: AccountType | null;
  readonly rows: Row[];
  /** Its day is the one printed, which banks take to be the first of the period or the last before it. */
  opening?: StatedBalance;
  closing?: StatedBalance;
}

export function newSection(type: AccountType | null = null): Section {
  return { account: "", currency: "", type, rows: [] };
}

/** What the rows leave unexplained between the opening and the closing balance; undefined where either is absent. */
export function unexplainedIn({ rows, opening, closing }: Section): Decimal | undefined {
  if (!opening || !closing) return undefined;
  const reached = rows.reduce((sum, row) => (row.isNotPosted ? sum : add(sum, row.amount)), opening.amount);
  return subtract(closing.amount, reached);
}

/** Whether most rows are positive and a card's repayment is not, as where an issuer prints purchases as positive. */
export function isRepaidByNegatives({ rows }: Section): boolean {
  const negative = rows.filter(({ amount }) => amount.units < 0n);
  return (
    negative.length * 2 < rows.length &&
    negative.slice(0, 50).some(({ description }) => signWordsOf(description).has("repayment"))
  );
}

/** Some texts as one, without those that another already holds. */
export function joinedText(...texts: readonly (string | undefined)[]): string {
  const parts = [...new Set(texts.map((text) => text?.replace(/\s+/g, " ").trim() ?? ""))];
  return parts.filter((part) => !parts.some((other) => other !== part && other.includes(part))).join(" ");
}
