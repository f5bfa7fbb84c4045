import { CURRENCY_CODES } from "../../../values/currencies.js";
import { fold } from "../../../values/text.js";
import { BILL_TITLE, CARD_TERMS, METERED, STATEMENT_TITLE } from "../../../words/tables/documents.js";
import { ideasOf, signWordsOf } from "../../../words/tables/vocabulary.js";
import { currenciesIn, currenciesSharing, currencyNamed } from "../money/currency-names.js";
import { accountInTitles } from "../structure/titles.js";
import type { PdfPart } from "./outline.js";
import type { TriedRow } from "./row-rules.js";
import { type ScannedLine, textOn } from "./scan-line.js";

const TITLE_LINES = 12;
const MAX_HEADING_LINES = 200;

export interface DocumentKind {
  readonly isTitled: boolean;
  /** An invoice or a receipt that does not call itself a statement. */
  readonly isBill: boolean;
  readonly isMetered: boolean;
  readonly isCard: boolean;
}

/** What the lines outside the table say that the document is. */
export function kindOfDocument(headings: readonly ScannedLine[]): DocumentKind {
  const texts = headings.slice(0, MAX_HEADING_LINES).map((line) => fold(textOn(line)));
  const top = texts.slice(0, TITLE_LINES);
  const isTitled = texts.some((text) => STATEMENT_TITLE.test(text));
  const namesCard = top.some(
    (text) => text.length < 60 && !text.includes("debit") && signWordsOf(text).has("creditCard"),
  );
  return {
    isTitled,
    isBill: texts.slice(0, TITLE_LINES * 2).some((text) => BILL_TITLE.test(text)) && !isTitled,
    isMetered: texts.some((text) => METERED.test(text)),
    isCard: namesCard || texts.some((text) => CARD_TERMS.test(text)),
  };
}

export function accountNamedIn(headings: readonly ScannedLine[]): string | undefined {
  const records = headings.map(({ runs, line }) => ({
    cells: runs.map(({ text }) => text),
    line,
    offset: 0,
    ordinal: line,
    ending: "line" as const,
  }));
  return accountInTitles(records);
}

/** By the amounts themselves, else the header, the balances, or a heading such as `Currency: EUR`. */
export function currencyOfPart(
  { notes }: PdfPart,
  rows: readonly TriedRow[],
  headings: readonly ScannedLine[],
): string {
  const header = rows.at(0)?.candidate.header?.line;
  const labelled = headings
    .slice(0, MAX_HEADING_LINES)
    .map(textOn)
    .filter((text) => text.length < 120 && ideasOf(text).has("currency"));
  const inColumn = rows.map(
    ({ candidate }) => candidate.line.words.find(({ text }) => CURRENCY_CODES.has(text))?.text ?? "",
  );
  const shared = currenciesSharing(rows.at(0)?.figure?.unit ?? "");
  const mentioned = headings
    .slice(0, MAX_HEADING_LINES)
    .map(textOn)
    .filter((text) => text.length < 80)
    .flatMap(currenciesIn);
  const clues = [
    rows.flatMap(({ figure, balance }) => currencyNamed(balance?.unit || figure?.unit || "") ?? []),
    header ? currenciesIn(textOn(header)) : [],
    notes.flatMap(({ figure }) => currencyNamed(figure.unit) ?? []),
    notes.flatMap(({ kind, line }) => (kind === "opening" || kind === "closing" ? currenciesIn(textOn(line)) : [])),
    labelled.filter((text) => !ideasOf(text).has("foreign")).flatMap(currenciesIn),
    inColumn.includes("") ? [] : inColumn,
    mentioned.filter((code) => shared?.includes(code) ?? true),
  ];
  const first = clues.find((codes) => codes.length > 0) ?? [];
  return new Set(first).size === 1 ? first[0] : "";
}

/** Whether a footer such as `Page 2 of 5` counts more pages than the file has. */
export function lacksPages(headings: readonly ScannedLine[], pageCount: number): boolean {
  return headings.some((line) => {
    const total = /\b(?:page|seite|p[aá]gina|strona|sida) \d{1,3} ?(?:of|von|de|sur|di|van|z|av|\/) ?(\d{1,3})\b/i.exec(
      textOn(line),
    )?.[1];
    return total !== undefined && BigInt(total) > pageCount;
  });
}
