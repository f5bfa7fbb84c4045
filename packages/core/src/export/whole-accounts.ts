import type { Filters } from "../query/filters.js";

/** Whether the filters keep all of an account's rows within their days, so that its balances still follow from them. */
export function keepsAccountsWhole(filters: Filters): boolean {
  const { from: _from, to: _to, account: _account, currency: _currency, exclude, transfers, ...ofRows } = filters;
  const { account: _excluded, ...excludedRows } = exclude ?? {};
  const tests = [...Object.values(ofRows), ...Object.values(excludedRows)];
  return transfers !== "exclude" && tests.every((test) => test === undefined);
}
