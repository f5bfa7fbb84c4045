import * as engine from "@ledger-mcp/beancount";
import { Day, Decimal, type LoadedLedger, ZERO } from "@ledger-mcp/beancount";
import type { Result } from "../tools/index.js";
import { badQuery, fromSoundLedger, ledgerOf, today, withList } from "./results.js";
import type { Call } from "./call.js";

interface Paged {
  readonly offset: number;
}

export const allAccounts = (call: Call): string[] => engine.accountNames(ledgerOf(call));
export const { TABLE_NAMES } = engine;

export function beanCheck(call: Call, { offset }: Paged): Result {
  const { problems, problemCount, checksNotRun } = ledgerOf(call);
  const verdict =
    problemCount === 0 ? "Ledger is clean — no errors or warnings." : `Ledger has ${problemCount} error(s).`;
  const notRun = checksNotRun.length > 0 && {
    message: `${verdict} These plugins only check, and were not run: ${checksNotRun.join(", ")}.`,
    plugins_not_run: checksNotRun,
  };
  return withList({ ok: problemCount === 0, message: verdict, ...notRun }, "errors", problems, offset, call);
}

export function listAccounts(call: Call, { offset }: Paged): Result {
  const accounts = allAccounts(call);
  return withList({ count: accounts.length }, "accounts", accounts, offset, call);
}

export function listTables(): Result {
  const warning =
    "Select a table as FROM #name. Any other FROM filters the postings, and so does FROM accounts without the #, since accounts is also a column.";
  return { tables: TABLE_NAMES, warning };
}

export function listPrices(call: Call, { offset }: Paged): Result {
  const prices = engine.latestPrices(ledgerOf(call));
  return withList({ count: prices.length }, "prices", prices, offset, call);
}

export function ledgerInfo(call: Call): Result {
  return fromSoundLedger(call, (ledger) => ({
    today: today().toString(),
    title: ledger.options.title,
    operating_currency: ledger.options.operatingCurrencies,
    date_range: engine.postedRange(ledger),
    account_count: ledger.accounts.size,
    account_roots: [...new Set(engine.accountNames(ledger).map((name) => name.split(":")[0]))].sort(),
  }));
}

function inOperatingCurrency(call: Call, answer: (ledger: LoadedLedger, currency: string) => Result): Result {
  return fromSoundLedger(call, (ledger) => {
    const [currency] = ledger.options.operatingCurrencies;
    return currency
      ? answer(ledger, currency)
      : { error: "Ledger has no operating_currency configured.", error_type: "ledger" };
  });
}

function worth(
  field: string,
  ledger: LoadedLedger,
  accounts: readonly string[],
  currency: string,
  asOf: string | null,
): Result {
  const date = asOf === null ? null : Day.parse(asOf);
  if (asOf !== null && !date) return badQuery("as_of must be an ISO date (YYYY-MM-DD)");
  const { text, unpriced } = engine.worthOf(ledger, accounts, currency, date);
  return { [field]: text, currency, as_of: asOf, ...(unpriced.length > 0 && { unpriced }) };
}

function forAccount(ledger: LoadedLedger, name: string, answer: (accounts: string[]) => Result): Result {
  if (name.includes('"')) return badQuery("account must not contain a quote character");
  const accounts = engine.accountsNamed(ledger, name);
  return "error" in accounts ? badQuery(accounts.error) : answer(accounts);
}

export function netWorth(call: Call, { as_of }: { as_of: string | null }): Result {
  return inOperatingCurrency(call, (ledger, currency) => {
    const { assets, liabilities } = ledger.options.roots;
    return worth("net_worth", ledger, [assets, liabilities], currency, as_of);
  });
}

export function accountBalance(call: Call, { account, as_of }: { account: string; as_of: string | null }): Result {
  return inOperatingCurrency(call, (ledger, currency) =>
    forAccount(ledger, account, (accounts) => {
      const result = worth("balance", ledger, accounts, currency, as_of);
      return result.error ? result : { account, ...result };
    }),
  );
}

export function holdings(call: Call, { offset }: Paged): Result {
  return inOperatingCurrency(call, (ledger, currency) => {
    const held = engine.holdingsOf(ledger, currency);
    return withList({ currency, count: held.length }, "holdings", held, offset, call);
  });
}

export function findUnmatchedTransfers(
  call: Call,
  args: Paged & { account: string; window_days: number; min_amount: number; currency: string | null },
): Result {
  return fromSoundLedger(call, (ledger) =>
    forAccount(ledger, args.account, ([account]) => {
      if (!ledger.accounts.has(account)) return badQuery("account only has accounts under it. Name one of those.");
      const minAmount = Decimal.parse(String(args.min_amount)) ?? ZERO;
      const search = { account, windowDays: args.window_days, minAmount, currency: args.currency };
      const { pairs, orphans } = engine.pairTransfers(ledger, search);
      return withList({ matched_count: pairs, orphan_count: orphans.length }, "orphans", orphans, args.offset, call);
    }),
  );
}
