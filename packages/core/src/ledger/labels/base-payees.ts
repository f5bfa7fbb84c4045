import { textIn } from "../../sources/columns.js";
import type { Rows } from "../../sources/statement.js";
import { Numbering } from "../../values/collections.js";
import { perObject } from "../../values/lazy.js";
import type { Entries, Entry } from "../entries.js";
import { clipLabel } from "./label-text.js";
import { cleanPayee } from "./payees/clean-payee.js";
import { unifyPayees } from "./payees/unify-payees.js";

function cleanedPayee({ description, payee }: Rows, index: number): string {
  return clipLabel(cleanPayee(textIn(description, index), textIn(payee, index)));
}

const payeesOfFile = perObject((rows: Rows) => {
  const names = new Numbering<string>();
  const codes = new Uint32Array(rows.length);
  const { ofRow, firstRows } = rows.shapes;
  // A name with a digit in it may differ among the rows of one shape.
  const isShared: boolean[] = [];
  for (let index = 0; index < rows.length; index++) {
    const shape = ofRow[index];
    if (shape < isShared.length && isShared[shape]) codes[index] = codes[firstRows[shape]];
    else {
      const name = cleanedPayee(rows, index);
      if (shape === isShared.length) isShared.push(!/\d/.test(name));
      codes[index] = names.of(name);
    }
  }
  return { names: names.values, codes };
});

/** Each row's payee before any rule, with one spelling for a merchant across the folder. */
export function basePayees(entries: Entries): (entry: Entry) => string | null {
  const distinct = new Numbering<string>();
  const numbersIn = perObject((rows: Rows) => payeesOfFile(rows).names.map((name) => distinct.of(name)));
  const byDownload = entries.downloads.map(({ rows }) => ({
    numbers: numbersIn(rows),
    codes: payeesOfFile(rows).codes,
  }));
  const unified = unifyPayees(distinct.values);
  return (entry) => {
    const { numbers, codes } = byDownload[entries.download[entry]];
    return unified[numbers[codes[entries.index[entry]]]] || null;
  };
}
