import { textIn } from "../../sources/columns.js";
import { getOrAdd } from "../../values/collections.js";
import { EVERYWHERE, marketOf, type Markets } from "../../words/purposes/markets.js";
import { withoutNumbers } from "../../words/purposes/name-words.js";
import { placeIncome, placeSpending } from "../../words/purposes/place-text.js";
import type { TableHit } from "../../words/purposes/table-hit.js";
import type { Entries, Entry } from "../entries.js";
import type { Currencies } from "../entry-currencies.js";
import { cleanPayee } from "../labels/payees/clean-payee.js";

/** What a row is for stands near its start, so a very long one costs no more than this. */
const MAX_CHARACTERS = 300;
const BETWEEN_CELLS = "\0";

interface Known {
  /** The currency and direction of the row that it was worked out for. */
  readonly setting: number;
  readonly givenPayee: string;
  readonly hit: TableHit | null;
}

/** What each row's words say of its purpose. It is worked out once for a shape, and once for a text across the folder. */
export function textPlacings(
  entries: Entries,
  currencies: Currencies,
): (entry: Entry, givenPayee: string, isIncome: boolean) => TableHit | null {
  const marketsOfCurrency = currencies.codes.map((code) => marketOf(code) || EVERYWHERE);
  const byText = new Map<string, TableHit | null>();
  const byShape = entries.downloads.map(({ rows }) => {
    const { ofRow, firstRows } = rows.shapes;
    return { ofRow, latest: Array.from(firstRows, (): Known | undefined => undefined) };
  });
  const place = (entry: Entry, givenPayee: string, isIncome: boolean): TableHit | null => {
    const markets = marketsOfCurrency[currencies.index[entry]];
    const text = textOf(entries, entry, givenPayee);
    return getOrAdd(byText, `${markets} ${isIncome} ${text}`, () =>
      placeTexts(text.split(BETWEEN_CELLS), markets, isIncome),
    );
  };
  return (entry, givenPayee, isIncome) => {
    const { ofRow, latest } = byShape[entries.download[entry]];
    const shape = ofRow[entries.index[entry]];
    const setting = currencies.index[entry] * 2 + (isIncome ? 1 : 0);
    const known = latest[shape];
    if (known?.setting === setting && known.givenPayee === givenPayee) return known.hit;
    const hit = place(entry, givenPayee, isIncome);
    latest[shape] = { setting, givenPayee, hit };
    return hit;
  };
}

function textOf(entries: Entries, entry: Entry, givenPayee: string): string {
  const { description, payee, remittance } = entries.rows(entry);
  const index = entries.index[entry];
  return [textIn(description, index), textIn(payee, index), textIn(remittance, index), givenPayee]
    .map((text) => withoutNumbers(text).slice(0, MAX_CHARACTERS))
    .join(BETWEEN_CELLS);
}

function placeTexts(texts: readonly string[], markets: Markets, isIncome: boolean): TableHit | null {
  const [description, printedPayee = "", remittance = "", givenPayee = ""] = texts;
  const place = isIncome ? placeIncome : placeSpending;
  const text = [description.includes(printedPayee) ? "" : printedPayee, description, remittance].join(" ").trim();
  return (
    (givenPayee === "" ? null : place({ text: givenPayee, name: givenPayee, markets })) ??
    place({ text, name: cleanPayee(description, printedPayee), markets })
  );
}
