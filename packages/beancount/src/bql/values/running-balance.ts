import { Inventory } from "../../values/inventory.js";
import type { Held, Position } from "../../values/position.js";

const CHECKPOINT_EVERY = 2048;

/** An inventory that is worked out each time that it is looked at, and holds no positions meanwhile. */
export class Snapshot extends Inventory {
  private readonly make: () => Inventory;

  constructor(make: () => Inventory) {
    super();
    this.make = make;
  }

  protected override contents(): ReadonlyMap<string, Position> {
    return Inventory.contentsOf(this.make());
  }
}

/** The `balance` column. Copying every lot at every row would cost their product, and most rows are never shown. */
export class RunningBalance {
  private readonly added: Held[] = [];
  private readonly checkpoints = [new Inventory()];
  private current = new Inventory();
  private currentCount = 0;

  add(held: Held): Inventory {
    const count = this.added.push(held);
    return new Snapshot(() => this.after(count));
  }

  private after(count: number): Inventory {
    const nearest = Math.min(Math.floor(count / CHECKPOINT_EVERY), this.checkpoints.length - 1);
    if (this.currentCount > count || this.currentCount < nearest * CHECKPOINT_EVERY) {
      this.current = new Inventory(this.checkpoints[nearest]);
      this.currentCount = nearest * CHECKPOINT_EVERY;
    }
    while (this.currentCount < count) {
      this.current.addHeld(this.added[this.currentCount++]);
      if (this.currentCount === this.checkpoints.length * CHECKPOINT_EVERY)
        this.checkpoints.push(new Inventory(this.current));
    }
    return this.current;
  }
}
