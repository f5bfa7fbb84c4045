interface Node<Value> {
  readonly next: (Node<Value> | undefined)[];
  readonly values: Value[];
}

/** Finds any of many phrases in a text, in a time that does not grow with their number. */
export class PhraseSearch<Value> {
  private readonly root: Node<Value> = { next: [], values: [] };

  get isEmpty(): boolean {
    return this.root.next.length === 0;
  }

  add(phrase: string, value: Value): void {
    let node = this.root;
    for (let at = 0; at < phrase.length; at++) node = node.next[phrase.charCodeAt(at)] ??= { next: [], values: [] };
    node.values.push(value);
  }

  /** Adds the value of each phrase that `text` holds to `found`. */
  collect(text: string, found: Value[]): void {
    for (let start = 0; start < text.length; start++) {
      let node = this.root.next[text.charCodeAt(start)];
      for (let at = start + 1; node; at++) {
        for (let value = 0; value < node.values.length; value++) found.push(node.values[value]);
        node = at < text.length ? node.next[text.charCodeAt(at)] : undefined;
      }
    }
  }
}
