import { fold } from "../values/text.js";
import { type Pattern, PhraseMatcher, spacedWords } from "./phrase-matcher.js";

const UNSPACED_SCRIPT = /[\u3040-\u9fff]/;
const DIGRAPHS: Readonly<Record<string, string>> = { ä: "ae", ö: "oe", ü: "ue", ø: "oe", å: "aa" };

/** The entries of a table written as text with commas between them, without case or accents. */
export function entriesOf(table: string): string[] {
  return table.trim().split(/,\s*/).map(fold);
}

export function setOf(table: string): ReadonlySet<string> {
  return new Set(entriesOf(table));
}

/** For `longestAt`: each entry as it is spelt. */
export function wholePhrases(table: string): PhraseMatcher<true> {
  return new PhraseMatcher(entriesOf(table).map((entry) => ({ text: ` ${entry} `, value: true })));
}

/** Every text made of one choice from each list in turn. */
export function combinations(choices: readonly (readonly string[])[]): string[] {
  return choices.reduce<string[]>((starts, next) => starts.flatMap((start) => next.map((end) => start + end)), [""]);
}

/**
 * For `inWords`: phrases parted by commas, matched as whole words. `*` lets the word run on at that end, `^` and `$` tie
 * the phrase to the text's start and end, and `0` stands for any number. Chinese and Japanese match anywhere.
 */
export function patternsOf<Value>(table: string, value: Value): Pattern<Value>[] {
  return table.split(/,\s*/).flatMap((phrase) => {
    const isUnspaced = UNSPACED_SCRIPT.test(phrase);
    const before = isUnspaced || phrase.startsWith("*") ? "" : phrase.startsWith("^") ? "^ " : " ";
    const after = isUnspaced || phrase.endsWith("*") ? "" : phrase.endsWith("$") ? " $" : " ";
    // Banks that cannot print an umlaut write either UBERWEISUNG or UEBERWEISUNG.
    const spellings = /[äöüøå]/.test(phrase)
      ? [phrase, phrase.replace(/[äöüøå]/g, (letter) => DIGRAPHS[letter])]
      : [phrase];
    return spellings.map((spelling) => ({ text: before + spacedWords(spelling).slice(2, -2) + after, value }));
  });
}
