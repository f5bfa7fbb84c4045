export const NO_PATTERN = 0;
export const PATTERN_START = 1;
const MAX_NODES = 65_536;
const NO_SYMBOL = -1;

/**
 * Numbers sequences of symbols as they are read: equal sequences lead from `PATTERN_START` to the same node, and no others
 * do. A new branch takes nodes that follow one another, so most steps are one comparison and an addition.
 */
export class PatternTree {
  /** By node: the symbol that leads to the node after it. */
  private symbols = new Int32Array(256).fill(NO_SYMBOL);
  /** By node: the one to try for any other symbol, or 0. */
  private alternatives = new Int32Array(256);
  /** The end of the newest branch. */
  private top = PATTERN_START;

  /** `NO_PATTERN` once the tree is full, and from there on. */
  step(node: number, symbol: number): number {
    return this.symbols[node] === symbol ? node + 1 : this.branch(node, symbol);
  }

  private branch(from: number, symbol: number): number {
    let node = from;
    while (this.alternatives[node] !== 0)
      if (this.symbols[(node = this.alternatives[node])] === symbol) return node + 1;
    if (node === NO_PATTERN || this.top + 2 >= MAX_NODES) return NO_PATTERN;
    if (this.top + 2 >= this.symbols.length) this.grow();
    if (node !== this.top) this.alternatives[node] = ++this.top;
    this.symbols[this.top] = symbol;
    return ++this.top;
  }

  private grow(): void {
    const { symbols, alternatives } = this;
    (this.symbols = new Int32Array(symbols.length * 2).fill(NO_SYMBOL)).set(symbols);
    (this.alternatives = new Int32Array(symbols.length * 2)).set(alternatives);
  }
}
