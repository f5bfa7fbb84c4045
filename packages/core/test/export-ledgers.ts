// Invented folders that are hard to export: one for its bookkeeping, and one for its text.
import Papa from "papaparse";
import { openLedger } from "../src/index.js";

export function ledgerOf(texts, saved = []) {
  const files = Object.entries(texts).map(([name, text]) => ({ name, bytes: Buffer.from(text) }));
  return openLedger({ files, saved });
}

function configured(texts, settings) {
  return ledgerOf(texts, [ledgerOf(texts).configure({ ...settings, save: true }).write]);
}

export const exported = (ledger, args) => [...ledger.export(args).chunks].join("");

/** Rows are booked across month ends, and 75.00 is missing in March. */
export const TANGLED = {
  "checking-4417.csv": `Transaction Date,Post Date,Description,Category,Amount,Balance,Currency
2026-01-02,2026-01-02,ACME PAYROLL,Pay,3000.00,4000.00,USD
2026-01-05,2026-01-05,Transfer to savings 8820,,-500.00,3500.00,USD
2026-01-31,2026-01-31,CORNER SHOP,Food:Groceries,-20.00,3480.00,USD
2026-01-30,2026-02-02,HILLTOP FUEL,Car,-40.00,3440.00,USD
2026-02-10,2026-02-10,WIRE ABROAD,,-110.00,3330.00,USD
2026-02-14,2026-02-14,CORNER SHOP REFUND,Food:Groceries,5.00,3335.00,USD
2026-02-27,2026-02-27,Transfer to savings 8820,,-300.00,3035.00,USD
2026-03-10,2026-03-10,CORNER SHOP,Food:Groceries,-10.00,2950.00,USD
2026-03-20,2026-03-20,Transfer to savings 8820,,-50.00,2900.00,USD
`,
  "savings-8820.csv": `Date,Description,Amount,Balance,Currency
2026-01-05,Transfer from checking 4417,500.00,700.00,USD
2026-03-02,Transfer from checking 4417,300.00,1000.00,USD
2026-03-05,INTEREST,1.25,1001.25,USD
`,
  "euro.csv": `Date,Description,Amount,Currency
2026-02-12,INCOMING WIRE,100.00,EUR
2026-02-20,BOULANGERIE,-4.20,EUR
`,
  "wallet.csv": "Date,Description,Amount\n2026-01-15,MARKET STALL,-7.00\n",
  "purse.csv": "Date,Description,Amount\n2026-01-16,FLOWERS,-9.125\n2026-01-17,BUS,-2.50\n",
  "broker.csv": `Date,Description,Symbol,Quantity,Amount,Currency
2026-01-20,Buy,BRK.B,3,-1000.00,USD
2026-02-20,Sell,BRK.B,1,350.00,USD
2026-02-25,Buy,7203,0.5,-12.00,USD
`,
};

/** With the wire paired across currencies, and the savings account a child of the checking account. */
export function tangled() {
  const idOf = (text) => ledgerOf(TANGLED).listTransactions({ text }).transactions[0].id;
  return configured(TANGLED, {
    accounts: [
      { name: "Bank", files: "checking*", type: "checking" },
      { name: "Bank:Savings", files: "savings*" },
    ],
    edits: [{ transaction: idOf("WIRE ABROAD"), pair_with: idOf("INCOMING WIRE") }],
  });
}

export const AWKWARD_TEXTS = [
  "=HYPERLINK(A1)",
  "+1+1",
  "-2+3",
  "@SUM(A1)",
  "\t=1+1",
  "a;=1+1",
  "</script><img src=x onerror=alert(1)><!--",
  "\u001b[31mred\u001b[0m",
  "one\n2026-01-01 * injected\n    Assets:x  5 USD",
  "carriage\rreturn",
  'a "quoted" word \\',
  "(unclosed",
  "* starred ! flagged",
  "semi; colon, date:2020-01-01 [2020/01/01]",
  "pipe | and  two  spaces",
  "no\u00a0\u00a0break\u2028line",
  "\u202eright to left",
  "日本語の店",
  "ß straße",
  "cafe\u0301 ☕",
  ":a::b:",
  "a b",
  "a-b",
  "In-Transit",
  "#",
  "long ".repeat(100).trim(),
];

export const AWKWARD_FILE = "odd, date:2020-01-01 [2020-01-01]; (x).csv";

/** Each text is the description, the category and the account of a row. */
export function awkwardFiles(texts = AWKWARD_TEXTS) {
  const data = texts.map((text, place) => ["2026-01-15", text, text, text, `-${place + 1}.00`, "USD"]);
  return {
    [AWKWARD_FILE]: Papa.unparse({
      fields: ["Date", "Description", "Category", "Account", "Amount", "Currency"],
      data,
    }),
  };
}

export function awkward(texts = AWKWARD_TEXTS) {
  return configured(awkwardFiles(texts), {
    rules: [{ when: { direction: "out" }, set: { tags: ["plain", 'a, "b" [2020-01-01]'] } }],
  });
}
