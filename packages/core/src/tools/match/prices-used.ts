import { foreignLines } from "../../analysis/match/engine/settlement.js";
import type { Line, Pairing } from "../../analysis/match/engine/types.js";
import type { Rate } from "../../ledger/prices.js";
import type { RateLog } from "../../query/rate-log.js";

export interface Priced {
  readonly line: Line;
  /** The entries'. */
  readonly currency: string;
  readonly rate: Rate;
}

/** The price of each line that pays, or may pay, entries in another currency. The log notes those that are missing or old. */
export function pricesUsed(log: RateLog, pairings: readonly Pick<Pairing, "items" | "lines">[]): Priced[] {
  return pairings.flatMap(({ items, lines }) =>
    foreignLines(items, lines).flatMap((line) => {
      const { currency } = items[0];
      const rate = line.currency && currency && log.rate(line.currency, currency, line.date);
      return rate ? [{ line, currency, rate }] : [];
    }),
  );
}
