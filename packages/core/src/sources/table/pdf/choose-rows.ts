import { formatDecimal } from "../../../values/decimal.js";
import { signWordsOf } from "../../../words/tables/vocabulary.js";
import type { PdfPart, RowCandidate } from "./outline.js";
import { byBalanceChanges, type Proven, proveRows } from "./proof.js";
import { type RowRule, rulesFor, type TriedRow } from "./row-rules.js";
import { wordsOn } from "./scan-line.js";

const MAX_ROWS_WEIGHED = 200;

/** Which candidates may be the table: with or without undated lines, and what stands before its header or after its end. */
function tablesIn({ candidates, notes }: PdfPart): { lines: RowCandidate[]; isWhole: boolean }[] {
  const headed = candidates.findIndex(({ header }) => header);
  const lastHeader = candidates.at(-1)?.header;
  const closes = notes.filter(({ kind, after }) => (kind === "closing" || kind === "balance") && after > 0);
  const isAnotherTable = ({ header, dateDistance }: RowCandidate): boolean =>
    dateDistance > 0 || !header?.ideas.has("balance");
  const ends = [
    closes.findLast(({ after }) => after < candidates.length)?.after,
    closes.find(({ kind }) => kind === "closing")?.after,
    candidates.findIndex(({ header }) => header === lastHeader),
  ].filter((end) => end !== undefined && end > 0 && candidates.slice(end).every(isAnotherTable));
  const distances = [...new Set(candidates.map(({ dateDistance }) => dateDistance))].toSorted((a, b) => a - b);
  return [...new Set([candidates.length, ...ends])].flatMap((end) =>
    [...new Set([Math.max(headed, 0), 0])].flatMap((start) =>
      distances.map((most) => {
        const lines = candidates.slice(start, end).filter(({ dateDistance }) => dateDistance <= most);
        const last = lines.at(-1)?.line.index ?? 0;
        // An undated line with an amount and a balance, below the last row, may be a row that was missed.
        const mayBeRow = ({ line, dateDistance }: RowCandidate): boolean => dateDistance < 2 || line.figures.length > 1;
        const isAbove = candidates.slice(0, start).some(({ line }) => line.figures.length > 1);
        return { lines, isWhole: !isAbove && !candidates.some((other) => other.line.index > last && mayBeRow(other)) };
      }),
    ),
  );
}

/** A line that a rule cannot read is text, unless it has a date of its own. */
function tryRule({ read }: RowRule, lines: readonly RowCandidate[]): TriedRow[] {
  const rows: TriedRow[] = [];
  for (const line of lines) {
    const row = read(line);
    if (row) rows.push(row);
    else if (
      line.dateDistance === 0 &&
      line.line.figures.some(({ left }) => line.line.runs.some((run) => run.left === left))
    )
      return [];
  }
  return rows;
}

/** How far the rows' wording agrees with their signs. */
function wordingAgreement(rows: readonly TriedRow[]): number {
  return rows.slice(0, MAX_ROWS_WEIGHED).reduce((sum, { candidate, amount }) => {
    const said = signWordsOf(wordsOn(candidate.line));
    const isOut = said.has("shop") || said.has("moneyOut");
    const vote = said.has("repayment") ? 3 : said.has("earnings") || said.has("moneyIn") ? 1 : isOut ? -1 : 0;
    return sum + (amount.units > 0n ? vote : -vote);
  }, 0);
}

const outgoing = (rows: readonly TriedRow[]): number => rows.filter(({ amount }) => amount.units < 0n).length;

/**
 * The one reading of a part that its own figures prove. A sum proves sizes, but holds just as well with every sign
 * turned and the balance a debt, so the direction needs evidence of its own.
 */
export function provenRowsOf(part: PdfPart, isCard: boolean): Proven | undefined {
  const found: (Proven & { isExplicit: boolean })[] = [];
  const rules = rulesFor(part.candidates);
  for (const { lines, isWhole } of tablesIn(part)) {
    const ruled = rules.map((rule) => ({ rows: tryRule(rule, lines), isExplicit: rule.isExplicit }));
    for (const isDebt of [false, true])
      for (const { rows, isExplicit } of [
        ...ruled,
        ...byBalanceChanges(part, lines, isDebt).map((own) => ({ rows: own, isExplicit: false })),
      ]) {
        const proven = proveRows(part, rows, isDebt, isWhole);
        if (!proven) continue;
        const out = outgoing(proven.rows);
        const isStated = proven.by === "its totals" || (isExplicit && out > 0 && out < proven.rows.length);
        if (isCard || !isDebt || (isStated && proven.by !== "its totals"))
          found.push({ ...proven, isExplicit: isStated });
      }
  }
  // Rows that cancel out can be left out of any sum.
  const most = found.reduce((count, { rows }) => Math.max(count, rows.length), 0);
  const fullest = found.filter(({ rows }) => rows.length === most);
  const stated = fullest.filter(({ isExplicit }) => isExplicit);
  const plausible = stated.length > 0 ? stated : fullest.filter((proven) => isPlausible(proven, isCard));
  const signatureOf = ({ rows }: Proven): string => rows.map(({ amount }) => formatDecimal(amount)).join();
  const signatures = new Set(plausible.map(signatureOf));
  const rank = ({ by }: Proven): number =>
    ["its running balance", "its opening and closing balances", "its totals"].indexOf(by);
  const agreeing = fullest.filter((proven) => signatures.has(signatureOf(proven)));
  return signatures.size === 1 ? agreeing.toSorted((a, b) => rank(a) - rank(b))[0] : undefined;
}

function isPlausible({ rows, by }: Proven, isCard: boolean): boolean {
  const [agreement, out] = [wordingAgreement(rows), outgoing(rows)];
  if (out * 2 > rows.length) return agreement >= 0 || !isCard;
  if (isCard) return agreement > 0;
  // Mostly money in: a saver's or a firm's account, or a card in a language whose terms are not known.
  return agreement > 0 || (agreement === 0 && (by === "its running balance" || out * 2 === rows.length));
}

/** Where nothing is proven: the likeliest reading, for the user to check. */
export function likelyRowsOf({ candidates }: PdfPart, isCard: boolean): TriedRow[] {
  const headed = candidates.filter(({ header }) => header);
  const lines = headed.length > 0 ? headed : candidates;
  const readings = rulesFor(lines).map((rule) => {
    const hasColumns = rule.isExplicit && lines.some(({ header }) => header?.columns.length);
    const rows = tryRule(
      rule,
      lines.filter(({ dateDistance }) => hasColumns || dateDistance < 2),
    );
    return rows.filter(({ amount }) => amount.units !== 0n).map((row) => ({ ...row, balance: undefined }));
  });
  const read = readings.filter((rows) => rows.length > 0);
  return read.find((rows) => outgoing(rows) * (isCard ? 2 : rows.length) >= rows.length) ?? read.at(0) ?? [];
}
