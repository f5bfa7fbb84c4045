import type { Day } from "./day.js";
import { type Decimal, ZERO } from "./decimal.js";
import { compareText } from "./text.js";

export class Amount {
  readonly number: Decimal;
  readonly currency: string;

  constructor(number: Decimal, currency: string) {
    this.number = number;
    this.currency = currency;
  }

  toString(): string {
    return `${this.number.toString()} ${this.currency}`;
  }
}

/** What one unit of a lot was bought for. */
export class Cost {
  readonly number: Decimal;
  readonly currency: string;
  readonly date: Day | null;
  readonly label: string | null;
  #key: string | undefined;

  constructor(number: Decimal, currency: string, date: Day | null, label: string | null) {
    this.number = number;
    this.currency = currency;
    this.date = date;
    this.label = label;
  }

  /** Equal for the postings of one lot. */
  get key(): string {
    return (this.#key ??= `${this.number.key} ${this.currency} ${this.date?.serial} ${this.label ?? ""}`);
  }

  /** As in beanquery's cells, a quote within the label stands bare, unless `quote` escapes it. */
  toString(quote = (label: string): string => `"${label}"`): string {
    const date = this.date ? `, ${this.date.toString()}` : "";
    return `${this.number.toString()} ${this.currency}${date}${this.label ? `, ${quote(this.label)}` : ""}`;
  }
}

/** Units of one commodity, perhaps held at a cost. A posting is one too. */
export interface Held {
  readonly number: Decimal;
  readonly currency: string;
  readonly cost: Cost | null;
}

export class Position implements Held {
  readonly number: Decimal;
  readonly currency: string;
  readonly cost: Cost | null;

  constructor(number: Decimal, currency: string, cost: Cost | null) {
    this.number = number;
    this.currency = currency;
    this.cost = cost;
  }

  toString(): string {
    return `${this.number.toString()} ${this.currency}${this.cost ? ` {${this.cost.toString()}}` : ""}`;
  }
}

export const unitsOf = ({ number, currency }: Held): Amount => new Amount(number, currency);

export function costOf(held: Held): Amount {
  return held.cost ? new Amount(held.cost.number.times(held.number), held.cost.currency) : unitsOf(held);
}

/** What a posting counts for when its transaction is balanced. */
export function weightOf(posting: Held & { readonly price: Amount | null }): Amount {
  const { cost, price, number } = posting;
  return price && !cost ? new Amount(price.number.times(number), price.currency) : costOf(posting);
}

const LEADING_CURRENCIES = ["USD", "EUR", "JPY", "CAD", "GBP", "AUD", "NZD", "CHF"];

function rank(currency: string): number {
  const place = LEADING_CURRENCIES.indexOf(currency);
  return place >= 0 ? place : LEADING_CURRENCIES.length + currency.length;
}

/** Beancount's order: eight major currencies, then the others by the length of their names, then cost, then units. */
export function comparePositions(a: Held, b: Held): number {
  return (
    rank(a.currency) - rank(b.currency) ||
    (a.cost?.number ?? ZERO).compare(b.cost?.number ?? ZERO) ||
    compareText(a.cost?.currency ?? "", b.cost?.currency ?? "") ||
    a.number.compare(b.number)
  );
}
