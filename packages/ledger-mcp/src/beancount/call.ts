import type { Session, Watch } from "../session.js";

/** What the program was started with. At least one of `ledger` and `session` is there. */
export interface Sources {
  /** The whole path of a Beancount ledger's main file. */
  readonly ledger: string | null;
  readonly session: Session | null;
  readonly maxResultBytes: number;
}

export interface Call extends Sources {
  readonly watch: Watch;
}
