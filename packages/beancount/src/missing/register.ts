import { isWithin, type Transaction } from "../entries.js";
import type { Ledger } from "../ledger.js";
import { countBefore, ensure } from "../values/collections.js";
import { Inventory } from "../values/inventory.js";
import { amountKey, type BankRow, daysOf, ID_KEY, WINDOW_DAYS, wordsOf } from "./bank-row.js";

/** A movement on one of the ledger's own accounts. */
export interface Line {
  readonly entry: Transaction;
  readonly account: string;
}

/** The ledger's movements on assets and liabilities, to be looked up by a bank's row. */
export class Register {
  private readonly byId = new Map<string, Line>();
  private readonly byAmount = new Map<string, Line[]>();

  constructor({ entries, options: { roots } }: Ledger) {
    for (const entry of entries) {
      if (entry.type !== "transaction" || entry.flag === "P") continue;
      const own = entry.postings.filter(
        ({ account }) => isWithin(account, roots.assets) || isWithin(account, roots.liabilities),
      );
      const sums = new Map<string, { sum: Inventory; count: number }>();
      for (const posting of own) {
        const { account, meta, number, currency } = posting;
        const [line, id] = [{ entry, account }, meta?.get(ID_KEY)];
        if (typeof id === "string") this.byId.set(id, line);
        ensure(this.byAmount, amountKey(posting), () => []).push(line);
        const total = ensure(sums, account, () => ({ sum: new Inventory(), count: 0 }));
        total.sum.add(number, currency);
        total.count++;
      }
      // The bank shows one row where the ledger may have several postings.
      for (const [account, { sum, count }] of sums)
        if (count > 1)
          for (const total of sum.positions())
            ensure(this.byAmount, amountKey(total), () => []).push({ entry, account });
    }
  }

  /** The line that names the row. */
  naming(row: BankRow): Line | undefined {
    return this.byId.get(row.id);
  }

  /** The lines of the row's amount that are at most `days` from it, oldest first. */
  near(row: BankRow, days: number = WINDOW_DAYS): Line[] {
    const lines = this.byAmount.get(amountKey(row)) ?? [];
    const [first, last] = daysOf(row);
    const before = (serial: number): number => countBefore(lines, ({ entry }) => entry.date.serial < serial);
    return lines.slice(before(first - days), before(last + days + 1));
  }
}

function sharesAWord(row: BankRow, { entry }: Line): boolean {
  const words = new Set(wordsOf(entry.payee, entry.narration));
  return wordsOf(row.payee ?? row.description).some((word) => words.has(word));
}

/** Pairs the rows of one bank account, oldest first, with lines of the ledger's `account`, each at most once. */
export function matchRows(rows: readonly BankRow[], account: string, register: Register): Map<BankRow, Line> {
  const matches = new Map<BankRow, Line>();
  const byAmount = new Map<string, BankRow[]>();
  for (const row of rows) {
    const named = register.naming(row);
    if (named) matches.set(row, named);
    else ensure(byAmount, amountKey(row), () => []).push(row);
  }
  const named = new Set(matches.values());
  const firstDay = rows[0]?.date.serial;

  for (const alike of byAmount.values()) {
    // Of a charge that repeats, one from before the export starts is another, unless the first row has no other.
    const hasOwn = register.near(alike[0], 0).some((line) => line.account === account);
    const earliest = hasOwn ? Math.min(firstDay, daysOf(alike[0])[0]) : -Infinity;
    const isUsable = (line: Line): boolean =>
      line.account === account && !named.has(line) && line.entry.date.serial >= earliest;
    const pairUp = (passes: readonly (readonly [days: number, needsWord: boolean])[]): Map<BankRow, Line> => {
      const [pairs, taken] = [new Map<BankRow, Line>(), new Set<Line>()];
      for (const [days, needsWord] of passes)
        for (const row of alike) {
          if (pairs.has(row)) continue;
          const line = register
            .near(row, days)
            .find((each) => isUsable(each) && !taken.has(each) && (!needsWord || sharesAWord(row, each)));
          if (!line) continue;
          pairs.set(row, line);
          taken.add(line);
        }
      return pairs;
    };
    const gaps = Array.from({ length: WINDOW_DAYS + 1 }, (_, days) => days);
    const nearest = pairUp(gaps.flatMap((days) => [[days, true] as const, [days, false] as const]));
    // Where the ledger runs a few days off the bank, taking the nearest can strand the ends. In turn pairs the most.
    const inTurn = nearest.size < alike.length ? pairUp([[WINDOW_DAYS, false]]) : nearest;
    for (const [row, line] of inTurn.size > nearest.size ? inTurn : nearest) matches.set(row, line);
  }
  return matches;
}
