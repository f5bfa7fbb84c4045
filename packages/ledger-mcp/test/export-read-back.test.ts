import { expect, test } from "vitest";
import { lines, load } from "../../beancount/test/support.js";
import { awkward, exported, ledgerOf, tangled } from "../../core/test/export-ledgers.js";

function readBack(folder) {
  const ledger = load(exported(folder, { format: "beancount" }));
  expect(ledger.problems).toEqual([]);
  return ledger;
}

test("an export reads back to the banks' balances, and to the lots that are left", () => {
  expect(lines(readBack(tangled()), "BALANCES WHERE account ~ ':Bank:|Investments|Gains'")).toEqual([
    "Assets:Bank:Main | (2900.00 USD)",
    "Assets:Bank:Savings | (1001.25 USD)",
    "Assets:Investments | (2.00 BRK.B {333.3333333333333333333333333 USD, 2026-01-20}, 0.50 X-7203 {24 USD, 2026-02-25})",
    "Equity:Realised-Gains | (-16.67 USD)",
  ]);
});

test("awkward text reads back, one entry for each transaction", () => {
  const folder = awkward();
  const count = folder.export({ format: "beancount" }).transaction_count;
  expect(lines(readBack(folder), "SELECT count(*) WHERE 'id' IN meta")).toEqual([String(count)]);
});

test("prices and vowel marks are kept, and units of unknown cost get none", () => {
  const texts = {
    "bank.csv":
      "Date,Description,Category,Amount,Currency\n2026-01-15,A,किराना,-1.00,USD\n2026-01-16,B,ค่าน้ำ,-2.00,USD\n",
    "broker.csv":
      "Date,Description,Symbol,Quantity,Amount,Currency\n2026-01-20,Sell,KELP,1,30.00,USD\n2026-01-21,Buy,KELP,3,-90.00,USD\n",
  };
  const prices = [{ date: "2026-01-01", symbol: "KELP", price: "31.50", currency: "USD" }];
  const ledger = readBack(ledgerOf(texts, [ledgerOf(texts).configure({ prices, save: true }).write]));
  expect(lines(ledger, "SELECT account WHERE account ~ '^Exp'")).toEqual(["Expenses:X-किराना", "Expenses:X-ค่าน้ำ"]);
  expect(lines(ledger, "SELECT sum(position), getprice('KELP', 'USD') WHERE currency = 'KELP'")).toEqual([
    "(2.00 KELP) | 31.50",
  ]);
});
