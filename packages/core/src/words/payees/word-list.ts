import { fold } from "../../values/text.js";

/** The entries of a table written as text with commas between them, without case or accents. */
export function entriesOf(table: string): string[] {
  return table.trim().split(/,\s*/).map(fold);
}

export function setOf(table: string): ReadonlySet<string> {
  return new Set(entriesOf(table));
}

/** Phrases of one or more words, arranged for finding the longest at some place in a text. */
export interface PhraseTree {
  endsPhrase?: true;
  readonly next: Map<string, PhraseTree>;
}

export function phraseTree(phrases: readonly string[]): PhraseTree {
  const root: PhraseTree = { next: new Map() };
  for (const phrase of phrases) {
    let node = root;
    for (const word of phrase.split(" ")) {
      const child = node.next.get(word) ?? { next: new Map() };
      node.next.set(word, child);
      node = child;
    }
    node.endsPhrase = true;
  }
  return root;
}

/** How many words the longest phrase that starts at `from` has, or 0. */
export function phraseLength(tree: PhraseTree, words: readonly { readonly key: string }[], from: number): number {
  let length = 0;
  let node: PhraseTree | undefined = tree;
  for (let index = from; index < words.length; index++) {
    node = node.next.get(words[index].key);
    if (node === undefined) break;
    if (node.endsPhrase) length = index - from + 1;
  }
  return length;
}
