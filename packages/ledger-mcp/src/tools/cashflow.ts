import { schemas } from "@ledger-mcp/core";
import { defineQuery } from "./tool.js";

export const cashflow = defineQuery({
  name: "cashflow",
  title: "Money in and out by period, and the savings rate",
  description: `Gives money in, money out and net for each month, or other period. Its summary has income, spending net of refunds, their averages per period and the savings rate. Use it for "how much do I earn, spend or save?" and "did more come in than went out?".
Transfers between the user's own accounts, such as paying a card, are left out. To see what the money went on, use totals; for what an account holds, balances.`,
  ...schemas.cashflow,
  run: (ledger, args) => ledger.cashflow(args),
});
