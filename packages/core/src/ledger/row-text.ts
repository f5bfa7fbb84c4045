import { type CodedColumn, textIn } from "../sources/columns.js";
import type { Rows } from "../sources/statement.js";
import { perObject } from "../values/lazy.js";
import { meaningsOf, meaningsOfCategory, meaningsOfType } from "../words/wording/meanings.js";
import { hashText } from "./hashing.js";

export const textHashes = perObject(({ length, description }: Rows): Int32Array => {
  const hashes = new Int32Array(length);
  for (let index = 0; index < length; index++) hashes[index] = hashText(textIn(description, index));
  return hashes;
});

/** All that a row says in words. */
export function fullText({ description, payee }: Rows, index: number): string {
  const [text, name] = [textIn(description, index), textIn(payee, index)];
  return name === "" || text.includes(name) ? text : `${name} ${text}`;
}

/** For each row, what its description, payee, type and category say together. */
export const meaningsOfRows = perObject(({ length, description, payee, type, category }: Rows): Int32Array => {
  const meanings = new Int32Array(length);
  for (const column of payee ? [description, payee] : [description])
    for (let index = 0; index < length; index++) meanings[index] |= meaningsOf(textIn(column, index));
  const addFrom = (column: CodedColumn | undefined, meaningsIn: (text: string) => number): void => {
    if (!column) return;
    const ofValue = column.values.map(meaningsIn);
    for (let index = 0; index < length; index++) meanings[index] |= ofValue[column.codes[index]];
  };
  addFrom(type, meaningsOfType);
  addFrom(category, meaningsOfCategory);
  return meanings;
});
