import { ideasOf } from "../../../words/tables/vocabulary.js";
import { UnreadableFile } from "../../limits.js";
import { isDate } from "../dates/parse-date.js";
import { parseAnyAmount } from "../money/parse-amount.js";
import { type Dialect, RecordScanner } from "./records.js";
import { best, countOf, mostCommon, take } from "./sample.js";

const DELIMITERS = [",", ";", "\t", "|", "~"];
const TRIAL_RECORDS = 60;
const TRIAL_CELLS = 60;

interface Trial {
  readonly dialect: Dialect;
  readonly score: number;
}

/** The right separator leaves whole dates and numbers in cells of their own, in rows of one width. */
function tryDialect(text: string, delimiter: string, wrapped: boolean): Trial {
  const scanner = new RecordScanner(text, { delimiter, wrapped, width: 0 });
  const rows = take(scanner, TRIAL_RECORDS)
    .map(({ cells }) => cells)
    .filter((cells) => cells.length > 1);
  const dated = rows.filter((cells) => cells.slice(0, TRIAL_CELLS).some((cell) => isDate(cell)));
  const full = dated.filter((cells) => cells.slice(0, TRIAL_CELLS).some((cell) => parseAnyAmount(cell) !== undefined));
  const widths = (full.length > 0 ? full : rows).map((cells) => cells.length).toSorted((a, b) => a - b);
  const width = mostCommon(widths) ?? 0;
  const even = countOf(rows, (cells) => cells.length === width);
  const named = countOf(rows.at(0)?.slice(0, TRIAL_CELLS) ?? [], (cell) => !/\d/.test(cell) && ideasOf(cell).size > 0);
  return {
    dialect: { delimiter, wrapped, width },
    score: full.length * 4 + dated.length + even + named + Math.min(width, 50) / 100,
  };
}

export function detectDialect(text: string, pinned: string | undefined): Dialect {
  const start = text.slice(0, 16_384);
  const declared = /^"?sep=(.)/i.exec(start)?.[1];
  const offered = [...new Set(declared === undefined || declared === '"' ? DELIMITERS : [declared, ...DELIMITERS])];
  const delimiters = pinned === undefined ? offered.filter((delimiter) => start.includes(delimiter)) : [pinned];
  const mayBeWrapped = /^"[^"\r\n]*[,;\t|](?:[^"\r\n]|"")*"[,;\t]*$/m.test(start);
  const trials: Trial[] = [];
  let failure: UnreadableFile | undefined;
  for (const wrapped of mayBeWrapped ? [false, true] : [false])
    for (const delimiter of delimiters) {
      try {
        trials.push(tryDialect(text, delimiter, wrapped));
      } catch (error) {
        if (!(error instanceof UnreadableFile)) throw error;
        failure ??= error;
      }
    }
  const chosen = best(trials, ({ score }) => score);
  if (failure && (chosen?.score ?? 0) < 5) throw failure;
  return chosen?.dialect ?? { delimiter: ",", wrapped: false, width: 0 };
}
