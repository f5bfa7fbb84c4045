import { z } from "zod";
import type { Books } from "../../ledger/books.js";
import { accountText } from "../../ledger/faults/finding.js";
import { type Explanation, inRef, type Term } from "../../query/explanation.js";
import { rangeOf } from "../../query/filters.js";
import { RateLog } from "../../query/rate-log.js";
import type { Figure } from "../../query/ref.js";
import { select } from "../../query/select.js";
import { moneyOrNull } from "../../values/currencies.js";
import { type Decimal, formatDecimal } from "../../values/decimal.js";
import { periodSchema } from "../../values/schemas.js";
import { quote } from "../../values/text.js";
import { balanceCaveats } from "./balance-caveats.js";
import { basisTerms } from "./basis-terms.js";
import { balancesInput } from "./schema.js";
import { type Cash, type Security, snapshot } from "./snapshot.js";

export function explainBalances(books: Books, figure: Figure): Explanation {
  const args = inRef(balancesInput.extend({ as_of: periodSchema }), figure.query);
  const field = inRef(z.enum(["balance", "net_worth", "cost", "value", "gain"]), figure.field);
  const day = rangeOf({ to: args.as_of }).lastDay;
  const selection = select(books, { account: args.account, to: args.as_of }, "list");
  const [pocketCurrency, symbol] = Array.isArray(figure.group) ? figure.group : [figure.group];
  // A parent sorts before its children, which the filter also selects.
  const own = selection.scope.pockets.filter(({ currency }) => currency === pocketCurrency).slice(0, 1);
  const rates = new RateLog(books.prices);
  const pockets = field === "net_worth" ? selection.scope.pockets : own;
  const { cash, securities, netWorth, faults } = snapshot(books, pockets, day, args.convert_to, rates);

  let parts: readonly (Cash | Security)[];
  let amount: Decimal | null | undefined;
  if (field === "net_worth") {
    const line = netWorth.find(({ currency }) => currency === figure.currency);
    [parts, amount] = [line?.parts ?? [], line?.total];
  } else if (field === "balance") [parts, amount] = [cash, cash.at(0)?.value];
  else {
    const held = securities.filter(({ position }) => position.symbol === symbol);
    [parts, amount] = [held, held.at(0)?.[field]];
  }

  const isUsed = new Uint8Array(books.entries.length);
  for (const part of parts)
    for (const entry of "holding" in part ? part.holding.trades : (part.balance?.rows ?? [])) isUsed[entry] = 1;
  const unknown = parts.filter((part) => !("holding" in part) && !part.balance).map(({ pocket }) => pocket);
  return {
    value: moneyOrNull(amount ?? null, figure.currency ?? ""),
    postings: books.postings.ofAll(Uint32Array.from(isUsed.keys()).filter((entry) => isUsed[entry] === 1)),
    selection,
    terms: parts.flatMap((part) =>
      "holding" in part ? holdingTerms(books, part, field !== "net_worth") : cashTerms(books, part),
    ),
    quotes: parts.flatMap(({ quotes }) => quotes),
    caveats: [...balanceCaveats(books, selection.scope, unknown), ...rates.caveats],
    faults,
  };
}

function cashTerms(books: Pick<Books, "accounts">, { pocket, balance, currency }: Cash): Term[] {
  if (balance)
    return basisTerms(books, pocket, pocket.checkpoints.slice(0, pocket.checkpoints.indexOf(balance.checkpoint) + 1));
  return [
    { what: `Nothing states a balance for ${accountText(books, pocket.account)} on that day`, amount: null, currency },
  ];
}

function holdingTerms(
  books: Pick<Books, "accounts">,
  { pocket, position, holding, currency, value, cost }: Security,
  withCost: boolean,
): Term[] {
  const units = holding.lost ? "An unknown number of" : formatDecimal(holding.units, 0);
  const held = `${units} ${quote(position.symbol)} in ${accountText(books, pocket.account)}`;
  const term = (at: string, amount: Decimal | null): Term => ({
    what: `${held}, at ${at}`,
    amount: moneyOrNull(amount, currency),
    currency,
  });
  const worth = term("the latest price", value);
  return withCost ? [worth, term("cost: the first bought are the first sold", cost)] : [worth];
}
