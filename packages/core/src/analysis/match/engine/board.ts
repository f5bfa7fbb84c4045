import type { Day } from "../../../values/calendar.js";
import { firstIndex, groupBy } from "../../../values/collections.js";
import type { Naming } from "../clues/parties.js";
import type { Mention } from "../clues/references.js";
import { invariant } from "../../../values/errors.js";
import { sameCurrency } from "./amounts.js";
import { paidOn, settles } from "./settlement.js";
import type { Item, Line, Problem } from "./types.js";

/** An item as the engine works on it. */
export interface Debt extends Item {
  readonly item: Item;
  readonly partyNumber: number;
  /** Shared with the debts that one payment covers together with this one. */
  claim: Claim;
}

export interface Citation {
  readonly debt: Debt;
  readonly strength: number;
  /** Whether it stands even when the amounts differ. */
  readonly isFirm: boolean;
}

/** A line that has something to do with the books, as the engine works on it. */
export interface Payment {
  readonly line: Line;
  readonly date: Day;
  readonly amount: bigint;
  /** What the line calls the other side. */
  readonly payer: string;
  naming: Naming;
  /** Why the line is taken for its party's, where it does not hold the name. */
  alias: string | null;
  readonly mentions: readonly Mention<Debt>[];
  citations: readonly Citation[];
  /** Whether it quotes a number as an invoice's, be it one of the books' or not. */
  readonly quotesAny: boolean;
  state: "free" | "placed" | "doubted";
}

/** Debts and the payments that have been placed against them so far. */
export interface Claim {
  readonly debts: Debt[];
  readonly payments: Payment[];
  readonly reasons: Set<string>;
  /** What is still to pay. */
  open: bigint;
}

/** One way to explain some payments. */
export interface Proposal {
  readonly debts: readonly Debt[];
  readonly payments: readonly Payment[];
  readonly reason: string;
}

/** Without a reference, a payment is looked for from just before its entry, as a card is charged before the bill is cut. */
export const DAYS_EARLY = 3;
const DAYS_LATE = 365;
/** A second payment this soon is a slip. A month later it may be next month's, sent with the old reference. */
export const DAYS_PAID_TWICE = 10;
/** How many of a party's entries are looked through for one line. */
const MAX_SCANNED = 200;

export function claimsOf(debts: readonly Debt[]): Claim[] {
  return [...new Set(debts.map(({ claim }) => claim))];
}

export function linesOf({ payments }: Claim): Line[] {
  return payments.map(({ line }) => line);
}

export function openOf(debts: readonly Debt[]): bigint {
  return claimsOf(debts).reduce((sum, { open }) => sum + open, 0n);
}

/** The state of one run: what is placed, what is in doubt, and what is still free. */
export class Board {
  /** Both in the order of their dates. */
  readonly debts: readonly Debt[];
  readonly payments: Payment[] = [];
  readonly doubts: Proposal[] = [];
  readonly scale: number;
  readonly ownReferences: boolean;
  private readonly doubtedDebts = new Set<Debt>();
  private readonly byParty: ReadonlyMap<number, readonly Debt[]>;
  private readonly isRejected: (item: Item, line: Line) => boolean;
  private lastFree: readonly Payment[] | undefined;
  private lastCiting: readonly Payment[] | undefined;
  private isAnyForeign: boolean | undefined;
  /** One of each currency. */
  private readonly inEachCurrency: readonly Debt[];
  /** By party, what was last found open before a day. Lines come in order, and a party may have hundreds on one. */
  private readonly lastOpen = new Map<number, { readonly date: Day; readonly debts: readonly Debt[] }>();

  constructor(debts: readonly Debt[], { scale, ownReferences, isRejected = () => false }: Problem) {
    this.scale = scale;
    this.debts = debts;
    this.ownReferences = ownReferences;
    this.byParty = groupBy(debts, ({ partyNumber }) => partyNumber);
    this.isRejected = isRejected;
    this.inEachCurrency = [...new Map(debts.map((debt) => [debt.currency, debt])).values()];
  }

  /** First asked once all payments are on the board. */
  free(): readonly Payment[] {
    return (this.lastFree ??= this.payments.filter(({ state }) => state === "free"));
  }

  /** The free payments that quote some entry. Among a million lines they are few. */
  citing(): readonly Payment[] {
    this.lastCiting ??= this.payments.filter(({ citations }) => citations.length > 0);
    return this.lastCiting.filter(({ state }) => state === "free");
  }

  setCitations(payment: Payment, citations: readonly Citation[]): void {
    payment.citations = citations;
    this.lastCiting = undefined;
  }

  isDoubted(debt: Debt): boolean {
    return this.doubtedDebts.has(debt);
  }

  allows(debt: Debt, line: Line): boolean {
    return !this.isRejected(debt.item, line);
  }

  /** Whether nothing but names and amounts speaks against the pair. */
  couldPay(debt: Debt, line: Line): boolean {
    return sameCurrency(debt, line) && this.couldPayAbroad(debt, line);
  }

  /** The same, in whatever currency. */
  couldPayAbroad(debt: Debt, line: Line): boolean {
    const inTime = line.date >= debt.date - DAYS_EARLY && line.date <= (debt.due ?? debt.date) + DAYS_LATE;
    return inTime && debt.claim.debts.every((member) => this.allows(member, line));
  }

  /** The debts of the line's parties that are dated before it, newest first. */
  before({ date, naming }: Payment, keep: (debt: Debt) => boolean): Debt[] {
    const lists = naming.parties.map((party) => latest(this.byParty.get(party) ?? [], date, keep));
    return lists.length === 1 ? lists[0] : lists.flat();
  }

  /** One debt for each claim that is not settled and that the line could pay, newest first. */
  openBefore(payment: Payment): Debt[] {
    return this.openFor(payment, "at home");
  }

  /** The same, among the debts in another currency than the line. */
  openAbroad(payment: Payment): Debt[] {
    return this.openFor(payment, "abroad");
  }

  private openFor({ date, naming, line }: Payment, where: "at home" | "abroad"): Debt[] {
    const open: Debt[] = [];
    for (const party of naming.parties) {
      let known = this.lastOpen.get(party);
      if (known?.date !== date)
        this.lastOpen.set(party, (known = { date, debts: latest(this.byParty.get(party) ?? [], date, isOpen) }));
      for (const debt of known.debts)
        if (sameCurrency(debt, line) === (where === "at home") && this.couldPayAbroad(debt, line)) open.push(debt);
    }
    return open;
  }

  /** Whether some payment is in another currency than some debt. */
  hasForeignPayments(): boolean {
    return (this.isAnyForeign ??= this.inEachCurrency.some((debt) =>
      this.payments.some(({ line }) => !sameCurrency(debt, line)),
    ));
  }

  /** `before`, among the debts in another currency than the line. */
  abroadBefore(payment: Payment, keep: (debt: Debt) => boolean): Debt[] {
    const isAbroad = (debt: Debt): boolean => !sameCurrency(debt, payment.line);
    return this.inEachCurrency.some(isAbroad) ? this.before(payment, (debt) => isAbroad(debt) && keep(debt)) : [];
  }

  place({ debts, payments, reason }: Proposal): void {
    if (this.lastOpen.size > 0) this.lastOpen.clear();
    const [claim, ...others] = claimsOf(debts).toSorted((a, b) => b.debts.length - a.debts.length);
    for (const other of others) {
      for (const debt of other.debts) claim.debts.push(Object.assign(debt, { claim }));
      for (const payment of other.payments) claim.payments.push(payment);
      for (const earlier of other.reasons) claim.reasons.add(earlier);
      claim.open += other.open;
    }
    for (const payment of payments) {
      claim.payments.push(payment);
      const paid = paidOn(claim.debts.slice(0, 1), [payment.line]);
      invariant(paid !== null, "a line with no price is never placed");
      claim.open -= paid;
      this.take(payment, "placed");
    }
    if (reason !== "") claim.reasons.add(reason);
  }

  /** Gives each debt a claim of its own again, with nothing paid. */
  reopen(debts: readonly Debt[]): void {
    this.lastOpen.clear();
    for (const debt of debts) debt.claim = { debts: [debt], payments: [], reasons: new Set(), open: debt.amount };
  }

  doubt(readings: readonly Proposal[]): void {
    for (const reading of readings) {
      this.doubts.push(reading);
      for (const debt of reading.debts) this.doubtedDebts.add(debt);
      for (const payment of reading.payments) this.take(payment, "doubted");
    }
  }

  private take(payment: Payment, state: "placed" | "doubted"): void {
    payment.state = state;
    this.lastFree = undefined;
  }

  /** Places each reading that has no rival for any of its rows, and puts the others in doubt. */
  placeUnrivalled(readings: readonly Proposal[]): void {
    const rowsOf = ({ debts, payments }: Proposal): object[] => [...claimsOf(debts), ...payments];
    const wanted = new Map<object, number>();
    for (const row of readings.flatMap(rowsOf)) wanted.set(row, (wanted.get(row) ?? 0) + 1);
    const isSure = groupBy(
      readings,
      (reading) =>
        rowsOf(reading).every((row) => wanted.get(row) === 1) && !reading.debts.some((debt) => this.isDoubted(debt)),
    );
    for (const reading of isSure.get(true) ?? []) this.place(reading);
    this.doubt(isSure.get(false) ?? []);
  }
}

/** True for one debt of each claim that is not settled. */
export function isOpen(debt: Debt): boolean {
  const { debts, payments, open } = debt.claim;
  if (debts[0] !== debt) return false;
  if (payments.length === 0) return open !== 0n;
  return open > 0n && !(debts.length === 1 && settles(debts, linesOf(debt.claim)));
}

/** Of debts in date order, those among the last before a payment on `date` that `keep` accepts, newest first. */
export function latest(debts: readonly Debt[], date: Day, keep: (debt: Debt) => boolean): Debt[] {
  const end = firstIndex(debts.length, (at) => debts[at].date > date + DAYS_EARLY);
  const kept: Debt[] = [];
  for (let at = end - 1; at >= Math.max(0, end - MAX_SCANNED); at--) if (keep(debts[at])) kept.push(debts[at]);
  return kept;
}
