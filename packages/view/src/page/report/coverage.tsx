import type { ReportMonth } from "@ledger-mcp/core";
import type { VNode } from "preact";
import { useFirst } from "../parts/card.js";
import { formatRange } from "../parts/format.js";

/** The runs of months that an account's exports leave out, in words. */
function holesOf(account: string, months: readonly ReportMonth[]): string {
  const lacks = (index: number): boolean => months[index]?.uncovered.includes(account) ?? false;
  const starts = months.filter((_, index) => lacks(index) && !lacks(index - 1));
  const ends = months.filter((_, index) => lacks(index) && !lacks(index + 1));
  return starts.map(({ key }, run) => formatRange(key, ends[run].key)).join(", ");
}

export function MissingExports({ months }: { readonly months: readonly ReportMonth[] }): VNode | null {
  const [shown, more] = useFirst([...new Set(months.flatMap(({ uncovered }) => uncovered))], 3);
  if (shown.length === 0) return null;
  return (
    <section class="notice" aria-label="Missing exports">
      <strong>Exports are missing for part of this period</strong>
      <ul>
        {shown.map((account) => (
          <li>
            <bdi class="name">{account}</bdi> is not wholly covered in {holesOf(account, months)}.
          </li>
        ))}
      </ul>
      {more}
      <p class="muted aside">
        If an account was in use on those days, download its export from your bank, add it to the folder and make this
        report again.
      </p>
    </section>
  );
}
