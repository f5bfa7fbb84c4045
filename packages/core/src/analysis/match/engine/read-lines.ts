import { getOrAdd } from "../../../values/collections.js";
import { nameWordsOf } from "../clues/likeness.js";
import { lineTextReader } from "../clues/line-text.js";
import { type Parties, payerOf } from "../clues/parties.js";
import { References } from "../clues/references.js";
import type { Lesson } from "./aliases.js";
import type { Board, Debt, Payment } from "./board.js";
import { citationsOf } from "./citations.js";
import { settles } from "./settlement.js";
import type { Line } from "./types.js";

const MAX_REMEMBERED_TEXTS = 50_000;
/** Shared by the many lines that quote nothing. */
const NONE: readonly never[] = [];

/** Puts on the board each line that names a party or one who pays for it, quotes a reference, or has an entry's amount. */
export function readLines(board: Board, parties: Parties, lines: readonly Line[], lessons: readonly Lesson[]): void {
  const references = new References<Debt>();
  for (const debt of board.debts)
    for (const code of [debt.reference, debt.paymentReference]) if (code) references.add(debt, code);
  const amounts = new Set(board.debts.map(({ amount }) => amount));
  const remembered = new Map<string, Pick<Payment, "naming" | "payer">>();
  const knownPayers = new Set(lessons.map(({ payer }) => payer));
  // A long number is a reference, unless a party has it in its name, as Studio 2000 does.
  const inNames = new Set(board.debts.flatMap(({ party }) => party.match(/\d{4,}/g) ?? []));

  const readText = lineTextReader();
  const read = (line: Line): Payment => {
    const { tokens, wording } = readText(line.text());
    if (remembered.size > MAX_REMEMBERED_TEXTS) remembered.clear();
    const key =
      inNames.size === 0 ? wording : wording + tokens.map(({ text }) => (inNames.has(text) ? text : "")).join();
    const { naming, payer } = getOrAdd(remembered, key, () => ({
      naming: parties.find(nameWordsOf(tokens)),
      payer: payerOf(tokens),
    }));
    const found = references.find(tokens);
    const mentions = found.length > 0 ? found : NONE;
    const citations = found.length > 0 ? citationsOf(board, { line, naming, payer, mentions }) : NONE;
    const quotesAny = references.quotesAny(tokens);
    const { date, amount } = line;
    return { line, date, amount, payer, naming, alias: null, mentions, citations, quotesAny, state: "free" };
  };

  // Of a line with no clue only the payer is kept, in case another line shows whom that payer pays for.
  const readings = lines.map((line) => {
    const payment = read(line);
    const { naming, citations, payer } = payment;
    if (citations.some(({ debt, isFirm }) => isFirm || settles([debt], [line]))) knownPayers.add(payer);
    return naming.parties.length > 0 || citations.length > 0 || amounts.has(line.amount) ? payment : payer;
  });
  for (const [at, reading] of readings.entries())
    if (typeof reading !== "string") board.payments.push(reading);
    else if (reading !== "" && knownPayers.has(reading)) board.payments.push(read(lines[at]));
}
