import { schemas } from "@ledger-mcp/core";
import { defineQuery } from "./tool.js";

export const check = defineQuery({
  name: "check",
  title: "Audit the exports for gaps, breaks and double charges",
  description: `Audits the books. Use it for "is anything missing or wrong?" and "was I charged twice?", and whenever a result has complete: false.
It finds unread files and rows, breaks in a running balance, gaps between exports, one transaction that may be in two exports (possible_repeat), transfers with one leg, a payee that may have billed twice (double_charge) and settings that no longer apply. Each finding has its rows and a next step. Severity error means that some figure is wrong or incomplete.`,
  ...schemas.check,
  run: (ledger, args) => ledger.check(args),
});
