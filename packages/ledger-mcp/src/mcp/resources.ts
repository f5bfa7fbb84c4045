import type { Ledger } from "@ledger-mcp/core";
import { GUIDE } from "./guide.js";

export interface Resource {
  readonly uri: string;
  readonly name: string;
  readonly description: string;
  readonly mimeType: string;
  /** `open` reads the folder, so a resource of fixed text does not call it. */
  read(open: () => Promise<Ledger>): string | Promise<string>;
}

export const resources: readonly Resource[] = [
  {
    uri: "ledger://guide",
    name: "guide",
    description: "For agents: worked calls, and the steps to review a month, categorise and reconcile.",
    mimeType: "text/markdown",
    read: () => GUIDE,
  },
];
