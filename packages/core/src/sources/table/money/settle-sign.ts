import { signWordsOf } from "../../../words/tables/vocabulary.js";
import { holds } from "../../balance-proof.js";
import type { DateColumns } from "../dates/dates.js";
import { has } from "../structure/columns.js";
import { type Inference, inferred } from "../structure/decisions.js";
import type { Survey } from "../structure/survey.js";
import { findCardNumber, isAccountNumber, type TextColumns } from "../text/text-columns.js";
import type { Attempt } from "./choose-money.js";
import { hasNegatives, isFee } from "./money-candidates.js";
import { saying, thanksForPayment, wordedRows } from "./sign-wording.js";
import { findSign, type Sign } from "./sign.js";

const MAX_ROWS_SIGNED_BY_SIBLING = 3;

/** Whether the file has what only a current or savings account's export has. */
function showsBankAccount(text: TextColumns, { columns, account, titles }: Survey): boolean {
  const hasValueDate = columns.some((column) => has(column, "valueDate") && column.kind === "date");
  const hasBankColumn =
    columns.some((column) => has(column, "banking", "symbol")) || (hasValueDate && !findCardNumber(columns));
  const hasIban = [account?.filled.at(0) ?? "", ...titles].some(
    (cell) => /^[A-Z]{2}\d\d/.test(cell) && isAccountNumber(cell),
  );
  const namesParty =
    (text.counterpartyAccount ?? text.payer) !== undefined || /counter ?party/i.test(text.payee?.name ?? "");
  return hasBankColumn || hasIban || namesParty;
}

/** A longer title is a notice, which may mention cards or savings in any export. */
function isLabel(title: string): boolean {
  return title.length < (/[a-z]/i.test(title) ? 80 : 20);
}

function saysCreditCard({ known, titles, header }: Survey): boolean {
  return (
    known?.card === true ||
    [...titles, ...header].some((cell) => isLabel(cell) && signWordsOf(cell).has("creditCard") && !/debit/i.test(cell))
  );
}

/** With no header, a month of only purchases or only credits leaves one of two columns empty, and looks like one. */
function mayBeOneSide({ candidate: { amount } }: Attempt, { header, columns }: Survey): boolean {
  if (!amount || header.length > 0 || hasNegatives(amount)) return false;
  return columns.some(({ kind, index }) => kind === "empty" && Math.abs(index - amount.index) === 1);
}

function bySiblingsSides(attempt: Attempt, table: Survey): Inference<Sign> | undefined {
  if (!mayBeOneSide(attempt, table)) return undefined;
  const { debitAt, creditAt } = table.decisions.instructions.lessons;
  const at = attempt.candidate.amount?.index;
  table.decisions.wanted.push("debitAt", "creditAt");
  if (at !== debitAt && at !== creditAt) return undefined;
  const evidence = `Another export of this account has money ${at === debitAt ? "out" : "in"} in this column.`;
  return inferred("proved", at === debitAt ? "inverted" : "as_is", evidence);
}

/** Such a file's sign is that of its columns, and says nothing of the sign of a file that fills only one. */
function teachSides(attempt: Attempt, sign: Sign, table: Survey): void {
  const { debit, credit } = attempt.candidate;
  const { taught } = table.decisions;
  if (table.header.length === 0 && debit && credit)
    [taught.debitAt, taught.creditAt] = sign === "as_is" ? [debit.index, credit.index] : [credit.index, debit.index];
  if (mayBeOneSide(attempt, table)) delete taught.sign;
}

/** Whether spending is printed as positive, and whether the file shows itself to be a credit card's. */
export function settleSign(
  attempt: Attempt,
  text: TextColumns & DateColumns,
  table: Survey,
): { sign: Sign; isCard: boolean } {
  const { columns, decisions, fileName } = table;
  const { mapping, lessons } = decisions.instructions;
  if (table.role !== "bank") return { sign: mapping.sign ?? "as_is", isCard: false };
  const worded = new Set([...text.description.slice(0, 3), ...text.spare.slice(0, 1), text.type, text.category]);
  const rows = wordedRows(
    attempt.amounts,
    table.rows.map((cells) => [...worded].flatMap((column) => (column ? (cells[column.index] ?? "") : []))),
  );

  const isBankShown = showsBankAccount(text, table);
  const saysCard = saysCreditCard(table);
  const hasCardColumn = !isBankShown && !attempt.balance && findCardNumber(columns) !== undefined;
  const isNamedCard = /card|karte|carte|visa|amex|credit/i.test(fileName);
  const names = [fileName, ...table.titles.filter(isLabel), table.account?.filled.at(0) ?? ""];
  const isNamedBank = !isNamedCard && names.some((name) => signWordsOf(name).has("bankAccount"));
  // A shop's list of orders prints what was paid as positive, as a card does.
  const listsOrders = !attempt.balance && !columns.some(isFee) && columns.some(({ name }) => /^shipping/i.test(name));
  const namesHolder = columns.some((column) => has(column, "card", "holder") && !has(column, "amount"));
  const mayBeCard = isNamedCard || listsOrders || namesHolder || (text.posted !== undefined && !attempt.balance);
  const looksLikeBank = isBankShown || isNamedBank;
  const looksLikeCard = saysCard || hasCardColumn || (mayBeCard && !looksLikeBank);
  const found = bySiblingsSides(attempt, table) ?? findSign(attempt, rows, { ...table, looksLikeCard, looksLikeBank });

  // Two banks' files may share a name as well as a header, so many positive rows are not explained away by a sibling.
  const isAnonymous = !table.account && !/\d{4}/.test(fileName);
  const isLessonDoubtful = lessons.sign === "as_is" && isAnonymous && rows.positive.length > MAX_ROWS_SIGNED_BY_SIBLING;
  const sign = decisions.settle(
    "sign",
    found,
    mapping.sign,
    isLessonDoubtful || mayBeOneSide(attempt, table) ? undefined : lessons.sign,
  );
  teachSides(attempt, sign, table);

  const moneyIn = sign === "as_is" ? rows.positive : rows.negative;
  const isPaidOff = moneyIn.some(thanksForPayment);
  const isBalanceUsual = holds(attempt.proof) && attempt.proof.opposite === (sign === "inverted");
  const isRuledOut = isBankShown || isBalanceUsual || saying(moneyIn, "earnings").length > 0;
  return { sign, isCard: saysCard || (!isRuledOut && (hasCardColumn || isPaidOff || sign === "inverted")) };
}
