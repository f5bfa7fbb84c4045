import { schemas } from "@ledger-mcp/core";
import { defineQuery } from "./tool.js";

export const overview = defineQuery({
  name: "overview",
  title: "Accounts, dates covered and what needs attention",
  description: `Start here. Lists the accounts found in the folder, with their currency, dates and number of transactions, and says what needs attention, such as a file that could not be read.
Use list to see the files, the categories in use, the prices, or the saved settings with the ids that configure removes. The names given here are the ones that other tools' filters take.`,
  ...schemas.overview,
  run: (ledger, args) => ledger.overview(args),
});
