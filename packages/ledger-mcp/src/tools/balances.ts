import { schemas } from "@ledger-mcp/core";
import { defineQuery } from "./tool.js";

export const balances = defineQuery({
  name: "balances",
  title: "Balances, net worth and holdings",
  description: `Gives each account's balance, net worth and holdings, on one day (as_of) or at the end of each period. Use it for "how much do I have or owe?" and "how has my net worth changed?". A debt is negative.
A balance is null where neither the bank's file nor an opening balance states one. Do not work it out from transactions: ask the user for an opening balance and save it with configure.`,
  ...schemas.balances,
  run: (ledger, args) => ledger.balances(args),
});
