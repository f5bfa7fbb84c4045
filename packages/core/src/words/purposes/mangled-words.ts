import { groupBy } from "../../values/collections.js";
import { lazy } from "../../values/lazy.js";
import { type Pattern, PhraseMatcher, spacedWords } from "../phrase-matcher.js";
import { patternsOf } from "../word-list.js";
import { partyWords } from "../wording/plain-words.js";
import type { TableHit } from "./table-hit.js";
import { listsOf, type Purpose, type PurposeTable } from "./vocabulary.js";

/** Cards cut a name at 20 to 25 characters, less what a processor's prefix takes. */
const MIN_CUT_NAME = 16;
const MIN_STUB_LETTERS = 4;
/** A shorter word turns up by chance inside others. */
const MIN_INNER_LETTERS = 7;
const MIN_RUN_LETTERS = 12;

/** Finds a telling word that is cut short at a name's end, or stands inside several words run together. */
export function mangledWords(tables: readonly PurposeTable[]): (name: string) => TableHit | undefined {
  const words = lazy((): Pattern<Purpose>[] =>
    tables
      .flatMap(listsOf)
      .flatMap(([purpose, list]) => (purpose ? patternsOf(list, purpose) : []))
      .map(({ text, value }) => ({ text: text.trim(), value }))
      .sort((a, b) => a.text.length - b.text.length),
  );
  const inner = lazy(
    () =>
      new PhraseMatcher(
        words()
          .map(({ text, value }) => ({ text: text.replaceAll(" ", ""), value }))
          .filter(({ text }) => text.length >= MIN_INNER_LETTERS),
      ),
  );
  const byStub = lazy(() => groupBy(words(), ({ text }) => text.slice(0, MIN_STUB_LETTERS)));

  const cutShort = (stub: string): Pattern<Purpose> | undefined => {
    const longer = (byStub().get(stub.slice(0, MIN_STUB_LETTERS)) ?? []).filter(({ text }) => text.startsWith(stub));
    // PARK is a word of its own, and the first of PARK RIDE.
    const isCut = longer.every(({ text, value }) => value === longer[0].value && !text.startsWith(`${stub} `));
    return isCut && partyWords(stub).length > 0
      ? longer.find(({ text }) => !text.includes(" ") && stub.length * 2 > text.length)
      : undefined;
  };
  return (name) => {
    const own = spacedWords(name).split(" ").slice(1, -1);
    const found =
      (name.length >= MIN_CUT_NAME ? cutShort(own.at(-1) ?? "") : undefined) ??
      own
        .flatMap((word) => (word.length >= MIN_RUN_LETTERS ? inner().inText(word) : []))
        .sort((a, b) => b.text.length - a.text.length)
        .at(0);
    return found && { purpose: found.value, basis: "words", evidence: found.text };
  };
}
