import { expect } from "vitest";
import { LedgerError, openLedger } from "../../src/index.js";

export const PLAIN = "Date,Description,Amount";
export const WITH_BALANCE = "Date,Description,Amount,Balance";

export const csv = (header, ...rows) => [header, ...rows, ""].join("\n");

/** A folder in memory whose saves take effect, as the server's do. */
export function folder(files, options = {}) {
  const saved = new Map();
  const open = () =>
    openLedger({
      files: Object.entries(files).map(([name, text]) => ({ name, bytes: Buffer.from(text) })),
      saved: [...saved].map(([name, text]) => ({ name, text })),
      currency: "USD",
      ...options,
    });
  const store = ({ result, write }) => {
    if (write) saved.set(write.name, write.text);
    return result;
  };
  const rows = (args = {}) => open().listTransactions({ limit: 500, ...args }).transactions;
  return {
    files,
    saved,
    get ledger() {
      return open();
    },
    rows,
    row: (text) => rows({ text })[0],
    kinds: () => Object.fromEntries(rows().map((row) => [row.description, row.kind])),
    accounts: () =>
      open()
        .overview()
        .accounts.map(({ account, count }) => [account, count]),
    findings: (kind) => open().check({ kind }).findings,
    configure: (args) => store(open().configure({ save: true, ...args })),
    reconcile: (args) => store(open().reconcile(args)),
  };
}

export function failure(call) {
  try {
    call();
  } catch (error) {
    if (error instanceof LedgerError) return error.toJSON();
    throw error;
  }
  throw new Error("The call did not fail");
}

export function allPages(call, list, args = {}) {
  const items = [];
  for (let offset = 0; offset !== null;) {
    const page = call({ ...args, offset });
    items.push(...page[list]);
    offset = page.next_offset;
  }
  return items;
}

export const codes = (result) => result.warnings.map(({ code }) => code);

/** Every ref anywhere in a result. */
export const refsIn = (result) => [...JSON.stringify(result).matchAll(/"(r2\.[\w-]+)"/g)].map(([, ref]) => ref);

export function expectRefsToHold(ledger, result) {
  const refs = refsIn(result);
  expect(refs.length).toBeGreaterThan(0);
  for (const ref of refs) {
    const { figure, value_now, input_hash_matches } = ledger.explain({ ref, limit: 1 });
    expect({ ...figure, value: value_now, input_hash_matches }).toEqual({ ...figure, input_hash_matches: true });
  }
}

/** A different purchase on each day of a stretch of one month. `account` makes them differ from another account's. */
export const daily = (month, first, last, account = 1) =>
  Array.from({ length: last - first + 1 }, (_, step) => first + step).map(
    (day) =>
      `2025-${month}-${String(day).padStart(2, "0")},Shop ${"abcdefg"[day % 7]}${account},-${account}${day}.${month}`,
  );

/** A card's export: two purchases, and then these rows. */
export const card = (...rows) =>
  csv(
    `Card Number,${PLAIN}`,
    "****3307,2025-04-01,Market,-20.00",
    "****3307,2025-04-02,Diner,-12.00",
    ...rows.map((row) => `****3307,${row}`),
  );
