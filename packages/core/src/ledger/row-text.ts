import type { Rows } from "../rows/file-reading.js";
import { perObject } from "../values/lazy.js";
import type { Entries, Entry } from "./entries.js";
import { hashText, plainText } from "./hashing.js";

export const textHashes = perObject(({ length, description }: Rows): Int32Array => {
  const hashes = new Int32Array(length);
  for (let index = 0; index < length; index++) hashes[index] = hashText(description.at(index));
  return hashes;
});

const same = (one: string, other: string): boolean =>
  one === other || (hashText(one) === hashText(other) && plainText(one) === plainText(other));

/** Whether two rows print the same description and payee, spacing and letter case aside. */
export function sameText(entries: Entries, a: Entry, b: Entry): boolean {
  if (!same(entries.description(a), entries.description(b))) return false;
  const payee = entries.text(a, "payee");
  const otherPayee = payee && entries.text(b, "payee");
  return otherPayee === "" || same(payee, otherPayee);
}

/** All that a row says in words. */
export function fullText({ description, payee }: Rows, index: number): string {
  const text = description.at(index);
  const name = payee?.at(index) ?? "";
  return name === "" || text.includes(name) ? text : `${name} ${text}`;
}
