import { Numbering } from "../values/collections.js";
import { unknownCurrency } from "../values/currencies.js";
import type { Account } from "./books.js";
import type { Entries, Part } from "./entries.js";

export interface EntryCurrencies {
  readonly currencies: readonly string[];
  readonly currency: Uint32Array;
  readonly assumedAccounts: ReadonlySet<number>;
}

/** From the row, else the account's setting, the mapping, the account's other exports, and last the assumption. */
export function findCurrencies(
  entries: Entries,
  accounts: readonly Account[],
  assumed: string | null,
): EntryCurrencies {
  const currencies = new Numbering<string>();
  const currency = new Uint32Array(entries.length);
  const assumedAccounts = new Set<number>();
  accounts.forEach((account, index) => {
    const named = new Set(account.parts.flatMap((part) => [...namedIn(entries, part)]));
    const only = named.size === 1 ? [...named][0] : null;
    const fallback = ({ file }: Part): string => {
      const allows = (code: string | null): code is string =>
        code !== null && (file.possibleCurrencies?.includes(code) ?? true);
      const known = account.currency ?? file.defaultCurrency ?? (allows(only) ? only : null);
      if (known !== null) return known;
      if (!allows(assumed)) return unknownCurrency(account.name);
      assumedAccounts.add(index);
      return assumed;
    };
    for (const part of account.parts) {
      const column = part.file.rows.currency;
      const numbers: number[] = [];
      for (let place = 0; place < part.entries.length; place++) {
        const entry = part.entries[place];
        const code = column ? column.codes[entries.index[entry]] : 0;
        currency[entry] = numbers[code] ??= currencies.of(column?.values[code] || fallback(part));
      }
    }
  });
  return { currencies: currencies.values, currency, assumedAccounts };
}

function namedIn(entries: Entries, { file, entries: own }: Part): Set<string> {
  const { currency } = file.rows;
  // A file of several accounts may keep each in another currency.
  const codes =
    own.length === file.rows.length ? currency?.values : [...own].map((entry) => entries.coded(entry, "currency"));
  const named = new Set(codes?.filter((code) => code !== ""));
  return named.size === 0 && file.defaultCurrency ? new Set([file.defaultCurrency]) : named;
}
