import { schemas } from "@ledger-mcp/core";
import { defineChange } from "./tool.js";

export const match = defineChange({
  name: "match",
  title: "Match invoices or bills to the bank",
  description: `Pairs a file of invoices or bills with the bank transactions that paid them, and says who still owes what and how late. Use it for "which invoices are unpaid?", "who paid this?" and "did I pay that bill twice?". For one account against its statement, use reconcile.
Each match has an outcome and its evidence. unpaid is an entry with no payment, and unknown a bank line that no entry explains, which is usual for rent, wages and card purchases. ambiguous means that the files do not settle it: put its candidates to the user and do not pick one. open: true lists only what is still owed.
To record what the user confirms, rejects or flags, give decisions with save: true. They overrule the engine from then on.`,
  effect: "replaces",
  ...schemas.match,
  run: (ledger, args) => ledger.match(args),
});
