import { schemas } from "@ledger-mcp/core";
import { defineQuery } from "./tool.js";

export const listTransactions = defineQuery({
  name: "list_transactions",
  title: "Find single transactions",
  description: `Lists single transactions that match the filters, each with its file and line. Use it to find something: "when did I last pay the dentist?" (text, sort: newest), "my biggest purchases" (kind: spending, direction: out, sort: largest), "was I refunded?" (text, kind: refund).
Never add the rows up: totals gives any sum, count or average for the same filters. Transfers are included, and a transaction in several exports is listed once.`,
  ...schemas.list_transactions,
  run: (ledger, args) => ledger.listTransactions(args),
});
