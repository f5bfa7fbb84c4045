import type { Books } from "../../ledger/books.js";
import type { Entry } from "../../ledger/entries.js";
import type { Posting } from "../../ledger/postings/postings.js";
import { groupBy, includes, keep } from "../../values/collections.js";
import { abs, compareUnits } from "../../values/decimal.js";
import { plural, quote } from "../../values/text.js";
import { allSeries } from "../recurring/series.js";
import { Baseline } from "./baseline.js";
import { type Highlight, payeeText, sizeText, type Usual } from "./highlight.js";

// A difference counts from these shares of a period's spending, so that no threshold is in any one currency.
const [PURPOSE_PERCENT, PAYEE_PERCENT] = [2n, 6n];
// In a currency that is seldom used, as on a trip, every purpose is new, and only the large ones are news.
const RARE_CURRENCY_PERCENT = 25n;
const MIN_PERIODS_TO_FORGIVE_ONE = 6;

/** Purposes and payees far from their usual, and fees. `told` are the rows that other highlights are about. */
export function unusualSpending(books: Books, baseline: Baseline, told: ReadonlySet<Entry>): Highlight[] {
  const { postings } = books;
  const { currency } = baseline;
  const isFee = (posting: Posting): boolean => postings.purpose(posting) === "fees";
  const groups = (list: Uint32Array, keyOf: (posting: Posting) => string | null): [string, Uint32Array][] =>
    [...groupBy(list, keyOf)].flatMap(([key, own]) => (key === null ? [] : [[key, Uint32Array.from(own)]]));
  // Rent that falls twice in one month, or a yearly premium, is large and is no news.
  const regular = new Set(allSeries(books).flatMap(({ steps, entries }) => (steps ? entries : [])));
  const isFree = (posting: Posting): boolean =>
    !regular.has(postings.entry[posting]) && !told.has(postings.entry[posting]);
  const usualWhole = baseline.usualOf(baseline.all, baseline.current)?.amount;
  const whole = abs(usualWhole || postings.sum(baseline.current));

  const unusual = (kind: Highlight["kind"], key: string, own: Uint32Array, percent: bigint): Highlight[] => {
    const current = baseline.inPeriod(own);
    const usual = baseline.usualOf(own, current.length > 0 ? current : own);
    const free = keep(own, isFree);
    const usualFree = usual && baseline.usualOf(free, current.length > 0 ? current : own);
    if (!usual || !usualFree) return [];
    const [total, least] = [
      postings.sum(current),
      (whole * (usualWhole === 0n ? RARE_CURRENCY_PERCENT : percent)) / 100n,
    ];
    const side = sideOf(total, usual, least);
    if (side === null || side !== sideOf(postings.sum(baseline.inPeriod(free)), usualFree, least)) return [];
    if (side === "below" && (kind === "unusual_payee" || !baseline.isCovered(own, baseline.span))) return [];
    const spent = total > 0n ? "refunds outweighed spending by" : "spending was";
    const against =
      usual.amount === 0n
        ? "where there is usually none"
        : `far ${side} the usual ${sizeText(books, usual.amount, currency)}`;
    const message = `${quote(key)}: ${spent} ${sizeText(books, total, currency)}, ${against}.`;
    return [{ kind, key, currency, message, postings: current, usual }];
  };

  const others = keep(baseline.all, (posting) => !isFee(posting));
  const byPayee = groups(others, (posting) => postings.payee(posting))
    .filter(([, own]) => -postings.sum(baseline.inPeriod(own)) * 100n > whole * PAYEE_PERCENT)
    .flatMap(([payee, own]) => unusual("unusual_payee", payee, own, PAYEE_PERCENT));
  const byPurpose = groups(others, (posting) => postings.purpose(posting)).flatMap(([purpose, own]) =>
    unusual("unusual_purpose", purpose, own, PURPOSE_PERCENT),
  );
  const fees = groups(keep(baseline.all, isFee), (posting) => postings.payee(posting) ?? "").flatMap(
    ([key, own]): Highlight[] => {
      const current = baseline.inPeriod(own);
      if (postings.sum(current) >= 0n) return [];
      const first = postings.entry[current[0]];
      const size = `${sizeText(books, postings.sum(current), currency)}${current.length > 1 ? " in all" : ""}`;
      const cause = books.kinds.of(first) === "transfer" ? " for moving your own money" : "";
      const message = `${plural(current.length, "fee")} of ${size}${cause}: ${payeeText(books, first)}.`;
      return [{ kind: "fee", key, currency, message, postings: current, usual: baseline.usualOf(own, current) }];
    },
  );
  return [...withoutEchoes(books, byPurpose, byPayee), ...fees];
}

/** Half as much again as usual, or half of it, and beyond every earlier period. Of many, one may have been as odd. */
function sideOf(total: bigint, { amount, periods }: Required<Usual>, least: bigint): "above" | "below" | null {
  if (abs(total - amount) <= least || abs(total - amount) * 2n < abs(amount)) return null;
  const sizes = periods.map((period) => -period.total).sort(compareUnits);
  const forgiven = sizes.length >= MIN_PERIODS_TO_FORGIVE_ONE ? 1 : 0;
  if (-total * 4n > sizes[sizes.length - 1 - forgiven] * 5n) return "above";
  return -total * 4n < sizes[0] * 3n ? "below" : null;
}

/** Where one payee makes most of a purpose's excess, that is one piece of news. */
function withoutEchoes(
  books: Pick<Books, "entries" | "postings">,
  purposes: readonly Highlight[],
  payees: readonly Highlight[],
): Highlight[] {
  const excess = ({ postings, usual }: Highlight): bigint => (usual?.amount ?? 0n) - books.postings.sum(postings);
  const left = new Set(payees);
  const merged = purposes.map((purpose) => {
    const cause = [...left].find(
      (payee) =>
        excess(purpose) > 0n &&
        excess(payee) * 3n >= excess(purpose) * 2n &&
        payee.postings.every((posting) => includes(purpose.postings, posting)),
    );
    if (!cause) return purpose;
    left.delete(cause);
    const size = sizeText(books, books.postings.sum(cause.postings), cause.currency);
    return { ...purpose, message: `${purpose.message} Of that, ${size} went to ${quote(cause.key)}.` };
  });
  return [...merged, ...left];
}
