import type { FileReading } from "../rows/file-reading.js";
import { readDecisions } from "../saved/decisions.js";
import type { SavedFile } from "../saved/document.js";
import { readReconciliations } from "../saved/reconciliations.js";
import { DEFAULT_TRANSFER_DAYS, readSettings } from "../saved/settings.js";
import { lazy } from "../values/lazy.js";
import { sha256 } from "../values/sha256.js";
import { compareText } from "../values/text.js";
import { findAccounts } from "./accounts/find-accounts.js";
import { findPockets } from "./balances/find-pockets.js";
import type { Books } from "./books.js";
import { Entries, type Entry, NO_ENTRY } from "./entries.js";
import { findCurrencies } from "./entry-currencies.js";
import { Ids } from "./ids.js";
import { Kinds } from "./kinds/kinds.js";
import { basePayees } from "./labels/base-payees.js";
import { Labels } from "./labels/labels.js";
import { Overrides } from "./labels/overrides.js";
import { Prices } from "./prices.js";
import { Repeats } from "./repeats/repeats.js";

export interface BooksInput {
  readonly files: readonly FileReading[];
  readonly saved: readonly SavedFile[];
  /** The caller's assumption, which comes before the folder's setting. */
  readonly givenCurrency: string | null;
  readonly passedOver: Readonly<Record<string, number>>;
  readonly maxResultBytes: number;
}

/** The ledger stage: accounts, then repeats, the user's rules and edits, transfers and refunds, and balances. */
export function openBooks(input: BooksInput): Books {
  const { files, saved } = input;
  const settings = readSettings(saved);
  const reconciliations = readReconciliations(saved);
  const decisions = readDecisions(saved);
  const assumedCurrency = input.givenCurrency ?? settings.currency ?? null;

  const entries = new Entries(files);
  const found = findAccounts(entries, settings);
  const { accounts, account } = found;
  const money = findCurrencies(entries, accounts, assumedCurrency);
  const detected = Repeats.detect(entries, accounts, money.currency);
  const ids = new Ids(entries, detected.standing);
  const repeats = detected.overruled(settings.edits, ids);
  const payees = lazy(() => basePayees(entries));
  const basePayee = (entry: Entry): string | null => payees()(entry);
  const overrides = new Overrides({ entries, accounts, account, basePayee }, settings, ids, repeats);
  const transferDays = settings.transfer_days ?? DEFAULT_TRANSFER_DAYS;
  const stage = { entries, accounts, account, ...money, repeats, overrides, transferDays };
  const kinds = new Kinds(stage);

  return {
    ...input,
    inputHash: hashOfInputs(input),
    settings,
    reconciliations,
    decisions,
    assumedCurrency,
    entries,
    ...found,
    ...money,
    ids,
    repeats,
    kinds,
    labels: new Labels(entries, basePayee, overrides, kinds),
    pockets: findPockets(stage),
    prices: lazy(() => new Prices(files, settings.prices, assumedCurrency)),
    reconciled: lazy(() => {
      const sightings = reconciliations.flatMap(({ transactions }) => transactions.map((id) => ids.find(id)));
      return new Set(sightings.filter((entry) => entry !== NO_ENTRY).map((entry) => repeats.original[entry]));
    }),
  };
}

function hashOfInputs({ files, saved, givenCurrency }: BooksInput): string {
  // A saved mapping counts through the mapping ids of the files that it reaches.
  const others = saved.filter(({ name }) => !name.startsWith("mappings/")).sort((a, b) => compareText(a.name, b.name));
  return sha256(
    JSON.stringify([
      files.map(({ name, sha256: content, mappingId }) => [name, content, mappingId]),
      others.map(({ name, text }) => [name, sha256(text)]),
      givenCurrency,
    ]),
  );
}
