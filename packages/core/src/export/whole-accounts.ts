import type { Filters } from "../query/filters.js";
import { nextStep } from "../values/step.js";
import type { Caveat } from "../values/warning.js";

/** For filters that do not keep accounts whole. `loss` says what the output then lacks. */
export function partOfAccounts(code: string, loss: string): Caveat {
  return {
    code,
    message: `The filters choose only some of each account's rows, so ${loss}.`,
    step: nextStep("For those, filter only by from, to, account and currency."),
  };
}

/** Whether the filters keep all of an account's rows within their days, so that its balances still follow from them. */
export function keepsAccountsWhole(filters: Filters): boolean {
  const { from: _from, to: _to, account: _account, currency: _currency, exclude, transfers, ...ofRows } = filters;
  const { account: _excluded, ...excludedRows } = exclude ?? {};
  const tests = [...Object.values(ofRows), ...Object.values(excludedRows)];
  return transfers !== "exclude" && tests.every((test) => test === undefined);
}
