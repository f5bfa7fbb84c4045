// A small firm's folder, for the tests of its books.
import { ledgerOf } from "./export-ledgers.js";

/** Rows are "date,text,amount,currency", with money in positive. */
export function bankFile(rows) {
  const sided = rows.map((row) =>
    row.replace(/,(-?)([\d.]+),(\w+)$/, (_, minus, size, code) => `,${minus ? `${size},` : `,${size}`},${code}`),
  );
  return ["Date,Description,Paid out,Paid in,Currency", ...sided].join("\n");
}

export const DOLLAR_AT_80 = "date,symbol,price,currency\n2025-01-01,USD,0.80,EUR\n2025-02-01,USD,0.80,EUR";

/** Invoices are "reference,party,total", of 10 January and in euros unless a currency follows. */
export function firm(invoices, bank, others = {}) {
  const rows = invoices.map((row) => `2025-01-10,2025-02-09,${row}${/,[A-Z]{3}$/.test(row) ? "" : ",EUR"}`);
  return ledgerOf({
    "invoices.csv": ["Invoice Date,Due Date,Invoice No,Customer,Total,Currency", ...rows].join("\n"),
    "bank.csv": bankFile(bank),
    ...others,
  });
}
