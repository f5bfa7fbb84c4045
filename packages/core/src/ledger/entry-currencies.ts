import { Numbering } from "../values/collections.js";
import { unknownCurrency } from "../values/currencies.js";
import { currencyOfIban } from "../words/iban-currencies.js";
import type { Account } from "./accounts/account.js";
import type { Download, Entries, Entry } from "./entries.js";

export interface Currencies {
  readonly codes: readonly string[];
  /** For each entry, its currency's place in `codes`. */
  readonly index: Uint32Array;
  readonly of: (entry: Entry) => string;
  /** For each account with rows that name no currency, the one that they are assumed to be in. */
  readonly assumedIn: ReadonlyMap<number, string>;
}

/** From the row, else the account's setting, the mapping, the account's other exports, and last the assumption. */
export function findCurrencies(entries: Entries, accounts: readonly Account[], assumed: string | null): Currencies {
  const currencies = new Numbering<string>();
  const currency = new Uint32Array(entries.length);
  const assumedAccounts = new Map<number, string>();
  const ofCountry = accounts.map(({ downloads }) => currencyOfIban(downloads[0].statedAccount));
  // The assumption is about the accounts at home, where some others are abroad.
  const hasHome = ofCountry.some((code) => code === undefined || code === assumed);
  accounts.forEach((account, index) => {
    const named = new Set(account.downloads.flatMap((download) => namedIn(download)));
    const only = named.size === 1 ? [...named][0] : null;
    const fallback = ({ defaultCurrency, possibleCurrencies }: Download): string => {
      const allows = (code: string | null): code is string =>
        code !== null && (possibleCurrencies?.includes(code) ?? true);
      const known = account.currency ?? defaultCurrency ?? (allows(only) ? only : null);
      if (known !== null) return known;
      if (!allows(assumed)) return unknownCurrency(account.name);
      const code = hasHome ? (ofCountry[index] ?? assumed) : assumed;
      assumedAccounts.set(index, code);
      return code;
    };
    for (const download of account.downloads) {
      const column = download.rows.currency;
      const numbers: number[] = [];
      if (!column || column.values.length === 1) {
        setAll(currency, download.entries, currencies.of(column?.values[0] || fallback(download)));
        continue;
      }
      for (let place = 0; place < download.entries.length; place++) {
        const entry = download.entries[place];
        const code = column.codes[entries.index[entry]];
        currency[entry] = numbers[code] ??= currencies.of(column.values[code] || fallback(download));
      }
    }
  });
  const codes = currencies.values;
  return { codes, index: currency, of: (entry) => codes[currency[entry]], assumedIn: assumedAccounts };
}

function setAll(column: Uint32Array, entries: Uint32Array, value: number): void {
  if (value !== 0) for (let place = 0; place < entries.length; place++) column[entries[place]] = value;
}

function namedIn({ rows, defaultCurrency }: Download): string[] {
  const named = rows.currency?.values.filter((code) => code !== "") ?? [];
  return named.length === 0 && defaultCurrency ? [defaultCurrency] : named;
}
