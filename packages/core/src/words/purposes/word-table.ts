import { lazy } from "../../values/lazy.js";
import { type Pattern, PhraseMatcher } from "../phrase-matcher.js";
import { patternsOf } from "../word-list.js";
import type { TableHit } from "./table-hit.js";
import { listsOf, type Purpose, type PurposeTable } from "./vocabulary.js";

/** The entries that a text holds, in its order, but for those inside a longer one: RENT A CAR is no rent. */
export type WordTable = (text: string) => TableHit[];

export function wordTable(...tables: readonly PurposeTable[]): WordTable {
  const matcher = lazy(
    () => new PhraseMatcher(tables.flatMap(listsOf).flatMap(([purpose, list]) => patternsOf(list, purpose))),
  );
  return (text) => {
    const found = matcher().inWords(text);
    const isInside = ({ text: own }: Pattern<Purpose | null>): boolean =>
      found.some((other) => other.text.trim().length > own.trim().length && other.text.includes(own.trim()));
    return found.flatMap((pattern) =>
      pattern.value === null || isInside(pattern)
        ? []
        : { purpose: pattern.value, basis: "words", evidence: pattern.text.replace(/^\^? | \$?$/g, "") },
    );
  };
}
