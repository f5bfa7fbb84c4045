import { invariant } from "../../values/errors.js";
import type { Pattern } from "./patterns.js";

const SYMBOLS = " ^$0abcdefghijklmnopqrstuvwxyz";
const [SPACE, START, END, NUMBER, FIRST_LETTER] = [0, 1, 2, 3, 4];
const WIDTH = SYMBOLS.length;
const MAX_STATES = 0x1_0000;

export const NOT_ASCII = -1;

const SYMBOL_OF_ASCII = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code).toLowerCase();
  return /\d/.test(character) ? NUMBER : /[a-z]/.test(character) ? SYMBOLS.indexOf(character) : SPACE;
});

/** An Aho-Corasick automaton: it finds every pattern in one pass, with one look-up for each character. */
export interface Scanner {
  readonly next: Uint16Array;
  readonly means: Int32Array;
  readonly rulesOut: Int32Array;
}

export function buildScanner(patterns: readonly Pattern[]): Scanner {
  const capacity = patterns.reduce((sum, { text }) => sum + text.length, 1);
  invariant(capacity <= MAX_STATES, "the phrases fit the scanner's table");
  const scanner = {
    next: new Uint16Array(capacity * WIDTH),
    means: new Int32Array(capacity),
    rulesOut: new Int32Array(capacity),
  };
  let states = 1;
  for (const { text, means, rulesOut } of patterns) {
    let state = 0;
    for (const character of text) state = scanner.next[state * WIDTH + SYMBOLS.indexOf(character)] ||= states++;
    scanner.means[state] |= means;
    scanner.rulesOut[state] |= rulesOut;
  }
  fillDeadEnds(scanner, states);
  return scanner;
}

/** Where no pattern goes on, continue as the longest ending of the text so far would. */
function fillDeadEnds({ next, means, rulesOut }: Scanner, states: number): void {
  const longestEnding = new Uint16Array(states);
  const queue = [...next.subarray(0, WIDTH)].filter((state) => state !== 0);
  for (const state of queue) {
    const ending = longestEnding[state];
    means[state] |= means[ending];
    rulesOut[state] |= rulesOut[ending];
    for (let symbol = 0; symbol < WIDTH; symbol++) {
      const child = next[state * WIDTH + symbol];
      if (child === 0) next[state * WIDTH + symbol] = next[ending * WIDTH + symbol];
      else {
        longestEnding[child] = next[ending * WIDTH + symbol];
        queue.push(child);
      }
    }
  }
}

/**
 * The meanings of the patterns in an ASCII text's `spacedWords`, without building that string; else `NOT_ASCII`.
 * `others` are patterns already known to be in the text.
 */
export function scanAscii({ next, means, rulesOut }: Scanner, text: string, others?: Omit<Pattern, "text">): number {
  let state = next[next[START] * WIDTH + SPACE];
  let found = others?.means ?? 0;
  let ruledOut = others?.rulesOut ?? 0;
  let previous = SPACE;
  for (let index = 0; index <= text.length; index++) {
    const code = index < text.length ? text.charCodeAt(index) : 0;
    if (code >= 128) return NOT_ASCII;
    const symbol = SYMBOL_OF_ASCII[code];
    const kind = symbol < FIRST_LETTER ? symbol : FIRST_LETTER;
    if (kind !== previous && previous !== SPACE) {
      state = next[state * WIDTH + SPACE];
      found |= means[state];
      ruledOut |= rulesOut[state];
    }
    if (kind === FIRST_LETTER || (kind === NUMBER && previous !== NUMBER)) {
      state = next[state * WIDTH + symbol];
      found |= means[state];
      ruledOut |= rulesOut[state];
    }
    previous = kind;
  }
  state = next[state * WIDTH + END];
  return (found | means[state]) & ~(ruledOut | rulesOut[state]);
}
