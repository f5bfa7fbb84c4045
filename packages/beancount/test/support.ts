import { Day, filesInMemory, type Ledger, type LoadedLedger, loadLedger, runQuery } from "../src/index.js";

/** PROPERTY_EFFORT multiplies the number of seeds. */
export const seeds = (count: number, first = 1): number[] =>
  Array.from({ length: count * Number(process.env.PROPERTY_EFFORT ?? 1) }, (_, place) => first + place);

/** The file has the name that Beancount gives to a ledger in a string. */
export const load = (text: string): LoadedLedger => loadLedger("<string>", filesInMemory({ "<string>": text }));

export const ask = (ledger: Ledger, query: string, offset = 0, maxRows = Infinity): ReturnType<typeof runQuery> =>
  runQuery(ledger, query, { today: Day.parse("2025-06-15") ?? fail("no such day"), offset, maxRows });

/** A query's rows, each as its cells with bars between. */
export function lines(ledger: Ledger, query: string): string[] {
  const result = ask(ledger, query);
  return "error" in result ? fail(result.error) : result.rows.map((row) => row.join(" | "));
}

function fail(message: string): never {
  throw new Error(message);
}

export class Dice {
  private state: number;

  constructor(seed: number) {
    this.state = Math.imul(seed, 0x9e3779b1) | 1;
  }

  /** From `low` to `high`, both included. */
  int(low: number, high: number): number {
    this.state ^= this.state << 13;
    this.state ^= this.state >>> 17;
    this.state ^= this.state << 5;
    return low + ((this.state >>> 4) % (high - low + 1));
  }

  chance(percent: number): boolean {
    return this.int(1, 100) <= percent;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.int(0, items.length - 1)];
  }

  /** `text` with this chance, or else nothing. */
  maybe(percent: number, text: string): string {
    return this.chance(percent) ? text : "";
  }

  several<Item>(low: number, high: number, make: (place: number) => Item): Item[] {
    return Array.from({ length: this.int(low, high) }, (_, place) => make(place));
  }
}

const DEBRIS = [
  ...`"'{}()[]@#^*!,;:.-+/~|\\\n\t 0Aaé€\0`.split(""),
  "  ",
  "{{",
  "@@",
  " NULL ",
  "99999999999999999999",
  "2021-02-30",
];

/** The text after a few slips of the hand: something dropped, added, repeated or moved. */
export function damaged(text: string, dice: Dice): string {
  let result = text;
  for (let slips = dice.int(1, 2); slips > 0; slips--) {
    const from = dice.int(0, result.length);
    const to = from + dice.pick([0, 1, 1, 2, 5, 30]);
    const elsewhere = dice.int(0, result.length);
    const filling = dice.pick(["", "", dice.pick(DEBRIS), dice.pick(DEBRIS), result.slice(elsewhere, elsewhere + 8)]);
    result = result.slice(0, from) + filling + result.slice(to);
  }
  return result;
}
