import { DEFAULT_TRANSFER_DAYS } from "../saved/settings.js";
import { lazy } from "../values/lazy.js";
import type { Accounts } from "./accounts/account.js";
import { findAccounts } from "./accounts/find-accounts.js";
import { findPockets } from "./balances/find-pockets.js";
import type { Pocket } from "./balances/pocket.js";
import { reconciledStatements } from "./balances/reconciled.js";
import { Entries, type Entry } from "./entries.js";
import { type Currencies, findCurrencies } from "./entry-currencies.js";
import { formerIds } from "./former-ids/former-ids.js";
import { Ids } from "./ids.js";
import { type Given, type Inputs, readInputs } from "./inputs.js";
import { Kinds } from "./kinds/kinds.js";
import { basePayees } from "./labels/base-payees.js";
import { Labels } from "./labels/labels.js";
import { Overrides } from "./labels/overrides.js";
import { costsOfMoves } from "./postings/move-costs.js";
import { Postings } from "./postings/postings.js";
import { withRepayments } from "./postings/repayments.js";
import { type Misfit, withSplits } from "./postings/splits.js";
import { Prices } from "./prices.js";
import { Purposes } from "./purposes/purposes.js";
import { detectRepeats, type Repeats, settleRepeats } from "./repeats/repeats.js";

/** The ledger, in the order in which it is worked out. A function takes the parts that it needs. */
export interface Books {
  readonly inputs: Inputs;
  readonly entries: Entries;
  readonly accounts: Accounts;
  readonly currencies: Currencies;
  readonly repeats: Repeats;
  readonly ids: Ids;
  readonly kinds: Kinds;
  readonly labels: Labels;
  readonly purposes: Purposes;
  readonly postings: Postings;
  readonly misfits: readonly Misfit[];
  /** Each account's money in each of its currencies, by account and then currency. */
  readonly pockets: readonly Pocket[];
  readonly prices: () => Prices;
  readonly reconciled: () => ReadonlySet<Entry>;
}

export function openBooks(given: Given): Books {
  const inputs = readInputs(given);
  const { files, settings, assumedCurrency } = inputs;
  const entries = new Entries(files);
  const accounts = findAccounts(entries, settings);
  const currencies = findCurrencies(entries, accounts.list, assumedCurrency);
  const detected = detectRepeats(entries, accounts.list, currencies.index);
  const former = formerIds({ entries, accounts, repeats: detected }, inputs);
  const ids = new Ids(entries, detected.standing, accounts.formerFileNames, former);
  const repeats = settleRepeats(detected, settings.edits, ids);

  const payees = lazy(() => basePayees(entries));
  const basePayee = (entry: Entry): string | null => payees()(entry);
  const overrides = new Overrides({ entries, accounts, basePayee }, settings, ids, repeats);
  const transferDays = settings.transfer_days ?? DEFAULT_TRANSFER_DAYS;
  const stage = { entries, accounts, currencies, repeats, overrides, transferDays, holders: settings.holders ?? [] };
  const kinds = new Kinds(stage);
  const labels = new Labels(entries, basePayee, overrides, kinds);
  const purposes = new Purposes({ entries, currencies, kinds, labels }, settings);

  const divisible = { entries, currencies, repeats, kinds, labels };
  const { parts, misfits } = withRepayments(divisible, withSplits(divisible, settings, costsOfMoves(stage, kinds)));

  const books: Books = {
    inputs,
    entries,
    accounts,
    currencies,
    repeats,
    ids,
    kinds,
    labels,
    purposes,
    postings: new Postings({ entries, repeats, kinds, labels, purposes }, parts),
    misfits,
    pockets: findPockets(stage),
    prices: lazy(() => new Prices(files, settings.prices, assumedCurrency)),
    reconciled: lazy(() => new Set(reconciledStatements(books).flatMap(({ cleared }) => cleared))),
  };
  return books;
}
