import type { Ledger } from "@ledger-mcp/core";
import { GUIDE } from "./guide.js";

export interface ResourceListing {
  readonly uri: string;
  readonly name: string;
  readonly description: string;
  readonly mimeType: string;
}

interface Resource extends ResourceListing {
  /** `open` reads the folder, so a resource of fixed text does not call it. */
  read(open: () => Promise<Ledger>): string | Promise<string>;
}

const LONGEST_PAGE = 500;

function resultResource(name: string, description: string, ask: (ledger: Ledger) => object): Resource {
  const read: Resource["read"] = async (open) => JSON.stringify(ask(await open()));
  return { uri: `ledger://${name}`, name, description, mimeType: "application/json", read };
}

export const resources: readonly Resource[] = [
  resultResource(
    "overview",
    "What the folder holds and what needs attention, as the overview tool gives it.",
    (ledger) => ledger.overview(),
  ),
  resultResource(
    "accounts",
    "Each account's latest balance, and net worth, as the balances tool gives them.",
    (ledger) => ledger.balances({ limit: LONGEST_PAGE }),
  ),
  resultResource("prices", "The latest of each price and exchange rate that the user has supplied.", (ledger) =>
    ledger.overview({ list: "prices", limit: LONGEST_PAGE }),
  ),
  {
    uri: "ledger://guide",
    name: "guide",
    description: "For agents: worked calls, and the steps to review a month, place payees, categorise and reconcile.",
    mimeType: "text/markdown",
    read: () => GUIDE,
  },
];
