import { placesOf } from "../../../values/currencies.js";
import { formatDecimal } from "../../../values/decimal.js";
import { quote } from "../../../values/text.js";
import { type Column, examples, filledIn, has } from "../structure/columns.js";
import { type Inference, inferred, undecided } from "../structure/decisions.js";
import type { Survey } from "../structure/survey.js";
import { type DecimalMark, parseAmount } from "./parse-amount.js";

interface MarkVotes {
  readonly ".": string[];
  readonly ",": string[];
  /** Cells such as "1,234", which each mark reads differently. */
  readonly either: string[];
}

function markVotes(cells: readonly string[]): MarkVotes {
  const votes: MarkVotes = { ".": [], ",": [], either: [] };
  for (const cell of cells) {
    const plain = /^-?\d+([.,])\d\d?$/.exec(cell)?.[1];
    if (plain === "." || plain === ",") votes[plain].push(cell);
    else if (/[.,]\d/.test(cell)) {
      const [point, comma] = [parseAmount(cell, "."), parseAmount(cell, ",")];
      if (point ?? comma) votes[point && comma ? "either" : point ? "." : ","].push(cell);
    }
  }
  return votes;
}

/** The mark that most of the telling cells have, if any tells. */
export function markShown(cells: readonly string[]): DecimalMark | undefined {
  const votes = markVotes(cells);
  return votes["."].length === votes[","].length ? undefined : votes["."].length > votes[","].length ? "." : ",";
}

/** The mark of the `own` columns. `byBalance` is the one under which alone the running balance adds up. */
export function findMark(
  own: readonly Column[],
  byBalance: DecimalMark | undefined,
  table: Survey,
): Inference<DecimalMark> {
  const { currencies, isContinental } = table;
  const cells = filledIn(own);
  const votes = markVotes(cells);
  const reading = (cell: string, mark: DecimalMark): string => {
    const amount = parseAmount(cell, mark);
    return `${cell} is ${amount ? formatDecimal(amount) : "no amount"}`;
  };
  const open = (why: string, shown: readonly string[]): Inference<DecimalMark> =>
    undecided(`${why}, such as ${shown.map(quote).join(", ")}. Which is the decimal mark?`, [".", ","], (mark) =>
      shown.map((cell) => reading(cell, mark)).join(", "),
    );
  const [more, fewer]: DecimalMark[] = votes["."].length >= votes[","].length ? [".", ","] : [",", "."];
  if (votes[fewer].length * 2 > votes[more].length)
    return open("The amounts do not all have the same decimal mark", [votes["."][0], votes[","][0]]);
  if (votes[more].length > 0)
    return inferred(
      votes[fewer].length > 0 ? "likely" : "proved",
      more,
      `${quote(votes[more][0])} can only be read this way.`,
    );

  const others = table.columns.filter((column) => column.kind === "number" && !own.includes(column));
  const otherMoney = others.filter((column) => has(column, "balance", "amount", "fee") || column.name === "");
  const shownElsewhere = markShown(filledIn(otherMoney)) ?? markShown(table.surroundings);
  if (votes.either.length === 0)
    return inferred("moot", shownElsewhere ?? (isContinental ? "," : "."), "No amount has a fraction.");
  const likely = (value: DecimalMark, evidence: string): Inference<DecimalMark> => inferred("likely", value, evidence);
  const [printed, other]: DecimalMark[] = /\.\d/.test(votes.either[0]) ? [".", ","] : [",", "."];
  if (byBalance) return likely(byBalance, "The running balance adds up only this way.");
  if (shownElsewhere) return likely(shownElsewhere, "The file's other numbers have this mark.");
  if (table.role === "prices" && printed === "." && !isContinental)
    return likely(".", "Prices and rates often have three places.");
  const hasWhole = cells.some((cell) => /^[^.,]*[1-9][^.,]*$/.test(cell));
  if (currencies.some((code) => placesOf(code) === 3)) {
    if (!hasWhole) return likely(printed, "The currency has three decimal places.");
  } else if (table.isWholeUnit)
    return likely(other, "Amounts in this currency are whole, so the mark groups thousands.");
  else if (hasWhole && votes.either.some((cell) => /[.,]\d\d0/.test(cell)))
    return likely(other, "Small amounts have no fraction, so the mark in larger ones groups thousands.");
  else if (isContinental && printed === ".") return likely(",", "In this language a point groups thousands.");
  // Rates and codes may not be printed as the money is, so they speak last.
  const inOthers = markShown(filledIn(others));
  if (inOthers) return likely(inOthers, "The file's other numbers have this mark.");
  return open("The mark in the amounts may group thousands or start a fraction", examples(votes.either));
}
