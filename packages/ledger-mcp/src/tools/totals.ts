import { schemas } from "@ledger-mcp/core";
import { defineQuery } from "./tool.js";

export const totals = defineQuery({
  name: "totals",
  title: "Sums by category, payee, month and more",
  description: `Sums and counts the transactions that match the filters, whole or in groups. Use it for:
- "how much did I spend on X, and how often?" (category, or text for a shop)
- "where did March go?" (kind: spending, group_by: category, sort: largest)
- "top ten merchants" or "my most expensive month" (kind: spending, group_by: payee or month, sort: largest, limit); the summary has the remainder
- "in an average month", "per visit", "what share?" (stats: true; no grouping is needed, and empty months count)
- "this quarter against last" (from, to, compare_to); a positive percent means that the size grew
- "what did each client pay?" (kind: income, group_by: payee)
- "what was my profit?" (category: the income and cost categories together, and no kind)
- "how much did I move into savings?" (account, kind: transfer); that is net of withdrawals unless direction: in
For spending give kind: spending, which is net of refunds; spending is negative. Transfers between the user's own accounts are otherwise left out. overview with list: categories has the category names; where few rows have one, filter by text, which does not search categories, or group by payee.`,
  ...schemas.totals,
  run: (ledger, args) => ledger.totals(args),
});
