import type { Problems } from "../problems.js";
import { isBare, type PostingDraft, type TransactionDraft } from "../syntax/drafts.js";
import { ensure } from "../values/collections.js";
import type { Holdings } from "./holdings.js";

/** A draft whose currencies are all known. */
export type Leg = PostingDraft & { readonly currency: string };

/** The postings of a transaction that balance in one currency. */
export interface CurrencyGroup {
  readonly currency: string;
  readonly legs: readonly Leg[];
}

function weighsIn({ currency, cost, price }: PostingDraft): string | undefined {
  return cost || price ? (cost?.currency ?? price?.currency) : currency;
}

/** The draft with `currency` in the blanks of its cost and price or, if it has neither, of its units. */
function weighedIn(draft: PostingDraft, currency: string | undefined): PostingDraft {
  const { cost, price } = draft;
  if (!cost && !price) return draft.currency ? draft : { ...draft, currency };
  if ((!cost || cost.currency) && (!price || price.currency)) return draft;
  return { ...draft, cost: cost && { ...cost, currency }, price: price && { ...price, currency } };
}

function bareLeg(
  { account, number, cost, price, flag, meta, line, isInterpolated }: PostingDraft,
  currency: string,
): Leg {
  return { account, number, currency, cost, price, flag, meta, line, isInterpolated };
}

const hasCurrency = (draft: PostingDraft): draft is Leg => draft.currency !== undefined;

/**
 * A currency that is left out is that of the other postings, if they have only one and this is the only such blank,
 * or else the only one that the account holds. A bare posting joins every group. Null if a blank cannot be filled.
 */
export function currencyGroups(
  entry: TransactionDraft,
  holdings: Holdings,
  problems: Problems,
): CurrencyGroup[] | null {
  const { file, postings } = entry;
  const fail = ({ line }: PostingDraft, message: string): null => {
    problems.add("CategorizationError", { file, line }, message);
    return null;
  };
  const bare = postings.filter(isBare);
  if (bare.length > 1) return fail(bare[bare.length - 1], "You may not have more than one auto-posting per currency");

  const written = bare.length > 0 ? postings.filter((draft) => draft !== bare[0]) : postings;
  const stated = written.map(weighsIn);
  const known = stated.filter((currency) => currency !== undefined);
  const shared = known.length === stated.length - 1 && new Set(known).size === 1 ? known[0] : undefined;

  const groups = new Map<string, Leg[]>();
  for (const [place, draft] of written.entries()) {
    const { account, cost, price } = draft;
    const currency =
      stated[place] ?? shared ?? (cost || price ? holdings.onlyCostCurrency(account) : holdings.onlyCurrency(account));
    if (!currency) return fail(draft, `Failed to categorize the posting to ${account}: write its currency`);
    const weighed = weighedIn(draft, currency);
    const leg = hasCurrency(weighed) ? weighed : { ...weighed, currency: holdings.onlyCurrency(account) };
    if (!hasCurrency(leg)) return fail(draft, "Could not resolve units currency");
    ensure(groups, currency, () => []).push(leg);
  }
  return Array.from(groups, ([currency, legs]) => {
    if (bare.length > 0)
      legs.splice(legs.findLastIndex(({ line }) => line < bare[0].line) + 1, 0, bareLeg(bare[0], currency));
    return { currency, legs };
  });
}
