import type { TableRecord } from "../csv/records.js";
import { has } from "./columns.js";
import { isDate } from "../dates/parse-date.js";
import { ideasOf } from "../../../words/tables/vocabulary.js";

const IBAN =
  /\b[A-Z]{2}\d\d(?: ?[A-Z\d]{4}){2}(?: ?\d[A-Z\d]{3}| ?[A-Z]{1,3}\d[A-Z\d]{0,2}\b){0,5}(?: ?\d[A-Z\d]{0,2}\b| [A-Z]\b)?/g;
const NUMBER = /(?<![\d.,/])(?:[\d*•]|[xX]{2})(?:[\d*•xX]|[ -](?=[\d*•xX]{2})|[./-](?=\d))*\d(?![\d,:])/g;

function numberIn(text: string): string | undefined {
  const isAccount = (found: string): boolean =>
    /\d{3}/.test(found) && found.length >= 5 && !isDate(found) && !/^\d+\.\d\d$/.test(found);
  return text.match(IBAN)?.[0] ?? text.match(NUMBER)?.find(isAccount);
}

function labelsAccount(text: string): boolean {
  const cell = { ideas: ideasOf(text) };
  return has(cell, "account", "card") && !has(cell, "balance", "holder", "otherParty", "amount");
}

/** The account number that the rows above the header state: beside or below its label, or as the only IBAN. */
export function accountInTitles(titles: readonly TableRecord[]): string | undefined {
  const rows = titles.slice(0, 60).map(({ cells }) => cells.slice(0, 30).map((cell) => cell.slice(0, 200)));
  for (const [row, cells] of rows.entries())
    for (const [index, cell] of cells.entries()) {
      if (!labelsAccount(cell)) continue;
      const beside = cells.slice(index + 1).find((other) => other !== "");
      const below = beside === undefined || !/\d/.test(cells.join("")) ? rows.at(row + 1)?.at(index) : undefined;
      const found =
        numberIn(cell) ??
        numberIn(beside ?? "") ??
        (below !== undefined && !/\p{L}{4}/u.test(below) ? numberIn(below) : undefined);
      if (found) return found;
    }
  const ibans = new Set(rows.flat().flatMap((cell) => cell.match(IBAN) ?? []));
  return ibans.size === 1 ? [...ibans][0] : undefined;
}
