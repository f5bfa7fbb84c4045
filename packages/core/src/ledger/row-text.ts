import { textIn } from "../sources/columns.js";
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
export const meaningsOfRows = perObject((rows: Rows): Int32Array => {
  const { length, description, payee, type, category, statedKind } = rows;
  const meanings = new Int32Array(length);
  const { ofRow, firstRows } = rows.shapes;
  const ofShape = (row: number): number =>
    meaningsOf(textIn(description, row)) | (payee ? meaningsOf(textIn(payee, row)) : 0);
  addMeanings(meanings, ofRow, Int32Array.from(firstRows, ofShape));
  if (type) addMeanings(meanings, type.codes, Int32Array.from(type.values, meaningsOfType));
  if (statedKind) addMeanings(meanings, statedKind.codes, Int32Array.from(statedKind.values, meaningsOf));
  if (category) addMeanings(meanings, category.codes, Int32Array.from(category.values, meaningsOfCategory));
  return meanings;
});

function addMeanings(meanings: Int32Array, codes: Uint32Array, ofCode: Int32Array): void {
  for (let index = 0; index < meanings.length; index++) meanings[index] |= ofCode[codes[index]];
}
