import { schemas } from "@ledger-mcp/core";
import { defineChange } from "./tool.js";

export const configure = defineChange({
  name: "configure",
  title: "Categorise, correct and name things",
  description: `Changes how the books are kept: rules that categorise, tag or rename payees; edits to single transactions, such as marking a transfer or a repeat; accounts' names, types, currencies and opening balances; prices and exchange rates; the folder's currency.
It previews what would change, and stores it only with save: true. Entries add to what is saved. To take one away, give remove its id from overview with list: settings. Exports are never changed.`,
  effect: "replaces",
  ...schemas.configure,
  run: (ledger, args) => ledger.configure(args),
});
