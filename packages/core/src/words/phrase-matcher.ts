import { fold } from "../values/text.js";

/** A phrase as it stands in the text that is searched, and what finding it means. */
export interface Pattern<Value> {
  readonly text: string;
  readonly value: Value;
}

const ROOT = 1;
const [SPACE, START, END, NUMBER, LETTER] = Array.from(" ^$0a", (character) => character.charCodeAt(0));
/** The characters whose steps are kept in a table. Any other costs a look-up in a map. */
const TABLED = "\0 ^$0123456789abcdefghijklmnopqrstuvwxyz";
const COLUMN_OF = Int8Array.from({ length: 128 }, (_, code) => Math.max(0, TABLED.indexOf(String.fromCharCode(code))));
const SPACED = Uint8Array.from({ length: 128 }, (_, code) => spacedWords(String.fromCharCode(code)).charCodeAt(2)).map(
  (code) => (code === END ? SPACE : code),
);

/** `Card3307 PAYMENT.` becomes `^ card 0 payment $`. */
export function spacedWords(text: string): string {
  // As most phrases in the tables are, which every start reads.
  if (/^[a-z]+(?: [a-z]+)*$/.test(text)) return `^ ${text} $`;
  const words = fold(text).match(/[a-z]+|[0-9]+|[^\P{L}a-z]+/gu) ?? [];
  return ["^", ...words.map((word) => (word[0] <= "9" ? "0" : word)), "$"].join(" ");
}

/**
 * Finds any number of phrases in one pass over a text. It is an Aho-Corasick automaton whose steps are worked out
 * when a text first takes them, so a large table costs little to load.
 */
export class PhraseMatcher<Value> {
  readonly patterns: readonly Pattern<Value>[];
  private readonly capacity: number;
  private readonly children = new Map<number, number>();
  /** By state: the patterns that end there, the longest first. */
  private readonly ending: (readonly Pattern<Value>[] | undefined)[] = [undefined, undefined];
  private readonly depth = [0, 0];
  /** By state: that of the longest ending of its text with which some pattern starts; 0 until it is reached. */
  private readonly fallback: Int32Array;
  private readonly steps: Int32Array;

  constructor(patterns: readonly Pattern<Value>[]) {
    this.patterns = patterns;
    this.capacity = patterns.reduce((sum, { text }) => sum + text.length, ROOT + 1);
    for (const pattern of patterns) {
      let state = ROOT;
      for (let at = 0; at < pattern.text.length; at++) {
        const edge = pattern.text.charCodeAt(at) * this.capacity + state;
        state = this.children.get(edge) ?? this.ending.push(undefined) - 1;
        this.children.set(edge, state);
        this.depth[state] = at + 1;
      }
      if (state !== ROOT) this.ending[state] = [...(this.ending[state] ?? []), pattern];
    }
    this.fallback = new Int32Array(this.ending.length);
    this.steps = new Int32Array(this.ending.length * TABLED.length);
  }

  /** The patterns that stand in the text letter for letter, in the order in which they end. */
  inText(text: string): Pattern<Value>[] {
    const found: Pattern<Value>[] = [];
    for (let at = 0, state = ROOT; at < text.length; at++) state = this.collect(state, text.charCodeAt(at), found);
    return found;
  }

  /** `inText` of the text's `spacedWords`, which for Latin letters it does not build. */
  inWords(text: string, isFolded: boolean = false): Pattern<Value>[] {
    const found: Pattern<Value>[] = [];
    let state = this.step(this.step(ROOT, START), SPACE);
    let previous = SPACE;
    for (let at = 0; at <= text.length; at++) {
      const raw = at < text.length ? text.charCodeAt(at) : SPACE;
      if (raw >= 128) return isFolded ? this.inText(spacedWords(text)) : this.inWords(fold(text), true);
      const code = SPACED[raw];
      const kind = code < LETTER ? code : LETTER;
      if (kind !== previous && previous !== SPACE) state = this.collect(state, SPACE, found);
      if (kind === LETTER || (kind === NUMBER && previous !== NUMBER)) state = this.collect(state, code, found);
      previous = kind;
    }
    this.collect(state, END, found);
    return found;
  }

  /** The longest pattern of whole words that starts with `words[from]`, and how many words it takes. */
  longestAt(words: readonly { readonly key: string }[], from: number): { value: Value; length: number } | undefined {
    let longest: { value: Value; length: number } | undefined;
    for (let index = from, state = this.step(ROOT, SPACE), taken = 1; index < words.length; index++) {
      const { key } = words[index];
      for (let at = 0; at <= key.length; at++) {
        state = this.step(state, at < key.length ? key.charCodeAt(at) : SPACE);
        if (this.depth[state] !== ++taken) return longest;
      }
      const pattern = this.ending[state]?.[0];
      if (pattern?.text.length === taken) longest = { value: pattern.value, length: index - from + 1 };
    }
    return longest;
  }

  private collect(from: number, code: number, found: Pattern<Value>[]): number {
    const state = this.step(from, code);
    const ending = this.ending[state];
    if (ending !== undefined) for (let at = 0; at < ending.length; at++) found.push(ending[at]);
    return state;
  }

  private step(state: number, code: number): number {
    const column = code < 128 ? COLUMN_OF[code] : 0;
    if (column === 0) return this.workOut(state, code);
    return (this.steps[state * TABLED.length + column] ||= this.workOut(state, code));
  }

  private workOut(state: number, code: number): number {
    const child = this.children.get(code * this.capacity + state);
    if (child !== undefined && this.fallback[child] !== 0) return child;
    const shorter = state === ROOT ? ROOT : this.step(this.fallback[state], code);
    if (child === undefined) return shorter;
    this.fallback[child] = shorter;
    if (this.ending[shorter]) this.ending[child] = [...(this.ending[child] ?? []), ...this.ending[shorter]];
    return child;
  }
}
