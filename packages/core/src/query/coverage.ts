import { coverageOf } from "../ledger/balances/coverage.js";
import type { Pocket } from "../ledger/balances/pocket.js";
import type { Books } from "../ledger/books.js";
import { perObject } from "../values/lazy.js";
import { periodOf, type PeriodUnit } from "../values/periods.js";
import { common, hull, overlaps, type Span } from "../values/spans.js";
import type { Scope } from "./scope.js";

// An export does not say which days it was asked for, so a quiet spell at either end is given the benefit of the doubt.
const MAX_QUIET_DAYS = 20;
const MAX_QUIET_DAYS_OF_FOLDER = 7;

/** The days that each account's exports very likely cover, and the stretches within them that they do not. */
const coveredDays = perObject(
  (books: Pick<Books, "entries" | "accounts" | "pockets">): (Span & { holes: Span[] })[] => {
    const coverage = coverageOf(books);
    const folder = hull(coverage);
    const covered = coverage.map(({ firstDay, lastDay, usualQuiet, gaps }) => {
      const quiet = Math.min(usualQuiet, MAX_QUIET_DAYS);
      return {
        firstDay: Math.max(firstDay - quiet, folder.firstDay - MAX_QUIET_DAYS_OF_FOLDER),
        lastDay: Math.min(lastDay + quiet, folder.lastDay + MAX_QUIET_DAYS_OF_FOLDER),
        holes: [...gaps],
      };
    });
    for (const { account, breaks } of books.pockets) for (const hole of breaks) covered[account].holes.push(hole);
    return covered;
  },
);

/**
 * The days on which an account has no export, and has been silent for longer than it ever is. Its ends are measured
 * against the other accounts' only where the query leaves them open.
 */
export function silentStretches(
  books: Pick<Books, "entries" | "accounts" | "pockets">,
  scope: Scope,
): (Span & { account: number })[] {
  const coverage = coverageOf(books);
  const pockets = scope.pockets.filter(({ currency }) => scope.hasCurrency(currency));
  const isAsked = { before: scope.firstDay === -Infinity, between: true, after: scope.lastDay === Infinity };
  return [...new Set(pockets.map(({ account }) => account))].flatMap((account) =>
    coverage[account].unexported
      .filter((span) => span.isUnusual && isAsked[span.place] && overlaps(span, scope))
      .map(({ firstDay, lastDay }) => ({ account, firstDay, lastDay })),
  );
}

/** The pockets whose rows a sum in this currency draws on. */
export function pocketsIn(scope: Scope, currency: string, convertTo: string | undefined): Pocket[] {
  return scope.pockets.filter((pocket) =>
    currency === convertTo ? scope.hasCurrency(pocket.currency) : pocket.currency === currency,
  );
}

/** The accounts of these pockets whose exports cover the span in part, or not at all. An open end asks for nothing. */
export function partlyCovered(
  books: Pick<Books, "entries" | "accounts" | "pockets">,
  pockets: readonly Pocket[],
  span: Span,
): number[] {
  const covered = coveredDays(books);
  return [...new Set(pockets.map(({ account }) => account))].filter((account) => {
    const { firstDay, lastDay, holes } = covered[account];
    const startsLate = span.firstDay > -Infinity && firstDay > span.firstDay;
    const endsEarly = span.lastDay < Infinity && lastDay < span.lastDay;
    return startsLate || endsEarly || !overlaps(covered[account], span) || holes.some((hole) => overlaps(hole, span));
  });
}

/**
 * What an average is divided by: the periods of the range, with or without a row, that the exports reach.
 * A year that is asked for in June has six months, not twelve.
 */
export function periodsIn(
  unit: PeriodUnit,
  scope: Scope,
  pockets: readonly Pocket[],
  { entries }: Pick<Books, "entries">,
): number {
  const downloads = pockets.flatMap((pocket) => pocket.downloads).filter(({ file }) => scope.files?.has(file) ?? true);
  const dated = downloads.map(({ entries: own }) => ({
    firstDay: entries.date[own[0]],
    lastDay: entries.date[own[own.length - 1]],
  }));
  const { firstDay, lastDay } = common(scope, hull(dated));
  return firstDay > lastDay ? 0 : periodOf(unit, lastDay) - periodOf(unit, firstDay) + 1;
}
