import type { CodedColumn, Rows } from "../rows/file-reading.js";
import { perObject } from "../values/lazy.js";
import type { Entries, Entry } from "./entries.js";
import { CARD_PAYMENT, OWN_TRANSFER, TRANSFER, wordingOf, wordingOfType } from "./wording/wording.js";

// A category such as "Fees" or "Shopping" is a guess by the bank or the user; only "Transfer" says what a row is.
const FROM_CATEGORY = TRANSFER | OWN_TRANSFER | CARD_PAYMENT;

const wordings = perObject((rows: Rows): Uint16Array => {
  const { length, description, payee } = rows;
  const bits = new Uint16Array(length);
  for (let index = 0; index < length; index++) bits[index] = wordingOf(description.at(index));
  if (payee) for (let index = 0; index < length; index++) bits[index] |= wordingOf(payee.at(index));
  const addFrom = (column: CodedColumn | null, mask: number): void => {
    if (!column) return;
    const ofValue = column.values.map((value) => wordingOfType(value) & mask);
    for (let index = 0; index < length; index++) bits[index] |= ofValue[column.codes[index]];
  };
  addFrom(rows.type, ~0);
  addFrom(rows.category, FROM_CATEGORY);
  return bits;
});

/** Gives what each row's description, payee and type say, as the bits of `wording/meanings.ts`. */
export const rowWording = perObject((entries: Entries): ((entry: Entry) => number) => {
  const bits = entries.column(new Uint16Array(entries.length), wordings);
  return (entry) => bits[entry];
});
