import { Entries, type Entry } from "./entries.js";
import { hashText, plainText } from "./hashing.js";

const same = (one: string, other: string): boolean =>
  one === other || (hashText(one) === hashText(other) && plainText(one) === plainText(other));

/** Whether two rows print the same description and payee, spacing and letter case aside. */
export function sameText(entries: Entries, a: Entry, b: Entry): boolean {
  if (!same(entries.description(a), entries.description(b))) return false;
  const payee = entries.text(a, "payee");
  const otherPayee = payee && entries.text(b, "payee");
  return otherPayee === "" || same(payee, otherPayee);
}
