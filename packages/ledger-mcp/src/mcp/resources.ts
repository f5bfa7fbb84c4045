import type { Ledger } from "@ledger-mcp/core";

export interface Resource {
  readonly uri: string;
  readonly name: string;
  readonly description: string;
  readonly mimeType: string;
  /** `open` reads the folder, so a resource of fixed text does not call it. */
  read(open: () => Promise<Ledger>): string | Promise<string>;
}

export const resources: readonly Resource[] = [];
