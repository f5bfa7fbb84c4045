import { schemas } from "@ledger-mcp/core";
import { defineChange } from "./tool.js";

export const importCsv = defineChange({
  name: "import_csv",
  title: "See or settle how a file is read",
  description: `Shows how one file of the folder is read, and settles what it leaves open. Files are read without it, so call it only for a file with status needs_mapping or row errors, or one that looks misread.
Give file alone to see the questions, their candidates and sample rows. Ask the user where the rows do not settle a question. Then give the answer in mapping, check the preview, and call again with save: true. A saved mapping serves every later file with the same header. The file itself is never changed.`,
  effect: "replaces",
  ...schemas.import_csv,
  run: (ledger, args) => ledger.importCsv(args),
});
