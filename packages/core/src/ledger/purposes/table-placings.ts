import type { CodedColumn } from "../../sources/columns.js";
import { placeCategory, placeCode, placeType } from "../../words/purposes/place-label.js";
import type { TableHit } from "../../words/purposes/table-hit.js";
import type { Entries, Entry } from "../entries.js";
import type { Currencies } from "../entry-currencies.js";
import { remembered } from "../labels/label-text.js";
import { textPlacings } from "./text-placings.js";

type Place = (cell: string) => TableHit | null;

/** What the tables say of a row: its code, else its brand, else the bank's category, else its words. */
export function tablePlacings(
  entries: Entries,
  currencies: Currencies,
): (entry: Entry, givenPayee: string, isIncome: boolean) => TableHit | null {
  const ofText = textPlacings(entries, currencies);
  const [ofSpending, ofIncome] = [false, true].map((isIncome) => {
    const ofCode = remembered<string, TableHit | null>(isIncome ? () => null : placeCode);
    const ofCategory = remembered((name: string) => placeCategory(name, isIncome));
    const ofType = remembered((name: string) => placeType(name, isIncome));
    return entries.downloads.map(({ rows }) => ({
      code: columnHits(rows.merchantCode, ofCode),
      category: columnHits(rows.category, ofCategory),
      type: columnHits(rows.type, ofType),
    }));
  });
  return (entry, givenPayee, isIncome) => {
    const { code, category, type } = (isIncome ? ofIncome : ofSpending)[entries.download[entry]];
    const index = entries.index[entry];
    const byCode = code?.(index);
    if (byCode) return byCode;
    const byText = ofText(entry, givenPayee, isIncome);
    const byType = type?.(index);
    // A supermarket's name on a withdrawal is only where the machine stands.
    if (byText?.basis === "brand" && byType?.purpose !== "cash") return byText;
    return category?.(index) ?? (byText?.purpose === "fees" ? byText : (byType ?? byText));
  };
}

function columnHits(column: CodedColumn | undefined, place: Place): ((index: number) => TableHit | null) | undefined {
  if (!column) return undefined;
  const { values, codes } = column;
  const hits: (TableHit | null | undefined)[] = values.map(() => undefined);
  return (index) => {
    const hit = hits[codes[index]];
    return hit === undefined ? (hits[codes[index]] = place(values[codes[index]])) : hit;
  };
}
