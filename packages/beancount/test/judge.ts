import { execFileSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { requireProgram } from "../../../scripts/programs.js";

export interface Verdict {
  readonly errors: readonly { readonly line: number; readonly type: string }[];
  /** None if there are errors. An answer is null where beanquery refuses the query or fails on it. */
  readonly answers: readonly ({ readonly columns: string[]; readonly rows: string[][] } | null)[];
}

/** What the real programs make of each case, or null where Beancount itself fails. Their Python lies beside bean-check. */
export function judge(cases: readonly { ledger: string; queries: readonly string[] }[]): (Verdict | null)[] {
  const beanCheck = requireProgram("bean-check");
  const python = join(dirname(realpathSync(beanCheck)), "python");
  const options = { input: JSON.stringify(cases), encoding: "utf8", maxBuffer: 1 << 30 } as const;
  return JSON.parse(execFileSync(python, [join(import.meta.dirname, "judge.py")], options));
}
