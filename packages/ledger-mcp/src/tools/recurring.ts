import { schemas } from "@ledger-mcp/core";
import { defineQuery } from "./tool.js";

export const recurring = defineQuery({
  name: "recurring",
  title: "Subscriptions, bills and regular income",
  description: `Finds subscriptions, bills and regular pay from their rhythm. Use it for "what am I subscribed to?" and "what do my fixed costs come to?" (direction: out, status: active), "what went up?" (read price_changes), "did that one stop?" (text) and "when is the next bill or pay day?" (read next, which counts from the last export and may be past).
Each series has its latest amount and yearly cost, and the summary adds up the active ones per year and month. Series are found in the whole history; filters only choose among them. A series needs three charges, or two a year apart. Habits such as coffee or groceries are not series: use totals for those.`,
  ...schemas.recurring,
  run: (ledger, args) => ledger.recurring(args),
});
