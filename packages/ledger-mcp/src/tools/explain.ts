import { schemas } from "@ledger-mcp/core";
import { defineQuery } from "./tool.js";

export const explain = defineQuery({
  name: "explain",
  title: "The rows behind a figure",
  description: `Shows where a figure came from. Use it for "which rows make up that total?". Give the ref that stands beside any figure in a result: it is worked out again from today's files, and its rows are listed with their file, line and original cells. The refs under left_out show what was not counted, and why.
Or give transaction ids to see their original cells, the other exports that hold them and what changed or paired them.`,
  ...schemas.explain,
  run: (ledger, args) => ledger.explain(args),
});
