import type { ProblemType } from "../problems.js";
import type { CostDraft } from "../syntax/drafts.js";
import { type Decimal, smaller, ZERO } from "../values/decimal.js";
import { Position } from "../values/position.js";
import { byAge, type Holding, isWanted, type Lot, type LotWanted } from "./holding.js";

const LOTS_SHOWN = 6;

export interface Refusal {
  readonly type: ProblemType;
  readonly message: string;
}

/** The cost of one unit, or null while part of it is blank. */
export function costOfOne({ each, total }: CostDraft, units: Decimal): Decimal | null {
  if (each === undefined || total === undefined) return null;
  return total === null || units.isZero ? each : total.plus(each.times(units.abs())).dividedBy(units.abs());
}

/** The sales of one transaction from one holding. Each sees what the earlier ones left, and the holding is unchanged. */
export class Sales {
  private readonly holding: Holding;
  private readonly currency: string;
  private readonly remains = new Map<Lot, Decimal>();
  private short: number;
  private long: number;

  constructor(holding: Holding, currency: string) {
    this.holding = holding;
    this.currency = currency;
    this.short = holding.short;
    this.long = holding.long;
  }

  /** Whether these units go against something held. If not, they make a lot of their own. */
  reduces(units: Decimal): boolean {
    if (this.holding.method === "NONE" || units.isZero) return false;
    return this.holding.loose.sign === -units.sign || (units.sign < 0 ? this.long : this.short) > 0;
  }

  /** What the sale takes from each lot, or why it cannot be booked. */
  sell(units: Decimal, cost: CostDraft): Position[] | Refusal {
    const { date, label } = cost;
    const wanted: LotWanted = { number: costOfOne(cost, units), currency: cost.currency ?? null, date, label };
    const { method } = this.holding;
    const inOrder = method === "FIFO" || method === "LIFO" || method === "HIFO";
    const matches: Lot[] = [];
    let needed = units.abs();
    for (const lot of this.holding.candidates(wanted)) {
      const left = this.left(lot);
      if (left.isZero || !isWanted(lot, wanted) || (inOrder && left.sign === units.sign)) continue;
      matches.push(lot);
      if (inOrder && (needed = needed.minus(left.abs())).sign <= 0) break;
    }
    const refuse = (type: ProblemType, problem: string, lots: readonly Lot[] = matches): Refusal => {
      const shown = lots.slice(0, LOTS_SHOWN).map((lot) => new Position(this.left(lot), this.currency, lot.cost));
      const stated = [wanted.number && `${wanted.number.toString()} ${cost.currency}`, date, label].filter(Boolean);
      const sale = `${units.toString()} ${this.currency} {${stated.join(", ")}}`;
      const list = `${shown.join(", ") || "no lots are held"}${lots.length > LOTS_SHOWN ? ", …" : ""}`;
      return { type, message: `${problem} "${sale}": ${list}` };
    };
    if (matches.length === 0) {
      const held = this.holding.candidates({ number: null, currency: null, date: null, label: null });
      return refuse("ReductionError", "No position matches", held);
    }
    if (method === "AVERAGE") return { type: "AmbiguousMatchError", message: "AVERAGE method is not supported" };
    if (inOrder || matches.length === 1)
      return this.inTurn(matches, units) ?? refuse("AmbiguousMatchError", "Not enough lots to reduce");
    if (matches.reduce((sum, lot) => sum.plus(this.left(lot)), ZERO).plus(units).isZero)
      return matches.map((lot) => this.take(lot, this.left(lot).negated()));
    const ofThatSize = method === "STRICT_WITH_SIZE" ? matches.filter((lot) => this.left(lot).plus(units).isZero) : [];
    const [oldest] = ofThatSize.sort(byAge);
    if (oldest) return [this.take(oldest, this.left(oldest).negated())];
    return refuse("AmbiguousMatchError", "Ambiguous matches for");
  }

  private left(lot: Lot): Decimal {
    return this.remains.get(lot) ?? lot.number;
  }

  private inTurn(lots: readonly Lot[], units: Decimal): Position[] | null {
    let needed = units.abs();
    const sizes = lots.map((lot) => {
      const size = smaller(this.left(lot).abs(), needed);
      needed = needed.minus(size);
      return units.sign < 0 ? size.negated() : size;
    });
    return needed.isZero ? lots.map((lot, place) => this.take(lot, sizes[place])) : null;
  }

  private take(lot: Lot, units: Decimal): Position {
    const left = this.left(lot).plus(units);
    this.remains.set(lot, left);
    if (left.isZero && lot.number.sign < 0) this.short--;
    else if (left.isZero) this.long--;
    return new Position(units, this.currency, lot.cost);
  }
}
