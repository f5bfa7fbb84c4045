import { placesOf } from "../../../values/currencies.js";
import { formatDecimal } from "../../../values/decimal.js";
import { quote } from "../../../values/text.js";
import { examples } from "../structure/columns.js";
import type { Choice, Inference } from "../structure/decisions.js";
import { type DecimalMark, parseAmount } from "./parse-amount.js";
import { WHOLE_UNIT_CURRENCIES } from "../../../words/tables/currency-signs.js";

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

export interface MarkContext {
  /** Rates, codes and the like, which may not be printed as the money is. */
  readonly otherNumbers: readonly string[];
  /** Other money in the file, the most telling first. */
  readonly elsewhere: readonly (readonly string[])[];
  readonly currencies: readonly string[];
  readonly isContinental: boolean;
  readonly isWholeUnit: boolean;
  readonly arePrices: boolean;
  /** The mark under which alone the running balance adds up. */
  readonly byBalance: DecimalMark | undefined;
}

export function findMark(cells: readonly string[], context: MarkContext): Inference<DecimalMark> {
  const votes = markVotes(cells);
  const choice = (value: DecimalMark, shown: readonly string[]): Choice<DecimalMark> => ({
    value,
    reading: shown
      .map(
        (cell) =>
          `${cell} is ${
            [parseAmount(cell, value) ?? []]
              .flat()
              .map((amount) => formatDecimal(amount))
              .at(0) ?? "no amount"
          }`,
      )
      .join(", "),
  });
  const open = (why: string, shown: readonly string[]): Inference<DecimalMark> => ({
    status: "open",
    question: `${why}, such as ${shown.map(quote).join(", ")}. Which is the decimal mark?`,
    choices: [choice(".", shown), choice(",", shown)],
  });
  const [more, fewer]: DecimalMark[] = votes["."].length >= votes[","].length ? [".", ","] : [",", "."];
  if (votes[fewer].length * 2 > votes[more].length)
    return open("The amounts do not all have the same decimal mark", [votes["."][0], votes[","][0]]);
  if (votes[more].length > 0)
    return {
      status: votes[fewer].length > 0 ? "likely" : "proved",
      value: more,
      evidence: `${quote(votes[more][0])} can only be read this way.`,
    };

  const shownElsewhere = context.elsewhere.map(markShown).find((mark) => mark !== undefined);
  if (votes.either.length === 0)
    return {
      status: "moot",
      value: shownElsewhere ?? (context.isContinental ? "," : "."),
      evidence: "No amount has a fraction.",
    };
  const likely = (value: DecimalMark, evidence: string): Inference<DecimalMark> => ({
    status: "likely",
    value,
    evidence,
  });
  const [printed, other]: DecimalMark[] = /\.\d/.test(votes.either[0]) ? [".", ","] : [",", "."];
  if (context.byBalance) return likely(context.byBalance, "The running balance adds up only this way.");
  if (shownElsewhere) return likely(shownElsewhere, "The file's other numbers have this mark.");
  if (context.arePrices && printed === "." && !context.isContinental)
    return likely(".", "Prices and rates often have three places.");
  const { currencies } = context;
  const hasWhole = cells.some((cell) => /^[^.,]*[1-9][^.,]*$/.test(cell));
  if (currencies.some((code) => placesOf(code) === 3)) {
    if (!hasWhole) return likely(printed, "The currency has three decimal places.");
  } else if (
    context.isWholeUnit ||
    (currencies.length > 0 && currencies.every((code) => WHOLE_UNIT_CURRENCIES.includes(code)))
  )
    return likely(other, "Amounts in this currency are whole, so the mark groups thousands.");
  else if (hasWhole && votes.either.some((cell) => /[.,]\d\d0/.test(cell)))
    return likely(other, "Small amounts have no fraction, so the mark in larger ones groups thousands.");
  else if (context.isContinental && printed === ".") return likely(",", "In this language a point groups thousands.");
  const inOthers = markShown(context.otherNumbers);
  if (inOthers) return likely(inOthers, "The file's other numbers have this mark.");
  return open("The mark in the amounts may group thousands or start a fraction", examples(votes.either));
}
