import { getOrAdd, groupBy } from "../../../values/collections.js";
import { DOUBTFUL, IN_PART, SHORTENED, wordsOf } from "../clues/likeness.js";
import { type Parties, payerOf } from "../clues/parties.js";
import { LABELLED, LONG_NUMBER, type Mention, References, WHOLE } from "../clues/references.js";
import { tokensOf } from "../clues/tokens.js";
import type { Lesson } from "./aliases.js";
import { isNear } from "./amounts.js";
import type { Board, Citation, Debt, Payment } from "./board.js";
import type { Line } from "./types.js";

/** A deposit may quote an invoice that is dated later. */
const DAYS_PREPAID = 90;
const MAX_SHARING_A_REFERENCE = 200;
const MAX_REMEMBERED_TEXTS = 50_000;

/** Puts on the board each line that names a party or someone who pays for one, quotes a reference or has an entry's amount. */
export function readLines(
  board: Board,
  parties: Parties,
  lines: readonly Line[],
  ownReferences: boolean,
  lessons: readonly Lesson[],
): void {
  const references = new References<Debt>();
  for (const debt of board.debts) references.add(debt);
  const amounts = new Set(board.debts.map(({ amount }) => amount));
  const remembered = new Map<string, Pick<Payment, "naming" | "payer">>();
  const knownPayers = new Set(lessons.map(({ payer }) => payer));

  const read = (line: Line): Payment => {
    const tokens = tokensOf(line.text());
    if (remembered.size > MAX_REMEMBERED_TEXTS) remembered.clear();
    // Long numbers differ from line to line and are no part of a name.
    let wording = "";
    for (const { text, isNumber, gap } of tokens) wording += gap + (isNumber && text.length > 3 ? "0" : text);
    const { naming, payer } = getOrAdd(remembered, wording, () => ({
      naming: parties.find(wordsOf(tokens)),
      payer: payerOf(tokens),
    }));
    const cited = references
      .find(tokens)
      .flatMap((mention) => cite(board, mention, { line, naming, payer }, ownReferences));
    const citations = cited.length > 1 ? strongestOfEach(cited) : cited;
    const quotesOther = !citations.some(({ isFirm }) => isFirm) && references.quotesAny(tokens);
    const { date, amount } = line;
    return { line, date, amount, payer, naming, alias: null, citations, quotesOther, state: "free" };
  };

  // Of a line with no clue only the payer is kept, in case a later line shows whom that payer pays for.
  const readings = lines.map((line) => {
    const payment = read(line);
    const { naming, citations, payer } = payment;
    if (citations.some(({ strength }) => strength >= LABELLED)) knownPayers.add(payer);
    return naming.parties.length > 0 || citations.length > 0 || amounts.has(line.amount) ? payment : payer;
  });
  for (const [at, reading] of readings.entries())
    if (typeof reading !== "string") board.payments.push(reading);
    else if (reading !== "" && knownPayers.has(reading)) board.payments.push(read(lines[at]));
}

function strongestOfEach(citations: readonly Citation[]): Citation[] {
  return [...groupBy(citations, ({ debt }) => debt).values()].map((same) =>
    same.reduce((best, next) => (next.strength > best.strength ? next : best)),
  );
}

/** The entries that a mention stands for, given whom the line names. */
function cite(
  board: Board,
  { items, strength }: Mention<Debt>,
  { line, naming, payer }: Pick<Payment, "line" | "naming" | "payer">,
  ownReferences: boolean,
): Citation[] {
  if (items.length > MAX_SHARING_A_REFERENCE) return [];
  const possible = items.filter((debt) => line.date >= debt.date - DAYS_PREPAID && board.allows(debt, line));
  const named = possible.filter(({ partyNumber }) => naming.parties.includes(partyNumber));
  const debts = oneInvoice(named.length > 0 ? named : possible, line);
  if (named.length > 0) {
    const isFirm = strength >= (naming.level === DOUBTFUL ? LABELLED : LONG_NUMBER);
    return isFirm || naming.level >= IN_PART ? debts.map((debt) => ({ debt, strength, isFirm })) : [];
  }
  const namesAnother = naming.level >= SHORTENED;
  if (strength < (namesAnother ? WHOLE : LONG_NUMBER) || (namesAnother && !ownReferences)) return [];
  // Only we issue our references. A supplier's INV-1001 on a line to a stranger may be the stranger's own.
  const isOurs = strength === WHOLE && !namesAnother && (ownReferences || payer === "");
  return debts.map((debt) => ({ debt, strength, isFirm: isOurs && line.date >= debt.date }));
}

/** Rows with one party, date and reference are the lines of one invoice. Of several invoices the amount must choose. */
function oneInvoice(debts: readonly Debt[], line: Line): readonly Debt[] {
  const invoices = [...groupBy(debts, (debt) => `${debt.partyNumber} ${debt.date} ${debt.reference}`).values()];
  if (invoices.length <= 1) {
    const alone = debts.filter(({ amount }) => amount === line.amount);
    return alone.length === 1 ? alone : debts;
  }
  const fitting = invoices.filter((rows) => rows.length === 1 && isNear(line.amount, rows[0].amount));
  return fitting.length === 1 ? fitting[0] : [];
}
