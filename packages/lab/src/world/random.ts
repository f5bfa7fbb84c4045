import { hash } from "node:crypto";

/** A stream of choices fixed by its name. It uses only integers, so every machine draws the same. */
export class Random {
  private readonly name: string;
  private block = 0;
  private words: number[] = [];

  constructor(name: string) {
    this.name = name;
  }

  /** A stream of its own, so that a change to one part of a world leaves the others as they were. */
  fork(part: string): Random {
    return new Random(`${this.name}/${part}`);
  }

  /** From `low` to `high`, both included. */
  between(low: number, high: number): number {
    if (this.words.length === 0) {
      const digest = hash("sha256", `${this.name}#${this.block++}`, "buffer");
      this.words = Array.from({ length: 8 }, (_, at) => digest.readUInt32BE(at * 4));
    }
    return low + (this.words.splice(0, 1)[0] % (high - low + 1));
  }

  percent(chance: number): boolean {
    return this.between(1, 100) <= chance;
  }

  pick<Choice>(choices: readonly Choice[]): Choice {
    return choices[this.between(0, choices.length - 1)];
  }

  weighted<Choice>(choices: readonly (readonly [Choice, number])[]): Choice {
    let rest = this.between(
      1,
      choices.reduce((sum, [, weight]) => sum + weight, 0),
    );
    return choices.filter(([, weight]) => (rest -= weight) <= 0)[0][0];
  }

  shuffled<Choice>(choices: readonly Choice[]): Choice[] {
    const rest = [...choices];
    return choices.map(() => rest.splice(this.between(0, rest.length - 1), 1)[0]);
  }
}
