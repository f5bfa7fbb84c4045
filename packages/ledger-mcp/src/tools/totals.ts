import { schemas } from "@ledger-mcp/core";
import { defineQuery } from "./tool.js";

export const totals = defineQuery({
  name: "totals",
  title: "Sums by category, payee, month and more",
  description: `Sums the transactions that match the filters, whole or in groups. Use it for "how much did I spend on X?", "where did March go?" (kind: spending, group_by: category), "top ten merchants" (group_by: payee, sort: largest, limit: 10), averages and shares (stats: true) and one period against another (compare_to).
For spending give kind: spending, which is net of refunds; spending is negative. Transfers between the user's own accounts are left out. Where few rows have a category, filter by text or group by payee.`,
  ...schemas.totals,
  run: (ledger, args) => ledger.totals(args),
});
