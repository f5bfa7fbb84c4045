import type { BookingMethod } from "../entries.js";
import { countBefore, ensure } from "../values/collections.js";
import type { Day } from "../values/day.js";
import { type Decimal, ZERO } from "../values/decimal.js";
import type { Cost } from "../values/position.js";

export interface Lot {
  number: Decimal;
  cost: Cost;
  /** Ties go to the lot that came first. */
  readonly arrival: number;
}

/** What a sale says about the lots that it means. Null says nothing. */
export interface LotWanted {
  readonly number: Decimal | null;
  readonly currency: string | null;
  readonly date: Day | null;
  readonly label: string | null;
}

function clues({ number, date, label }: LotWanted): string[] {
  const all = [number && `n${number.key}`, date && `d${date.serial}`, label && `l${label}`];
  return all.filter((clue): clue is string => Boolean(clue));
}

export function isWanted({ cost }: Lot, { number, currency, date, label }: LotWanted): boolean {
  if ((currency && currency !== cost.currency) || (date && date !== cost.date)) return false;
  return (!label || label === cost.label) && (!number || number.compare(cost.number) === 0);
}

export const byAge = (a: Lot, b: Lot): number => (a.cost.date?.serial ?? 0) - (b.cost.date?.serial ?? 0);

/** One commodity in one account. Its lots are indexed, so that a sale does not cost more as they pile up. */
export class Holding {
  readonly method: BookingMethod;
  /** The units held without a cost. */
  loose: Decimal = ZERO;
  /** How many lots are short, and how many long. */
  short = 0;
  long = 0;
  readonly costCurrencies: Map<string, number> = new Map();
  private readonly lots = new Map<string, Lot>();
  /** In the order in which the method sells them. */
  private readonly queue: Lot[] = [];
  private index: Map<string, Set<Lot>> | null = null;
  private arrivals = 0;

  constructor(method: BookingMethod) {
    this.method = method;
  }

  get isEmpty(): boolean {
    return this.loose.isZero && this.lots.size === 0;
  }

  add(number: Decimal, cost: Cost | null): void {
    if (!cost) return void (this.loose = this.loose.plus(number));
    const lot = this.lots.get(cost.key);
    if (!lot) return number.isZero ? undefined : this.open({ number, cost, arrival: this.arrivals++ });
    this.count(lot, -1);
    lot.number = lot.number.plus(number);
    lot.cost = cost;
    if (lot.number.isZero) this.close(lot);
    else this.count(lot, 1);
  }

  /** Every lot that may be the one wanted, and perhaps others, in the order in which they are sold. */
  candidates(wanted: LotWanted): readonly Lot[] {
    const given = clues(wanted);
    if (given.length === 0) return this.queue;
    if (!this.index) {
      this.index = new Map();
      for (const lot of this.queue) this.enter(lot);
    }
    const sets = given.map((clue) => this.index?.get(clue) ?? new Set<Lot>());
    return [...sets.reduce((a, b) => (b.size < a.size ? b : a))].sort((a, b) => this.compare(a, b));
  }

  private compare(a: Lot, b: Lot): number {
    const { method } = this;
    if (method === "HIFO") return b.cost.number.compare(a.cost.number) || a.arrival - b.arrival;
    return (method === "FIFO" ? byAge(a, b) : method === "LIFO" ? byAge(b, a) : 0) || a.arrival - b.arrival;
  }

  private placeOf(lot: Lot): number {
    return countBefore(this.queue, (other) => this.compare(other, lot) < 0);
  }

  private count({ number, cost }: Lot, change: number): void {
    if (number.sign < 0) this.short += change;
    else this.long += change;
    this.costCurrencies.set(cost.currency, (this.costCurrencies.get(cost.currency) ?? 0) + change);
  }

  private enter(lot: Lot): void {
    if (this.index) for (const clue of clues(lot.cost)) ensure(this.index, clue, () => new Set()).add(lot);
  }

  private open(lot: Lot): void {
    this.lots.set(lot.cost.key, lot);
    this.queue.splice(this.placeOf(lot), 0, lot);
    this.count(lot, 1);
    this.enter(lot);
  }

  private close(lot: Lot): void {
    this.lots.delete(lot.cost.key);
    this.queue.splice(this.placeOf(lot), 1);
    if (this.index) for (const clue of clues(lot.cost)) this.index.get(clue)?.delete(lot);
  }
}
