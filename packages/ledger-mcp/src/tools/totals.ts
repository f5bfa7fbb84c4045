import { schemas } from "@ledger-mcp/core";
import { defineQuery } from "./tool.js";

export const totals = defineQuery({
  name: "totals",
  title: "Sums by category, payee, month and more",
  description: `Sums and counts the transactions that match the filters, whole or in groups. Use it for:
- "how much did I spend on X, and how often?" (category, or text for a shop)
- "where did March go?" (kind: spending, group_by: category, sort: largest)
- "top ten merchants" or "my most expensive month" (kind: spending, group_by: payee or month, sort: largest, limit); the summary has the remainder
- "in an average month", "per visit", "what share?" (stats: true)
- "this quarter against last" (from, to, compare_to)
- "what did each client pay?" (kind: income, group_by: payee); for a profit, give category the income and cost categories together
- "how much did I move into savings?" (account, kind: transfer)
For spending give kind: spending, which is net of refunds; spending is negative. Transfers between the user's own accounts are otherwise left out. overview with list: categories has the category names; where few rows have one, filter by text or group by payee.`,
  ...schemas.totals,
  run: (ledger, args) => ledger.totals(args),
});
