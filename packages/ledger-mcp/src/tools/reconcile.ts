import { schemas } from "@ledger-mcp/core";
import { defineChange } from "./tool.js";

export const reconcile = defineChange({
  name: "reconcile",
  title: "Tie an account to a statement",
  description: `Ties an account to a bank or card statement's closing balance. Use it for "does my statement agree?". Give a card's debt as a negative balance. When the figures differ it says by how much and lists suspects, likeliest first; leave out items that are not on the statement with except.
With save: true, and only when the figures tie, the rows are marked as reconciled. Catch up on several statements oldest first.`,
  effect: "adds",
  ...schemas.reconcile,
  run: (ledger, args) => ledger.reconcile(args),
});
