import type { Decimal } from "./decimal.js";
import { type Amount, comparePositions, type Cost, type Held, Position } from "./position.js";

/** A sum of positions: one for each commodity and cost, and none that is zero. */
export class Inventory {
  readonly #positions: Map<string, Position>;

  constructor(copied?: Inventory) {
    this.#positions = new Map(copied?.contents());
  }

  protected contents(): ReadonlyMap<string, Position> {
    return this.#positions;
  }

  protected static contentsOf(inventory: Inventory): ReadonlyMap<string, Position> {
    return inventory.contents();
  }

  get size(): number {
    return this.contents().size;
  }

  /** In the order in which they came. */
  positions(): Position[] {
    return [...this.contents().values()];
  }

  sorted(): Position[] {
    return this.positions().sort(comparePositions);
  }

  /** Returns what was held of this commodity at this cost before. */
  add(number: Decimal, currency: string, cost: Cost | null = null): Decimal | undefined {
    const key = cost ? `${currency} ${cost.key}` : currency;
    const before = this.#positions.get(key)?.number;
    const after = before ? before.plus(number) : number;
    if (after.isZero) this.#positions.delete(key);
    else this.#positions.set(key, new Position(after, currency, cost));
    return before;
  }

  addHeld({ number, currency, cost }: Held): void {
    this.add(number, currency, cost);
  }

  /** The sum of what `change` makes of each position. */
  map(change: (position: Position) => Amount | Position | null): Inventory {
    const result = new Inventory();
    for (const position of this.contents().values()) {
      const changed = change(position);
      if (changed) result.add(changed.number, changed.currency, changed instanceof Position ? changed.cost : null);
    }
    return result;
  }

  toString(): string {
    return `(${this.sorted().join(", ")})`;
  }
}
